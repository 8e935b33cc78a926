// One run with its crowd, and how far along them we are. It works towards a goal, a slice at a time.

import { type Engine, free } from "../core/engine";
import type { Recording } from "../core/jobs";
import { UNITS_A_SLICE } from "../core/timing";
import type { Crowd, Measure, Plan, Run, Snapshot, Stop } from "../core/types";
import { type Rehearsal, rehearse } from "./pace";

/** So many steps, evaluations or milliseconds from the run's start. */
export interface Goal {
  measure: Measure;
  amount: number;
  /** For steps: at least so many restarts are over. */
  restarts?: number;
}

export class Timeline {
  readonly run: Run;
  /** More runs with the seeds that follow. They share one count of steps with the run. */
  crowd: Crowd | undefined;
  /** The length of the run as it was started, if that is known. The pace comes from it. */
  readonly usualSteps: number | undefined;
  /** The run as it stood at the last `look`. */
  snapshot: Snapshot;
  /** Whether the run has been rewound since. */
  isBehind = false;
  /** The furthest step so far. */
  reached = 0;
  /** Whether the reader has held a temperature in it. */
  isSteered = false;

  #plan: Plan;
  #rehearsal: Rehearsal | undefined;
  #spent = 0;
  /** The step that the run and all its crowd have got to, and the next that they are on their way to. */
  #shared: { step: number; next?: number; ended?: boolean } = { step: 0 };

  constructor(
    readonly engine: Engine,
    plan: Plan,
    readonly crowdSize = 0,
    recording?: Recording,
  ) {
    this.#plan = plan;
    this.run = recording
      ? engine.Run.replay(plan.settings, recording.move, recording.columns, recording.temperatures)
      : new engine.Run(plan.settings, true);
    this.crowd = this.#newCrowd();
    this.snapshot = this.run.snapshot();
    this.#rehearsal = recording
      ? { steps: recording.temperatures.length - 1, milliseconds: 0 }
      : rehearse(engine, plan);
    this.usualSteps = this.#rehearsal?.steps;
    if (recording) this.reached = this.length;
  }

  #newCrowd(): Crowd | undefined {
    return this.crowdSize > 0 ? new this.engine.Crowd(this.#plan.settings, this.crowdSize) : undefined;
  }

  free(): void {
    free(this.run);
    free(this.crowd);
  }

  get steps(): number {
    return this.crowd ? this.#shared.step : this.snapshot.state.steps;
  }

  /** The furthest step that any of its runs may be at now. */
  get front(): number {
    return this.#shared.next ?? (this.crowd ? this.#shared.step : this.run.steps());
  }

  get ended(): boolean {
    return this.crowd ? Boolean(this.#shared.ended) : this.snapshot.ending !== undefined;
  }

  /** The step at which it will end, if that is known. */
  get lastStep(): number | undefined {
    return this.crowd ? undefined : this.#rehearsal?.steps;
  }

  /** The last step that is known of. */
  get length(): number {
    return this.lastStep ?? this.reached;
  }

  /** Whether a new temperature can still make a difference. Heat can free a run that is stuck. */
  get takesHeat(): boolean {
    return !this.ended || this.snapshot.ending?.kind === "stuck";
  }

  /** Whether a crowd has gone on past the end of the run on the board. */
  get isCrowdAlone(): boolean {
    return this.steps > this.snapshot.state.steps;
  }

  /** That of the latest step: the run's, or the crowd's once that goes on alone. */
  get temperature(): number | undefined {
    return (this.isCrowdAlone ? this.crowd?.temperature() : undefined) ?? this.snapshot.temperature;
  }

  /** The search's time so far, without the animation, the crowd and a large board's check. */
  get milliseconds(): number {
    const rehearsal = this.#rehearsal;
    const { state, ending } = this.snapshot;
    if (!rehearsal) return this.#spent;
    return rehearsal.milliseconds * (ending ? 1 : state.steps / Math.max(rehearsal.steps, 1));
  }

  look(): void {
    this.snapshot = this.run.snapshot();
    this.isBehind = false;
    this.reached = Math.max(this.reached, this.steps);
  }

  /** Going back replays the run from its seed, which takes no memory. */
  rewind(): void {
    this.run.rewind();
    free(this.crowd);
    this.crowd = undefined;
    this.#shared = { step: 0 };
    this.#spent = 0;
    this.crowd = this.#newCrowd();
    this.isBehind = true;
  }

  /** Takes a plan that differs only in `heat`, from the front on. Some runs may go back to their start. */
  setHeat(plan: Plan): void {
    this.#plan = plan;
    this.#rehearsal = undefined;
    this.reached = this.front;
    this.isSteered = true;
    this.#shared.ended = false;
    this.run.set_heat(plan.settings);
    this.crowd?.set_heat(plan.settings);
  }

  /** Does one slice. It says "step" when the goal is met. With a crowd, the goal is in steps. */
  advance(goal: Goal): Stop {
    return this.crowd ? this.#advanceAll(this.crowd, goal) : this.#advanceRun(goal);
  }

  /** They all go in short strides, so that they are never far apart. */
  #advanceAll(crowd: Crowd, { amount: goal, restarts }: Goal): Stop {
    const { step } = this.#shared;
    const next = this.#shared.next ?? Math.min(goal, step + 1 + Math.floor(step / 8));
    this.#shared.next = next;
    const stop = this.#advanceRun({ measure: "steps", amount: next, restarts: next < goal ? 0 : restarts });
    if (stop === "budget" || stop === "collision" || !crowd.advance_to(next, UNITS_A_SLICE)) return "budget";
    const last = stop === "end" ? crowd.last_step() : undefined;
    if (last !== undefined) {
      this.#shared = { step: Math.max(last, this.run.steps()), ended: true };
      return "end";
    }
    this.#shared = { step: next };
    return next >= goal ? "step" : "budget";
  }

  #advanceRun(goal: Goal): Stop {
    const started = performance.now();
    const searching = !this.run.is_checking() && (this.isBehind || !this.snapshot.ending);
    const stop = this.#slice(goal);
    if (searching) this.#spent += performance.now() - started;
    return stop;
  }

  #slice({ measure, amount, restarts = 0 }: Goal): Stop {
    const { run } = this;
    const rehearsal = this.#rehearsal;
    switch (measure) {
      case "steps": {
        const stop = run.advance_to(amount, UNITS_A_SLICE);
        if (stop !== "step" || restarts === 0 || run.state().restarts >= restarts) return stop;
        run.try_again();
        return "budget";
      }
      case "evaluations": {
        const owed = Math.ceil(amount - run.evaluations());
        return owed > 0 ? run.advance_to(Infinity, Math.min(owed, UNITS_A_SLICE)) : "step";
      }
      case "time":
        // A run that is too short for the clock is paced by what it took over many repeats.
        if (rehearsal) {
          const share = amount / rehearsal.milliseconds;
          return run.advance_to(share < 1 ? Math.floor(share * rehearsal.steps) : Infinity, UNITS_A_SLICE);
        }
        return this.#spent < amount ? run.advance_to(Infinity, UNITS_A_SLICE) : "step";
    }
  }
}
