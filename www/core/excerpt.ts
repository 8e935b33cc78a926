// A text in pieces, to show which parts were read as which colour.

import type { Colour, Spans } from "./types";

export interface Piece {
  text: string;
  /** None for text that was passed over. */
  colour?: Colour;
}

export const NOTHING_READ: Spans = { black: [], white: [], complete: true };

const LONGEST_PIECE = 600;
/** So many lines are kept at each end of a longer piece. The page's box then shows both ends at once. */
const KEPT_LINES = 3;
const CUT = "…";

/** A long line keeps its two ends, and is cut between words or numbers if it has any. */
function shortenedLine(line: string): string {
  if (line.length <= LONGEST_PIECE) return line;
  const half = LONGEST_PIECE / 2;
  const head = line.slice(0, half).replace(/[\s,]+\w*$/, "");
  const tail = line.slice(-half).replace(/^\w*[\s,]+/, "");
  return `${head} ${CUT} ${tail}`;
}

/** A long piece keeps the lines at its two ends. */
function shortened(text: string, start: number, end: number): string {
  const piece = text.slice(start, end);
  if (piece.length <= LONGEST_PIECE) return piece;
  const lines = piece.split(/\r\n?|\n/);
  const leftOut = lines.length - 2 * KEPT_LINES;
  if (leftOut > 1) lines.splice(KEPT_LINES, leftOut, CUT);
  return lines.map(shortenedLine).join("\n");
}

export function excerpt(text: string, spans: Spans): Piece[] {
  const colours: Colour[] = ["black", "white"];
  const all = colours.flatMap((colour) => spans[colour].map(([start, end]) => ({ colour, start, end })));
  // After a colour's last listed queen come others that were read too, and must not look passed over.
  const cuts = spans.complete ? [] : colours.map((colour) => spans[colour].at(-1)?.[1]);
  const between = (start: number, end: number) =>
    cuts.includes(start) ? ` ${CUT}\n` : shortened(text, start, end);
  const pieces: Piece[] = [];
  let shown = 0;
  for (const { colour, start, end } of all.sort((one, other) => one.start - other.start)) {
    pieces.push({ text: between(shown, start) }, { text: shortened(text, start, end), colour });
    shown = end;
  }
  return [...pieces, { text: between(shown, text.length) }];
}
