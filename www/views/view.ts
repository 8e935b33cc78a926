// What the element and its views know of each other.

import { html, nothing } from "lit/html.js";
import type { Environment } from "../core/environment";
import type { Choice } from "../core/opener";
import type { Entries, Message } from "../core/types";
import { button, type Content, tabs } from "../ui/parts";
import type { Options } from "./options";

/** A view reads from its host and asks things of it, but changes nothing there itself. */
export interface Host extends Environment {
  readonly options: Readonly<Options>;
  /** Draws again soon, and brings the address up to date. */
  redraw(): void;
  /** Says something to a screen reader. */
  announce(text: string): void;
  /** Opens a run in the Watch view, with a way back, and with what has to be said about it. */
  watch(settings: Entries, remark?: Message): void;
  /** Opens a printed run, or a class's files, in the audit. */
  audit(handed: Handed): void;
  show(view: Options["view"]): void;
  /** Opens the dialog that shares this, or else what is on screen. With `now`, it offers that in its place. */
  share(shared?: Shared, now?: Shared): void;
  /** The browser's Back is to return from the next change to the address as it is now. */
  keepAddress(): void;
  setOptions(changes: Partial<Options>): void;
  /** Begins or ends the lecture mode, on the full screen where that is allowed. */
  present(on: boolean): void;
}

/** What one view hands to another: a text, or files with the options that arrange them. */
export type Handed = { name: string; text: () => Promise<string> } | { choices: Choice[]; options: Entries };

export interface Shared {
  entries: Entries;
  /** The same settings as attributes, where a name cannot be repeated. */
  attributes?: Entries;
  /** The options to begin with. */
  options?: Partial<Options>;
  /** The step on screen, if a run is part of the way through. */
  step?: number | undefined;
  /** The key of a text that says what is on screen, but is not shared. */
  leavesOut?: string;
}

export interface View {
  /** Takes its settings from a link or the attributes. If they are bad, it shows why. */
  load(entries: Entries): void;
  /** The settings that bring back what is on screen. */
  readonly entries: Entries;
  /** What to share, where that is more than its settings. */
  toShare?(): Shared;
  /** Whether it holds results or a question that another formulation would change. It then neither takes nor gives one. */
  readonly keepsOptions?: boolean;
  /** Changes to a formulation. None means the default. */
  formulate(formulation: string | undefined): void;
  take?(handed: Handed): void;
  /** What a reload would lose, as no link holds it. After the reload, `restore` gets it back through JSON. */
  keep?(): unknown;
  restore?(kept: unknown): void;
  /** Whether it has work that a reload would lose all the same. */
  readonly hasUnsaved?: boolean;
  /** Whether it has refused its settings. The address then stays as it is, to be corrected. */
  readonly refused: boolean;
  render(): Content;
  /** Frees its memory and stops its work. */
  release(): void;
  /** Comes back after `release`. */
  resume(): void;
}

/** The two views under the Check tab. */
export function checkTabs(host: Host): Content {
  const { options, words } = host;
  if (options.controls !== "full") return nothing;
  const views = ["check", "audit"] as const;
  const choice = tabs(
    views.map((view) => [words.t(`mode.${view}`), view === options.view, () => host.show(view)]),
    "switch",
  );
  return html`<div class="row">${choice}<span class="actions">${shareButton(host)}</span></div>`;
}

export function shareButton(host: Host): Content {
  return button(host.words.t("share.menu"), () => host.share());
}

/** What one of our elements tells to another that has it inside: Learn has figures, and Share has a preview. */
export interface Inside {
  /** What it would share, as it stood when it was opened. */
  readonly asOpened: Shared;
  /** What it would share now. */
  readonly onScreen: Shared;
  /** Whether the reader has moved to a board that has no better neighbour. */
  readonly isReaderStuck: boolean;
  /** Called after each drawing. */
  onDrawn?: () => void;
}

export const INSIDE = new WeakMap<Element, Inside>();
