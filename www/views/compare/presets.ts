// Ready-made experiments, each of which answers a question.

import { html } from "lit/html.js";
import { fromQuery, sameEntries } from "../../core/entries";
import type { Design } from "../../core/types";
import { type Content, menu } from "../../ui/parts";
import type { Comparison } from "./comparison";
import { readFocus, withoutFocus } from "./focus";
import PRESETS from "./presets.json";

export type Preset = keyof typeof PRESETS;

const ALL = Object.keys(PRESETS) as Preset[];

const entriesOf = (preset: Preset) => fromQuery(PRESETS[preset].join("&"));

/** A variant's name in a preset is the key of a text. */
function designOf(preset: Preset, { host }: Comparison): Design {
  const design = host.engines.get().read_design(withoutFocus(entriesOf(preset)));
  const variants = design.variants.map((variant) => ({
    ...variant,
    name: variant.name && host.words.t(`named.${variant.name}`),
  }));
  return { ...design, variants };
}

/** The preset that a design is, apart from its names, its figures, its seed and its number of runs. */
export function presetOf(design: Design, comparison: Comparison): Preset | undefined {
  const essence = ({ variants, ...rest }: Design) =>
    comparison
      .entries(true, { ...rest, variants: variants.map((variant) => ({ ...variant, name: undefined })) })
      .filter(([name]) => !["seed", "runs", "statistic", "over"].includes(name));
  return ALL.find((preset) => sameEntries(essence(design), essence(designOf(preset, comparison))));
}

const ask = (preset: Preset, comparison: Comparison) => () => {
  comparison.host.keepAddress();
  comparison.runDesign(designOf(preset, comparison), readFocus(entriesOf(preset), comparison.host.engines));
};

export function questions(comparison: Comparison): Content {
  const { t } = comparison.host.words;
  const question = (preset: Preset) =>
    html`<button type="button" @click=${ask(preset, comparison)}><b>${t(`preset.${preset}`)}</b> <span class="muted">${t(`preset.${preset}.short`)}</span></button>`;
  return html`<div class="questions">${ALL.map(question)}</div>
    <p class="caption">${t("compare.your-own")}</p>`;
}

export function questionMenu(comparison: Comparison): Content {
  const { t } = comparison.host.words;
  return menu(
    t("presets"),
    ALL.map((preset) => [t(`preset.${preset}`), ask(preset, comparison)]),
  );
}
