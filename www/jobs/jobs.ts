// Work that goes to a worker where there is one. A job pauses often, so that frames can do it too.

import { compile, type Engine, Engines, type Pairs } from "../core/engine";
import type { Verdict } from "../core/facts";
import type { State } from "../public";

const UNITS_A_SLICE = 20_000;

export interface Trial {
  status: string;
  /** As `Lab.record` takes them. */
  figures: number[];
}

let tick: number | undefined;

/** Browsers round their clocks, so a run shorter than this is timed over several repeats. */
function shortestTimed(): number {
  if (tick === undefined) {
    const start = performance.now();
    do tick = performance.now() - start;
    while (tick === 0);
  }
  return Math.min(Math.max(4 * tick, 1), 20);
}

function* trial(engine: Engine, [settings, limit]: [Pairs, number]): Generator<void, Trial> {
  const search = new engine.Search(settings.flat(), true);
  try {
    const shortest = shortestTimed();
    let [spent, repeats, running] = [0, 0, false];
    while (running ? spent < limit : spent < shortest) {
      const started = performance.now();
      do {
        if (!running) search.rewind();
        repeats += running ? 0 : 1;
        running = search.advance(UNITS_A_SLICE);
      } while (!running && spent + performance.now() - started < shortest);
      spent += performance.now() - started;
      yield;
    }
    const { status, steps, evaluations, accepted, restarts, conflicts }: State = search.state();
    const figures = [steps, evaluations, accepted, restarts, conflicts, spent / repeats];
    return { status: running ? "out-of-time" : status, figures };
  } finally {
    search.free();
  }
}

function* mark(engine: Engine, [text, options]: [string, Pairs]): Generator<void, Verdict[]> {
  yield;
  const marked = new engine.Marked(text, options.flat());
  const verdicts = marked.verdicts();
  marked.free();
  return verdicts;
}

export const JOBS = { trial, mark };

export type Jobs = typeof JOBS;
export type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[1];
export type Output<Name extends keyof Jobs> =
  ReturnType<Jobs[Name]> extends Generator<void, infer Result> ? Result : never;

export function finish<Result>(job: Generator<void, Result>): Result {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

/** A worker of any other name is somebody else's, who has only loaded the library. */
export const WORKER_NAME = "queens2n jobs";

/** A worker's life: it says that it is ready, and then answers each job with a result or an error. */
export async function serve(): Promise<void> {
  const engines = new Engines();
  const answer = (work: () => unknown) => {
    try {
      postMessage({ result: work() });
    } catch (error) {
      postMessage({ error: engines.explain(error) });
    }
  };
  self.onmessage = ({ data: [name, input] }: MessageEvent<[keyof Jobs, never]>) =>
    answer(() => finish<unknown>(JOBS[name](engines.get(), input)));
  await compile().catch(() => {});
  answer(() => Boolean(engines.get()));
}
