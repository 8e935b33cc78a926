// A modal dialog, which is on the page only while it is open.

import { createRef, ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { Words } from "../core/words";
import { type Content, iconButton } from "./parts";

export class Dialog {
  readonly #element = createRef<HTMLDialogElement>();
  #isOpen = false;

  constructor(private readonly redraw: () => void) {}

  open(): void {
    this.#isOpen = true;
    this.redraw();
    queueMicrotask(() => {
      const dialog = this.#element.value;
      if (!dialog?.open) dialog?.showModal();
    });
  }

  close(): void {
    this.#element.value?.close();
  }

  render(title: string, content: () => Content, { t }: Words, kind = ""): Content {
    if (!this.#isOpen) return nothing;
    const closed = () => {
      this.#isOpen = false;
      this.redraw();
    };
    return html`<dialog ${ref(this.#element)} class=${kind} aria-label=${title} @close=${closed}>
      <div class="panel">
        <div class="heading"><p class="title">${title}</p>${iconButton("cross", t("close"), () => this.close())}</div>
        ${content()}
      </div>
    </dialog>`;
  }
}
