// Reads a plot back from its picture, as a reader would: by its axes, and by the colours of its names.

import { frames } from "./page.mjs";

const UNITS = { ns: 1e-6, µs: 1e-3, ms: 1, s: 1e3, K: 1e3, M: 1e6, B: 1e9, "%": 1, "": 1 };

/** The value of a tick's text, with times in milliseconds. */
function figureOf(text) {
  const [, number, unit] = text.match(/^([\d,.]+)\s?([a-zµKMB%]*)$/) ?? [];
  return Number(number?.replaceAll(",", "")) * UNITS[unit];
}

/** From places back to values, by the first and the last tick. */
function inverse(ticks, side, isLog) {
  const [there, back] = isLog ? [Math.log, Math.exp] : [Number, Number];
  const [first, last] = [ticks[0], ticks.at(-1)];
  const [from, to] = [first, last].map(({ text }) => there(figureOf(text)));
  return (place) => back(from + ((to - from) * (place - first[side])) / (last[side] - first[side]));
}

const placesOf = (path) =>
  [...path.matchAll(/[ML]([-\d.e]+),([-\d.e]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);

/** Every text and path of the plot on show. */
export async function marks(tab) {
  await frames(tab, 3);
  return tab.locator(".figure .plot svg").evaluate((svg) =>
    [...svg.querySelectorAll("text, path")].map((mark) => {
      const { e: x, f: y } = svg.getScreenCTM().inverse().multiply(mark.getScreenCTM());
      const [path, fill, stroke, width, anchor, opacity] = [
        "d",
        "fill",
        "stroke",
        "stroke-width",
        "text-anchor",
        "fill-opacity",
      ].map((name) => mark.getAttribute(name));
      const { left, right, top, bottom } = mark.getBoundingClientRect();
      return {
        x,
        y,
        text: mark.textContent,
        path,
        fill,
        stroke,
        width,
        anchor,
        opacity,
        box: { left, right, top, bottom },
      };
    }),
  );
}

/** `logs` names the axes that are logarithmic. It gives a way to read the line with a name. */
export async function readPlot(tab, logs) {
  const all = await marks(tab);
  const ticks = (anchor) => all.filter((mark) => mark.anchor === anchor && figureOf(mark.text) >= 0);
  const x = inverse(ticks("middle"), "x", logs.includes("x"));
  const y = inverse(ticks("end"), "y", logs.includes("y"));
  const top = Math.min(...ticks("end").map((tick) => tick.y));
  return (name) => {
    const ink = all.find(({ text }) => text === name)?.fill;
    const strokes = (width) => all.filter((mark) => mark.path && mark.stroke === ink && mark.width === width);
    const values = (marks) =>
      marks.flatMap(({ path }) => placesOf(path)).map((place) => [x(place[0]), y(place[1])]);
    const band = all.filter(({ fill, opacity }) => fill === ink && opacity);
    return {
      points: values(strokes("2")),
      hollow: strokes("1.5").map((mark) => x(mark.x)),
      band: values(band),
      bars: strokes("1").map((mark) => {
        const [[at, low], [, high]] = values([mark]);
        return { at, low, high, isArrow: mark.path.includes("l4,6") };
      }),
      crosses: strokes("1.8").map(({ path }) => {
        const [[left, upper], [right, lower]] = placesOf(path);
        return { at: x((left + right) / 2), isAbove: Math.max(upper, lower) < top };
      }),
    };
  };
}
