// A chart for a report: on white, under its title, at one size whatever the screen's.

import { render } from "lit/html.js";
import type { Exporter } from "../exporter";
import type { MenuItem } from "../parts";
import {
  type Drawing,
  FONT,
  FONT_SIZE,
  LIGHT,
  LINE_HEIGHT,
  type Mark,
  paragraph,
  type Size,
  shape,
  toSvg,
} from "./marks";

export interface Figure {
  title: string;
  drawing: Drawing;
  /** What a reader of the picture alone has to know. */
  note?: string;
}

const INKS = { ...LIGHT, paper: "#fff" };
const WIDTH = 620;
const USUAL_HEIGHT = 320;
const MARGIN = 14;
const SHARPNESS = 3;

function layOut({ title, drawing, note = "" }: Figure): [Mark[], Size] {
  const heading = paragraph(title, 0, LINE_HEIGHT / 2, WIDTH, LIGHT.strong);
  const top = LINE_HEIGHT * heading.length + 8;
  const height = drawing.height?.(WIDTH) ?? USUAL_HEIGHT;
  const foot = paragraph(note, 0, top + height + LINE_HEIGHT, WIDTH, LIGHT.text);
  const size = {
    width: WIDTH + 2 * MARGIN,
    height: top + height + LINE_HEIGHT * (foot.length + 0.5) + 2 * MARGIN,
  };
  const chart: Mark = { kind: "group", x: 0, y: top, marks: drawing({ width: WIDTH, height }, INKS) };
  const paper = shape(`M0,0H${size.width}V${size.height}H0z`, INKS.paper);
  return [[paper, { kind: "group", x: MARGIN, y: MARGIN, marks: [...heading, chart, ...foot] }], size];
}

function asSvg(figure: Figure): string {
  const [marks, size] = layOut(figure);
  const holder = document.createElement("div");
  render(toSvg(marks, size), holder);
  const root = holder.firstElementChild as Element;
  root.removeAttribute("aria-hidden");
  for (const [side, length] of Object.entries(size)) root.setAttribute(side, `${length}`);
  // The comments are Lit's.
  return new XMLSerializer().serializeToString(root).replace(/<!--.*?-->/g, "");
}

function paintText(
  context: CanvasRenderingContext2D,
  { text, ink, anchor, halo }: Mark & { kind: "text" },
): void {
  const baseline = 0.35 * FONT_SIZE;
  context.textAlign = anchor === "middle" ? "center" : anchor;
  if (halo) {
    context.strokeStyle = halo;
    context.lineWidth = 3;
    context.strokeText(text, 0, baseline);
  }
  context.fillStyle = ink;
  context.fillText(text, 0, baseline);
}

function paint(context: CanvasRenderingContext2D, mark: Mark): void {
  context.save();
  if (mark.kind !== "line") context.translate(mark.x, mark.y);
  switch (mark.kind) {
    case "line":
      context.strokeStyle = mark.ink;
      context.lineWidth = mark.width;
      context.setLineDash(mark.dash ?? []);
      context.stroke(new Path2D(mark.path));
      break;
    case "shape":
      context.fillStyle = mark.ink;
      context.globalAlpha = mark.opacity ?? 1;
      context.fill(new Path2D(mark.path));
      break;
    case "group":
      for (const inner of mark.marks) paint(context, inner);
      break;
    case "text":
      paintText(context, mark);
  }
  context.restore();
}

/** It is not made from the SVG, because a content security policy may refuse to load that as an image. */
function asPicture(figure: Figure): HTMLCanvasElement {
  const [marks, { width, height }] = layOut(figure);
  const canvas = document.createElement("canvas");
  canvas.width = SHARPNESS * width;
  canvas.height = SHARPNESS * height;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.font = `${FONT_SIZE}px ${FONT}`;
  context.lineJoin = "round";
  context.scale(SHARPNESS, SHARPNESS);
  for (const mark of marks) paint(context, mark);
  return canvas;
}

/** Saves a figure in either format. It is made at the click, as a run may play on while a menu is open. */
export function saveItems(
  exporter: Exporter,
  make: () => [name: string, Figure],
  label = (format: string) => format,
): MenuItem[] {
  const saveSvg = () => {
    const [name, figure] = make();
    return exporter.save(`${name}.svg`, asSvg(figure), "image/svg+xml");
  };
  const savePng = () => {
    const [name, figure] = make();
    exporter.savePicture(`${name}.png`, asPicture(figure));
  };
  return [
    [label("SVG"), saveSvg],
    [label("PNG"), savePng],
  ];
}
