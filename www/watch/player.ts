// Plays one run: forwards at a pace, or straight to a step. It knows nothing of the DOM.

import { type Engine, free, type Pairs, type Search, WORK_A_FRAME } from "../core/engine";
import type { Snapshot, Stop } from "../core/facts";
import type { Speed } from "../element/options";
import { type Rehearsal, rate, rehearse } from "./pace";

const UNITS_A_SLICE = 10_000;

/** Seconds that the turn of black into white takes, and that a collision then stays on show. */
const TURN = 1.1;
const DWELL = 1.2;
const SLIDE = 0.25;
/** Only so many collisions hold a run up, and only on boards where single queens can be seen. */
const MOST_DWELLS = 2;
const LARGEST_ANIMATED = 200;

export class Player {
  readonly search: Search;
  readonly rehearsal: Rehearsal | undefined;
  snapshot: Snapshot;
  playing = false;
  /** The step that it is on its way to, while paused. */
  goal: number | undefined = 0;
  /** The furthest step so far. */
  reached = 0;

  /** Steps owed at the current pace. */
  #owed = 0;
  #spent = 0;
  #dwells = 0;
  /** Seconds left of each animation. */
  #turning = 0;
  #dwelling = 0;
  #sliding = 0;
  #slideLength = SLIDE;

  constructor(
    readonly engine: Engine,
    pairs: Pairs,
    private readonly still: () => boolean,
  ) {
    this.search = new engine.Search(pairs.flat(), true);
    this.snapshot = this.search.snapshot();
    this.rehearsal = rehearse(engine, pairs, this.n);
  }

  free(): void {
    free(this.search);
  }

  get n(): number {
    return this.snapshot.state.n;
  }

  get steps(): number {
    return this.snapshot.state.steps;
  }

  get ended(): boolean {
    return this.snapshot.state.status !== "running";
  }

  /** The last step that is known of. */
  get length(): number {
    return this.rehearsal?.steps ?? this.reached;
  }

  /** The time that the search took, without the animation and a large board's check. */
  get milliseconds(): number {
    return this.rehearsal?.milliseconds ?? this.#spent;
  }

  /** The share of their way that the moved queens still have to go. */
  get slide(): number {
    return (this.#sliding / this.#slideLength) ** 2;
  }

  /** How far white has turned out of black, from 0 to π, while it is turning. */
  get angle(): number | undefined {
    return this.#turning > 0 ? (Math.PI * (1 + Math.cos((Math.PI * this.#turning) / TURN))) / 2 : undefined;
  }

  get busy(): boolean {
    return this.playing || this.goal !== undefined || this.#turning > 0 || this.#sliding > 0;
  }

  play(): void {
    if (this.ended) this.seek(0);
    this.playing = true;
  }

  pause(): void {
    this.playing = false;
    this.goal = undefined;
  }

  /** Heads for a step. Going back replays the run from its seed, which takes no memory. */
  seek(step: number): void {
    this.playing = false;
    this.#turning = this.#dwelling = this.#sliding = this.#owed = 0;
    if (step < this.steps || (this.ended && step === 0)) {
      this.search.rewind();
      this.snapshot = this.search.snapshot();
      this.#spent = this.#dwells = 0;
    }
    const single = step === this.steps + 1;
    this.goal = step;
    this.#pursue(single);
  }

  showTurn(): void {
    if (!this.still() && this.n <= LARGEST_ANIMATED) this.#turning = TURN;
  }

  frame(seconds: number, speed: Speed): void {
    this.#sliding = Math.max(this.#sliding - seconds, 0);
    this.#turning = Math.max(this.#turning - seconds, 0);
    this.#dwelling = Math.max(this.#dwelling - seconds, 0);
    if (this.goal !== undefined) this.#pursue(false);
    else if (this.playing && this.#dwelling === 0)
      this.#playOn(seconds, rate(speed, this.n, this.steps, this.rehearsal));
    if (this.ended) this.playing = false;
  }

  #pursue(animated: boolean): void {
    const stop = this.#work(this.goal ?? 0, false);
    if (stop !== "budget") this.goal = undefined;
    if (animated) this.#animate(SLIDE);
  }

  #playOn(seconds: number, stepsASecond: number): void {
    const paced = stepsASecond !== Infinity;
    this.#owed += paced ? stepsASecond * seconds : 0;
    const count = paced ? Math.floor(this.#owed) : Infinity;
    if (count === 0) return;
    this.#owed %= 1;
    const dwells = paced && this.#dwells < MOST_DWELLS && this.n <= LARGEST_ANIMATED;
    // The core explains only a step that it is told to stop at: so aim at the last, or take one more.
    const target = Math.min(this.steps + count, Math.max(this.rehearsal?.steps ?? Infinity, this.steps + 1));
    const stop = this.#work(target, dwells);
    if (stop === "budget") this.#work(this.steps + 1, false, 1);
    if (stop === "collision") {
      this.#dwells++;
      this.#dwelling = TURN + DWELL;
    }
    if (stop === "collision" || stop === "end" || stepsASecond <= 15) {
      this.#animate(Math.min(SLIDE, 0.8 / stepsASecond));
    }
  }

  #animate(slide: number): void {
    const { setback, state, step } = this.snapshot;
    const collided = setback?.[0] === state.steps && setback[1].values?.row !== undefined;
    if (collided || state.status === "solved") this.showTurn();
    else if (step?.change?.made && !this.still()) this.#sliding = this.#slideLength = slide;
  }

  #work(target: number, haltAtCollision: boolean, milliseconds = WORK_A_FRAME): Stop {
    const started = performance.now();
    let [stop, now]: [Stop, number] = ["budget", started];
    do {
      const [before, searching] = [now, !this.search.is_checking()];
      stop = this.search.advance_to(target, UNITS_A_SLICE);
      if (stop === "collision" && !haltAtCollision) stop = "budget";
      now = performance.now();
      if (searching) this.#spent += now - before;
    } while (stop === "budget" && now - started < milliseconds);
    this.snapshot = this.search.snapshot();
    this.reached = Math.max(this.reached, this.steps);
    return stop;
  }
}
