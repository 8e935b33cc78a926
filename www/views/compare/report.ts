// What an experiment gives for a report: how its runs were made, and its exports.
// They tell only of runs that were finished.

import type { Markup } from "../../core/types";
import type { Words } from "../../core/words";
import type { Exporter } from "../../ui/exporter";
import { type Content, menu } from "../../ui/parts";
import type { Comparison, Results } from "./comparison";
import { inFull, phrase } from "./names";
import { grid } from "./table";

/** The table and its note give these, so they are not listed as shared. */
const TOLD_ELSEWHERE = ["n", "runs", "seed", "board", "time-limit"];

/** How the runs were made, and whether all of them were. */
export function conditions({ design, trials }: Results, words: Words): string {
  const { t } = words;
  const { finished, total, limit } = trials;
  const shared = design.shared.filter(
    ([name]) => !TOLD_ELSEWHERE.includes(name) && name !== design.sweep?.setting,
  );
  return words.join([
    finished < total ? t("table.cut-short", { finished, total }) : t("table.runs", { total }),
    t("table.seeds", { seed: trials.experiment.seed() }),
    t("table.time-limit", { time: words.time(limit) }),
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
