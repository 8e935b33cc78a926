// Times a run, however short it is.

import type { Engine } from "./engine";
import type { Entries, Run, Trial } from "./types";

/** About a millisecond's work. Short calls also let the browser swap in its optimised code. */
export const UNITS_A_SLICE = 10_000;

let tick: number | undefined;

/** Browsers round their clocks, so a run shorter than this many milliseconds is timed over repeats. */
const shortestTimed = (): number => Math.min(Math.max(4 * clockTick(), 1), 20);

function clockTick(): number {
  if (tick === undefined) {
    const start = performance.now();
    do tick = performance.now() - start;
    while (tick === 0);
  }
  return tick;
}

/** Repeats a run that is too short for the clock, and gives the time of one. */
function timeRepeats(run: Run): number {
  const started = performance.now();
  for (let repeats = 1; ; repeats++) {
    run.rewind();
    while (run.advance(UNITS_A_SLICE));
    const spent = performance.now() - started;
    if (spent >= shortestTimed()) return spent / repeats;
  }
}

/** Makes a run, for at most `limit` milliseconds. It pauses after each slice, and the pauses do not count. */
export function* timeRun(engine: Engine, [settings, limit]: [Entries, number]): Generator<void, Trial> {
  const run = new engine.Run(settings, true);
  try {
    let spent = 0;
    let slices = 0;
    let running = true;
    while (running && spent < limit) {
      const started = performance.now();
      running = run.converge(UNITS_A_SLICE);
      spent += performance.now() - started;
      slices++;
      yield;
    }
    // Another program may take the processor during either timing, so the lower counts.
    const isShort = !running && (slices === 1 || spent < shortestTimed());
    const milliseconds = isShort ? Math.min(timeRepeats(run), spent + clockTick()) : spent;
    return { state: run.state(), milliseconds, convergence: [...run.convergence()] };
  } finally {
    run.free();
  }
}

/** Does all the slices of a piece of work at once. */
export function finish<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
