// How to read a board that has too many queens to draw one by one: its scale of colours, and a close look at one queen.

import { directive } from "lit/async-directive.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { Scale, Square, Tint } from "../../core/types";
import { fitted } from "../../ui/fitted";
import { type Content, styled } from "../../ui/parts";
import { Surface } from "../../ui/surface";
import { type RunWith, Widget } from "../widget";

type Given = RunWith<"sight" | "lane">;

function ramp({ kind, ramp }: Scale, { environment }: Given): Content {
  const low = ramp[0]?.value;
  const high = ramp.at(-1)?.value;
  if (low === undefined || high === undefined) return nothing;
  const stop = ({ value, colour }: Tint) => `rgb(${colour}) ${(100 * (value - low)) / (high - low)}%`;
  const word = (value: number) =>
    kind === "heat" ? `${100 * value}%` : environment.words.t("scale.times", { times: value });
  return html`<div class="ramp" ${ref(styled({ "--ramp": `${ramp.map(stop)}` }))}>
    ${[low, (low + high) / 2, high].map((value) => html`<span>${word(value)}</span>`)}
  </div>`;
}

class Key extends Widget<Given> {
  readonly #surface = new Surface("magnifier");
  #queen: Square | undefined;

  #paint({ timeline, sight, environment }: Given): void {
    const canvas = timeline && this.#surface.blank(timeline.engine, environment.dark);
    const look = { costs: false, slide: 0, found: sight.found };
    const queen = canvas && timeline.run.magnify(canvas, sight.camera.view, look);
    const hasMoved = queen?.row !== this.#queen?.row || queen?.column !== this.#queen?.column;
    this.#queen = queen;
    if (hasMoved) this.redraw();
  }

  protected view(player: Given): Content {
    const { plan, catalogue, sight, lane, environment } = player;
    if (plan.n <= catalogue.mostRowsNear) return nothing;
    const { t, join, language } = environment.words;
    const { scale } = sight;
    const queen = this.#queen;
    const close = queen ? t("scale.magnifier", { row: queen.row + 1, column: queen.column + 1 }) : "";
    this.#surface.label = close || t("scale.no-magnifier");
    this.#surface.paintWith(lane, () => this.#paint(player));
    return html`<div class="scale" role="group" aria-label=${t("scale")}>
      <div ${fitted(plan, scale?.kind, language)}>${scale && ramp(scale, player)}<p>${join([scale ? t(`scale.${scale.kind}`) : "", close])}</p></div>
      ${this.#surface.element}
    </div>`;
  }

  protected override disconnected(): void {
    this.#surface.stop();
  }
}

export const key = directive(Key);
