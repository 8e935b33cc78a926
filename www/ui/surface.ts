// A canvas that stays sharp at any size and pixel ratio.

import type { Easel, Engine } from "../core/engine";

/** iOS draws nothing on a canvas of more than 16,777,216 pixels. */
const WIDEST = 4000;

export class Surface {
  /** The style sheet alone sets its size on the page, so that resizing it cannot loop. */
  readonly canvas = document.createElement("canvas");
  /** Whether it has to be painted again. */
  stale = true;

  constructor(resized: () => void) {
    this.canvas.setAttribute("role", "img");
    const observer = new ResizeObserver(() => {
      this.stale = true;
      resized();
    });
    // Device pixels change with the browser's zoom too. Safari cannot watch them.
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
  }

  /** A blank canvas to paint on, `shape` times as high as wide. Undefined while it has no room. */
  easel(engine: Engine, dark: boolean, shape = 1): Easel | undefined {
    const { canvas } = this;
    const room = canvas.getBoundingClientRect().width;
    const width = Math.min(Math.round(room * devicePixelRatio), Math.floor(WIDEST / Math.max(shape, 1)));
    const height = Math.round(width * shape);
    const context = canvas.getContext("2d");
    this.stale = false;
    if (width === 0 || !context) return undefined;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.clearRect(0, 0, width, height);
    return new engine.Easel(context, dark ? "dark" : "light", width, width / room);
  }
}
