// What the reader has chosen about how a run is shown. None of it changes the run.

import type { Speed } from "./pace";

export const PANELS = ["chart", "landscape", "neighbours", "code"] as const;
export type Panel = (typeof PANELS)[number];

/** These are page options too, and go into a link. */
export interface Display {
  speed: Speed;
  /** Whether the board shows what each move would cost. */
  costs: boolean;
  /** None for the first that suits the algorithm. */
  panel: Panel | undefined;
}

export const FIRST_DISPLAY: Display = { speed: "auto", costs: false, panel: undefined };
