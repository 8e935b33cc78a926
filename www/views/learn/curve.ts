// The chance that annealing accepts a worse move, as a curve over how much worse it is.

import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { html } from "lit/html.js";
import type { Environment } from "../../core/environment";
import { bottomAxis, sideAxis } from "../../ui/chart/axes";
import { chart } from "../../ui/chart/chart";
import { type Drawing, disc, type Mark, segment, shape, textWidth } from "../../ui/chart/marks";
import type { Content } from "../../ui/parts";

/** The rises in cost that get a dot and a number. */
const MARKED = [1, 2, 3];
const WIDEST = 3.5;

/** With two digits, down to where it is as good as never. */
function percent(chance: number): string {
  return chance > 0 && chance < 0.0001 ? "<0.01%" : `${Number((100 * chance).toPrecision(2))}%`;
}

export function chanceCurve(temperature: number, { engines, words, dark }: Environment): Content {
  const ofOne = engines.get().chance(1, temperature);
  const chance = (delta: number) => ofOne ** delta;
  const drawing: Drawing = ({ width, height }, inks) => {
    const frame = { left: 42, right: width - 4, top: 34, bottom: height - 42 };
    const x = scaleLinear([0, WIDEST], [frame.left, frame.right]);
    const y = scaleLinear([0, 1], [frame.bottom, frame.top]);
    const points = range(0, WIDEST + 0.001, 0.01).map(
      (delta) => `${x(delta).toFixed(1)},${y(chance(delta)).toFixed(1)}`,
    );
    const curve = `M${points.join(" ")}`;
    const ink = inks.unsolved;
    const label = (
      text: string,
      x: number,
      y: number,
      anchor: "start" | "middle",
      ink = inks.text,
    ): Mark => ({
      kind: "text",
      text,
      ink,
      x,
      y,
      anchor,
    });
    const marked = (delta: number): Mark[] => {
      const text = percent(chance(delta));
      const left = Math.min(x(delta) + 3, width - textWidth(text));
      return [
        shape(disc(x(delta), y(chance(delta)), 4), ink),
        label(text, left, y(chance(delta)) - 14, "start", inks.strong),
      ];
    };
    return [
      shape(`${curve}V${y(0)}H${x(0)}z`, ink, 0.12),
      { kind: "line", path: segment(x(0), y(0), x(WIDEST), y(0)), ink: inks.ground, width: 1 },
      ...sideAxis({ place: y, ticks: [0, 0.5, 1], word: percent }, frame, inks),
      ...bottomAxis({ place: x, ticks: [0, ...MARKED], word: String }, frame, inks),
      label(words.t("learn.curve.chance"), 1, 8, "start"),
      label(words.t("learn.curve.delta"), x(WIDEST / 2), height - 9, "middle"),
      { kind: "line", path: curve, ink, width: 2 },
      ...MARKED.flatMap(marked),
    ];
  };
  const [one = "", two = "", three = ""] = MARKED.map((delta) => percent(chance(delta)));
  return html`<div class="curve">${chart(words.t("heat.chances", { one, two, three }), drawing, dark)}</div>`;
}
