// Small pieces of page that all views use.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Host } from "../element/host";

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

/** Brings into sight what the reader has just acted on, which on a phone may be a screen away. */
export function reveal(element: Element | undefined): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function shareButton(host: Host): Content {
  return host.options.controls === "full" ? button(host.words.t("share"), () => host.share()) : nothing;
}

export function tabs(
  items: [label: string, chosen: boolean, choose: () => void][],
  kind = "",
): TemplateResult {
  return html`<div class="tabs ${kind}">
    ${items.map(([label, chosen, choose]) => html`<button type="button" aria-pressed=${chosen} @click=${choose}>${label}</button>`)}
  </div>`;
}

/** Buttons that drop down. It closes on a choice, on Escape, and when the focus leaves it. */
export function menu(label: string, items: [label: string, press: () => unknown][]): TemplateResult {
  const close = (event: Event) => {
    const details = event.currentTarget as HTMLDetailsElement;
    const chosen = event.type === "click" && event.target instanceof HTMLButtonElement;
    if (chosen || (event as KeyboardEvent).key === "Escape") details.querySelector("summary")?.focus();
    else if (!(event instanceof FocusEvent) || details.contains(event.relatedTarget as Node)) return;
    details.open = false;
  };
  // Safari gives a clicked button no focus, which would close the menu before the click lands.
  const keepFocus = (event: Event) => event.preventDefault();
  return html`<details class="menu" @click=${close} @keydown=${close} @focusout=${close}>
    <summary>${label}</summary>
    <div @mousedown=${keepFocus}>${items.map(([text, press]) => button(text, press))}</div>
  </details>`;
}

const text = (event: Event) => (event.target as HTMLInputElement).value;

/** Text fields that keep what was typed into them, through redraws and refusals. */
export class Drafts {
  readonly #typed = new Map<string, string>();

  clear(): void {
    this.#typed.clear();
  }

  field(name: string, value: string, commit: (text: string) => void, placeholder = ""): TemplateResult {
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

  area(name: string, value: string, commit: (text: string) => void): TemplateResult {
    return html`<textarea
      name=${name}
      rows="3"
      spellcheck="false"
      .value=${live(this.#typed.get(name) ?? value)}
      @input=${(event: Event) => this.#typed.set(name, text(event))}
      @change=${(event: Event) => commit(text(event))}
    ></textarea>`;
  }
}
