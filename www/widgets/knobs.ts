// A control for each setting.

import { html, nothing } from "lit/html.js";
import { lookUp } from "../core/entries";
import type { Refusal } from "../core/refusal";
import type { Field } from "../core/types";
import { fieldOf } from "../player/abilities";
import { fieldError, type Option, type TextField, textField } from "../ui/fields";
import { button, type Content, iconButton } from "../ui/parts";
import { comboField } from "../ui/phrases";
import { control as controlOf } from "../ui/setting";
import type { RunWith } from "./widget";

type Given = RunWith<"settings">;

const QUICK_SIZES = [4, 8, 25, 100, 1000, 1_000_000];

/** The field into which a setting is typed. Left empty, it means the default. */
export function typed({ settings }: Given, name: string, value: string, placeholder?: string): TextField {
  const commit = (text: string) => settings.type(name, text.trim() ? text : undefined);
  return { name, value, placeholder, commit, refusal: settings.refusalOf(name) };
}

/** Settings that would be taken in place of the refused ones, one click away. */
export function instead({ settings, plan, environment }: Given, refusal: Refusal | undefined): Content {
  const others = refusal?.message.instead;
  if (!others) return nothing;
  const { t, term } = environment.words;
  const algorithm = lookUp(others, "algorithm");
  const label = t("offer.algorithm", { name: term(`algorithm.${algorithm}`) });
  return button(label, () => settings.replace([...others, ["seed", plan.seed]]));
}

/** The errors of these fields, to stand beside them. */
export function errorOf(player: Given, ...names: string[]): Content {
  return names.map((name) => {
    const refusal = player.settings.refusalOf(name);
    return fieldError([name], refusal, player.environment.words, instead(player, refusal));
  });
}

/** A size that the algorithm does not take can be chosen too: its error offers one that does. */
export function size({ plan, settings, environment: { words } }: Given): Content {
  return comboField({
    name: "n",
    label: "N",
    value: plan.n < 10_000 ? `${plan.n}` : words.number(plan.n),
    refusal: settings.refusalOf("n"),
    commit: (text) => settings.type("n", text),
    suggestions: () => QUICK_SIZES.map((n): Option => [`${n}`, words.number(n)]),
  });
}

export function seed(player: Given): Content {
  const { t } = player.environment.words;
  return html`<div class="seed">
    <label>${t("setting.seed")} ${textField(typed(player, "seed", player.plan.seed))}</label>
    ${iconButton("die", t("seed.new"), () => player.settings.change("seed", undefined))}
  </div>`;
}

export function control({ settings, environment }: Given, field: Field): Content {
  const { name } = field;
  const choose = (choice: string) => settings.change(name, choice);
  const type = (text: string | undefined) => settings.type(name, text);
  return controlOf(field, { name, refusal: settings.refusalOf(name), choose, type }, environment.words);
}

/** A setting's control, if the algorithm has that setting. */
export function knob(player: Given, name: string): Content {
  const field = fieldOf(player.plan, name);
  return field ? control(player, field) : nothing;
}
