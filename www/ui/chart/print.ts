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
  const paper: Mark = {
    kind: "shape",
    path: `M0,0H${size.width}V${size.height}H0z`,
    ink: INKS.paper,
    x: 0,
    y: 0,
  };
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

function paint(context: CanvasRenderingContext2D, mark: Mark): void {
  context.save();
  if (mark.kind !== "line") context.translate(mark.x, mark.y);
  if (mark.kind === "group") {
    for (const inner of mark.marks) paint(context, inner);
  } else if (mark.kind === "line") {
    Object.assign(context, { strokeStyle: mark.ink, lineWidth: mark.width }).setLineDash(mark.dash ?? []);
    context.stroke(new Path2D(mark.path));
  } else if (mark.kind === "shape") {
    Object.assign(context, { fillStyle: mark.ink, globalAlpha: mark.opacity ?? 1 }).fill(
      new Path2D(mark.path),
    );
  } else {
    Object.assign(context, {
      fillStyle: mark.ink,
      textAlign: mark.anchor === "middle" ? "center" : mark.anchor,
    });
    if (mark.halo)
      Object.assign(context, { strokeStyle: mark.halo, lineWidth: 3 }).strokeText(
        mark.text,
        0,
        0.35 * FONT_SIZE,
      );
    context.fillText(mark.text, 0, 0.35 * FONT_SIZE);
  }
  context.restore();
}

/** It is not made from the SVG, because a content security policy may refuse to load that as an image. */
function asPicture(figure: Figure): HTMLCanvasElement {
  const [marks, { width, height }] = layOut(figure);
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: SHARPNESS * width, height: SHARPNESS * height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(context, { font: `${FONT_SIZE}px ${FONT}`, lineJoin: "round" }).scale(SHARPNESS, SHARPNESS);
  for (const mark of marks) paint(context, mark);
  return canvas;
}

/** Saves a figure in either format. It is made at the click, as a run may play on while a menu is open. */
export function saveItems(
  exporter: Exporter,
  make: () => [name: string, Figure],
  label = (format: string) => format,
): MenuItem[] {
  const save = (write: (name: string, figure: Figure) => unknown) => () => write(...make());
  return [
    [label("SVG"), save((name, figure) => exporter.save(`${name}.svg`, asSvg(figure), "image/svg+xml"))],
    [label("PNG"), save((name, figure) => exporter.savePicture(`${name}.png`, asPicture(figure)))],
  ];
}
