// The temperature, live. The slider follows the schedule until the reader takes hold of it.

import { bisectCenter } from "d3-array";
import { directive } from "lit/async-directive.js";
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { asRun } from "../player/mode";
import { Steering } from "../player/steering";
import type { Timeline } from "../player/timeline";
import { fitted } from "../ui/fitted";
import type { Content } from "../ui/parts";
import { type RunWith, Widget } from "./widget";

type Given = RunWith<"mode" | "progress" | "hold" | "seek" | "play">;

/** Where the slider stops. All that matters happens between 0.1 and 2. */
const USUAL_STOPS = [
  0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.2, 1.5, 2, 2.5, 3, 4, 5,
  7, 10,
];
const HOTTER_STOPS = [20, 50, 100, 1000, 10_000, 100_000];

/** A run that begins hotter than the usual stops gets more of them, up to its first temperature. */
function stopsFor(first: number): number[] {
  const hotter = [...HOTTER_STOPS.filter((stop) => stop < first), first];
  return [...USUAL_STOPS, ...hotter.filter((stop) => stop > Math.max(...USUAL_STOPS))];
}

/** The nearest stop. Any heat at all is above the first, so that the reader can still go down to 0. */
const notchOf = (temperature: number, stops: number[]): number =>
  temperature === 0 ? 0 : bisectCenter(stops, temperature, 1);

/** Too small a chance is not shown as none. */
function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share > 0.995 ? ">99%" : `${Math.round(100 * share)}%`;
}

class Heat extends Widget<Given> {
  #steering: Steering | undefined;

  /** What it says below the slider. */
  protected remarks(
    { environment }: Given,
    { engine, isCrowdAlone }: Timeline,
    temperature: number,
  ): string[] {
    const [one = "", two = "", three = ""] = [1, 2, 3].map((delta) =>
      percent(engine.chance(delta, temperature)),
    );
    return [
      environment.words.t(isCrowdAlone ? "heat.chances-of-crowd" : "heat.chances", { one, two, three }),
    ];
  }

  protected view(player: Given): Content {
    const { timeline, plan, mode, environment } = player;
    const { t, say, join, language, temperature: word } = environment.words;
    if (timeline?.temperature === undefined || !("temperature" in plan.algorithm)) return nothing;
    this.#steering ??= new Steering(player, this.redraw);
    const steering = this.#steering;
    const held = timeline.run.held_at(timeline.front);
    const ofComingStep = asRun(mode)?.coming ? timeline.snapshot.state.temperature : undefined;
    const temperature = steering.waiting ?? held ?? ofComingStep ?? timeline.temperature;
    const stops = stopsFor(plan.algorithm.temperature);
    const notch = notchOf(temperature, stops);
    const slide = (event: Event) =>
      steering.slideTo(stops[(event.target as HTMLInputElement).valueAsNumber] ?? 0);
    const grabByKey = ({ repeat }: KeyboardEvent) => repeat || steering.grab();
    const refused = held === undefined ? undefined : steering.refused;
    return html`<div class="heat">
      <label>
        <span>${t("heat")} <b>${word(temperature)}</b></span>
        <small>${t("heat.cold")}</small>
        <input type="range" max=${stops.length - 1} aria-label=${t("heat")} aria-valuetext=${word(temperature)} ?disabled=${mode.kind === "turn"}
          .value=${live(`${notch}`)} @input=${slide} @pointerdown=${() => steering.grab()} @keydown=${grabByKey}
          @pointerup=${() => steering.letGo()} @pointercancel=${() => steering.letGo()} @keyup=${() => steering.letGo()} />
        <small>${t("heat.hot")}</small>
      </label>
      <p class=${refused ? "hot" : ""} role=${refused ? "alert" : nothing} ${fitted(language)}>
        <span>${refused ? say(refused) : join(this.remarks(player, timeline, temperature))}</span>
      </p>
    </div>`;
  }

  protected override disconnected(): void {
    this.#steering?.stop();
  }
}

class HeatWithShare extends Heat {
  protected override remarks(player: Given, timeline: Timeline, temperature: number): string[] {
    const { t } = player.environment.words;
    const { uphillShare } = timeline.snapshot;
    const taken = uphillShare.tried ? t("heat.taken", { ...uphillShare }) : t("heat.none-tried");
    // That share is of the run on the board.
    return [...super.remarks(player, timeline, temperature), timeline.crowd ? "" : taken];
  }
}

export const heat = directive(Heat);
/** For an embed that is about the temperature. It also says how many worse moves were accepted. */
export const heatWithShare = directive(HeatWithShare);
