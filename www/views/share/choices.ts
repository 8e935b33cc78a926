// What an embed is to have: a level of controls, or parts and knobs that are ticked one by one.

import { html, nothing } from "lit/html.js";
import type { Catalogue, Plan } from "../../core/types";
import type { Words } from "../../core/words";
import { canMoveQueens } from "../../player/player";
import { checkbox, type Option, select } from "../../ui/fields";
import { button, type Content, fold } from "../../ui/parts";
import { CHOICES, FEWEST_PARTS, hasParts, KNOBS, type Options, PARTS } from "../options";

export interface Draft {
  options: Options;
  /** Of a run. The other views have none. */
  plan: Plan | undefined;
  catalogue: Catalogue;
  /** The step on screen, if the run is part of the way through. */
  step: number | undefined;
  set(changes: Partial<Options>): void;
}

const NO_EXTRAS = { costs: false, turn: false };

/** Each suits the runs for which it `fits`. */
const STARTING_POINTS: Record<
  string,
  { options: Partial<Options>; fits(plan: Plan, catalogue: Catalogue): boolean }
> = {
  costs: {
    options: { ...NO_EXTRAS, costs: true, show: ["board", "step"], knobs: ["stepping", "costs"] },
    fits: ({ walk, n }, { largestWithCosts }) => walk !== undefined && n <= largestWithCosts,
  },
  temperature: {
    options: { ...NO_EXTRAS, show: ["board", "chart"], knobs: ["play", "temperature"] },
    fits: ({ fields }) => fields.some(({ name }) => name === "temperature"),
  },
  turn: {
    options: { ...NO_EXTRAS, turn: true, step: undefined, show: ["board", "step"], knobs: ["costs"] },
    fits: canMoveQueens,
  },
};

/** These are too long for a knob. */
const NOT_OFFERED = ["heat", "blocked"];

function ticks({ options, set }: Draft, plan: Plan, { t, term }: Words): Content {
  const { show = FEWEST_PARTS.show, knobs = FEWEST_PARTS.knobs } = options;
  const group = <Name extends string>(
    title: string,
    all: Name[],
    chosen: Name[],
    label: (name: Name) => string,
    take: (names: Name[]) => void,
  ) => {
    const tick = (name: Name) =>
      checkbox(label(name), chosen.includes(name), (on) =>
        take(all.filter((other) => (other === name ? on : chosen.includes(other)))),
      );
    return html`<div class="row ticks" role="group" aria-label=${t(title)}><p class="caption">${t(title)}</p>${all.map(tick)}</div>`;
  };
  const settings = [...plan.fields.map(({ name }) => name), "seed"].filter(
    (name) => !NOT_OFFERED.includes(name),
  );
  const knobLabel = (name: string) =>
    name === "n" ? "N" : KNOBS.includes(name) ? t(`knob.${name}`) : term(`setting.${name}`);
  return [
    group(
      "share.parts",
      [...PARTS],
      show,
      (part) => t(`part.${part}`),
      (show) => set({ show, knobs }),
    ),
    group("share.knobs", [...new Set([...KNOBS, ...settings, ...knobs])], knobs, knobLabel, (knobs) =>
      set({ show, knobs }),
    ),
  ];
}

export function choices(draft: Draft, words: Words): Content {
  const { options, plan, step, set } = draft;
  const { t } = words;
  const named = (name: "controls" | "theme") =>
    CHOICES[name].map((value): Option => [value, t(`${name}.${value}`)]);
  const levels: Option[] = plan ? [...named("controls"), ["parts", t("controls.parts")]] : named("controls");
  const chooseLevel = (value: string) => {
    const controls = CHOICES.controls.find((level) => level === value);
    set(controls ? { controls, show: undefined, knobs: undefined } : FEWEST_PARTS);
  };
  const chooseTheme = (value: string) => set({ theme: CHOICES.theme.find((theme) => theme === value) });
  const points = Object.entries(STARTING_POINTS).flatMap(([name, point]) =>
    plan && point.fits(plan, draft.catalogue)
      ? button(t(`share.idea.${name}`), () => set(point.options), "link")
      : [],
  );
  const atStep = (on: boolean) => set({ step: on ? step : undefined, autoplay: false });
  return html`<div class="row choices">
      <label>${t("controls")} ${select(t("controls"), hasParts(options) ? "parts" : options.controls, levels, chooseLevel)}</label>
      <label>${t("theme")} ${select(t("theme"), options.theme, named("theme"), chooseTheme)}</label>
      ${checkbox(t("share.autoplay"), Boolean(options.autoplay) && options.step === undefined, (on) => set({ autoplay: on, step: undefined }))}
      ${step ? checkbox(t("share.step", { step }), options.step !== undefined, atStep) : nothing}
    </div>
    ${points.length > 0 ? html`<div class="row"><p class="muted">${t("share.ideas")}</p>${points}</div>` : nothing}
    ${plan && hasParts(options) ? fold(t("share.tick"), ticks(draft, plan, words)) : nothing}`;
}
