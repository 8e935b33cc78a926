// How fast a run is played.

import type { Engine, Pairs } from "../core/engine";
import type { Speed } from "../element/options";

/** Above this many rows there is no step to be followed by eye, and `auto` goes flat out. */
const LARGEST_PACED = 200;
const SECONDS_A_RUN = 8;
const SLOWEST = 1.2;

/** In milliseconds. */
const LONGEST_REHEARSAL = 25;
const BATCHES = 4;
/** Browsers round their clocks, so shorter times are measured over several runs. */
const SHORTEST_TIMED = 4;

export interface Rehearsal {
  steps: number;
  milliseconds: number;
}

/** Runs a small board to its end unseen, if that is quick, to learn its length and its time. */
export function rehearse(engine: Engine, pairs: Pairs, n: number): Rehearsal | undefined {
  if (n > 10_000) return undefined;
  const search = new engine.Search(pairs.flat(), true);
  const deadline = performance.now() + LONGEST_REHEARSAL;
  let best: Rehearsal | undefined;
  // The first batches run before the browser has optimised the code, so the fastest counts.
  for (let batch = 0; batch < BATCHES && (batch === 0 || performance.now() < deadline); batch++) {
    const started = performance.now();
    let [runs, running] = [0, false];
    do {
      if (!running) search.rewind();
      running = search.advance(5000);
      if (!running) runs++;
    } while (running ? performance.now() < deadline : performance.now() - started < SHORTEST_TIMED);
    if (running) break;
    const milliseconds = Math.min((performance.now() - started) / runs, best?.milliseconds ?? Infinity);
    best = { steps: search.steps(), milliseconds };
  }
  search.free();
  return best;
}

/** Steps a second. A run of unknown length starts slowly, and gets faster the further it goes. */
export function rate(speed: Speed, n: number, steps: number, rehearsal: Rehearsal | undefined): number {
  if (typeof speed === "number") return speed;
  if (speed === "max" || n > LARGEST_PACED) return Infinity;
  return rehearsal ? Math.max(rehearsal.steps / SECONDS_A_RUN, SLOWEST) : 8 + 1.5 * steps;
}
