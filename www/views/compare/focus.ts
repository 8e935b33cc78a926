// What the plots of an experiment show, as far as a link holds it.

import type { Engines } from "../../core/engine";
import { changed, lookUp } from "../../core/entries";
import { notOneOf } from "../../core/refusal";
import type { Entries } from "../../core/types";

export const MEASURES = ["evaluations", "steps", "time", "solved", "pairs"] as const;
export type Shown = (typeof MEASURES)[number];

export interface Focus {
  /** What the first plot shows. */
  measure?: Shown | undefined;
  /** The N of the plots that show one size. */
  at?: number | undefined;
}

const LARGEST_N = 1e7;

/** Throws a message if a value is bad. */
export function readFocus(entries: Entries, engines: Engines): Focus {
  const text = lookUp(entries, "measure");
  const measure = MEASURES.find((name) => name === text?.trim().toLowerCase());
  if (text !== undefined && !measure) throw notOneOf("measure", text, MEASURES);
  const at = lookUp(entries, "at");
  return { measure, at: at === undefined ? undefined : engines.get().read_whole("at", at, 1, LARGEST_N) };
}

export const writeFocus = ({ measure, at }: Focus): Entries => changed([], { measure, at: at?.toString() });

export const withoutFocus = (entries: Entries): Entries =>
  entries.filter(([name]) => name !== "measure" && name !== "at");
