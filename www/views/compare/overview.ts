// The first plot of an experiment: one measure against N, or against the setting that is varied.

import { groups, range } from "d3-array";
import type { CellRow, Measure, Over, Spread } from "../../core/types";
import { drawBars } from "../../ui/chart/bars";
import { drawLines, type LinePlot, type Point, type Series } from "../../ui/chart/lines";
import type { Shown } from "./focus";
import { cellName, variantName } from "./names";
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
  sizes,
  sweptSetting,
  withSpread,
} from "./subject";
import { isUntimed, percent } from "./table";

/** A line's name, with its rows. */
type Line = [name: string, rows: CellRow[]];

function figureOf({ summary }: CellRow, measure: Shown): Spread | undefined {
  if (isCost(measure)) return summary[measure];
  if (measure === "pairs") return summary.finalCost;
  const share = summary.percentSolved;
  return share === undefined ? undefined : { low: share, middle: share, high: share };
}

/** A share has no statistic, and always counts all runs. */
function usualRuns(measure: Shown): Over | undefined {
  if (isCost(measure)) return "solved";
  return measure === "pairs" ? "all" : undefined;
}

const hasFailures = ({ summary }: CellRow): boolean => summary.solved < summary.finished;

const isNeverSolved = ({ summary }: CellRow): boolean => summary.finished > 0 && summary.solved === 0;

/** Why a row has nothing to draw. */
function reason(row: CellRow, { measure, words, trials }: Subject): string {
  const { t } = words;
  if (figureOf(row, measure)) return t("plot.zero");
  if (measure === "time" && isUntimed(row.summary)) return t("plot.untimed");
  const { over = usualRuns(measure) } = trials.figures;
  const isCovered = over === "all" || (over === "solved" ? !isNeverSolved(row) : hasFailures(row));
  return lacking(row, words) ?? t(isCovered ? "plot.no-board" : `plot.no-${over}`);
}

/** What the figures are. */
function method(key: string, subject: Subject): string {
  const { measure, words } = subject;
  const usual = usualRuns(measure);
  const what = measure === "pairs" ? words.t("plot.pairs-note") : "";
  return usual ? words.join([what, words.t(key, describe(subject, usual))]) : "";
}

function failuresOf(row: CellRow): Point["failures"] {
  if (isNeverSolved(row)) return "all";
  return hasFailures(row) ? "some" : undefined;
}

function pointOf(row: CellRow, x: number, { measure }: Subject): Point {
  const figure = figureOf(row, measure);
  if (!isCost(measure)) return { x, ...withSpread(figure) };
  // A log axis has no place for zero.
  return { x, ...withSpread(figure?.middle ? figure : undefined), failures: failuresOf(row) };
}

function uprightAxis({ measure, words }: Subject): LinePlot["y"] {
  const scale = scaleOf(measure, words);
  if (isCost(measure)) return { ...onLogAxis(scale, words), kind: "log" };
  return { ...scale, kind: measure === "solved" ? "percent" : "linear" };
}

function linePlot(
  lines: Line[],
  place: (row: CellRow) => number[],
  x: LinePlot["x"],
  subject: Subject,
): Omit<Plot, "title"> {
  const { words } = subject;
  const { t } = words;
  const series = lines.map(([name, rows]): Series => {
    const points = rows.flatMap((row) => place(row).map((x) => pointOf(row, x, subject)));
    return { name, points: points.sort((one, other) => one.x - other.x) };
  });
  const whole: LinePlot = {
    series,
    x: x.kind === "sizes" ? onLogAxis(x, words) : x,
    y: uprightAxis(subject),
    crosses: t("plot.crosses"),
  };
  const { plot, notes, spreads } = oneSpread(whole, "plot.bars", subject);
  const gaps = lines.flatMap(([name, rows]) => {
    const missing = rows.filter((row) => pointOf(row, 0, subject).y === undefined);
    return groups(missing, (row) => reason(row, subject)).map(([why, own]) => {
      const where = words.list(own.flatMap(place).map(x.word));
      return own.length === rows.length
        ? remark(name, why, words)
        : t("plot.gap", { name, x: x.label, where, why });
    });
  });
  if (series.every(isEmpty)) return { drawing: undefined, notes: gaps };
  const hasHollow = series.some(({ points }) => points.some(({ y, failures }) => y && failures));
  return {
    drawing: drawLines(plot),
    notes: [method("plot.points", subject), ...notes, hasHollow ? t("plot.hollow") : "", ...gaps],
    spreads,
  };
}

