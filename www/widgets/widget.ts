// Most widgets are plain functions of a part of a player. One with a state of its own extends `Widget`.

import { AsyncDirective } from "lit/async-directive.js";
import type { Player } from "../player/player";
import type { Content } from "../ui/parts";

/** What a widget gets of its player: the run to read, and only those members that it names. */
export type RunWith<More extends keyof Player = never> = Pick<
  Player,
  "environment" | "catalogue" | "plan" | "timeline" | More
>;

export abstract class Widget<Given extends RunWith> extends AsyncDirective {
  #given: Given | undefined;

  protected abstract view(given: Given): Content;

  render(given: Given): Content {
    this.#given = given;
    return this.view(given);
  }

  /** For when the widget's own state has changed. */
  protected readonly redraw = (): void => {
    if (this.isConnected && this.#given) this.setValue(this.view(this.#given));
  };
}
