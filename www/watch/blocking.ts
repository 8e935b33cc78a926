// Blocked squares, and the count of a board's placements.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Count, free, WORK_A_FRAME } from "../core/engine";
import type { Message } from "../core/facts";
import type { Host } from "../element/host";
import { button, checkbox, reveal } from "../ui/parts";
import type { Watch } from "./watch";

export class Counting {
  #count: Count | undefined;
  #board = "";
  #result: Message | undefined;
  readonly #bar = document.createElement("progress");

  constructor(private readonly host: Host) {}

  /** Forgets a count that is of another board. */
  follow(board: string[]): void {
    if (`${board}` !== this.#board) this.cancel();
    this.#board = `${board}`;
  }

  cancel(): void {
    free(this.#count);
    this.#count = this.#result = undefined;
    this.host.refresh();
  }

  #start(board: string[]): void {
    this.cancel();
    try {
      this.#count = new (this.host.engines.get().Count)(board);
    } catch (error) {
      this.#result = this.host.engines.explain(error);
    }
  }

  /** True if it wants another frame. */
  frame(): boolean {
    const started = performance.now();
    while (this.#count && performance.now() - started < WORK_A_FRAME) {
      const count = this.#count.advance();
      this.#bar.value = this.#count.progress();
      if (count === undefined) continue;
      this.cancel();
      this.#result = { key: this.#board.endsWith("none") ? "counted.one" : "counted", values: { count } };
    }
    return this.#count !== undefined;
  }

  render(board: string[]): TemplateResult {
    const { t, say } = this.host.words;
    this.#bar.ariaLabel = t("count");
    return html`<div class="transport">
      ${this.#count ? button(t("cancel"), () => this.cancel()) : button(t("count"), () => this.#start(board))}
      ${this.#count ? this.#bar : nothing}
      <p role="status">${this.#result ? say(this.#result) : ""}</p>
    </div>`;
  }
}

export function blocking(watch: Watch): TemplateResult {
  const { t } = watch.host.words;
  const { board, drafts } = watch;
  const byClicks = (on: boolean) => {
    board.blocking = on;
    watch.pause();
    if (on) reveal(board.surface.canvas);
  };
  const whole = (text: string) =>
    text.trim() && watch.block({ board: text, n: undefined, blocked: undefined, start: undefined });
  return html`<p>${t("blocking.about")}</p>
    ${board.canBlock ? checkbox(t("blocking"), board.blocking, byClicks) : nothing}
    <div class="settings">
      <label class="stacked">${t("setting.blocked")} ${drafts.field("blocked", watch.value("blocked"), (blocked) => watch.block({ blocked }), "1:2,3:4")}</label>
      <label class="stacked">${t("board.text")} ${drafts.area("board", "", whole)}</label>
    </div>
    ${watch.counting.render(watch.counted)}`;
}
