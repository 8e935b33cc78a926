// The best boards of a search that keeps several.

import { directive } from "lit/async-directive.js";
import { html, nothing } from "lit/html.js";
import type { Content } from "../ui/parts";
import { Surface } from "../ui/surface";
import { type RunWith, Widget } from "./widget";

type Given = RunWith<"lane">;

const MOST_SHOWN = 24;
/** The height of a board with the number below it, in widths of a board. */
const CELL_SHAPE = 1.25;

class Population extends Widget<Given> {
  readonly #surface = new Surface("population");

  protected view(player: Given): Content {
    const { environment, plan, lane } = player;
    const count = player.timeline?.snapshot.population ?? 0;
    if (count === 0) return nothing;
    const shown = Math.min(count, MOST_SHOWN);
    const across = shown <= 8 && plan.n > 12 ? 4 : 8;
    const shape = (CELL_SHAPE * Math.ceil(shown / across)) / across;
    this.#surface.paintWith(lane, () => {
      const { timeline } = player;
      const canvas = timeline && this.#surface.blank(timeline.engine, environment.dark, shape);
      if (canvas) timeline.run.paint_population(canvas, shown, across);
    });
    const title = environment.words.t("population.title", { shown, count });
    this.#surface.label = title;
    return html`<p class="muted">${title}</p>${this.#surface.element}`;
  }

  protected override disconnected(): void {
    this.#surface.stop();
  }
}

export const population = directive(Population);
