// What an experiment gives for a report: how its runs were made, and its exports.
// They tell only of runs that were finished.

import { sum } from "d3-array";
import type { Markup } from "../../core/types";
import type { Words } from "../../core/words";
import type { Exporter } from "../../ui/exporter";
import { type Content, menu } from "../../ui/parts";
import type { Comparison, Results } from "./comparison";
import { inFull, phrase } from "./names";
import { grid } from "./table";
import type { Trials } from "./trials";

/** The table and its note give these, so they are not listed as shared. */
const TOLD_ELSEWHERE = ["n", "runs", "seed", "board", "time-limit"];

/** How many runs there were, and whether all were finished. With `n`, it counts only those of that size. */
function count({ rows }: Trials, n: number | undefined, { t }: Words): string {
  const covered = rows.filter(({ cell }) => n === undefined || cell.n === n);
  const finished = sum(covered, ({ summary }) => summary.finished);
  const total = sum(covered, ({ cell }) => cell.runs);
  const key = finished < total ? "table.cut-short" : "table.runs";
  return n === undefined ? t(key, { finished, total }) : t(`${key}-at`, { finished, total, n });
}

/** How the runs were made: all of them, or those of the size `n`. */
export function conditions({ design, trials }: Results, words: Words, n?: number): string {
  const { t } = words;
  const shared = design.shared.filter(
    ([name]) => !TOLD_ELSEWHERE.includes(name) && name !== design.sweep?.setting,
  );
  return words.join([
    count(trials, n, words),
    t("table.seeds", { seed: trials.experiment.seed() }),
    t("table.time-limit", { time: words.time(trials.limit) }),
    shared.length > 0
      ? t("table.shared", { settings: words.list(shared.map((entry) => phrase(entry, words))) })
      : "",
  ]);
}

export function tableNote(results: Results, { host: { words, engines } }: Comparison): string {
  const method = words.say(engines.get().table_method(results.trials.figures));
  return words.join([method, conditions(results, words), words.t("table.clock")]);
}

/** A line for each row of the table that has runs, and one for what they share. */
function allSettings(results: Results, { words, host }: Comparison): string {
  const { rows, experiment } = results.trials;
  const plan = (cell: number) => host.engines.get().plan(experiment.settings({ cell, run: 0 }));
  const lines = rows.flatMap((row, index) =>
    row.summary.finished > 0 ? inFull(row, plan(index), words) : [],
  );
  return `${[...lines, conditions(results, words)].join("\n")}\n`;
}

export function exportMenu(results: Results, comparison: Comparison, exporter: Exporter): Content {
  const { trials } = results;
  const { words, engines } = comparison.host;
  const { t } = words;
  const saveTable = (name: string, markup: Markup) => () => {
    const cells = grid(trials, words);
    const note = tableNote(results, comparison);
    exporter.save(name, engines.get().write_table(cells.flat(), cells[0]?.length ?? 1, note, markup));
  };
  const saveRuns = () => {
    const { finished, total } = trials;
    const name = finished < total ? `queens-runs-${finished}-of-${total}.csv` : "queens-runs.csv";
    exporter.save(name, trials.experiment.csv(), "text/csv");
  };
  return menu(t("export"), [
    [t("export.csv"), saveRuns, trials.isTiming],
    [t("export.markdown"), saveTable("queens-table.md", "markdown"), trials.isTiming],
    [t("export.latex"), saveTable("queens-table.tex", "latex"), trials.isTiming],
    [t("export.settings"), () => exporter.save("queens-settings.txt", allSettings(results, comparison))],
  ]);
}
