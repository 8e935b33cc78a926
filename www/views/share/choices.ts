// What an embed is to have: a level of controls, or parts and knobs that are ticked one by one.

import { html, nothing } from "lit/html.js";
import type { Catalogue, Plan } from "../../core/types";
import type { Words } from "../../core/words";
import { checkbox, type Option, select } from "../../ui/fields";
import { type Content, fold } from "../../ui/parts";
import { CHOICES, FEWEST_PARTS, hasParts, KNOBS, knobKey, type Options, PARTS } from "../options";
import { knobSuits, partSuits } from "../suits";

interface Draft {
  options: Options;
  /** The options that it began with. */
  first: Options;
  /** Of a run. The other views have none. */
  plan: Plan | undefined;
  catalogue: Catalogue;
  /** The step on screen, if the run is part of the way through. */
  step: number | undefined;
  set(changes: Partial<Options>): void;
  /** As `set`, on top of what it began with. */
  startOver(changes: Partial<Options>): void;
}

const NO_EXTRAS = { costs: false, turn: false };

/** Each has the name of the knob that it is about, and is offered where that knob suits the run. */
const IDEAS: Record<string, Partial<Options>> = {
  costs: { ...NO_EXTRAS, costs: true, show: ["board", "step"], knobs: ["stepping", "costs"] },
  temperature: { ...NO_EXTRAS, show: ["board", "chart"], knobs: ["play", "temperature"] },
  turn: { ...NO_EXTRAS, turn: true, step: undefined, show: ["board", "step"], knobs: ["costs"] },
};

/** These are too long for a knob. */
const NOT_OFFERED = ["heat", "blocked"];

/** It offers what suits the run, and whatever is ticked already. The last part cannot be taken away. */
function ticks({ options, catalogue, set }: Draft, plan: Plan, { t }: Words): Content {
  const { show = FEWEST_PARTS.show, knobs = FEWEST_PARTS.knobs } = options;
  const group = <Name extends string>(
    title: string,
    all: Name[],
    chosen: Name[],
    keyOf: (name: Name) => string,
    take: (names: Name[]) => void,
  ) => {
    const tick = (name: Name) =>
      checkbox(t(keyOf(name)), chosen.includes(name), (on) =>
        take(all.filter((other) => (other === name ? on : chosen.includes(other)))),
      );
    return html`<div class="row ticks" role="group" aria-label=${t(title)}><p class="caption">${t(title)}</p>${all.map(tick)}</div>`;
  };
  const parts = PARTS.filter(
    (part) => show.includes(part) || partSuits(part, plan, catalogue, options.crowd),
  );
  const settings = [...plan.fields.map(({ name }) => name), "seed"].filter(
    (name) => !NOT_OFFERED.includes(name),
  );
  const suitable = [...KNOBS, ...settings].filter((knob) => knobSuits(knob, plan, catalogue));
  const takeParts = (parts: typeof show) => set({ show: parts.length > 0 ? parts : show, knobs });
  return [
    group("share.parts", parts, show, (part) => `part.${part}`, takeParts),
    group("share.knobs", [...new Set([...suitable, ...knobs])], knobs, knobKey, (knobs) =>
      set({ show, knobs }),
    ),
  ];
}

export function choices(draft: Draft, words: Words, more: Content): Content {
  const { options, first, plan, catalogue, step, set, startOver } = draft;
  const { t } = words;
  const named = (name: "controls" | "theme") =>
    CHOICES[name].map((value): Option => [value, t(`${name}.${value}`)]);
  const levels: Option[] = plan ? [...named("controls"), ["parts", t("controls.parts")]] : named("controls");
  const chooseLevel = (value: string) => {
    const controls = CHOICES.controls.find((level) => level === value);
    startOver(controls ? { controls, show: undefined, knobs: undefined } : FEWEST_PARTS);
  };
  const chooseTheme = (value: string) => set({ theme: CHOICES.theme.find((theme) => theme === value) });
  const ideas = Object.entries(IDEAS)
    .filter(([knob]) => plan && knobSuits(knob, plan, catalogue))
    .map(([knob, idea]) => {
      const isChosen = options.show === idea.show && options.knobs === idea.knobs;
      return html`<button type="button" class="idea" aria-pressed=${isChosen} @click=${() => startOver(idea)}>${t(`share.idea.${knob}`)}</button>`;
    });
  const atStep = (on: boolean) => set({ step: on ? step : undefined, autoplay: false });
  return html`<div class="row choices">
      <label>${t("controls")} ${select(t("controls"), hasParts(options) ? "parts" : options.controls, levels, chooseLevel)}</label>
      <label>${t("theme")} ${select(t("theme"), options.theme, named("theme"), chooseTheme)}</label>
      ${checkbox(t("share.autoplay"), Boolean(options.autoplay) && options.step === undefined, (on) => set({ autoplay: on, step: undefined }))}
      ${step ? checkbox(t("share.step", { step }), options.step !== undefined, atStep) : nothing}
      ${first.turn || options.turn ? checkbox(t("share.turn"), options.turn, (turn) => set({ turn })) : nothing} ${more}
    </div>
    ${ideas.length > 0 ? html`<div class="row"><p class="muted">${t("share.ideas")}</p>${ideas}</div>` : nothing}
    ${plan && hasParts(options) ? fold(t("share.tick"), ticks(draft, plan, words)) : nothing}`;
}
