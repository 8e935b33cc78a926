// The temperature, live. The slider follows the schedule until the reader takes hold of it.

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

const NOTCHES = 100;
const USUAL_TOP = 10;
/** Lower temperatures would all show as zero. */
const COLDEST = 0.005;

/** The scale is cubic, as all that matters happens between 0.1 and 2. */
function temperatureAt(notch: number, top: number): number {
  const temperature = Number((top * (notch / NOTCHES) ** 3).toPrecision(2));
  return temperature < COLDEST ? 0 : temperature;
}

const notchOf = (temperature: number, top: number): number =>
  Math.round(NOTCHES * Math.cbrt(temperature / top));

/** Too small a chance is not shown as none. */
function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share > 0.995 ? ">99%" : `${Math.round(100 * share)}%`;
}

class Heat extends Widget<Given> {
  #steering: Steering | undefined;
  /** The notch that the reader has last moved it to, so that rounding cannot move it again. */
  #chosen: { notch: number; temperature: number } | undefined;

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
    const top = Math.max(USUAL_TOP, plan.algorithm.temperature);
    const notch = temperature === this.#chosen?.temperature ? this.#chosen.notch : notchOf(temperature, top);
    const slide = (event: Event) => {
      const notch = (event.target as HTMLInputElement).valueAsNumber;
      this.#chosen = { notch, temperature: temperatureAt(notch, top) };
      steering.slideTo(this.#chosen.temperature);
    };
    const grabByKey = ({ repeat }: KeyboardEvent) => repeat || steering.grab();
    const refused = held === undefined ? undefined : steering.refused;
    return html`<div class="heat">
      <label>
        <span>${t("heat")} <b>${word(temperature)}</b></span>
        <small>${t("heat.cold")}</small>
        <input type="range" max=${NOTCHES} aria-label=${t("heat")} aria-valuetext=${word(temperature)} ?disabled=${mode.kind === "turn"}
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
