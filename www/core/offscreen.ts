// Lets the core paint where there may be no page, as in a worker.

import type { Engine } from "./engine";
import type { Canvas, Theme } from "./types";

/** `ratio` is the device pixels that make a CSS pixel. */
export function offscreen(engine: Engine, picture: OffscreenCanvas, theme: Theme, ratio: number): Canvas {
  // The painter uses only what the two kinds of context have in common.
  const context = picture.getContext("2d") as unknown as CanvasRenderingContext2D;
  return new engine.Canvas(context, theme, picture.width, ratio);
}
