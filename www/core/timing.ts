// Times a run, however short it is.

import { clamp } from "./clamp";
import type { Engine } from "./engine";
import type { Entries, Run, Trial } from "./types";

/** About a millisecond's work. Short calls also let the browser swap in its optimised code. */
export const UNITS_A_SLICE = 10_000;

/** The first timing of a run with so few slices may be mostly the browser's compiling, so it is repeated too. */
const FEW_SLICES = 5;

let tick: number | undefined;

/** Browsers round their clocks, so a run shorter than this many milliseconds is timed over repeats. */
const shortestTimed = (): number => clamp(4 * clockTick(), 1, 20);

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

export interface Timing {
  /** A run's most milliseconds. */
  limit: number;
  /** Whether a run that is too short for the clock is repeated. If not, its time is rough. */
  repeats: boolean;
}

/** Makes a run. It pauses after each slice, and the pauses do not count. */
export function* timeRun(
  engine: Engine,
  settings: Entries,
  { limit, repeats }: Timing,
): Generator<void, Trial> {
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
    const isShort = !running && (slices <= FEW_SLICES || spent < shortestTimed());
    const milliseconds = isShort && repeats ? Math.min(timeRepeats(run), spent + clockTick()) : spent;
    return {
      state: run.state(),
      milliseconds,
      isRough: isShort && !repeats,
      convergence: [...run.convergence()],
    };
  } finally {
    run.free();
  }
}

export type Batch = [runs: Entries[], timing: Timing];

export function* timeRuns(engine: Engine, [runs, timing]: Batch): Generator<void, Trial[]> {
  const trials: Trial[] = [];
  for (const settings of runs) trials.push(yield* timeRun(engine, settings, timing));
  return trials;
}

/** Does all the slices of a piece of work at once. */
export function finish<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
