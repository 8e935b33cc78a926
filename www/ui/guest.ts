// A <queens-2n> inside our own: a figure of Learn, or the preview of an embed.

import { Directive, directive } from "lit/directive.js";
import { sameEntries } from "../core/entries";
import type { Entries } from "../core/types";

class Guest extends Directive {
  readonly #element = document.createElement("queens-2n");
  #attributes: Entries = [];

  /** Only what has changed is set, so that a new theme or language leaves its run alone. */
  render(attributes: Entries): HTMLElement {
    const element = this.#element;
    const wanted = new Map(attributes);
    if (sameEntries(attributes, this.#attributes)) return element;
    for (const [name] of this.#attributes) if (!wanted.has(name)) element.removeAttribute(name);
    for (const [name, text] of wanted)
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    this.#attributes = attributes;
    return element;
  }
}

export const guest = directive(Guest);
