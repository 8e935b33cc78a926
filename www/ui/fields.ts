// Controls that take a value, and the error that stands beside one that was refused.

import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Refusal } from "../core/refusal";
import type { Offer } from "../core/types";
import type { Words } from "../core/words";
import { type Content, notice, revealSoon } from "./parts";

export type Option = [value: string, label: string, disabled?: boolean];

/** A choice that would be refused cannot be made, and says why. Arrow keys pass over it. */
export function offered({ name, obstacle }: Offer, label: string, { t, say }: Words): Option {
  return obstacle ? [name, t("obstacle", { label, obstacle: say(obstacle) }), true] : [name, label];
}

export function select(
  label: string,
  value: string,
  options: Option[],
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
    ${options.map(([name, text, disabled]) => html`<option value=${name} ?disabled=${disabled} .selected=${live(name === value)}>${text}</option>`)}
  </select>`;
}

export function checkbox(
  label: string,
  checked: boolean,
  toggle: (checked: boolean, event: Event) => void,
): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${(event: Event) => toggle(!checked, event)} />${label}</label>`;
}

export interface TextField {
  name: string;
  value: string;
  commit: (text: string) => void;
  /** A refusal that may be this field's. */
  refusal: Refusal | undefined;
  placeholder?: string;
}

/** Lit writes a value only when it changes, so a redraw leaves alone what is being typed. */
export function binding({ name, value, commit, refusal }: TextField) {
  const refused = refusal?.field === name;
  return {
    shown: (refused ? refusal.text : undefined) ?? value,
    invalid: refused ? "true" : nothing,
    error: refused ? `${name}-error` : nothing,
    change: (event: Event) => commit((event.target as HTMLInputElement).value),
  };
}

export function textField(field: TextField): TemplateResult {
  const { shown, invalid, error, change } = binding(field);
  return html`<input
    name=${field.name}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    placeholder=${field.placeholder ?? nothing}
    aria-invalid=${invalid}
    aria-describedby=${error}
    .value=${shown}
    @change=${change}
  />`;
}

export function textArea(field: TextField): TemplateResult {
  const { shown, invalid, error, change } = binding(field);
  return html`<textarea
    name=${field.name}
    rows="3"
    spellcheck="false"
    aria-invalid=${invalid}
    aria-describedby=${error}
    .value=${shown}
    @change=${change}
  ></textarea>`;
}

/** A text area would take seconds to lay out much more than this, so a longer paste stays out of it. */
const LONGEST_TYPED = 50_000;

export interface PasteArea {
  rows: number;
  text: string;
  placeholder: string;
  type(text: string): void;
  takeLarge(content: File): void;
}

/** For a program's output. It reports each change at once. */
export function pasteArea({ rows, text, placeholder, type, takeLarge }: PasteArea): TemplateResult {
  const divertLarge = (event: InputEvent) => {
    if (!event.data || event.data.length <= LONGEST_TYPED) return;
    event.preventDefault();
    takeLarge(new File([event.data], ""));
  };
  // An empty field may stand for a long paste, which a stray space must not remove.
  const report = (event: Event) => {
    const { value } = event.target as HTMLTextAreaElement;
    if (text !== "" || value.trim() !== "") type(value);
  };
  return html`<textarea rows=${rows} spellcheck="false" autocapitalize="off" placeholder=${placeholder} .value=${live(text)}
    @beforeinput=${divertLarge} @input=${report}></textarea>`;
}

/** The error of one of these fields, if it has been refused. */
export function fieldError(
  names: string[],
  refusal: Refusal | undefined,
  { say }: Words,
  action: Content = nothing,
): Content {
  if (refusal?.field === undefined || !names.includes(refusal.field)) return nothing;
  // Only typing brings an error into sight. A link's must not scroll the page of a host.
  const onShow = refusal.text === undefined ? undefined : revealSoon;
  return keyed(
    refusal,
    html`<div class="field-error" id="${refusal.field}-error" ${ref(onShow)}>${notice(say(refusal.message), action)}</div>`,
  );
}
