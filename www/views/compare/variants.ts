// The form's list of variants. Each has an algorithm, a name, and Watch's controls for its settings.

import { html, nothing } from "lit/html.js";
import { lookUp } from "../../core/entries";
import type { Field, Variant, VariantForm } from "../../core/types";
import { fieldError, type Option, offered, select, textField } from "../../ui/fields";
import { button, type Content, iconButton } from "../../ui/parts";
import { control, labelled } from "../../ui/setting";
import { type Comparison, variantField } from "./comparison";
import { variantName } from "./names";
import { MOST_RACERS } from "./race";

/** These are the same for all variants, or are no part of a method. */
const ELSEWHERE = ["n", "algorithm", "formulation", "heat", "blocked"];

export const ownFields = ({ fields }: VariantForm): Field[] =>
  fields.filter(({ name }) => !ELSEWHERE.includes(name));

function settings(comparison: Comparison, variant: Variant, index: number, fields: Field[]): Content {
  const { refusal, words, mode } = comparison;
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
  const count = (name: string, label: string) => {
    const commit = (text: string) => comparison.setOwn(index, name, text.trim() || undefined);
    const field = textField({
      name: variantField(index, name),
      value: lookUp(variant.own, name) ?? "",
      commit,
      refusal,
    });
    return labelled(t(label), field, error(name), t("compare.own-count"));
  };
  const reset = () => comparison.setVariants(comparison.design.variants.with(index, { ...variant, own: [] }));
  return html`<div class="card sheet">
    <div class="settings">${fields.map(setting)} ${mode === "experiment" ? [count("n", "compare.sizes"), count("runs", "setting.runs")] : nothing}</div>
    <div>${button(t("defaults"), reset, "", variant.own.length === 0)}</div>
  </div>`;
}

function row(comparison: Comparison, variant: Variant, index: number, form: VariantForm): Content {
  const { design, refusal, words } = comparison;
  const { t } = words;
  const options = form.algorithms.map((offer) => offered(offer, t(`algorithm.${offer.name}`), words));
  // A link can name an algorithm that does not exist.
  const unknown: Option[] = options.some(([name]) => name === variant.algorithm)
    ? []
    : [[variant.algorithm, variant.algorithm]];
  const choose = (algorithm: string) =>
    comparison.setVariants(design.variants.with(index, { algorithm, own: [], name: undefined }));
  const name = textField({
    name: variantField(index, "name"),
    value: variant.name ?? "",
    commit: (text) => comparison.setOwn(index, "name", text),
    refusal,
    placeholder: variantName({ ...variant, name: undefined }, words),
  });
  const open = comparison.opened === index;
  return html`<div class="variant">
      ${select(t("setting.algorithm"), variant.algorithm, [...unknown, ...options], choose)}
      <label title=${t("compare.name")}><span class="unseen">${t("compare.name")}</span>${name}</label>
      <button type="button" aria-expanded=${open} @click=${() => comparison.open(open ? undefined : index)}>${t("settings")}</button>
      ${iconButton("cross", t("compare.remove"), () => comparison.setVariants(design.variants.toSpliced(index, 1)))}
    </div>
    ${fieldError([variantField(index), variantField(index, "name")], refusal, words)}
    ${open ? settings(comparison, variant, index, ownFields(form)) : nothing}`;
}

function addButton(comparison: Comparison): Content {
  const { host, design, mode } = comparison;
  const { variants } = design;
  const engine = host.engines.get();
  const bare = (algorithm: string): Variant => ({ algorithm, own: [], name: undefined });
  const add = () => {
    const open = engine
      .variant_form(comparison.forCore, bare(""))
      .algorithms.filter(({ obstacle }) => !obstacle);
    const fresh = open.find(({ name }) => variants.every(({ algorithm }) => algorithm !== name)) ?? open[0];
    if (fresh) comparison.setVariants([...variants, bare(fresh.name)]);
  };
  const most = mode === "race" ? MOST_RACERS : host.engines.catalogue.mostVariants;
  return button(host.words.t("compare.add"), add, "link", variants.length >= most);
}

export function variants(comparison: Comparison, forms: VariantForm[]): Content {
  const rows = comparison.design.variants.map(
    (variant, index) => forms[index] && row(comparison, variant, index, forms[index]),
  );
  return html`<div class="variants">${rows}<div>${addButton(comparison)}</div></div>`;
}
