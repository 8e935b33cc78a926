// Controls that stand in a sentence. Each is as wide as its words, and wraps with them.

import { AsyncDirective, directive } from "lit/async-directive.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { clamp } from "../core/clamp";
import type { Words } from "../core/words";
import { binding, type Option, select, type TextField } from "./fields";
import { icon } from "./icons";
import type { Content } from "./parts";

/** A text with controls in its blanks. Each language has its own order for them. */
export function inSentence(
  key: string,
  fields: Record<string, Content>,
  { t }: Words,
  values: Record<string, string> = {},
): Content {
  const blanks = Object.fromEntries(Object.keys(fields).map((name) => [name, `|${name}|`]));
  const parts = t(key, { ...values, ...blanks }).split("|");
  return parts
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => fields[part] ?? html`<span>${part}</span>`);
}

/** The browser's own list lies unseen over the words. */
export function phraseSelect(
  label: string,
  value: string,
  options: Option[],
  choose: (value: string) => void,
): TemplateResult {
  const [, shown] = options.find(([name]) => name === value) ?? [];
  return html`<span class="phrase"><span aria-hidden="true">${shown}</span>${icon("down")}${select(label, value, options, choose)}</span>`;
}

export interface Combo extends TextField {
  label: string;
  /** They are worked out only while the list is open. */
  suggestions(): Option[];
}

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A field to type into, with a list of usual values. The browser's own would hide all but those that match. */
class ComboField extends AsyncDirective {
  /** While the list is open: the index that the keys are at, or −1. */
  #at: number | undefined;
  /** What is being typed, until it is taken or refused. */
  #typed: string | undefined;

  #latest: Combo | undefined;

  render(combo: Combo): TemplateResult {
    this.#latest = combo;
    const { name, label } = combo;
    const { shown, invalid, error } = binding(combo);
    const at = this.#at;
    const options = at === undefined ? [] : combo.suggestions();
    const setList = (at: number | undefined) => {
      this.#at = at;
      if (this.isConnected && this.#latest) this.setValue(this.render(this.#latest));
    };
    const commit = (text: string) => {
      this.#typed = undefined;
      this.#at = undefined;
      combo.commit(text);
    };
    const choose = ([value, , disabled]: Option) => disabled || commit(value);
    const key = (event: KeyboardEvent) => {
      const step = ARROWS[event.key];
      const chosen = event.key === "Enter" ? options[at ?? -1] : undefined;
      if (step) setList(clamp((at ?? -1) + step, 0, combo.suggestions().length - 1));
      else if (chosen) choose(chosen);
      else if (event.key === "Enter" && this.#typed !== undefined) commit(this.#typed);
      else if (at !== undefined && ["Escape", "Enter"].includes(event.key)) setList(undefined);
      if (step || chosen) event.preventDefault();
    };
    const type = (event: Event) => {
      this.#typed = (event.target as HTMLInputElement).value;
      setList(undefined);
    };
    // The field keeps the focus, and a first click selects its text, to be typed over.
    const press = (event: MouseEvent) => {
      const field = (event.currentTarget as Element).querySelector("input");
      const isInText = event.target === field && field?.matches(":focus");
      if (!isInText) event.preventDefault();
      if ((event.target as Element).closest("ul")) return;
      if (!isInText) field?.select();
      field?.focus();
      setList(at === undefined || isInText ? -1 : undefined);
    };
    // The browser may take the focus away in the middle of a drawing.
    const leave = () =>
      queueMicrotask(() => {
        this.#typed = undefined;
        setList(undefined);
      });
    const item = (option: Option, index: number) =>
      html`<li id="${name}-${index}" role="option" aria-selected=${index === at} aria-disabled=${option[2] ?? false} @click=${() => choose(option)}>${option[1]}</li>`;
    const text = this.#typed ?? shown;
    return html`<span class="phrase combo" @mousedown=${press}>
      <span class="typed"><span aria-hidden="true">${text}</span><input name=${name} role="combobox" size="1" inputmode="numeric" autocomplete="off" spellcheck="false"
        aria-label=${label} aria-expanded=${at !== undefined} aria-controls="${name}-list" aria-activedescendant=${at === undefined || at < 0 ? nothing : `${name}-${at}`}
        aria-invalid=${invalid} aria-describedby=${error} .value=${text} @keydown=${key} @input=${type}
        @change=${() => this.#typed === undefined || commit(this.#typed)} @blur=${leave} /></span>${icon("down")}
      <ul id="${name}-list" role="listbox" aria-label=${label} ?hidden=${at === undefined}>${options.map(item)}</ul>
    </span>`;
  }
}

export const comboField = directive(ComboField);
