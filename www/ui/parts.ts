// Small pieces of page that widgets and views are made of.

import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Icon, icon } from "./icons";

/**
 * Anything that Lit can draw. Where a template can give way to a list, wrap the list in a template:
 * otherwise Lit does not disconnect the old template's widgets, and they keep their run in memory.
 */
export type Content = unknown;

export function button(
  label: string,
  press: (event: Event) => void,
  kind = "",
  disabled = false,
): TemplateResult {
  // A disabled button would drop the keyboard's focus, so it is only marked as such.
  return html`<button type="button" class=${kind} aria-disabled=${disabled} @click=${(event: Event) => disabled || press(event)}>${label}</button>`;
}

export function iconButton(name: Icon, label: string, press: () => void, disabled = false): TemplateResult {
  return html`<button type="button" class="icon" aria-label=${label} title=${label} aria-disabled=${disabled} @click=${() => disabled || press()}>${icon(name)}</button>`;
}

/** Words that open and close a part of the page. */
export function opener(label: string, isOpen: boolean, toggle: () => void, kind = ""): TemplateResult {
  return html`<button type="button" class="opener ${kind}" aria-expanded=${isOpen} @click=${toggle}>${label}${icon("down")}</button>`;
}

export function chip(name: string, text: string, label: string, putBack: () => void): TemplateResult {
  return html`<span class="chip" data-setting=${name}>${text}${iconButton("cross", label, putBack)}</span>`;
}

export function notice(text: string, action: Content = nothing, kind = "error"): TemplateResult {
  return html`<div class="notice ${kind}" role=${kind === "error" ? "alert" : "note"}><p>${text}</p>${action}</div>`;
}

/** With `mustShow`, it opens, as for an error inside it. */
export function fold(title: string, content: Content, mustShow = false): TemplateResult {
  const show = (details?: Element) => mustShow && details?.setAttribute("open", "");
  return html`<details ${ref(show)}><summary>${title}</summary><div class="folded">${content}</div></details>`;
}

/** Brings into sight what the reader has just acted on, which on a phone may be a screen away. */
export function reveal(element: Element | null | undefined): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Once the drawing that is under way is done. It suits `ref`, which Lit calls before the element is on the page. */
export const revealSoon = (element?: Element | null): void => queueMicrotask(() => reveal(element));

/** Sets variables of the style sheet, for `ref`. A content security policy may refuse style attributes, but not these. */
export const styled =
  (variables: Record<string, string>) =>
  (element?: Element): void => {
    for (const [name, value] of Object.entries(variables))
      (element as HTMLElement | undefined)?.style.setProperty(name, value);
  };

/** The first match in the same element as an event's target. */
export const nearby = ({ target }: Event, selector: string): Element | null =>
  ((target as Node).getRootNode() as ParentNode).querySelector(selector);

export function tabs(
  items: [label: string, chosen: boolean, choose: () => void][],
  kind = "",
): TemplateResult {
  return html`<div class="tabs ${kind}">
    ${items.map(([label, chosen, choose]) => html`<button type="button" aria-pressed=${chosen} @click=${choose}>${label}</button>`)}
  </div>`;
}

export type MenuItem = [label: string, press: () => unknown, disabled?: boolean];

/** Buttons that drop down. It closes on a choice, on Escape, and when the focus leaves it. */
export function menu(label: string, items: MenuItem[]): TemplateResult {
  const menuOf = (event: Event) => event.currentTarget as HTMLDetailsElement;
  const close = (event: Event) => {
    menuOf(event).querySelector("summary")?.focus();
    menuOf(event).open = false;
  };
  const click = (event: MouseEvent) => {
    if (event.target instanceof HTMLButtonElement) close(event);
  };
  const key = (event: KeyboardEvent) => {
    if (event.key === "Escape") close(event);
  };
  const leave = (event: FocusEvent) => {
    if (!menuOf(event).contains(event.relatedTarget as Node)) menuOf(event).open = false;
  };
  const showItems = ({ target }: Event) => reveal((target as Element).querySelector(":scope[open] > div"));
  // Safari gives a clicked button no focus, which would close the menu before the click lands.
  const keepFocus = (event: Event) => event.preventDefault();
  // It closes before the choice is acted on, so that a dialog gives the focus back to the menu's own button.
  const beforeChoice = { handleEvent: click, capture: true };
  return html`<details class="menu" @click=${beforeChoice} @keydown=${key} @focusout=${leave} @toggle=${showItems}>
    <summary>${label}${icon("down")}</summary>
    <div @mousedown=${keepFocus}>${items.map(([text, press, disabled]) => button(text, press, "", disabled))}</div>
  </details>`;
}

/** A picture's type grows with that of its element, as it does in a lecture. `usual` is in pixels. */
export const magnification = (element: Element, usual: number): number =>
  Number.parseFloat(getComputedStyle(element).fontSize) / usual || 1;
