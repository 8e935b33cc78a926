// A stretch of a run's steps, as one strip of small boards.

import type { Engine } from "./engine";
import { offscreen } from "./offscreen";
import type { Entries, Run } from "./types";
import { type Language, Words } from "./words";

export const MOST_BOARDS = 12;

/** In the PNG, in pixels. */
const SIDE = 480;
const GAP = 16;
const CAPTION = 80;

export interface StripOrder {
  settings: Entries;
  from: number;
  to: number;
  format: "svg" | "png";
  language: Language;
}

/** Takes the run to each board in turn, and gives its caption. A long stretch is sampled evenly. */
function* boards(run: Run, { from, to, language }: StripOrder): Generator<string> {
  const count = Math.min(to - from + 1, MOST_BOARDS);
  const { t } = new Words(language);
  let restartsBefore = 0;
  for (let index = 0; index < count; index++) {
    const step = from + Math.round(((to - from) * index) / Math.max(count - 1, 1));
    let stop = "budget";
    while (stop === "budget" || stop === "collision") stop = run.advance_to(step, 1e6);
    const { steps, conflicts, restarts, best } = run.state();
    const key = index > 0 && restarts > restartsBefore ? "strip.restarted" : "strip.caption";
    restartsBefore = restarts;
    // A search that places safe queens has no best cost, and its pairs would always be 0.
    yield t(best === undefined ? "step.title" : key, { step: steps, count: conflicts });
    if (stop === "end") return;
  }
}

function asSvg(engine: Engine, run: Run, order: StripOrder): string {
  const strip = new engine.Strip();
  for (const caption of boards(run, order)) run.add_to(strip, caption);
  return strip.svg();
}

function asPicture(engine: Engine, run: Run, order: StripOrder): ImageBitmap {
  const pictures = Array.from(boards(run, order), (caption) => {
    const picture = new OffscreenCanvas(SIDE, SIDE);
    run.paint_figure(offscreen(engine, picture, "print", 2), false);
    return { picture, caption };
  });
  const strip = new OffscreenCanvas(pictures.length * (SIDE + GAP) + GAP, GAP + SIDE + CAPTION);
  const context = strip.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, strip.width, strip.height);
  context.fillStyle = "#000";
  context.font = "36px sans-serif";
  context.textAlign = "center";
  for (const [index, { picture, caption }] of pictures.entries()) {
    const left = GAP + index * (SIDE + GAP);
    context.drawImage(picture, left, GAP);
    context.fillText(caption, left + SIDE / 2, GAP + SIDE + 52, SIDE);
  }
  return strip.transferToImageBitmap();
}

/** The text of an SVG, or the picture for a PNG. */
export function strip(engine: Engine, order: StripOrder): string | ImageBitmap {
  const run = new engine.Run(order.settings, true);
  try {
    return (order.format === "svg" ? asSvg : asPicture)(engine, run, order);
  } finally {
    run.free();
  }
}
