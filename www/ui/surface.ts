// A canvas that stays sharp at any size and pixel ratio, and is painted in frames.

import type { Engine } from "../core/engine";
import type { Lane, Task } from "../core/scheduler";
import type { Canvas } from "../core/types";
import { magnification } from "./parts";

/** iOS draws nothing on a canvas of more than 16,777,216 pixels. */
const WIDEST = 4000;
/** As the style sheet has it for a canvas. */
const USUAL_TYPE = 12;

export class Surface {
  /** The style sheet alone sets its size on the page, so that resizing it cannot loop. */
  readonly element = document.createElement("canvas");
  #painter: { lane: Lane; paint: () => unknown } | undefined;
  readonly #observer = new ResizeObserver(() => this.repaint());
  readonly #task: Task = {
    show: () => this.#painter?.paint() === true,
  };

  constructor(className: string) {
    this.element.className = className;
    this.element.setAttribute("role", "img");
  }

  /** Calls `paint` in the next frame of the lane, and again whenever the size changes or it returns true. */
  paintWith(lane: Lane, paint: () => unknown): void {
    // Device pixels change with the browser's zoom too. Safari cannot watch them.
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    const box = exact ? "device-pixel-content-box" : "content-box";
    if (!this.#painter) this.#observer.observe(this.element, { box });
    this.#painter = { lane, paint };
    this.repaint();
  }

  /** What a screen reader says of it. */
  set label(text: string) {
    this.element.setAttribute("aria-label", text);
  }

  repaint(): void {
    this.#painter?.lane.wake(this.#task);
  }

  stop(): void {
    this.#observer.disconnect();
    this.#painter = undefined;
  }

  /** Its width in device pixels, if it is `shape` times as high as wide. Undefined while it has no room. */
  pixels(shape = 1): { width: number; ratio: number } | undefined {
    const room = this.element.getBoundingClientRect().width;
    const width = Math.min(Math.round(room * devicePixelRatio), Math.floor(WIDEST / Math.max(shape, 1)));
    return width > 0 ? { width, ratio: (width / room) * magnification(this.element, USUAL_TYPE) } : undefined;
  }

  #cleared(width: number, height: number): CanvasRenderingContext2D | null {
    const { element } = this;
    if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
    const context = element.getContext("2d");
    context?.clearRect(0, 0, width, height);
    return context;
  }

  /** Clears it for the core to paint on. */
  blank(engine: Engine, dark: boolean, shape = 1): Canvas | undefined {
    const size = this.pixels(shape);
    const context = size && this.#cleared(size.width, Math.round(size.width * shape));
    return context ? new engine.Canvas(context, dark ? "dark" : "light", size.width, size.ratio) : undefined;
  }

  /** Shows what was painted elsewhere. */
  showPicture(picture: ImageBitmap): void {
    this.#cleared(picture.width, picture.height)?.drawImage(picture, 0, 0);
    picture.close();
  }
}
