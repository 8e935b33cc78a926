// The form that designs an experiment or a race: one sentence, with all else folded away.

import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { lookUp } from "../../core/entries";
import { formulationOf } from "../../core/formulation";
import type { Field, VariantForm } from "../../core/types";
import { checkbox, fieldError, type Option, select, textField } from "../../ui/fields";
import { type Content, chip, notice, opener } from "../../ui/parts";
import { inSentence } from "../../ui/phrases";
import { control } from "../../ui/setting";
import { type Comparison, TIME_LIMIT, variantField } from "./comparison";
import { shortPhrase, variantName } from "./names";
import { BASES } from "./race";
import { ownFields, variantNames, variantSheet } from "./variants";

/** The values that a sweep of a number begins with. */
const FIRST_VALUES: Record<string, string> = {
  temperature: "0,0.5,1,2,5",
  cooling: "0.5,0.9,0.99,0.999",
  mutation: "0.1,0.5,0.9",
  population: "8,32,128",
  width: "1,4,16",
  "max-steps": "100,1000,10000",
};
const FIRST_COUNTS = "0,1,10,100";

/** The shared settings that always have a field, with their labels and hints. */
function usualFields({ host, mode }: Comparison): Map<string, [label: string, hint?: string]> {
  const { t, number } = host.words;
  const racing = mode === "race";
  const fields = new Map<string, [string, string?]>();
  if (!racing) fields.set("runs", [t("setting.runs"), number(host.engines.catalogue.defaultRuns)]);
  fields.set("max-steps", [t("setting.max-steps"), t("compare.default")]);
  if (!racing) fields.set("time-limit", [t("compare.time-limit"), number(TIME_LIMIT)]);
  fields.set("seed", [t(racing ? "setting.seed" : "compare.seed")]);
  return fields;
}

/** The usual fields, and one for each other setting that the variants share. */
function shared(comparison: Comparison, known: Field[]): Content {
  const { design, refusal, words } = comparison;
  const usual = usualFields(comparison);
  const names = new Set([...usual.keys(), ...design.shared.map(([name]) => name)]);
  const field = (name: string) => {
    const [label, placeholder] = usual.get(name) ?? [words.term(`setting.${name}`)];
    const value = lookUp(design.shared, name) ?? "";
    const commit = (text = "") => comparison.set(name, text);
    const listed = known.find(
      (field) => field.name === name && field.choices.some((choice) => choice.name === value),
    );
    const input = listed
      ? control(
          { ...listed, value: { kind: "choice", name: value } },
          { name, refusal, choose: commit, type: commit },
          words,
        )
      : textField({ name, value, commit, refusal, placeholder });
    return html`<label>${label} ${input}</label>
      ${fieldError([name], refusal, words)}`;
  };
  return [...names].filter((name) => !["n", "race", "formulation"].includes(name)).map(field);
}

function sweep(comparison: Comparison, known: Field[]): Content {
  const { design, refusal, words } = comparison;
  const { t, term } = words;
  const { setting = "", values = "" } = design.sweep ?? {};
  const choicesOf = (name: string) =>
    known
      .find((field) => field.name === name)
      ?.choices.flatMap((offer) => (offer.obstacle ? [] : offer.name)) ?? [];
  const names = new Set(["", ...known.map(({ name }) => name), setting]);
  const options = [...names].map((name): Option => [name, name ? term(`setting.${name}`) : t("sweep.none")]);
  const choose = (name: string) =>
    comparison.setSweep(
      name
        ? { setting: name, values: `${choicesOf(name)}` || (FIRST_VALUES[name] ?? FIRST_COUNTS) }
        : undefined,
    );
  const commit = (values: string) => comparison.setSweep({ setting, values });
  const chosen = values.split(",");
  const tick = (choice: string) =>
    checkbox(t(`choice.${choice}`), chosen.includes(choice), (on) =>
      commit(`${choicesOf(setting).filter((other) => (other === choice ? on : chosen.includes(other)))}`),
    );
  const input =
    choicesOf(setting).length > 0
      ? html`<div class="row wide">${choicesOf(setting).map(tick)}</div>`
      : html`<label class="wide">${t("sweep.values")} ${textField({ name: "sweep", value: values, commit, refusal })}</label>`;
  return html`<label>${t("setting.sweep")} ${select(t("setting.sweep"), setting, options, choose)}</label>
    ${setting ? input : nothing} ${fieldError(["sweep"], refusal, words)}`;
}

