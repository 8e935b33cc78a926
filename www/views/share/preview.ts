// The preview of an embed. It gives the snippets their heights, and what the author has changed in it.

import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import { changed, lookUp, sameEntries } from "../../core/entries";
import type { Entries } from "../../core/types";
import { guest } from "../../ui/guest";
import type { Content } from "../../ui/parts";
import { DEFAULTS, type Options } from "../options";
import { INSIDE, type Inside } from "../view";
import { type Heights, NARROW_COLUMNS } from "./frames";

interface Seen {
  entries: Entries;
  options: Pick<Options, "costs" | "speed" | "panel" | "crowd">;
}

/** Moves in Your turn only try the preview out. A reader is to get the board from before them. */
function seenIn({ asOpened, onScreen }: Inside): Seen {
  const { costs, speed, panel, crowd } = { ...DEFAULTS, ...onScreen.options };
  const hasMoves = asOpened.options?.turn && lookUp(onScreen.entries, "start")?.includes(",");
  const isSameSize = lookUp(asOpened.entries, "n") === lookUp(onScreen.entries, "n");
  const start = isSameSize ? lookUp(asOpened.entries, "start") : undefined;
  const entries = hasMoves ? changed(onScreen.entries, { start }) : onScreen.entries;
  return { entries, options: { costs, speed, panel, crowd } };
}

export class Preview {
  /** Until it has been drawn, there are none. */
  heights: Heights | undefined;
  /** What it shows now, with all that the author has changed in it, as with the temperature's slider. */
  seen: Seen | undefined;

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
    const seen = seenIn(inside);
    if (this.#isMeasured && JSON.stringify(seen) === JSON.stringify(this.seen)) return;
    this.seen = seen;
    this.heights = { wide: this.#heightIn(this.#wanted.columns), narrow: this.#heightIn(NARROW_COLUMNS) };
    this.#isMeasured = true;
    this.redraw();
  }

  readonly #adopt = (holder?: Element): void => {
    this.#element = undefined;
    this.heights = undefined;
    this.seen = undefined;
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
