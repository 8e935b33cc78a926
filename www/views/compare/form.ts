// The form that designs an experiment or a race.

import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { lookUp } from "../../core/entries";
import { formulationOf } from "../../core/formulation";
import type { Field } from "../../core/types";
import { checkbox, fieldError, type Option, select, textField } from "../../ui/fields";
import { type Content, notice } from "../../ui/parts";
import { control } from "../../ui/setting";
import { type Comparison, TIME_LIMIT } from "./comparison";
import { BASES } from "./race";
import { ownFields, variants } from "./variants";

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
  const fields = new Map<string, [string, string?]>([["n", [racing ? "N" : t("compare.sizes"), "8"]]]);
  if (!racing) fields.set("runs", [t("setting.runs"), number(host.engines.catalogue.defaultRuns)]);
  fields.set("max-steps", [t("setting.max-steps"), t("compare.default")]);
  if (!racing) fields.set("time-limit", [t("compare.time-limit"), number(TIME_LIMIT)]);
  fields.set("seed", [t(racing ? "setting.seed" : "compare.seed")]);
  return fields;
}

/** The usual fields, and one for each other setting that the variants share. */
function shared(comparison: Comparison, known: Field[]): Content {
  const { design, mode, refusal, words } = comparison;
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
    return html`<label class=${name === "n" && mode === "experiment" ? "wide" : ""}>${label} ${input}</label>
      ${fieldError([name], refusal, words)}`;
  };
  return [...names].filter((name) => name !== "race" && name !== "formulation").map(field);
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

function design(comparison: Comparison): Content {
  const { host, design, mode, refusal } = comparison;
  const { t, say } = host.words;
  const forms = design.variants.map((variant) =>
    host.engines.get().variant_form(comparison.forCore, variant),
  );
  const known = forms.flatMap(ownFields);
  const choice = (name: string, label: string, value: string, options: Option[], usual?: string) =>
    html`<label>${t(label)} ${select(t(label), value, options, (chosen) => comparison.set(name, chosen === usual ? "" : chosen))}</label>`;
  const bases = BASES.map((basis): Option => [basis, t(`race.${basis}`)]);
  const formulations = ["2n", "textbook"].map((name): Option => [name, t(`choice.${name}`)]);
  return html`<div class="design">
      ${variants(comparison, forms)}
      <div class="fields">
        ${shared(comparison, known)} ${choice("formulation", "setting.formulation", formulationOf(design.shared), formulations, "2n")}
        ${mode === "race" ? choice("race", "race.basis", lookUp(design.shared, "race") ?? "", bases) : sweep(comparison, known)}
      </div>
    </div>
    ${refusal && refusal.field === undefined ? notice(say(refusal.message)) : nothing}
    ${comparison.warnings.map((warning) => notice(say(warning), nothing, "advice"))}`;
}

/** Every offer is tried before it is shown, which is too much work for each frame of a race. */
export function form(comparison: Comparison): Content {
  const { design: shown, refusal, host, opened } = comparison;
  return guard([shown, refusal, host.words, opened], () => design(comparison));
}
