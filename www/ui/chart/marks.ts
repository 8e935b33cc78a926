// A chart is a list of marks. The page shows them as SVG, and a PNG is painted from the same list.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";

export interface Size {
  width: number;
  height: number;
}

export type Mark =
  | { kind: "line"; path: string; ink: string; width: number; dash?: number[] }
  | { kind: "shape"; path: string; ink: string; x: number; y: number; opacity?: number }
  | { kind: "group"; marks: Mark[]; x: number; y: number }
  | {
      kind: "text";
      text: string;
      ink: string;
      x: number;
      y: number;
      anchor: Anchor;
      halo?: string;
    };

type Anchor = "start" | "middle" | "end";

export interface Inks {
  paper: string;
  text: string;
  grid: string;
  strong: string;
  /** The landscape: its ground, the air above a solution, and its runs. */
  ground: string;
  solvedAir: string;
  solved: string;
  unsolved: string;
  series: string[];
}

/** Lays a chart out for a size and a theme. */
export interface Drawing {
  (size: Size, inks: Inks): Mark[];
  /** What it needs for a width. With none, the style sheet says. */
  height?: (width: number) => number;
}

export const LIGHT: Inks = {
  paper: "#fbfaf7",
  text: "#565f67",
  grid: "#e9e6df",
  strong: "#22272b",
  ground: "#ccd5da",
  solvedAir: "#d5eedd",
  solved: "#1f7f4c",
  unsolved: "#c2410c",
  series: ["#c2410c", "#1e6e88", "#4d7c0f", "#8b3fb8", "#96700a", "#2b3137"],
};

export const DARK: Inks = {
  paper: "#15191c",
  text: "#a9b3b9",
  grid: "#30383d",
  strong: "#e8ebed",
  ground: "#3a464d",
  solvedAir: "#173526",
  solved: "#6fdba0",
  unsolved: "#ff9466",
  series: ["#ff9466", "#6cc0da", "#b9d66a", "#d7a6f5", "#f0cd5d", "#dfe4e7"],
};

export const FONT = "system-ui, sans-serif";
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 18;

/** A filled path that stands where its own numbers say. */
export const shape = (path: string, ink: string, opacity?: number): Mark => ({
  kind: "shape",
  path,
  ink,
  x: 0,
  y: 0,
  opacity,
});

export const segment = (x: number, y: number, toX: number, toY: number): string => `M${x},${y}L${toX},${toY}`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x.toFixed(1)},${y.toFixed(1)}h${width}v${height}h${-width}z`;

export const disc = (x: number, y: number, radius: number): string =>
  `M${(x - radius).toFixed(1)},${y.toFixed(1)}a${radius},${radius} 0 1,0 ${2 * radius},0a${radius},${radius} 0 1,0 ${-2 * radius},0`;

let ruler: CanvasRenderingContext2D | null | undefined;

export function textWidth(text: string): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return FONT_SIZE * text.length;
  ruler.font = `${FONT_SIZE}px ${FONT}`;
  return ruler.measureText(text).width;
}

/** A text, broken into lines that fit a width. Chinese may break before any character. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  const words = text.match(/ ?(\p{sc=Han}\p{P}*|[^ \p{sc=Han}]+)/gu) ?? [];
  for (const piece of words.flatMap((word) => (textWidth(word.trimStart()) > width ? [...word] : word))) {
    const last = lines.at(-1);
    if (last !== undefined && textWidth(last + piece) <= width) lines[lines.length - 1] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}

export const paragraph = (text: string, x: number, y: number, width: number, ink: string): Mark[] =>
  wrap(text, width).map((text, index) => ({
    kind: "text",
    text,
    ink,
    x,
    y: y + index * LINE_HEIGHT,
    anchor: "start",
  }));

function element(mark: Mark): SVGTemplateResult {
  switch (mark.kind) {
    case "line":
      return svg`<path d=${mark.path} stroke=${mark.ink} stroke-width=${mark.width} stroke-dasharray=${mark.dash?.join(" ") || nothing} fill="none" />`;
    case "shape":
      return svg`<path d=${mark.path} fill=${mark.ink} fill-opacity=${mark.opacity ?? nothing} transform="translate(${mark.x} ${mark.y})" />`;
    case "group":
      return svg`<g transform="translate(${mark.x} ${mark.y})">${mark.marks.map(element)}</g>`;
    case "text":
      return svg`<text fill=${mark.ink} stroke=${mark.halo ?? nothing} stroke-width=${mark.halo ? 3 : nothing} text-anchor=${mark.anchor} dy="0.35em" transform="translate(${mark.x} ${mark.y})">${mark.text}</text>`;
  }
}

export function toSvg(marks: Mark[], { width, height }: Size): SVGTemplateResult {
  return svg`<svg viewBox="0 0 ${width} ${height}" font-family=${FONT} font-size=${FONT_SIZE} stroke-linejoin="round" paint-order="stroke" aria-hidden="true">${marks.map(element)}</svg>`;
}
