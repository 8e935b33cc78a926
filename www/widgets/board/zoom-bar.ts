// The buttons that zoom a large board, and the rows and columns that are in view.

import { directive } from "lit/async-directive.js";
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { type Camera, CLOSE } from "../../core/camera";
import { transposed } from "../../core/formulation";
import type { Refusal } from "../../core/refusal";
import type { Player } from "../../player/player";
import { fieldError, textField } from "../../ui/fields";
import type { Content } from "../../ui/parts";
import { whereabouts, zoomButtons } from "../../ui/zoom";
import { Widget } from "../widget";
import { scale } from "./scale";

function found({ display, timeline, environment: { words } }: Player): string {
  if (display.found === undefined) return "";
  const column = timeline?.run.column(display.found);
  return words.t(column === undefined ? "zoom.not-found" : "zoom.found", {
    row: display.found + 1,
    column: (column ?? 0) + 1,
  });
}

class ZoomBar extends Widget {
  #refusal: Refusal | undefined;
  #camera: Camera | undefined;

  #goTo(player: Player, text: string): void {
    const { engines } = player.environment;
    const { n } = player.plan;
    this.#refusal = undefined;
    try {
      player.setDisplay({ found: undefined });
      if (!text.trim()) return;
      const line = engines.get().read_whole("row", text, 1, n) - 1;
      const queen = { row: line, column: player.timeline?.run.column(line) ?? n / 2 };
      const { row, column } = transposed(player.plan.formulation, queen);
      player.setDisplay({ found: line });
      player.look((camera) => camera.centre(column + 0.5, row + 0.5, Math.min(camera.span, CLOSE)));
    } catch (error) {
      this.#refusal = { message: engines.explain(error), field: "row", text };
    } finally {
      this.redraw();
    }
  }

  protected view(player: Player): Content {
    const { camera, timeline, environment } = player;
    const { words } = environment;
    if (camera !== this.#camera) {
      this.#camera = camera;
      this.#refusal = undefined;
    }
    if (!camera.movable || !timeline) return nothing;
    const commit = (text: string) => this.#goTo(player, text);
    // The same row can be asked for again, after the view has moved away from it.
    const again = (event: KeyboardEvent) =>
      event.key === "Enter" && commit((event.target as HTMLInputElement).value);
    const value = this.#refusal?.text ?? "";
    return html`<div class="row zoom">
        ${zoomButtons(player)}
        ${keyed(camera, html`<label @keydown=${again}>${words.t("zoom.go")} ${textField({ name: "row", value, commit, refusal: this.#refusal })}</label>`)}
      </div>
      ${fieldError(["row"], this.#refusal, words)} ${scale(player)}
      <p class="muted whereabouts">${words.join([found(player), whereabouts(camera, environment, "zoom.arrows")])}</p>`;
  }
}

export const zoomBar = directive(ZoomBar);
