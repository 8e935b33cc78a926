// Shows a drawing as SVG, laid out anew for the room that it has.

import { AsyncDirective, directive } from "lit/async-directive.js";
import { render } from "lit/html.js";
import { magnification } from "../parts";
import { DARK, type Drawing, FONT_SIZE, LIGHT, type Size, toSvg } from "./marks";

/** For a chart that has not been laid out yet, such as one on a hidden slide. */
const SMALLEST = { width: 200, height: 100 };

/** Where an event is on the chart in its element, and the chart's size, in the units of its drawing. */
export function pointerInChart({
  currentTarget,
  clientX,
  clientY,
}: MouseEvent): Size & { x: number; y: number } {
  const plot = (currentTarget as Element).querySelector(".plot") as Element;
  const { left, top, width, height } = plot.getBoundingClientRect();
  const scale = magnification(plot, FONT_SIZE);
  return {
    x: (clientX - left) / scale,
    y: (clientY - top) / scale,
    width: width / scale,
    height: height / scale,
  };
}

class Chart extends AsyncDirective {
  /** The style sheet gives it its size. */
  readonly #element = document.createElement("div");
  readonly #observer = new ResizeObserver(() => {
    this.#measure();
    // Drawing may change its height, which must not happen while its size is being reported.
    requestAnimationFrame(() => this.#draw?.());
  });
  #size = SMALLEST;
  #draw: (() => void) | undefined;

  render(label: string, drawing: Drawing, dark: boolean): HTMLElement {
    this.#element.className = "plot";
    this.#element.setAttribute("role", "img");
    this.#element.setAttribute("aria-label", label);
    if (!this.#draw) this.#observer.observe(this.#element);
    // Paper does not wait for the observer.
    if (this.#size === SMALLEST && this.#element.isConnected) this.#measure();
    this.#draw = () => {
      const size = { ...this.#size, height: drawing.height?.(this.#size.width) ?? this.#size.height };
      render(toSvg(drawing(size, dark ? DARK : LIGHT), size), this.#element);
    };
    this.#draw();
    // One that sets its own height would push the page about until the observer has measured it.
    if (drawing.height && this.#size === SMALLEST) queueMicrotask(() => this.#fit());
    return this.#element;
  }

  #fit(): void {
    this.#measure();
    this.#draw?.();
  }

  #measure(): void {
    const { clientWidth, clientHeight } = this.#element;
    const scale = magnification(this.#element, FONT_SIZE);
    this.#size = {
      width: Math.max(clientWidth / scale, SMALLEST.width),
      height: Math.max(clientHeight / scale, SMALLEST.height),
    };
  }

  protected override disconnected(): void {
    this.#observer.disconnect();
    this.#draw = undefined;
  }
}

export const chart = directive(Chart);
