// The answer to each ready-made question, in one sentence that is worked out from the results.

import { extent, greatest, groups, least, max } from "d3-array";
import { lookUp } from "../../core/entries";
import type { CellRow, Design } from "../../core/types";
import type { Words } from "../../core/words";
import type { Results } from "./comparison";
import { cellName } from "./names";
import type { Preset } from "./presets";
import { sizes } from "./subject";
import { isUntimed, percent } from "./table";

interface Evidence {
  /** Their costs are those of the solved runs. */
  rows: CellRow[];
  design: Design;
  /** The size that the plot shows, if it shows one. */
  n: number;
  /** The statistic, in words. */
  statistic: string;
  words: Words;
}

const share = ({ summary }: CellRow): number => summary.percentSolved ?? 0;

const at = (rows: CellRow[], n: number | undefined): CellRow[] => rows.filter(({ cell }) => cell.n === n);

function assignment({ rows, words }: Evidence): string | undefined {
  const n = sizes(rows).at(-1) ?? 0;
  const [best, next] = at(rows, n).sort((one, other) => share(other) - share(one));
  if (!best || !next) return undefined;
  return words.t(share(best) > share(next) ? "conclusion.assignment" : "conclusion.assignment-tie", {
    n,
    name: cellName(best.cell, words),
    best: percent(best.summary, words),
    next: percent(next.summary, words),
  });
}

function textbook({ rows: [plain, sideways], words }: Evidence): string | undefined {
  if (!plain || !sideways) return undefined;
  return words.t("conclusion.textbook", {
    plain: percent(plain.summary, words),
    sideways: percent(sideways.summary, words),
  });
}

/** The rates rise from row to row. */
function cooling({ rows, design, n, words }: Evidence): string | undefined {
  const rates = at(rows, n);
  const fastest = rates[0];
  const slowest = rates.at(-1);
  const best = greatest(rates, share);
  if (!fastest || !slowest || !best) return undefined;
  const leaders = rates.filter((row) => share(row) === share(best));
  return words.t(leaders.length > 1 ? "conclusion.cooling-tie" : "conclusion.cooling", {
    n,
    steps: Number(lookUp(design.shared, "max-steps")),
    rates: words.list(leaders.map(({ cell }) => cell.swept?.[1] ?? "")),
    best: percent(best.summary, words),
    fastest: percent(fastest.summary, words),
    slowest: percent(slowest.summary, words),
  });
}

/** Small boards have a fixed cost that hides the growth, so it takes the two largest. */
function scaling({ rows, statistic, words }: Evidence): string | undefined {
  const [first = 1, last = 1] = sizes(rows).slice(-2);
  const factors = groups(rows, ({ cell }) => cell.series).map(([, own]) => {
    const steps = (n: number) => at(own, n)[0]?.summary.steps?.middle ?? Number.NaN;
    return steps(last) / steps(first);
  });
  if (!factors.every(Number.isFinite)) return undefined;
  const [low = 0, high = 0] = extent(factors);
  return words.t("conclusion.scaling", { first, last, factor: last / first, statistic, low, high });
}

function classic({ rows, statistic, words }: Evidence): string | undefined {
  const solved = rows.filter(({ summary }) => summary.time);
  const isBacktracking = ({ cell }: CellRow) => cell.variant.algorithm === "backtracking";
  const n = max(solved.filter(isBacktracking), ({ cell }) => cell.n) ?? 0;
  const timeOf = (row: CellRow) => row.summary.time?.middle ?? 0;
  const backtracking = at(solved, n).find(isBacktracking);
  const local = least(
    at(solved, n).filter((row) => row !== backtracking),
    timeOf,
  );
  if (!backtracking || !local) return undefined;
  return words.t("conclusion.classic", {
    n,
    statistic,
    backtracking: words.time(timeOf(backtracking)),
    local: words.time(timeOf(local)),
  });
}

const ANSWERS = { assignment, textbook, cooling, scaling, classic };

/** It waits for the last run, as the quick runs come first and would mislead. */
export function answer(preset: Preset, { trials, design }: Results, n: number, words: Words): string {
  const { isComplete, running, experiment, figures } = trials;
  if (!isComplete) return words.t(running ? "conclusion.coming" : "conclusion.stopped");
  if (preset === "classic" && trials.rows.some(({ summary }) => isUntimed(summary)))
    return words.t(trials.isTiming ? "compare.timing" : "conclusion.stopped");
  const { statistic = "median" } = figures;
  const rows = experiment.rows({ statistic, over: "solved" });
  return (
    ANSWERS[preset]({ rows, design, n, statistic: words.t(`plot.${statistic}`), words }) ??
    words.t("conclusion.none")
  );
}
