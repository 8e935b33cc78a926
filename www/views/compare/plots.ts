// The plots that look into the runs of one size.

import { bisectRight, extent, max, range } from "d3-array";
import type { CellRow, Measure } from "../../core/types";
import type { Words } from "../../core/words";
import { drawHistograms } from "../../ui/chart/histograms";
import { drawLines, type LinePlot, type Point } from "../../ui/chart/lines";
import type { Shown } from "./focus";
import { cellName } from "./names";
import {
  describe,
  isCost,
  isEmpty,
  lacking,
  oneSpread,
  onLogAxis,
  type Plot,
  remark,
  type Subject,
  scaleOf,
  withSpread,
} from "./subject";

/** How many budgets a line of shares has a point for. */
const BUDGETS = 160;

/** The rows of the chosen N, each with the index of its cell. */
const atSize = ({ trials, n, words }: Subject) =>
  trials.rows.flatMap((row, index) =>
    row.cell.n === n ? { ...row, index, name: cellName(row.cell, words) } : [],
  );

/** The note on a row that is not in the plot. */
const leftOut = (row: CellRow, key: string, words: Words): string =>
  remark(cellName(row.cell, words), lacking(row, words) ?? words.t(key), words);

export const convergenceScales = (words: Words): Omit<LinePlot, "series"> => ({
  x: { ...onLogAxis(scaleOf("evaluations", words), words), kind: "curve" },
  y: { ...scaleOf("pairs", words), kind: "linear", label: words.t("plot.pairs") },
});

export function convergence(subject: Subject): Plot {
  const { trials, words } = subject;
  const rows = atSize(subject).map((row) => ({
    ...row,
    curve: trials.experiment.convergence(row.index, trials.figures),
  }));
  const end = max(rows, ({ curve }) => curve.at(-1)?.evaluations) ?? 0;
  const series = rows.map(({ name, curve }) => {
    // Runs that have ended keep their last boards, so each line goes on to the edge.
    const kept = curve.slice(-1).map(({ pairs }) => ({ evaluations: end, pairs }));
    const points = [...curve, ...kept].map(
      ({ evaluations, pairs }): Point => ({ x: evaluations, ...withSpread(pairs) }),
    );
    return { name, points };
  });
  const { over } = trials.figures;
  const gaps = rows
    .filter(({ curve }) => curve.length === 0)
    .map((row) => leftOut(row, row.summary.steps || !over ? "plot.no-board" : `plot.no-${over}`, words));
  const title = "plot.convergence";
  const usual = "all";
  if (series.every(isEmpty)) return { title, drawing: undefined, notes: gaps, usual };
  const { plot, notes, spreads } = oneSpread({ series, ...convergenceScales(words) }, "plot.band", subject);
  const method = words.t("plot.convergence-note", describe(subject, usual));
  return { title, drawing: drawLines(plot), notes: [method, ...notes, ...gaps], usual, spreads };
}

export function endings(subject: Subject): Plot {
  const { trials, words } = subject;
  const rows = atSize(subject).map((row) => ({ ...row, values: trials.experiment.pairs_left(row.index) }));
  const gaps = rows
    .filter(({ values }) => values.length === 0)
    .map((row) => leftOut(row, "plot.no-board", words));
  const title = "plot.histogram";
  if (!rows.some(({ values }) => values.at(-1))) return { title, drawing: undefined, notes: gaps };
  const drawing = drawHistograms({ series: rows, ...scaleOf("pairs", words) });
  return { title, drawing, notes: [words.t("plot.histogram-note"), ...gaps] };
}

/** A budget is a cost, whatever the first plot shows. */
export const budgetOf = (measure: Shown): Measure => (isCost(measure) ? measure : "evaluations");

export function withinBudget(subject: Subject): Plot {
  const { trials, words } = subject;
  const measure = budgetOf(subject.measure);
  const rows = atSize(subject).map((row) => ({ ...row, costs: trials.experiment.costs(row.index, measure) }));
  const lacks = ({ summary, costs }: (typeof rows)[number]) => {
    if (summary.finished === 0) return "plot.no-runs";
    return costs.length < summary.solved ? "plot.untimed" : undefined;
  };
  const notes = rows.flatMap((row) => {
    const cause = lacks(row);
    return cause ? leftOut(row, cause, words) : [];
  });
  const title = "plot.budget";
  const ends = rows.flatMap(({ costs }) => [costs.find((cost) => cost > 0), costs.at(-1)]);
  const [least, most] = extent(ends, (end) => end || undefined);
  if (least === undefined) return { title, drawing: undefined, notes };
  const budgets = range(BUDGETS + 1).map(
    (index) => (least / 1.5) * ((2.25 * most) / least) ** (index / BUDGETS),
  );
  const series = rows.map((row) => {
    const share = (x: number) => ({ x, y: (100 * bisectRight(row.costs, x)) / row.summary.finished });
    return { name: row.name, points: lacks(row) ? [] : budgets.map(share) };
  });
  const x: LinePlot["x"] = { ...onLogAxis(scaleOf(measure, words), words), kind: "curve" };
  const y: LinePlot["y"] = { ...scaleOf("solved", words), kind: "percent" };
  return { title, drawing: drawLines({ series, x, y }), notes: [words.t("plot.budget-note"), ...notes] };
}
