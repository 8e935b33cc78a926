// Times a run, however short it is.

import { sum } from "d3-array";
import { clamp } from "./clamp";
import type { Engine } from "./engine";
import type { Entries, Run, Trial } from "./types";

/** About a millisecond's work. Short calls also let the browser swap in its optimised code. */
export const UNITS_A_SLICE = 10_000;

/** The first timing of a run with so few slices may be mostly the browser's compiling, so it is repeated too. */
const FEW_SLICES = 5;

/** The clock's rounding adds less than so many ticks to a time. */
const ROUNDING = 2.5;

/** A clock that ticks unevenly makes every round of repeats look disturbed. After so many, all of them count. */
const MOST_ROUNDS = 50;

let tick: number | undefined;

/** Browsers round their clocks, so a run shorter than this many milliseconds is timed over repeats. */
const shortestTimed = (): number => clamp(4 * clockTick(), 1, 20);

function nextTick(): number {
  const start = performance.now();
  let now = start;
  while (now === start) now = performance.now();
  return now - start;
}

/** It is the shorter of two, as another program may take the processor during one. */
function clockTick(): number {
  tick ??= Math.min(nextTick(), nextTick());
  return tick;
}

/** Repeats a run for so many milliseconds, and gives the time of each repeat as the clock shows it. */
function repeatFor(run: Run, milliseconds: number): number[] {
  const laps: number[] = [];
  const started = performance.now();
  let last = started;
  while (last - started < milliseconds) {
    run.rewind();
    while (run.advance(UNITS_A_SLICE));
    const now = performance.now();
    laps.push(now - last);
    last = now;
  }
  return laps;
}

/** All repeats do the same work. So in one that took far longer than the middle one, another program had the processor. */
function undisturbed(laps: number[]): number[] {
  const middle = Float64Array.from(laps).sort()[Math.floor((laps.length - 1) / 2)] ?? 0;
  const longest = 2 * middle + ROUNDING * clockTick();
  return laps.filter((lap) => lap <= longest);
}

/** Repeats a run that is too short for the clock, and gives the time of one. */
function timeRepeats(run: Run): number {
  let laps: number[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    laps = laps.concat(repeatFor(run, shortestTimed()));
    const counted = undisturbed(laps);
    const spent = sum(counted);
    // A single repeat has none to be compared with.
    const isEnough = laps.length > 1 && spent > 0.9 * shortestTimed();
    if (isEnough) return spent / counted.length;
  }
  return sum(laps) / laps.length;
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
    const isShort = !running && (slices <= FEW_SLICES || spent < shortestTimed());
    const milliseconds = isShort && repeats ? timeRepeats(run) : spent;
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
