// Lines differ by dashes and markers as well as by colour, so that they read in black and white. The
// legend is part of the drawing, so that a saved picture has it too.

import {
  symbol,
  symbolCircle,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from "d3-shape";
import { type Inks, LINE_HEIGHT, type Mark, paragraph, segment, textWidth } from "./marks";

const DASHES = [[], [8, 4], [2, 4], [10, 4, 2, 4], [14, 6]];
const MARKERS = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond, symbolStar, symbolWye];
/** The room for a piece of line. */
const SAMPLE = 38;

export interface Style {
  ink: string;
  dash: number[] | undefined;
  marker: string;
}

export const style = (index: number, { series }: Inks): Style => ({
  ink: series[index % series.length] ?? "",
  dash: DASHES[index % DASHES.length],
  marker: symbol(MARKERS[index % MARKERS.length], 56)() ?? "",
});

/** The names run on like words, and a long one takes several lines. */
export function legend(names: string[], width: number, inks: Inks): { marks: Mark[]; height: number } {
  let end = 0;
  let top = 0;
  let height = 0;
  const marks = names.flatMap((name, index): Mark[] => {
    const { ink, dash, marker } = style(index, inks);
    const room = SAMPLE + textWidth(name);
    if (end + room > width) {
      end = 0;
      top = height;
    }
    const x = end;
    const y = top + LINE_HEIGHT / 2;
    const lines = paragraph(name, x + SAMPLE, y, width - SAMPLE, inks.text);
    end += room + 16;
    height = top + LINE_HEIGHT * lines.length;
    return [
      { kind: "line", path: segment(x, y, x + SAMPLE - 6, y), ink, width: 1.8, dash },
      { kind: "shape", path: marker, ink, x: x + SAMPLE / 2 - 3, y },
      ...lines,
    ];
  });
  return { marks, height: height + 10 };
}
