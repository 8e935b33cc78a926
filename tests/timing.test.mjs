// The time of a short run, by a coarse clock on a busy machine.

import assert from "node:assert/strict";
import { test } from "node:test";

const TICK = 0.1;
const READING = 0.00001;
/** For so many milliseconds another program has the processor. */
const AWAY = 40;

let now = 0;
performance.now = () => {
  now += READING;
  return TICK * Math.floor(now / TICK);
};

// The page measures the tick once, so it is loaded with this clock in place.
const { source } = await import("./support/source.mjs");

/** Times a run of so many milliseconds, which is interrupted in each of these passes. Pass 0 is no repeat. */
function timed(milliseconds, interrupted) {
  let pass = 0;
  const work = () => {
    now += milliseconds + (interrupted.includes(pass) ? AWAY : 0);
    pass++;
    return false;
  };
  class Run {
    converge = work;
    advance = work;
    convergence = () => [];
    rewind() {}
    state() {}
    free() {}
  }
  return source.finish(source.timeRun({ Run }, [], { limit: 1000, repeats: true })).milliseconds;
}

test("an interruption is no part of a short run's time", () => {
  for (const milliseconds of [0.002, 0.03, 0.1, 0.45, 3]) {
    for (const interrupted of [[], [0], [1], [2], [30], [0, 1], [1, 4, 7]]) {
      const time = timed(milliseconds, interrupted);
      assert.ok(Math.abs(time / milliseconds - 1) < 0.15, `${time} for ${milliseconds}, at ${interrupted}`);
    }
  }
});
