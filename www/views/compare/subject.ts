// What every plot of an experiment is made from, and what it gives.

import { least } from "d3-array";
import type { CellRow, Measure, Over, Spread } from "../../core/types";
import type { Words } from "../../core/words";
import { isCut, type LinePlot, type Point, type Scale, type Series } from "../../ui/chart/lines";
import type { Drawing } from "../../ui/chart/marks";
import type { Shown } from "./focus";
import type { Trials } from "./trials";

/** The results, and what the reader has chosen to see of them. */
export interface Subject {
  trials: Trials;
  measure: Shown;
  n: number;
  /** The name of the line whose spread is shown. */
  spreadOf: string | undefined;
  words: Words;
}

export interface Plot {
  /** The key of its title, whose blanks are `measure`, `size` and `setting`. */
  title: string;
  /** None if it would be empty. */
  drawing: Drawing | undefined;
  notes: string[];
  /** Otherwise it has the runs of one size. */
  hasAllSizes?: boolean;
  /** The runs that its statistic covers unless the reader has chosen. None if it has no statistic. */
  usual?: Over | undefined;
  /** The names of the lines that have a spread, and of the one that shows it. */
  spreads?: { names: string[]; shown: string | undefined };
}

export const sizes = (rows: CellRow[]): number[] =>
  [...new Set(rows.map(({ cell }) => cell.n))].sort((one, other) => one - other);

/** The size that is nearest to the one asked for. With none, it is 8, or else the middle one. */
export function sizeShown(rows: CellRow[], at: number | undefined): number {
  const all = sizes(rows);
  if (at !== undefined) return least(all, (n) => Math.abs(n - at)) ?? at;
  return all.includes(8) ? 8 : (all[Math.floor((all.length - 1) / 2)] ?? 0);
}

export const sweptSetting = (rows: CellRow[]): string | undefined =>
  rows.find(({ cell }) => cell.swept)?.cell.swept?.[0];

export const isCost = (measure: Shown): measure is Measure => measure !== "solved" && measure !== "pairs";

export function scaleOf(measure: Shown, words: Words): Scale {
  const label = words.t(`shown.${measure}`);
  if (measure === "solved") return { label, word: (share) => `${words.number(share)}%` };
  return { label, word: measure === "time" ? words.time : (value) => words.short(value, 4) };
}

/** The same scale, with a label that says that its axis is logarithmic. */
export function onLogAxis<Given extends Scale>(scale: Given, { t }: Words): Given {
  return { ...scale, label: t("plot.log", { label: scale.label }) };
}

/** A spread of no width is left out. */
export const withSpread = (of: Spread | undefined): Pick<Point, "y" | "spread"> => ({
  y: of?.middle,
  spread: of && of.low < of.high ? [of.low, of.high] : undefined,
});

export const isEmpty = ({ points }: Series): boolean => points.every(({ y }) => y === undefined);

/** Why a row has no figure, if the cause is that it has no runs. */
export function lacking({ cell, summary }: CellRow, { t }: Words): string | undefined {
  if (cell.limit !== undefined) return t("table.limit", { max: cell.limit });
  return summary.finished === 0 ? t("plot.no-runs") : undefined;
}

export const remark = (name: string, remark: string, { t }: Words): string =>
  t("plot.remark", { name, remark });

/** The blanks that say what a figure is. `usual` is the runs that it covers unless the reader has chosen. */
export function describe({ trials, words: { t } }: Subject, usual: Over): Record<string, string> {
  const { statistic = "median", over = usual } = trials.figures;
  return {
    statistic: t(`plot.${statistic}`),
    spread: t(`plot.${statistic}-spread`),
    runs: t(`runs.${over}`),
  };
}

/** The plot with the spread of just one line, and the sentences that say so. `key` is the first one's. */
export function oneSpread(
  whole: LinePlot,
  key: string,
  subject: Subject,
): { plot: LinePlot; notes: string[]; spreads: Plot["spreads"] } {
  const { t } = subject.words;
  const spreading = whole.series.filter(({ points }) => points.some(({ spread }) => spread));
  const chosen = spreading.find(({ name }) => name === subject.spreadOf) ?? spreading[0];
  const bare = ({ name, points }: Series): Series => ({
    name,
    points: points.map(({ spread: _, ...rest }) => rest),
  });
  const plot = {
    ...whole,
    series: whole.series.map((series) => (series === chosen ? series : bare(series))),
  };
  return {
    plot,
    notes: [
      chosen ? t(key, { ...describe(subject, "all"), name: chosen.name }) : "",
      isCut(plot) ? t(`${key}-cut`) : "",
    ],
    spreads: { names: spreading.map(({ name }) => name), shown: chosen?.name },
  };
}
