// The numbers of a board's rows and columns. They stand outside it, to its left and below it.

import { range, ticks } from "d3-array";
import { html, svg, type TemplateResult } from "lit/html.js";
import type { Camera } from "../core/camera";
import { clamp } from "../core/clamp";
import type { Words } from "../core/words";
import type { Content } from "./parts";
import { spread } from "./spread";

/** Rows and columns that always get their numbers, counted from 0. */
export interface Named {
  rows: number[];
  columns: number[];
}

/** With more lines than this in view, only round ones are numbered. */
const MOST_ALL_NUMBERED = 16;
/** In pixels: the height of a number, the width of a digit, and what a phone has for a board and its rows' numbers. */
const HEIGHT = 12.5;
const DIGIT = 7;
const NARROWEST = 244;

interface Label {
  text: string;
  /** Its middle and its size, in shares of the board's side. */
  at: number;
  size: number;
  isNamed: boolean;
}

/** A letter for thousands or millions is half as wide again as a digit. */
const widthOf = (text: string): number => DIGIT * (text.length + text.replace(/[\d,.]/g, "").length / 2);

/** Labels that only touch are apart, whatever the rounding. */
const areApart = (one: Label, other: Label): boolean =>
  Math.abs(one.at - other.at) >= (one.size + other.size) / 2.01;

/** `from` is the edge of the view, and `sizeOf` gives the room that a number takes along the ruler. */
function labels(
  from: number,
  { span, zoomed }: Camera,
  named: number[],
  sizeOf: (text: string) => number,
  words: Words,
): Label[] {
  const first = Math.round(from) + 1;
  const last = Math.round(from + span);
  const round = (line: number) => (zoomed ? words.number(line) : words.short(line, 4));
  const label = (line: number, isNamed: boolean): Label => {
    const text = isNamed ? words.number(line) : round(line);
    return { text, at: (line - 0.5 - from) / span, size: sizeOf(text), isNamed };
  };
  const room = clamp(Math.floor(0.5 / sizeOf(round(last))), 2, 5);
  const hasAll = span <= MOST_ALL_NUMBERED && sizeOf(round(last)) * span <= 1;
  const lines = hasAll ? range(first, last + 1) : ticks(first, last, room).filter(Number.isInteger);
  const inView = [...new Set(named)]
    .map((index) => index + 1)
    .filter((line) => line >= first && line <= last);
  const namedLabels = inView.map((line) => label(line, true));
  const shown = spread(namedLabels, 0, 1);
  for (const plain of lines.flatMap((line) => spread([label(line, false)], 0, 1))) {
    if (shown.every((other) => areApart(plain, other))) shown.push(plain);
  }
  return shown;
}

export function withRulers(board: Content, camera: Camera, words: Words, named?: Named): TemplateResult {
  const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
  const side = NARROWEST - widthOf(words.number(camera.n));
  const rows = labels(camera.y, camera, named?.rows ?? [], () => HEIGHT / side, words).map(
    ({ text, at, isNamed }) =>
      svg`<text class=${isNamed ? "named" : ""} x="100%" y=${percent(at)} dx="-0.5em" dy="0.35em">${text}</text>`,
  );
  const columns = labels(camera.x, camera, named?.columns ?? [], (text) => widthOf(text) / side, words).map(
    ({ text, at, isNamed }) =>
      svg`<text class=${isNamed ? "named" : ""} x=${percent(at)} y="1.3em">${text}</text>`,
  );
  // The largest number, unseen, makes the room for all of them.
  return html`<div class="ruled">
    <div class="ruler rows" aria-hidden="true"><b>${words.number(camera.n)}</b><svg>${rows}</svg></div>
    <div class="field">${board}</div>
    <div class="ruler columns-of" aria-hidden="true"><svg>${columns}</svg></div>
  </div>`;
}
