// The band of right runs behind a printed run, and the names of both, as marks.

import { min } from "d3-array";
import { area } from "d3-shape";
import type { Frame } from "../ui/chart/axes";
import { type Inks, LINE_HEIGHT, type Mark, shape, textWidth } from "../ui/chart/marks";

/** A place across the chart, and the band's edges there. */
interface Slice {
  x: number;
  low: number;
  high: number;
}

type Point = [x: number, y: number];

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

/** The highest place of a line between two places across. */
function peak(line: Point[], left: number, right: number): number {
  const reaches = (_: Point, index: number) =>
    (line[index + 1]?.[0] ?? Infinity) > left && (line[index - 1]?.[0] ?? -Infinity) < right;
  return min(line.filter(reaches), ([, y]) => y) ?? Infinity;
}

/** Each name stands above the end of what it names. Where the two would meet, they stand side by side. */
export function bandNames(
  band: Slice[],
  run: Point[],
  t: (key: string) => string,
  frame: Frame,
  inks: Inks,
): Mark[] {
  const [hot = "", cool = ""] = inks.series;
  const edge = band.map(({ x, high }): Point => [x, high]);
  const above = (lines: Point[][], text: string, ink: string, x: number): Mark => {
    const top = Math.min(...lines.map((line) => peak(line, x - textWidth(text), x)));
    return {
      kind: "text",
      text,
      ink,
      halo: inks.paper,
      x,
      y: Math.max(top - 11, frame.top - 2),
      anchor: "end",
    };
  };
  const ours = t("audit.band");
  const yours = t("audit.your-run");
  const right = Math.max(edge.at(-1)?.[0] ?? 0, frame.left + textWidth(ours) + textWidth(yours) + 14);
  const left = right - textWidth(ours);
  const isClear = ([x, y]: Point) => x < left || y < peak(edge, left, right) - LINE_HEIGHT - 4;
  return run.every(isClear)
    ? [above([edge], ours, cool, right), above([run], yours, hot, frame.right)]
    : [above([edge, run], ours, cool, right), above([edge, run], yours, hot, left - 14)];
}
