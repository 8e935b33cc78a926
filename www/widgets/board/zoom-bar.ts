// The buttons that zoom a large board, and the rows and columns that are in view.

import { directive } from "lit/async-directive.js";
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { type Camera, CLOSE } from "../../core/camera";
import { transposed } from "../../core/formulation";
import type { Refusal } from "../../core/refusal";
import { fieldError, textField } from "../../ui/fields";
import type { Content } from "../../ui/parts";
import { whereabouts, zoomButtons } from "../../ui/zoom";
import { type RunWith, Widget } from "../widget";
import { zoomable } from "./zoomable";

type Given = RunWith<"sight">;

function found({ sight, timeline, environment: { words } }: Given): string {
  if (sight.found === undefined) return "";
  const column = timeline?.run.column(sight.found);
  return words.t(column === undefined ? "zoom.not-found" : "zoom.found", {
    row: sight.found + 1,
    column: (column ?? 0) + 1,
  });
}

class ZoomBar extends Widget<Given> {
  /** What was last asked for. It stays in the field. */
  #text = "";
  #refusal: Refusal | undefined;
  #camera: Camera | undefined;

  #goTo({ plan, timeline, sight, environment: { engines } }: Given, text: string): void {
    this.#text = text;
    this.#refusal = undefined;
    sight.find(undefined);
    if (!text.trim()) return;
    try {
      const line = engines.get().read_whole("row", text, 1, plan.n) - 1;
      const queen = { row: line, column: timeline?.run.column(line) ?? plan.n / 2 };
      const { row, column } = transposed(plan.formulation, queen);
      sight.find(line);
      sight.look((camera) => camera.centre(column + 0.5, row + 0.5, Math.min(camera.span, CLOSE)));
    } catch (error) {
      this.#refusal = { message: engines.explain(error), field: "row", text };
    }
  }

  protected view(player: Given): Content {
    const { sight, timeline, environment } = player;
    const { camera } = sight;
    const { words } = environment;
    if (camera !== this.#camera) {
      this.#camera = camera;
      this.#text = "";
      this.#refusal = undefined;
    }
    if (!camera.movable || !timeline) return nothing;
    const commit = (text: string) => this.#goTo(player, text);
    // The same row can be asked for again, after the view has moved away from it.
    const again = (event: KeyboardEvent) =>
      event.key === "Enter" && commit((event.target as HTMLInputElement).value);
    const field = textField({ name: "row", value: this.#text, commit, refusal: this.#refusal });
    return html`<div class="zoom">
      <div class="row">${zoomButtons(zoomable(player))} ${keyed(camera, html`<label @keydown=${again}>${words.t("zoom.go")} ${field}</label>`)}</div>
      ${fieldError(["row"], this.#refusal, words)}
      <p class="muted whereabouts">${words.join([found(player), whereabouts(camera, environment, "zoom.arrows")])}</p>
    </div>`;
  }
}

export const zoomBar = directive(ZoomBar);
