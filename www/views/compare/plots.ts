// What the plots of an experiment show.

import { bisectRight, extent, groups, range } from "d3-array";
import type { Measure, Row, Spread } from "../../core/types";
import type { Words } from "../../core/words";
import { drawHistograms } from "../../ui/chart/histograms";
import { drawLines, type LinePlot, type Point, type Series } from "../../ui/chart/lines";
import type { Figure } from "../../ui/chart/print";
import { cellName, variantName } from "./names";
import { percent } from "./table";
import type { Trials } from "./trials";

export const MEASURES: Measure[] = ["steps", "evaluations", "time"];

/** How many budgets a line of shares has a point for. */
const BUDGETS = 160;

/** The results, and what the reader has chosen to see of them. */
export interface Subject {
  trials: Trials;
  measure: Measure;
  n: number;
  words: Words;
}

export const sizes = (rows: Row[]): number[] =>
  [...new Set(rows.map(({ cell }) => cell.n))].sort((one, other) => one - other);

/** The rows of the chosen N, each with the index of its cell. */
const atSize = ({ trials, n, words }: Subject) =>
  trials.rows.flatMap((row, index) =>
    row.cell.n === n ? { ...row, index, name: cellName(row.cell, words) } : [],
  );

/** A line with nothing to draw says why. */
export function explained({ name, points }: Series, reason: string, { t }: Words): Series {
  const isEmpty = points.every(({ y }) => y === undefined);
  return { name: isEmpty ? t("plot.remark", { name, remark: reason }) : name, points };
}

/** Why a row has no figure, if the cause is that it has no runs. */
function lacking({ cell, summary }: Row, { t }: Words): string | undefined {
  if (cell.limit !== undefined) return t("table.limit", { max: cell.limit });
  return summary.finished === 0 ? t("plot.no-runs") : undefined;
}

const spread = (of: Spread | undefined): Pick<Point, "y" | "spread"> =>
  of ? { y: of.middle, spread: [of.low, of.high] } : { y: undefined };

function costScale(measure: Measure, words: Words): Omit<LinePlot["x"], "kind"> {
  const word = measure === "time" ? words.time : (value: number) => words.short(value, 4);
  return { label: words.t(`column.${measure}`), word };
}

export const convergenceScales = ({ t, short }: Words): Omit<LinePlot, "series"> => ({
  x: { kind: "curve", label: t("column.evaluations"), word: (value) => short(value, 4) },
  y: { kind: "linear", label: t("plot.pairs"), word: (value) => short(value, 4) },
});

function describe(trials: Trials, usual: string, { t }: Words) {
  const { statistic = "median", over = usual } = trials.figures;
  return { statistic: t(`table.${statistic}`), runs: t(`runs.${over}`) };
}

function costLine(
  rows: Row[],
  place: (row: Row) => number[],
  name: string,
  { measure, words }: Subject,
): Series {
  const points = rows.flatMap((row) => {
    const { solved, finished, [measure]: cost } = row.summary;
    const note = solved < finished ? percent(row.summary, words) : undefined;
    // A log axis has no place for zero.
    return place(row).map((x): Point => ({ x, ...spread(cost?.middle ? cost : undefined), note }));
  });
  const isZero = rows.some(({ summary }) => summary[measure]);
  const [reason = words.t(isZero ? "plot.zero" : "plot.none-covered")] = rows.flatMap(
    (row) => lacking(row, words) ?? [],
  );
  return explained({ name, points: points.sort((one, other) => one.x - other.x) }, reason, words);
}

function costFigure(
  { trials, measure, words }: Subject,
  title: string,
  plot: Omit<LinePlot, "y">,
  more = "",
): Figure {
  return {
    title,
    drawing: drawLines({ ...plot, y: { ...costScale(measure, words), kind: "log" } }),
    note: words.join([
      words.t("plot.cost-note", describe(trials, "solved", words)),
      plot.series.some(({ points }) => points.some(({ note }) => note)) ? words.t("plot.percentages") : "",
      more,
    ]),
  };
}

