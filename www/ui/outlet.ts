// Ways out of the page: the clipboard and downloads. A sandboxed frame may refuse both.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Host } from "../element/host";
import { button } from "./parts";

/** More than this in a text area makes the page slow. */
const LONGEST_SHOWN = 600_000;

/** A sandbox drops a download without a word. What gives it away is a framed page with no origin. */
const mayBeSandboxed = (): boolean => origin === "null" && self !== top;

export function textArea(label: string, text: string, rows: number): TemplateResult {
  const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
  return html`<textarea readonly aria-label=${label} rows=${rows} .value=${text} @focus=${selectAll}></textarea>`;
}

/** Copies and saves, and offers what it could not deliver for the reader to take by hand. */
export class Outlet {
  #said = "";
  #text: string | undefined;
  #picture: HTMLCanvasElement | undefined;

  constructor(private readonly host: Host) {}

  clear(): void {
    this.#offer("");
  }

  #offer(key: string, text?: string, picture?: HTMLCanvasElement): void {
    [this.#said, this.#text, this.#picture] = [key, text, picture];
    this.host.refresh();
  }

  copyButton(text: () => string): TemplateResult {
    return button(this.host.words.t("copy"), async () => {
      try {
        await navigator.clipboard.writeText(text());
        this.#offer("copied");
      } catch {
        this.#offer("copy.refused", text());
      }
    });
  }

  async save(name: string, content: BlobPart, type = "text/plain"): Promise<void> {
    const blob = new Blob([content], { type });
    const link = Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(blob),
      download: name,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    if (!mayBeSandboxed() || type === "image/png") this.clear();
    else if (blob.size > LONGEST_SHOWN) this.#offer("save.refused-large");
    else this.#offer("save.refused", await blob.text());
  }

  savePicture(name: string, canvas: HTMLCanvasElement): void {
    canvas.toBlob(async (blob) => {
      if (blob) await this.save(name, blob, "image/png");
      if (mayBeSandboxed()) this.#offer("save.refused-picture", undefined, canvas);
    });
  }

  render(): TemplateResult {
    const said = this.#said && this.host.words.t(this.#said);
    return html`<div class="outlet">
      <p class="muted" role="status">${said}</p>
      ${this.#text === undefined ? (this.#picture ?? nothing) : textArea(said, this.#text, 4)}
    </div>`;
  }
}
