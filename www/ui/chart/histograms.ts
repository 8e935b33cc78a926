// Histograms of whole numbers, one below the other on one scale. Each has its name, so none needs its colour.

import { max, range, sum } from "d3-array";
import { scaleLinear } from "d3-scale";
import { bottomAxis } from "./axes";
import {
  box,
  type Drawing,
  LINE_HEIGHT,
  type Mark,
  paragraph,
  segment,
  shape,
  textWidth,
  wrap,
} from "./marks";
import { style } from "./styles";

export interface Histograms {
  /** One with no values is left out. */
  series: { name: string; values: Float64Array }[];
  label: string;
  word: (value: number) => string;
}

const MOST_BARS = 24;
const BAR_HEIGHT = 36;
const GAP = 12;
const WIDEST_BAR = 130;

export function drawHistograms({ series, label, word }: Histograms): Drawing {
  const highest = Math.max(max(series, ({ values }) => max(values)) ?? 0, 4);
  const step = Math.ceil((highest + 1) / MOST_BARS);
  const edges = range(0, highest + 1, step);
  /** The name, room for a count above the highest bar, and the bars. */
  const heightOf = (name: string, width: number) =>
    LINE_HEIGHT * (wrap(name, width).length + 1) + BAR_HEIGHT + GAP;

  const drawing: Drawing = ({ width, height }, inks) => {
    const frame = {
      left: 8,
      right: Math.min(width - 8, WIDEST_BAR * edges.length),
      top: 0,
      bottom: height - 44,
    };
    const place = scaleLinear([-0.5, edges.length * step - 0.5], [frame.left, frame.right]);
    const side = place(step) - place(0);
    let top = 0;
    const rows = series.flatMap(({ name, values }, index): Mark[] => {
      if (values.length === 0) return [];
      const heading = paragraph(name, 0, top + LINE_HEIGHT / 2, width, inks.strong);
      top += heightOf(name, width);
      const floor = top - GAP;
      const { ink } = style(index, inks);
      const counts = edges.map(
        (edge) => values.filter((value) => value >= edge && value < edge + step).length,
      );
      const bars = counts.flatMap((count, at): Mark[] => {
        if (count === 0) return [];
        const left = place(at * step - 0.5);
        const rise = Math.max((BAR_HEIGHT * count) / Math.max(...counts), 1);
        const text = textWidth(word(count)) < side ? word(count) : "";
        return [
          shape(box(left + 1, floor - rise, side - 2, rise), ink),
          { kind: "text", text, ink, x: left + side / 2, y: floor - rise - 7, anchor: "middle" },
        ];
      });
      return [
        ...heading,
        { kind: "line", path: segment(0, floor, frame.right, floor), ink: inks.grid, width: 1 },
        ...bars,
      ];
    });
    return [
      ...rows,
      ...bottomAxis({ place, word, ticks: edges }, frame, inks),
      { kind: "text", text: label, ink: inks.text, x: frame.right / 2, y: height - 10, anchor: "middle" },
    ];
  };
  const height = (width: number) =>
    34 + sum(series, ({ name, values }) => (values.length > 0 ? heightOf(name, width) : 0));
  return Object.assign(drawing, { height });
}
