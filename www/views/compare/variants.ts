// The variants of the form. Each is a name in its sentence, which opens its algorithm and Watch's controls for its settings.

import { html, nothing } from "lit/html.js";
import { lookUp } from "../../core/entries";
import type { Field, Variant, VariantForm } from "../../core/types";
import { fieldError, type Option, offered, select, textField } from "../../ui/fields";
import { button, type Content, type MenuItem, menu, opener } from "../../ui/parts";
import { control, labelled } from "../../ui/setting";
import { type Comparison, variantField } from "./comparison";
import { variantName } from "./names";
import { MOST_RACERS } from "./race";

/** These are the same for all variants, or are no part of a method. */
const ELSEWHERE = ["n", "algorithm", "formulation", "heat", "blocked"];

export const ownFields = ({ fields }: VariantForm): Field[] =>
  fields.filter(({ name }) => !ELSEWHERE.includes(name));

function algorithmField(comparison: Comparison, variant: Variant, index: number, form: VariantForm): Content {
  const { design, words } = comparison;
  const { t } = words;
  const options = form.algorithms.map((offer) => offered(offer, t(`algorithm.${offer.name}`), words));
  // A link can name an algorithm that does not exist.
  const unknown: Option[] = options.some(([name]) => name === variant.algorithm)
    ? []
    : [[variant.algorithm, variant.algorithm]];
  const choose = (algorithm: string) =>
    comparison.setVariants(design.variants.with(index, comparison.freshVariant(algorithm)));
  const list = select(t("setting.algorithm"), variant.algorithm, [...unknown, ...options], choose);
  const remove = () => comparison.setVariants(design.variants.toSpliced(index, 1));
  return html`<div class="setting"><label>${t("setting.algorithm")} ${list}</label>${button(t("compare.remove"), remove, "link")}</div>`;
}

export function variantSheet(
  comparison: Comparison,
  variant: Variant,
  index: number,
  form: VariantForm,
): Content {
  const { design, refusal, words, mode } = comparison;
  const { t } = words;
  const error = (name: string) => fieldError([variantField(index, name)], refusal, words);
  const setting = (field: Field) => {
    const change = (text?: string) => comparison.setOwn(index, field.name, text);
    const binding = { name: variantField(index, field.name), refusal, choose: change, type: change };
    return labelled(
      t(`setting.${field.name}`),
      control(field, binding, words),
      error(field.name),
      t(`help.${field.name}`),
    );
  };
  const typed = (name: string, label: string, help: string, value = "") => {
    const commit = (text: string) => comparison.setOwn(index, name, text.trim() || undefined);
    const field = textField({ name: variantField(index, name), value, commit, refusal });
    return labelled(t(label), field, error(name), t(help));
  };
  const count = (name: string, label: string) =>
    typed(name, label, "compare.own-count", lookUp(variant.own, name));
  const { own } = comparison.freshVariant(variant.algorithm);
  const reset = () => comparison.setVariants(design.variants.with(index, { ...variant, own }));
  return html`<div class="sheet">
    <div class="settings">
      ${algorithmField(comparison, variant, index, form)} ${typed("name", "compare.name", "compare.name-help", variant.name)}
      ${ownFields(form).map(setting)}
      ${mode === "experiment" ? [count("n", "compare.sizes"), count("runs", "setting.runs")] : nothing}
    </div>
    <div>${button(t("defaults"), reset, "", `${variant.own}` === `${own}`)}</div>
  </div>`;
}

function addMenu(comparison: Comparison): Content {
  const { host, design, mode } = comparison;
  const { words } = host;
  const most = mode === "race" ? MOST_RACERS : host.engines.catalogue.mostVariants;
  if (design.variants.length >= most) return nothing;
  const { algorithms } = host.engines.get().variant_form(comparison.forCore, comparison.freshVariant(""));
  const items = algorithms.map((offer): MenuItem => {
    const [algorithm, label, disabled] = offered(offer, words.t(`algorithm.${offer.name}`), words);
    return [label, () => comparison.addVariant(algorithm), disabled];
  });
  return menu(words.t("compare.add"), items);
}

export function variantNames(comparison: Comparison): Content {
  const { design, opened, words } = comparison;
  const name = (variant: Variant, index: number) => {
    const n = lookUp(variant.own, "n");
    const label = n
      ? words.t("compare.own-sizes", { name: variantName(variant, words), n })
      : variantName(variant, words);
    return opener(label, opened === index, () => comparison.toggle(index), "variant");
  };
  return [design.variants.map(name), addMenu(comparison)];
}
