// Histograms of whole numbers, one below the other on one scale. Each has its name, so none needs its colour.

import { max, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { bottomAxis } from "./axes";
import { style } from "./legend";
import { box, type Drawing, LINE_HEIGHT, type Mark, paragraph, segment, textWidth } from "./marks";

export interface Histograms {
  series: { name: string; values: Float64Array }[];
  label: string;
  word: (value: number) => string;
}

const MOST_BARS = 24;
const BAR_HEIGHT = 34;

export function drawHistograms({ series, label, word }: Histograms): Drawing {
  const highest = Math.max(max(series, ({ values }) => max(values)) ?? 0, 4);
  const step = Math.ceil((highest + 1) / MOST_BARS);
  const edges = range(0, highest + 1, step);
  const title = (name: string, top: number, width: number, ink: string) =>
    paragraph(name, 0, top + LINE_HEIGHT / 2, width, ink);
  /** The name, room for a count above the highest bar, and the bars. */
  const heightOf = (name: string, width: number) =>
    LINE_HEIGHT * (title(name, 0, width, "").length + 1) + BAR_HEIGHT;

  const drawing: Drawing = ({ width, height }, inks) => {
    const frame = { left: 8, right: width - 8, top: 0, bottom: height - 44 };
    const place = scaleLinear([-0.5, edges.length * step - 0.5], [frame.left, frame.right]);
    const side = place(step) - place(0);
    let top = 0;
    const rows = series.flatMap(({ name, values }, index): Mark[] => {
      const heading = title(name, top, width, inks.text);
      top += heightOf(name, width);
      const floor = top - 4;
      const { ink } = style(index, inks);
      const counts = edges.map(
        (edge) => values.filter((value) => value >= edge && value < edge + step).length,
      );
      const bars = counts.flatMap((count, at): Mark[] => {
        const left = place(at * step - 0.5);
        const rise = Math.max((BAR_HEIGHT * count) / Math.max(...counts), 1);
        const text = textWidth(word(count)) < side ? word(count) : "";
        const bar: Mark = {
          kind: "shape",
          path: box(left + 1, floor - rise, side - 2, rise),
          ink,
          x: 0,
          y: 0,
        };
        return count
          ? [bar, { kind: "text", text, ink, x: left + side / 2, y: floor - rise - 7, anchor: "middle" }]
          : [];
      });
      return [
        ...heading,
        { kind: "line", path: segment(0, floor, width, floor), ink: inks.grid, width: 1 },
        ...bars,
      ];
    });
    return [
      ...rows,
      ...bottomAxis({ place, word, ticks: edges }, frame, inks),
      { kind: "text", text: label, ink: inks.text, x: width / 2, y: height - 10, anchor: "middle" },
    ];
  };
  const height = (width: number) => series.reduce((sum, { name }) => sum + heightOf(name, width), 40);
  return Object.assign(drawing, { height });
}
