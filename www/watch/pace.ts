// How fast a run is played.

import type { Engine, Pairs } from "../core/engine";
import type { Speed } from "../element/options";

/** Above this many rows there is no step to be followed by eye, and `auto` goes flat out. */
const LARGEST_PACED = 200;
const SECONDS_A_RUN = 8;
const SLOWEST = 1.2;

const LONGEST_REHEARSAL = 20;
/** Browsers round their clocks, so shorter times are measured over several runs. */
const SHORTEST_TIMED = 4;

export interface Rehearsal {
  steps: number;
  milliseconds: number;
}

/** Runs a small board to its end unseen, if that is quick, to learn its length and its time. */
export function rehearse(engine: Engine, pairs: Pairs, n: number): Rehearsal | undefined {
  if (n > 10_000) return undefined;
  const started = performance.now();
  const elapsed = () => performance.now() - started;
  for (let runs = 1; ; runs++) {
    const search = new engine.Search(pairs.flat(), true);
    let running = true;
    while (running && elapsed() < LONGEST_REHEARSAL * runs) running = search.advance(5000);
    const steps = search.steps();
    search.free();
    if (running) return undefined;
    if (elapsed() >= SHORTEST_TIMED) return { steps, milliseconds: elapsed() / runs };
  }
}

/** Steps a second. A run of unknown length starts slowly, and gets faster the further it goes. */
export function rate(speed: Speed, n: number, steps: number, rehearsal: Rehearsal | undefined): number {
  if (typeof speed === "number") return speed;
  if (speed === "max" || n > LARGEST_PACED) return Infinity;
  return rehearsal ? Math.max(rehearsal.steps / SECONDS_A_RUN, SLOWEST) : 8 + 1.5 * steps;
}