function slopes(measure: Measure, { trials, words }: Subject): string[] {
  const names = new Map(trials.rows.map(({ cell }) => [cell.series, cellName(cell, words)]));
  const all = trials.isBusy ? [] : trials.experiment.slopes(measure, trials.figures);
  const told = all
    .filter(({ growth }) => growth.kind === "power")
    .map(({ series, sentence }) =>
      remark(names.get(series) ?? "", `${words.t(`growth.${measure}`)} ${words.say(sentence)}`, words),
    );
  // Where no line has a slope, nobody misses one.
  const causes = all
    .filter(({ growth }) => growth.kind !== "power")
    .map(({ sentence }) => words.say(sentence));
  return told.length > 0 ? [...told, ...new Set(causes)] : [];
}

function againstSize(subject: Subject): Plot {
  const { trials, measure, words } = subject;
  const lines = groups(trials.rows, ({ cell }) => cell.series).map(
    ([, rows]): Line => [rows[0] ? cellName(rows[0].cell, words) : "", rows],
  );
  const x: LinePlot["x"] = { kind: "sizes", label: "N", word: (n) => words.short(n, 4) };
  const plot = linePlot(lines, ({ cell }) => [cell.n], x, subject);
  const growth = isCost(measure) ? slopes(measure, subject) : [];
  return { ...plot, title: "plot.against-n", hasAllSizes: true, notes: [...plot.notes, ...growth] };
}

/** A variant that lacks the swept setting is a level line. */
function againstSetting(setting: string, values: string[], rows: CellRow[], subject: Subject): Plot {
  const { words } = subject;
  const lines = groups(rows, ({ cell }) => cell.series).map(
    ([, own]): Line => [own[0] ? variantName(own[0].cell.variant, words) : "", own],
  );
  const place = ({ cell }: CellRow) => (cell.swept ? [values.indexOf(cell.swept[1])] : range(values.length));
  const word = (index: number) => words.find(`choice.${values[index]}`) ?? values[index] ?? "";
  const plot = linePlot(
    lines,
    place,
    { kind: "places", label: words.t(`setting.${setting}`), word },
    subject,
  );
  const level = lines
    .filter(([, own]) => !own[0]?.cell.swept)
    .map(([name]) => remark(name, words.t("plot.not-swept"), words));
  return { ...plot, title: "plot.against-setting", notes: [...plot.notes, ...level] };
}

/** With one size and nothing varied, there are no lines to draw. */
function sideBySide(rows: CellRow[], subject: Subject): Plot {
  const { measure, words } = subject;
  const { word } = scaleOf(measure, words);
  const bars = rows.map((row) => {
    const value = figureOf(row, measure)?.middle;
    const name = cellName(row.cell, words);
    if (value === undefined)
      return { name: words.t("plot.bar-missing", { name, text: reason(row, subject) }), value: 0, text: "" };
    const share = percent(row.summary, words);
    return {
      name: isCost(measure) && hasFailures(row) ? words.t("plot.bar-failures", { name, share }) : name,
      value,
      text: word(value),
    };
  });
  return {
    title: "plot.at-size",
    drawing: drawBars(bars, measure === "solved" ? 100 : undefined),
    notes: [method("plot.bar-note", subject)],
  };
}

function choosePlot(subject: Subject): Plot {
  const all = subject.trials.rows;
  const setting = sweptSetting(all);
  if (!setting && sizes(all).length > 1) return againstSize(subject);
  const rows = all.filter(({ cell }) => cell.n === subject.n);
  const values = [...new Set(rows.flatMap(({ cell }) => cell.swept?.[1] ?? []))].sort(
    (one, other) => Number(one) - Number(other) || 0,
  );
  return setting && values.length > 1
    ? againstSetting(setting, values, rows, subject)
    : sideBySide(rows, subject);
}

export const overview = (subject: Subject): Plot => ({
  ...choosePlot(subject),
  usual: usualRuns(subject.measure),
});
