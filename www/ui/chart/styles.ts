// Lines differ by their markers as well as by colour, so that they read in black and white.

import {
  symbol,
  symbolCircle,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from "d3-shape";
import type { Inks } from "./marks";

const MARKERS = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond, symbolStar, symbolWye];

export interface Style {
  ink: string;
  /** For the lines that have to use a colour again. */
  dash: number[] | undefined;
  marker: string;
}

export const style = (index: number, { series }: Inks): Style => ({
  ink: series[index % series.length] ?? "",
  dash: index < series.length ? undefined : [7, 4],
  marker: symbol(MARKERS[index % MARKERS.length], 46)() ?? "",
});
