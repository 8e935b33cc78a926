// A bar from zero for each of a few figures, below its name.

import { max, sum } from "d3-array";
import { box, type Drawing, LINE_HEIGHT, type Mark, paragraph, shape, textWidth, wrap } from "./marks";
import { style } from "./styles";

export interface Bar {
  name: string;
  value: number;
  /** It stands at the bar's end. */
  text: string;
}

const THICKNESS = 20;
const GAP = 16;

/** `full` is the value of the longest bar that there could be. */
export function drawBars(bars: Bar[], full = max(bars, ({ value }) => value) || 1): Drawing {
  const heightOf = ({ name }: Bar, width: number) => LINE_HEIGHT * wrap(name, width).length + THICKNESS + GAP;
  const drawing: Drawing = ({ width }, inks) => {
    const longest = width - 10 - (max(bars, ({ text }) => textWidth(text)) ?? 0);
    return bars.flatMap((bar, index): Mark[] => {
      const top = 4 + sum(bars.slice(0, index), (above) => heightOf(above, width));
      const y = top + heightOf(bar, width) - GAP - THICKNESS;
      const length = (longest * bar.value) / full;
      const { ink } = style(index, inks);
      return [
        ...paragraph(bar.name, 0, top + LINE_HEIGHT / 2 - 2, width, inks.strong),
        shape(box(0, y, length, THICKNESS), ink),
        { kind: "text", text: bar.text, ink, x: length + 8, y: y + THICKNESS / 2, anchor: "start" },
      ];
    });
  };
  return Object.assign(drawing, { height: (width: number) => sum(bars, (bar) => heightOf(bar, width)) });
}
