// The band of right runs behind a printed run, as marks.

import { area } from "d3-shape";
import { type Inks, type Mark, shape } from "../ui/chart/marks";

/** A place across the chart, and the band's edges there. */
interface Slice {
  x: number;
  low: number;
  high: number;
}

/** It is a little wider than its edges, so that it shows where all right runs agree. */
export function bandShape(band: Slice[], inks: Inks): Mark[] {
  const outline = area<Slice>(
    ({ x }) => x,
    ({ low }) => low + 2,
    ({ high }) => high - 2,
  );
  const path = outline.digits(1)(band);
  return path ? [shape(path, inks.series[1] ?? "", 0.22)] : [];
}
