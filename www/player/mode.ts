// What a player is doing. It is in just one of these at a time, and each has its own data.

import type { Recording } from "../core/jobs";
import type { Sample, Square } from "../core/types";
import type { Turn } from "./turn";

/** The algorithm has the board. */
interface Running {
  kind: "run";
  /** The history of the run that this one goes on from. */
  previous?: Sample[];
  /** The target square of the move that the next step will try, while a lecture holds that step back. */
  coming?: Square | undefined;
  /** Whether the reader's turn was asked for, but these settings do not allow it. */
  lacksTurn?: boolean;
}

/** A click blocks a square, or frees it. */
interface Blocking {
  kind: "blocking";
}

/** Somebody else's run is played back. Its boards cannot be changed. */
interface Replay {
  kind: "replay";
  recording: Recording;
}

export type Mode = Running | Turn | Blocking | Replay;

export const asTurn = (mode: Mode): Turn | undefined => (mode.kind === "turn" ? mode : undefined);

export const asRun = (mode: Mode): Running | undefined => (mode.kind === "run" ? mode : undefined);
