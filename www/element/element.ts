// <queens-2n>: its attributes, its methods and its life on a page.

import { nothing, render } from "lit/html.js";
import { ALL_ROWS } from "../core/engine";
import type { Queens2NElement, State } from "../public";
import { STYLES } from "../styles";
import { App } from "./app";
import { keepOwnKeys } from "./keys";
import { shell } from "./shell";

class Queens2N extends HTMLElement implements Queens2NElement {
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #app = new App(this, () => this.#draw());

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [STYLES];
    keepOwnKeys(this.#root);
  }

  #draw(): void {
    // The views keep these nodes, which would keep the old tree, its listeners, and so a run's memory.
    if (!this.isConnected)
      for (const kept of this.#root.querySelectorAll("canvas, .plot, progress")) kept.remove();
    render(this.isConnected ? shell(this.#app) : nothing, this.#root);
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
