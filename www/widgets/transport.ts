// The knobs that move a run along, and that say how it is shown.

import { directive } from "lit/async-directive.js";
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { canShowCosts } from "../player/abilities";
import type { Speed } from "../player/pace";
import { checkbox, type Option } from "../ui/fields";
import { icon } from "../ui/icons";
import { button, type Content } from "../ui/parts";
import { phraseSelect } from "../ui/phrases";
import { type RunWith, Widget } from "./widget";

const SPEEDS: Speed[] = ["auto", 1, 4, 15, 60, 1000];

type Playable = RunWith<"progress" | "play" | "pause">;

class Play extends Widget<Playable> {
  /** What it showed when it was pressed. Leaving a field can start a new run before the click lands. */
  #pressedAsPause = false;

  protected view(player: Playable): Content {
    const { timeline, environment } = player;
    const { isGoing } = player.progress;
    const press = () => {
      this.#pressedAsPause = isGoing;
    };
    const toggle = ({ detail }: MouseEvent) =>
      (detail > 0 ? this.#pressedAsPause : isGoing) ? player.pause() : player.play();
    const label = environment.words.t(isGoing ? "pause" : timeline?.ended ? "replay" : "play");
    return html`<button type="button" class="primary" @pointerdown=${press} @click=${toggle}>${label}</button>`;
  }
}

export const play = directive(Play);

/** Beside a board, the style sheet leaves only the icons of these buttons in sight. */
export function stepping(player: RunWith<"progress" | "step" | "scrub">): Content {
  const { timeline, environment } = player;
  const { at, length } = player.progress;
  const { t } = environment.words;
  const word = (key: string) => html`<span class="word">${t(key)}</span>`;
  const stepper = (key: string, content: Content, press: () => void, disabled: boolean) =>
    html`<button type="button" class="stepper" title=${t(`${key}.about`)} aria-disabled=${disabled} @click=${() => disabled || press()}>${content}</button>`;
  return html`${stepper("back", [icon("back"), word("back")], () => player.step(-1), at === 0)}
    ${stepper("step", [word("step"), icon("forward")], () => player.step(1), !timeline || timeline.ended)}
    ${stepper("reset", [icon("again"), word("reset")], () => player.scrub(0), at === 0)}
    <input
      type="range"
      aria-label=${t("scrub")}
      max=${Math.max(length, 1)}
      .value=${live(`${at}`)}
      @input=${(event: Event) => player.scrub((event.target as HTMLInputElement).valueAsNumber)}
    />`;
}

export function speed({ sight, environment }: RunWith<"sight">): Content {
  const { t } = environment.words;
  const speeds: Speed[] = [...new Set<Speed>([...SPEEDS, sight.display.speed, "max"])];
  const option = (speed: Speed): Option => [
    `${speed}`,
    typeof speed === "number" ? t("speed.steps", { count: speed }) : t(`speed.${speed}`),
  ];
  const choose = (value: string) => sight.set({ speed: speeds.find((speed) => `${speed}` === value) });
  return html`<span class="speed">${phraseSelect(t("speed"), `${sight.display.speed}`, speeds.map(option), choose)}</span>`;
}

export function costs({ plan, catalogue, sight, environment }: RunWith<"sight">): Content {
  if (!canShowCosts(plan, catalogue)) return nothing;
  return checkbox(environment.words.t("costs"), sight.display.costs, (costs) => sight.set({ costs }));
}

/** In the board's place, while a large run waits to be asked for. */
export function consent(player: RunWith<"begin">): Content {
  const { t } = player.environment.words;
  const values = { n: player.plan.n, megabytes: Math.ceil(player.plan.memory / 1e6) };
  return html`<div class="board waiting"><p>${t("waiting", values)}</p>${button(t("waiting.go"), () => player.begin(), "primary")}</div>`;
}
