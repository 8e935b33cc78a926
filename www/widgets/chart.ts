// The chart of a run. A click or a drag along it goes to that step.

import { directive } from "lit/async-directive.js";
import { html } from "lit/html.js";
import { clamp } from "../core/clamp";
import { pointerInChart, chart as svgChart } from "../ui/chart/chart";
import type { Content } from "../ui/parts";
import { hasMovedSideways } from "../ui/pointer";
import { history, stepScale } from "./history";
import { type RunWith, Widget } from "./widget";

type Given = RunWith<"mode" | "progress" | "scrub">;

function scrub(player: Given, event: MouseEvent): void {
  const { x, width } = pointerInChart(event);
  const step = Math.round(stepScale(player, width).invert(x));
  player.scrub(clamp(step, 0, player.progress.length));
}

class Chart extends Widget<Given> {
  #press: PointerEvent | undefined;
  #dragging = false;

  protected view(player: Given): Content {
    const { label, drawing } = history(player);
    const down = (event: PointerEvent) => {
      this.#press = event;
      this.#dragging = false;
    };
    const move = (event: PointerEvent) => {
      if (event.buttons !== 1) this.#press = undefined;
      if (!this.#press) return;
      this.#dragging ||= hasMovedSideways(this.#press, event);
      if (this.#dragging) scrub(player, event);
    };
    return html`<div class="scrubber" @pointerdown=${down} @pointermove=${move} @click=${(event: MouseEvent) => scrub(player, event)}>
      ${svgChart(label, drawing, player.environment.dark)}
    </div>`;
  }
}

export const chart = directive(Chart);