function sharedSheet(comparison: Comparison, forms: VariantForm[]): Content {
  const { host, design, mode } = comparison;
  const { t } = host.words;
  const known = forms.flatMap(ownFields);
  const formulations = ["2n", "textbook"].map((name): Option => [name, t(`choice.${name}`)]);
  const formulate = (name: string) => comparison.formulate(name === "2n" ? undefined : name);
  const bases = BASES.map((basis): Option => [basis, t(`race.${basis}`)]);
  const basis = select(t("race.basis"), lookUp(design.shared, "race") ?? "", bases, (basis) =>
    comparison.set("race", basis),
  );
  return html`<div class="sheet fields">
    ${shared(comparison, known)}
    <label>${t("setting.formulation")} ${select(t("setting.formulation"), formulationOf(design.shared), formulations, formulate)}</label>
    ${mode === "race" ? html`<label>${t("race.basis")} ${basis}</label>` : sweep(comparison, known)}
  </div>`;
}

/** Each shared setting that changes the runs stays in sight while its field is folded away. */
function chips(comparison: Comparison): Content {
  const { design, words } = comparison;
  const { t, term } = words;
  const removable = (name: string, text: string, remove: () => void) =>
    chip(name, text, t("chip.remove", { text }), remove);
  const settings = design.shared
    .filter(([name]) => !["n", "seed", "race"].includes(name))
    .map(([name, value]) => {
      const text =
        name === "blocked" || name === "board" ? term(`setting.${name}`) : shortPhrase([name, value], words);
      return removable(name, text, () =>
        name === "formulation" ? comparison.formulate(undefined) : comparison.set(name, ""),
      );
    });
  const varied =
    design.sweep && t("compare.varied", { setting: term(`setting.${design.sweep.setting}`).toLowerCase() });
  return [settings, varied && removable("sweep", varied, () => comparison.setSweep(undefined))];
}

function sentence(comparison: Comparison): Content {
  const { design, refusal, mode, opened, words } = comparison;
  const { t } = words;
  const commit = (text: string) => comparison.set("n", text);
  const sizes = textField({
    name: "n",
    value: lookUp(design.shared, "n") ?? "",
    commit,
    refusal,
    placeholder: "8",
  });
  const n = html`<label class="sizes"><span aria-hidden="true">${t("compare.at")}</span><span class="unseen">${mode === "race" ? "N" : t("compare.sizes")}</span>${sizes}</label>`;
  return html`<div class="sentence">${inSentence(`compare.${mode}`, { variants: variantNames(comparison), n }, words)}</div>
    <div class="row others">${opener(t("compare.more"), opened === "shared", () => comparison.toggle("shared"))} ${chips(comparison)}</div>`;
}

function design(comparison: Comparison): Content {
  const { host, design, refusal, opened, words } = comparison;
  const { say } = words;
  const forms = design.variants.map((variant) =>
    host.engines.get().variant_form(comparison.forCore, variant),
  );
  const sheets = design.variants.map((variant, index) =>
    opened === index && forms[index] ? variantSheet(comparison, variant, index, forms[index]) : nothing,
  );
  const remarks = comparison.remarks.map(({ message, cell }) =>
    say({ ...message, values: { ...message.values, name: variantName(cell.variant, words) } }),
  );
  return html`<div class="design">
      ${sentence(comparison)} ${fieldError(["n", ...design.variants.map((_, index) => variantField(index))], refusal, words)}
      ${opened === "shared" ? sharedSheet(comparison, forms) : nothing} ${sheets}
    </div>
    ${refusal && refusal.field === undefined ? notice(say(refusal.message)) : nothing}
    ${[...new Set(remarks)].map((text) => notice(text, nothing, "advice"))}`;
}

/** Every offer is tried before it is shown, which is too much work for each frame of a race. */
export function form(comparison: Comparison): Content {
  const { design: shown, refusal, host, opened } = comparison;
  return guard([shown, refusal, host.words, opened], () => design(comparison));
}
