// Counts the placements of the player's board.

import { directive } from "lit/async-directive.js";
import { html, nothing } from "lit/html.js";
import { free } from "../core/engine";
import { sameEntries } from "../core/entries";
import type { Task } from "../core/scheduler";
import type { Count, Entries, Message, Plan } from "../core/types";
import { button, type Content } from "../ui/parts";
import { type RunWith, Widget } from "./widget";

type Given = RunWith<"lane" | "settings">;

function puzzle({ n, white, settings }: Plan): Entries {
  return [["n", `${n}`], ["white", white], ...settings.filter(([name]) => name === "blocked")];
}

class Counting extends Widget<Given> {
  #count: Count | undefined;
  #result: number | undefined;
  #error: Message | undefined;
  /** What the count is of. */
  #puzzle: Entries = [];

  readonly #task: Task = {
    work: () => {
      const result = this.#count?.advance();
      if (result !== undefined) {
        this.#forget();
        this.#result = result;
      }
      return this.#count !== undefined;
    },
    show: () => {
      this.redraw();
      return this.#count !== undefined;
    },
  };

  #forget(): void {
    free(this.#count);
    this.#count = undefined;
    this.#result = undefined;
    this.#error = undefined;
  }

  #toggle({ environment: { engines }, lane }: Given): void {
    const cancelled = this.#count !== undefined;
    this.#forget();
    try {
      if (!cancelled) this.#count = new (engines.get().Count)(this.#puzzle);
    } catch (error) {
      this.#error = engines.explain(error);
    }
    lane.wake(this.#task);
  }

  protected view(player: Given): Content {
    const { plan, settings, catalogue, environment } = player;
    const [refusal] = settings.refusals;
    const { t, say } = environment.words;
    // While a typed board is refused, a count of the old board would be mistaken for its count.
    if (refusal || !sameEntries(puzzle(plan), this.#puzzle)) this.#forget();
    this.#puzzle = puzzle(plan);
    const max = catalogue.largestCounted;
    const count = this.#result;
    const limit = plan.n > max ? { key: "error.count-large", values: { max, n: plan.n } } : undefined;
    const key = plan.white === "none" ? "counted.one" : "counted";
    const counted = count === undefined ? undefined : { key, values: { count } };
    const said = limit ?? this.#error ?? counted;
    return html`<div class="transport">
      ${button(t(this.#count ? "cancel" : "count"), () => this.#toggle(player), "", Boolean(limit ?? refusal))}
      ${this.#count ? html`<progress aria-label=${t("count")} .value=${this.#count.progress()}></progress>` : nothing}
      <p role="status" class=${limit ? "muted" : ""}>${said ? say(said) : ""}</p>
    </div>`;
  }

  protected override disconnected(): void {
    this.#forget();
  }
}

export const counting = directive(Counting);
