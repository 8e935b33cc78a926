// How fast a run is played.

import type { Engine } from "../core/engine";
import { finish, timeRun } from "../core/timing";
import type { Plan } from "../core/types";

/** Steps a second, or a word for them. */
export type Speed = "auto" | "max" | number;

/** Above this many rows, single queens cannot be followed by eye. */
export const LARGEST_FOLLOWED = 200;
const SECONDS_A_RUN = 8;
const SLOWEST = 1.2;
const SLOWEST_STEERED = 20;

const LARGEST_REHEARSED = 10_000;
/** In milliseconds. */
const LONGEST_REHEARSAL = 25;
const MOST_TRIALS = 4;

export interface Rehearsal {
  steps: number;
  milliseconds: number;
}

/** Runs a small board to its end unseen, if that is quick, to learn its length and its time. */
export function rehearse(engine: Engine, { n, settings }: Plan): Rehearsal | undefined {
  if (n > LARGEST_REHEARSED) return undefined;
  const deadline = performance.now() + LONGEST_REHEARSAL;
  let best: Rehearsal | undefined;
  // The first trials run before the browser has optimised the code, so the fastest counts.
  for (let trial = 0; trial < MOST_TRIALS && performance.now() < deadline; trial++) {
    const { state, milliseconds } = finish(
      timeRun(engine, settings, { limit: deadline - performance.now(), repeats: true }),
    );
    if (state.status === "running") break;
    best = { steps: state.steps, milliseconds: Math.min(milliseconds, best?.milliseconds ?? Infinity) };
  }
  return best;
}

/**
 * Steps a second. A run of unknown length starts slowly, and gets faster the further it goes.
 * `steered` says that it has a crowd or a held temperature, and may go on for far longer than usual.
 */
export function rate(
  speed: Speed,
  n: number,
  steps: number,
  usualSteps: number | undefined,
  steered: boolean,
): number {
  if (typeof speed === "number") return speed;
  if (speed === "max" || n > LARGEST_FOLLOWED) return Infinity;
  if (usualSteps === undefined) return steered ? SLOWEST_STEERED * n : 8 + 1.5 * steps;
  return Math.max(usualSteps / SECONDS_A_RUN, steered ? SLOWEST_STEERED : SLOWEST);
}
