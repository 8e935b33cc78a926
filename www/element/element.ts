// <queens-2n>: its attributes, its methods and its life on a page.

import { render } from "lit/html.js";
import type { Queens2NElement, State } from "../public";
import { STYLES } from "../styles";
import { App } from "./app";
import { shell } from "./shell";

const ALL_ROWS = 0xffffffff;

class Queens2N extends HTMLElement implements Queens2NElement {
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #app = new App(this, () => render(shell(this.#app), this.#root));

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [STYLES];
    // Some hosts turn their pages on arrow keys or open a search on a letter, whatever has the focus.
    this.#root.addEventListener("keydown", (event) => {
      const { key, target } = event as KeyboardEvent;
      const field = (target as Element).matches("input, select, textarea");
      const pressed = key === " " || key === "Enter";
      if (event.defaultPrevented || pressed || (field && !/^(Page|Tab)/.test(key))) event.stopPropagation();
    });
  }

  connectedCallback(): void {
    this.#app.connect();
  }

  disconnectedCallback(): void {
    // An element that is only moved is back before this runs, and loses nothing.
    queueMicrotask(() => this.isConnected || this.#app.disconnect());
  }

  get ready(): Promise<void> {
    return this.#app.ready;
  }

  state(): State | null {
    return this.#app.watch?.player?.search.state() ?? null;
  }

  black(): Uint32Array | null {
    return this.#app.watch?.player?.search.columns(false, ALL_ROWS) ?? null;
  }

  white(): Uint32Array | null {
    return this.#app.watch?.player?.search.columns(true, ALL_ROWS) ?? null;
  }

  play(): void {
    this.#app.command((watch) => watch.play());
  }

  pause(): void {
    this.#app.command((watch) => watch.pause());
  }

  step(): void {
    this.#app.command((watch) => watch.step(1));
  }

  reset(): void {
    this.#app.command((watch) => watch.seek(0));
  }
}

if (!customElements.get("queens-2n")) customElements.define("queens-2n", Queens2N);
