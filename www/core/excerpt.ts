// A text in pieces, to show which parts were read as which colour.

import type { Colour, Spans } from "./types";

export interface Piece {
  text: string;
  /** None for text that was passed over. */
  colour?: Colour;
}

export const NOTHING_READ: Spans = { black: [], white: [], complete: true };

const LONGEST_PIECE = 600;
const CUT = " … ";

/** A long piece keeps its two ends. */
function shortened(text: string, start: number, end: number): string {
  const half = LONGEST_PIECE / 2;
  return end - start <= LONGEST_PIECE + CUT.length
    ? text.slice(start, end)
    : text.slice(start, start + half) + CUT + text.slice(end - half, end);
}

export function excerpt(text: string, spans: Spans): Piece[] {
  const colours: Colour[] = ["black", "white"];
  const all = colours.flatMap((colour) => spans[colour].map(([start, end]) => ({ colour, start, end })));
  // After a colour's last listed queen come others that were read too, and must not look passed over.
  const cuts = spans.complete ? [] : colours.map((colour) => spans[colour].at(-1)?.[1]);
  const between = (start: number, end: number) =>
    cuts.includes(start) ? `${CUT}\n` : shortened(text, start, end);
  const pieces: Piece[] = [];
  let shown = 0;
  for (const { colour, start, end } of all.sort((one, other) => one.start - other.start)) {
    pieces.push({ text: between(shown, start) }, { text: shortened(text, start, end), colour });
    shown = end;
  }
  return [...pieces, { text: between(shown, text.length) }];
}
