// The control of a run's setting, with its label and its help. Watch and Compare both use it.

import { html } from "lit/html.js";
import type { Refusal } from "../core/refusal";
import type { Field } from "../core/types";
import type { Words } from "../core/words";
import { type Option, offered, select, textField } from "./fields";
import type { Content } from "./parts";

export interface Binding {
  /** The name that a refusal knows the field by. */
  name: string;
  refusal: Refusal | undefined;
  choose(choice: string): void;
  /** No text means the default. */
  type(text: string | undefined): void;
}

/** A default as a hint. A share that is nearly 1, as a cooling is, keeps three digits of what it lacks. */
function rounded(number: number): string {
  if (Number.isInteger(number)) return `${number}`;
  const decimals = number < 1 ? Math.ceil(-Math.log10(1 - number)) + 2 : 2;
  return `${Number(number.toFixed(decimals))}`;
}

function hint(value: Field["value"], { t }: Words): string {
  if (value.kind === "number") return rounded(value.number);
  return value.kind === "unlimited" ? t("unlimited") : "";
}

/** A list of a setting's choices, or else a field to type into. */
export function control(
  { name, value, given = "", choices }: Field,
  binding: Binding,
  words: Words,
): Content {
  if (choices.length === 0) {
    const placeholder = hint(value, words);
    const commit = (text: string) => binding.type(text.trim() ? text : undefined);
    return textField({ ...binding, value: given, placeholder, commit });
  }
  const family = name === "algorithm" ? name : "choice";
  const options = choices.map((offer) => offered(offer, words.t(`${family}.${offer.name}`), words));
  const own: Option[] = value.kind === "list" ? [["", words.t("choice.columns")]] : [];
  const chosen = value.kind === "choice" ? value.name : "";
  return select(words.t(`setting.${name}`), chosen, [...options, ...own], binding.choose);
}

export function labelled(label: string, control: Content, error: Content, help: string): Content {
  return html`<div class="setting"><label>${label} ${control}</label>${error}<p class="muted">${help}</p></div>`;
}
