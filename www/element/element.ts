// <queens-2n>: its attributes, its methods and its life on a page.

import { nothing, render } from "lit/html.js";
import { publicState } from "../core/engine";
import type { Queens2NElement, State } from "../public";
import { STYLES } from "../styles";
import { App } from "./app";
import { keepingFocus } from "./focus";
import { keepOwnKeys } from "./keys";
import { shell } from "./shell";

export class Queens2N extends HTMLElement implements Queens2NElement {
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #app = new App(this, this.#root, () => this.#draw());

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [STYLES];
    keepOwnKeys(this.#root);
  }

  #draw(): void {
    keepingFocus(this.#root, () => render(this.isConnected ? shell(this.#app) : nothing, this.#root));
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
    const run = this.#app.player?.timeline?.run;
    return run ? publicState(run.state()) : null;
  }

  black(): Uint32Array | null {
    return this.#app.player?.timeline?.run.columns("black") ?? null;
  }

  white(): Uint32Array | null {
    return this.#app.player?.timeline?.run.columns("white") ?? null;
  }

  play(): void {
    this.#app.command((player) => player.play());
  }

  pause(): void {
    this.#app.command((player) => player.pause());
  }

  step(): void {
    this.#app.command((player) => player.step(1));
  }

  reset(): void {
    this.#app.command((player) => player.seek(0));
  }
}
