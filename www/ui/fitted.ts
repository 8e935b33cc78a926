// Keeps a text inside a box of fixed height, whatever its font and its language.

import { AsyncDirective, directive, type ElementPart } from "lit/async-directive.js";
import { nothing } from "lit/html.js";

/** Below this share of its size, the type would be hard to read. The box then scrolls. */
const SMALLEST = 0.7;
const NOTCH = 0.05;

/**
 * Lowers the element's `--fit` from 1 until its content fits. So that the type does not flicker from step
 * to step, it grows again only when one of the `subjects` changes, or the element's width does.
 */
class Fitted extends AsyncDirective {
  #element: HTMLElement | undefined;
  #subjects: unknown[] = [];
  #fit = 1;
  readonly #observer = new ResizeObserver(() => this.#shrinkFrom(1));

  render(..._subjects: unknown[]): typeof nothing {
    return nothing;
  }

  override update({ element }: ElementPart, subjects: unknown[]): typeof nothing {
    if (!this.#element) this.#observer.observe(element);
    this.#element = element as HTMLElement;
    if (subjects.some((subject, index) => subject !== this.#subjects[index])) this.#fit = 1;
    this.#subjects = subjects;
    // The content is drawn after this.
    queueMicrotask(() => this.#shrinkFrom(this.#fit));
    return nothing;
  }

  #shrinkFrom(fit: number): void {
    const element = this.#element;
    this.#fit = fit;
    element?.style.setProperty("--fit", `${fit}`);
    if (element && element.scrollHeight > element.clientHeight && fit > SMALLEST)
      this.#shrinkFrom(fit - NOTCH);
  }

  protected override disconnected(): void {
    this.#observer.disconnect();
    this.#element = undefined;
    this.#subjects = [];
  }
}

export const fitted = directive(Fitted);
