// Small pieces of page that all views use.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { live } from "lit/directives/live.js";

export type Content = TemplateResult | string | typeof nothing | Content[];

export function button(label: string, press: () => void, kind = "", disabled = false): TemplateResult {
  // A disabled button would drop the keyboard's focus, so it is only marked as such.
  return html`<button type="button" class=${kind} aria-disabled=${disabled} @click=${() => disabled || press()}>${label}</button>`;
}

export function iconButton(icon: string, label: string, press: () => void): TemplateResult {
  return html`<button type="button" class="icon" aria-label=${label} title=${label} @click=${press}>${icon}</button>`;
}

export function notice(text: string, action: Content = nothing, kind = "error"): TemplateResult {
  return html`<div class="notice ${kind}" role=${kind === "error" ? "alert" : "note"}><p>${text}</p>${action}</div>`;
}

export function select(
  label: string,
  value: string,
  options: [value: string, label: string][],
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
    ${options.map(([name, text]) => html`<option value=${name} .selected=${live(name === value)}>${text}</option>`)}
  </select>`;
}

export function checkbox(
  label: string,
  checked: boolean,
  toggle: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${() => toggle(!checked)} />${label}</label>`;
}

export function fold(title: string, content: Content): TemplateResult {
  return html`<details><summary>${title}</summary><div class="folded">${content}</div></details>`;
}

/** Text fields that keep what was typed into them, through redraws and refusals. */
export class Drafts {
  readonly #typed = new Map<string, string>();

  clear(): void {
    this.#typed.clear();
  }

  field(name: string, value: string, commit: (text: string) => void, placeholder = ""): TemplateResult {
    const text = (event: Event) => (event.target as HTMLInputElement).value;
    return html`<input
      name=${name}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${placeholder}
      .value=${live(this.#typed.get(name) ?? value)}
      @input=${(event: Event) => this.#typed.set(name, text(event))}
      @change=${(event: Event) => commit(text(event))}
    />`;
  }
}
