// The preview of an embed. It gives the snippets their heights, and what the author has changed in it.

import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import { sameEntries } from "../../core/entries";
import type { Entries } from "../../core/types";
import { guest } from "../../ui/guest";
import type { Content } from "../../ui/parts";
import { INSIDE } from "../view";
import { type Heights, NARROW_COLUMNS } from "./frames";

export class Preview {
  /** Until it has been drawn, there are none. */
  heights: Heights | undefined;
  /** Its settings, once the author has changed them, as with the temperature's slider. */
  entries: Entries | undefined;

  #element: HTMLElement | undefined;
  /** The widths of a wide column that the frame has to fit, and the attributes that were last measured. */
  #wanted: { columns: number[]; attributes: Entries } = { columns: [], attributes: [] };
  #isMeasured = false;

  constructor(private readonly redraw: () => void) {}

  /** Its layout follows its width alone, so each width is tried and measured at once. */
  #heightIn(columns: number[]): number {
    const element = this.#element;
    if (!element) return 0;
    const heights = columns.map((width) => {
      element.style.cssText = `width: ${width}px; max-width: none`;
      return element.offsetHeight;
    });
    element.style.cssText = "";
    return Math.max(...heights);
  }

  #drawn(): void {
    const inside = this.#element && INSIDE.get(this.#element);
    if (!inside) return;
    const { entries, options } = inside.onScreen;
    // Moves in Your turn only try the preview out. A reader is to get the board from before them.
    const isNews = !options?.turn && !sameEntries(entries, this.entries ?? inside.asOpened.entries);
    if (isNews) this.entries = entries;
    if (!this.#isMeasured)
      this.heights = { wide: this.#heightIn(this.#wanted.columns), narrow: this.#heightIn(NARROW_COLUMNS) };
    if (isNews || !this.#isMeasured) this.redraw();
    this.#isMeasured = true;
  }

  readonly #adopt = (holder?: Element): void => {
    this.#element = undefined;
    this.heights = undefined;
    this.#isMeasured = false;
    // The element is put into its holder after this.
    queueMicrotask(() => {
      this.#element = holder?.querySelector<HTMLElement>("queens-2n") ?? undefined;
      const inside = this.#element && INSIDE.get(this.#element);
      if (inside) inside.onDrawn = () => this.#drawn();
    });
  };

  render(attributes: Entries, columns: number[], label: string): Content {
    this.#isMeasured &&= sameEntries(attributes, this.#wanted.attributes);
    this.#wanted = { columns, attributes };
    return html`<div class="preview" role="group" aria-label=${label} ${ref(this.#adopt)}
      @finish=${(event: Event) => event.stopPropagation()}>${guest(attributes)}</div>`;
  }
}
