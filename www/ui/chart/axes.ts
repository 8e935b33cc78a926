// Axes, as marks.

import { extent, range } from "d3-array";
import { spread } from "../spread";
import { type Inks, type Mark, segment, textWidth } from "./marks";

/** The edges of the area that the data is drawn in. */
export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Axis {
  place: (value: number) => number;
  ticks: number[];
  word: (value: number) => string;
}

const GAP = 7;
/** A number that is moved further would seem to belong to another tick. */
const FURTHEST_ASIDE = 28;

/** The ticks within one power of ten, on a log axis that spans so many of them. */
function ticksInDecade(decades: number): number[] {
  if (decades < 0.7) return [1, 1.5, 2, 3, 4, 6, 8];
  return decades < 2.4 ? [1, 2, 5] : [1];
}

/** The ends of a log axis around some values, and round ticks that are never crowded. */
export function logDomain(values: number[], margin: number): { domain: number[]; ticks: number[] } {
  const [least = 1, most = 10] = extent(values.filter((value) => value > 0));
  const from = least / margin;
  const to = most * margin;
  const decades = Math.log10(to / from);
  const round = range(-6, 18, decades < 7 ? 1 : 2).flatMap((power) =>
    ticksInDecade(decades).map((step) => Number(`${step}e${power}`)),
  );
  return { domain: [from, to], ticks: round.filter((tick) => tick >= from && tick <= to) };
}

/** The room that an upright axis needs for its numbers. */
export const roomFor = (ticks: number[], word: Axis["word"]): number =>
  Math.ceil(Math.max(0, ...ticks.map((tick) => textWidth(word(tick))))) + GAP;

/** A number that would run into the one before it is left out. */
export function bottomAxis({ place, ticks, word }: Axis, { bottom }: Frame, inks: Inks): Mark[] {
  let taken = -Infinity;
  return ticks.flatMap((tick): Mark[] => {
    const text = word(tick);
    const x = place(tick);
    const half = textWidth(text) / 2;
    if (x - half < taken) return [];
    taken = x + half + GAP;
    return [{ kind: "text", text, ink: inks.text, x, y: bottom + 14, anchor: "middle" }];
  });
}

/** Each tick gets its number. Where they crowd, the numbers move aside, and a short line leads to each. */
export function fullBottomAxis(axis: Axis, frame: Frame, width: number, inks: Inks): Mark[] {
  const wanted = axis.ticks.map((tick) => {
    const text = axis.word(tick);
    const place = axis.place(tick);
    return { text, place, at: place, size: textWidth(text) + GAP };
  });
  const labels = spread(wanted, 0, width);
  const fits = labels.every(
    ({ place, at, size }) => at >= size / 2 && Math.abs(at - place) <= FURTHEST_ASIDE,
  );
  if (!fits) return bottomAxis(axis, frame, inks);
  return labels.flatMap(({ text, place, at }): Mark[] => [
    { kind: "line", path: segment(place, frame.bottom, at, frame.bottom + 7), ink: inks.text, width: 0.8 },
    { kind: "text", text, ink: inks.text, x: at, y: frame.bottom + 15, anchor: "middle" },
  ]);
}

export function sideAxis({ place, ticks, word }: Axis, { left }: Frame, inks: Inks): Mark[] {
  return ticks.map((tick) => ({
    kind: "text",
    text: word(tick),
    ink: inks.text,
    x: left - GAP,
    y: place(tick),
    anchor: "end",
  }));
}

/** Lines across the frame at the ticks of the upright axis. */
export function grid({ left, right }: Frame, inks: Inks, y: Axis): Mark {
  const across = y.ticks.map(y.place).map((at) => segment(left, at, right, at));
  return { kind: "line", path: across.join(""), ink: inks.grid, width: 1 };
}
