// Ways out of the page: the clipboard and downloads. A sandboxed frame may refuse both.

import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Words } from "../core/words";
import { button, iconButton, revealSoon } from "./parts";

/** More than this in a text area makes the page slow. */
const LONGEST_SHOWN = 600_000;

/** A sandboxed frame blocks downloads silently. It can be recognised as a frame that has no origin. */
const mayBeSandboxed = (): boolean => origin === "null" && self !== top;

export function readOnlyText(label: string, text: string, rows: number): TemplateResult {
  const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
  return html`<textarea readonly aria-label=${label} rows=${rows} .value=${text} @focus=${selectAll}></textarea>`;
}

/** Copies and saves, and offers what it could not deliver for the reader to take by hand. */
export class Exporter {
  #said: string | undefined;
  #copied: string | undefined;
  #offered: string | HTMLCanvasElement | undefined;

  /** While a file is being made. */
  #making: AbortController | undefined;

  constructor(private readonly redraw: () => void) {}

  /** For when what it said no longer applies. The caller draws again. */
  forget(): void {
    this.#said = undefined;
    this.#offered = undefined;
  }

  #say(key: string | undefined, offered?: string | HTMLCanvasElement): void {
    this.#said = key;
    this.#offered = offered;
    this.redraw();
  }

  copyButton(text: string, { t }: Words): TemplateResult {
    // The button itself says "Copied", because the line for messages may be off the screen.
    return button(t(this.#said === "copied" && this.#copied === text ? "copied" : "copy"), async () => {
      try {
        await navigator.clipboard.writeText(text);
        this.#copied = text;
        this.#say("copied");
      } catch {
        this.#say("copy.refused", text);
      }
    });
  }

  async save(name: string, content: BlobPart, type = "text/plain"): Promise<void> {
    const blob = new Blob([content], { type });
    const href = URL.createObjectURL(blob);
    download(name, href);
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    if (!mayBeSandboxed()) this.#say(undefined);
    else if (blob.size > LONGEST_SHOWN || type === "image/png") this.#say("save.refused-large");
    else this.#say("save.refused", await blob.text());
  }

  /** Says that it is at work until the content is there. The reader may cancel, and `make` then stops at its signal. */
  async saveWhenMade(name: string, make: (signal: AbortSignal) => Promise<Blob>): Promise<void> {
    this.#making?.abort();
    this.#making = new AbortController();
    const { signal } = this.#making;
    this.#say(undefined);
    const blob = await make(signal).catch(() => undefined);
    if (signal.aborted) return;
    this.#making = undefined;
    if (blob) await this.save(name, blob, blob.type || undefined);
    else this.#say("save.failed");
  }

  #dismiss(): void {
    this.#making?.abort();
    this.#making = undefined;
    this.#say(undefined);
  }

  savePicture(name: string, canvas: HTMLCanvasElement): void {
    // `toBlob` waits for an idle moment, which on a busy page can take seconds.
    download(name, canvas.toDataURL());
    if (mayBeSandboxed()) this.#say("save.refused-picture", canvas);
  }

  render({ t }: Words): TemplateResult {
    const key = this.#making ? "save.making" : this.#said;
    const said = key ? t(key) : "";
    const offered = this.#offered;
    const isShown = key && key !== "copied";
    return html`<div class="exporter ${isShown ? "" : "unseen"}">
      <div class="heading">
        <p class="muted" role="status">${said}</p>
        ${isShown ? iconButton("cross", t(this.#making ? "cancel" : "close"), () => this.#dismiss()) : nothing}
      </div>
      ${typeof offered === "string" ? readOnlyText(said, offered, 4) : offered} ${offered && keyed(offered, html`<div ${ref(revealSoon)}></div>`)}
    </div>`;
  }
}

function download(name: string, href: string): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