function growth(subject: Subject): Figure {
  const { trials, measure, words } = subject;
  const { t, say } = words;
  const slopes = trials.experiment.slopes(measure, trials.figures);
  const series = groups(trials.rows, ({ cell }) => cell.series).map(([index, rows]) => {
    const name = rows[0] ? cellName(rows[0].cell, words) : "";
    const slope = slopes.find(({ series, growth }) => series === index && growth.kind === "power");
    const remark = slope && `${t(`growth.${measure}`)} ${say(slope.sentence)}`;
    return costLine(
      rows,
      ({ cell }) => [cell.n],
      remark ? t("plot.remark", { name, remark }) : name,
      subject,
    );
  });
  const reasons = new Set(
    slopes.flatMap(({ growth, sentence }) => (growth.kind === "power" ? [] : say(sentence))),
  );
  const x: LinePlot["x"] = { kind: "sizes", label: "N", word: (n) => words.short(n, 4) };
  const title = t("plot.cost", { measure: t(`column.${measure}`) });
  return costFigure(
    subject,
    title,
    { series, x },
    trials.running || sizes(trials.rows).length < 2 ? "" : words.join([...reasons]),
  );
}

/** A variant that lacks the swept setting is a level line. */
function sweep(subject: Subject, setting: string): Figure {
  const { measure, n, words } = subject;
  const rows = atSize(subject);
  const values = [...new Set(subject.trials.rows.flatMap(({ cell }) => cell.swept?.[1] ?? []))].sort(
    (one, other) => Number(one) - Number(other) || 0,
  );
  const place = ({ cell }: Row) => (cell.swept ? [values.indexOf(cell.swept[1])] : range(values.length));
  const series = groups(rows, ({ cell }) => cell.series).map(([, own]) => {
    const name = own[0] ? variantName(own[0].cell.variant, words) : "";
    return costLine(
      own,
      place,
      own[0]?.cell.swept ? name : words.t("plot.remark", { name, remark: words.t("plot.not-swept") }),
      subject,
    );
  });
  const label = words.t(`setting.${setting}`);
  const valueAt = (index: number) => values[index] ?? "";
  const word = (index: number) => words.find(`choice.${valueAt(index)}`) ?? valueAt(index);
  const title = words.t("plot.sweep", { measure: words.t(`column.${measure}`), setting: label, n });
  return costFigure(subject, title, { series, x: { kind: "places", label, word } });
}

export function costPlot(subject: Subject): Figure {
  const [setting] = subject.trials.rows.flatMap(({ cell }) => cell.swept?.[0] ?? []);
  return setting ? sweep(subject, setting) : growth(subject);
}

export function convergencePlot(subject: Subject): Figure {
  const { trials, n, words } = subject;
  const series = atSize(subject).map((row) => {
    const curve = trials.experiment.convergence(row.index, trials.figures);
    const points = curve.map(({ evaluations, pairs }): Point => ({ x: evaluations, ...spread(pairs) }));
    const reason =
      lacking(row, words) ??
      words.t(row.summary.steps || !trials.figures.over ? "plot.no-board" : "plot.none-covered");
    return explained({ name: row.name, points }, reason, words);
  });
  return {
    title: words.t("plot.convergence", { n }),
    drawing: drawLines({ series, ...convergenceScales(words) }),
    note: words.t("plot.convergence-note", describe(trials, "all", words)),
  };
}

export function histogramPlot(subject: Subject): Figure {
  const { trials, n, words } = subject;
  const { t } = words;
  const series = atSize(subject).map((row) => {
    const values = trials.experiment.pairs_left(row.index);
    const { name } = row;
    const remark = lacking(row, words) ?? t("plot.no-board");
    return { name: values.length > 0 ? name : t("plot.remark", { name, remark }), values };
  });
  const drawing = drawHistograms({
    series,
    label: t("column.conflicts"),
    word: (value) => words.short(value, 4),
  });
  return { title: t("plot.histogram", { n }), drawing, note: t("plot.histogram-note") };
}

export function sharePlot(subject: Subject): Figure {
  const { trials, measure, n, words } = subject;
  const rows = atSize(subject).map((row) => ({ ...row, costs: trials.experiment.costs(row.index, measure) }));
  const ends = rows.flatMap(({ costs }) => [costs.find((cost) => cost > 0), costs.at(-1)]);
  const [least = 1.5, most = 7] = extent(ends, (end) => end || undefined);
  const budgets = range(BUDGETS + 1).map(
    (index) => (least / 1.5) * ((2.25 * most) / least) ** (index / BUDGETS),
  );
  const series = rows.map(({ name, costs, ...row }) => {
    const { finished } = row.summary;
    const points = budgets.map((x) => ({
      x,
      y: finished > 0 ? (100 * bisectRight(costs, x)) / finished : undefined,
    }));
    return explained({ name, points }, lacking(row, words) ?? "", words);
  });
  const y: LinePlot["y"] = { kind: "percent", label: words.t("column.solved"), word: (share) => `${share}%` };
  return {
    title: words.t("plot.share", { n }),
    drawing: drawLines({ series, x: { ...costScale(measure, words), kind: "curve" }, y }),
  };
}
