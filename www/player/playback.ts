// Plays a timeline: forwards at a pace, or straight to a goal.

import type { Environment } from "../core/environment";
import type { Plan, Stop } from "../core/types";
import { Motion } from "./motion";
import { LARGEST_FOLLOWED, rate, type Speed } from "./pace";
import { setbackNow } from "./setback";
import type { Goal, Timeline } from "./timeline";

/** A playing run stops to show its first few collisions, and passes later ones. */
const MOST_DWELLS = 2;
/** At more steps a second than this, queens jump and do not slide. */
const FASTEST_SLIDING = 15;

/** Going back replays the run. With more rows and evaluations than this, it shows its progress. */
const MOST_REPLAYED_UNSEEN = 5_000_000;

export class Playback {
  readonly motion = new Motion();
  playing = false;
  /** What it is working towards: in this frame while it plays, and else until it is there. */
  goal: Goal | undefined;

  /** The steps a second at which the goal was set. A jump has no pace. */
  #rate = Infinity;
  /** The fraction of a step that was due at that pace, and is carried to the next frame. */
  #owed = 0;
  /** Whether the goal comes from the pace, and ends with the frame. */
  #forOneFrame = false;
  #dwells = 0;
  /** Why the latest slice ended, until that has been shown. */
  #stop: Stop | undefined;
  /** Whether the run stands just after its latest step. If not, it may have restarted since. */
  #atStep = true;

  constructor(
    readonly timeline: Timeline,
    private readonly environment: Environment,
  ) {}

  get busy(): boolean {
    return this.isWorking || this.motion.moving;
  }

  /** The step that it is on its way to while paused, or else the one that it is at. */
  get destination(): number {
    return !this.playing && this.goal?.measure === "steps" ? this.goal.amount : this.timeline.steps;
  }

  /** The step to seek, to get to where it is. An ending that comes after a restart lies past its last step. */
  get place(): number {
    const { ended, snapshot, steps, crowd } = this.timeline;
    if (!ended || this.goal) return this.destination;
    const hasRestarted = crowd !== undefined || snapshot.after.some(({ kind }) => kind === "recovery");
    return hasRestarted ? steps + 1 : steps;
  }

  /** Whether it has work to do in the frames to come. */
  get isWorking(): boolean {
    return this.playing || this.goal !== undefined;
  }

  /** Whether it is on its way to a step that is more than one away. */
  get seeking(): boolean {
    return this.destination > this.timeline.steps + 1 && !this.isReplaying;
  }

  /** Whether a board that is too large to follow is worked on as fast as can be. */
  get isFlatOut(): boolean {
    return this.isWorking && this.#rate === Infinity && !this.#followed;
  }

  /** Whether it has gone back to the start, on its way to an earlier step. Until it is there, the page shows the step that it has left. */
  get isReplaying(): boolean {
    return this.timeline.isBehind && this.goal !== undefined;
  }

  get canTurn(): boolean {
    return !this.environment.still && this.#followed;
  }

  get #followed(): boolean {
    return this.timeline.snapshot.state.n <= LARGEST_FOLLOWED;
  }

  play(): void {
    if (this.timeline.ended && !this.isReplaying) this.seek(0);
    this.playing = true;
  }

  pause(): void {
    this.playing = false;
    this.goal = undefined;
    if (this.timeline.isBehind) this.timeline.look();
  }

  /** With `restarts`, it goes on past any restart at that step until there have been so many. */
  seek(step: number, restarts = 0): void {
    const { timeline } = this;
    const single = step === timeline.steps + 1;
    // A restart comes between two steps, so the run may have gone on since it reached this one.
    if (step < timeline.front || (step === timeline.steps && !this.#atStep)) {
      const { n, evaluations } = timeline.snapshot.state;
      timeline.rewind();
      if (n + evaluations > MOST_REPLAYED_UNSEEN) timeline.look();
      this.#dwells = 0;
    }
    this.motion.stop();
    this.headFor({ measure: "steps", amount: step, restarts }, single ? 1 : Infinity);
  }

  headFor(goal: Goal, stepsASecond = Infinity): void {
    this.playing = false;
    this.goal = goal;
    this.#rate = stepsASecond;
    this.#owed = 0;
    this.#forOneFrame = false;
  }

  /** Takes a plan that differs only in `heat`, and brings every run back to where it was. */
  setHeat(plan: Plan): void {
    const { playing, timeline } = this;
    this.headFor({ measure: "steps", amount: timeline.front });
    this.playing = playing;
    timeline.setHeat(plan);
  }

  tick(seconds: number, speed: Speed): void {
    const { snapshot, steps, usualSteps, crowd } = this.timeline;
    this.motion.tick(seconds);
    if (!this.playing || this.motion.dwelling || this.goal) return;
    const isSteered = crowd !== undefined || snapshot.heldAt !== undefined;
    this.#rate = rate(speed, snapshot.state.n, steps, usualSteps, isSteered);
    const due = this.#rate === Infinity ? Infinity : this.#owed + this.#rate * seconds;
    this.#owed = due === Infinity ? 0 : due % 1;
    if (due >= 1) {
      this.goal = { measure: "steps", amount: steps + Math.floor(due) };
      this.#forOneFrame = true;
    }
  }

  /** Does one slice. True if the goal needs more. */
  work(): boolean {
    if (!this.goal) return false;
    const stop = this.timeline.advance(this.goal);
    this.#stop = stop === "collision" && !this.#dwellsNow() ? "budget" : stop;
    this.#atStep = this.#stop === "step" && this.goal.measure === "steps" && !this.goal.restarts;
    if (this.#stop !== "budget") this.goal = undefined;
    return this.goal !== undefined;
  }

  #dwellsNow(): boolean {
    return this.playing && this.#rate < Infinity && this.#dwells < MOST_DWELLS && this.#followed;
  }

  /** Looks at what the work has come to, and starts the animation that goes with it. */
  settle(): void {
    const stop = this.#stop;
    if (!stop) return;
    this.#stop = undefined;
    if (this.isReplaying) return;
    const before = this.timeline.snapshot;
    this.timeline.look();
    // A crowd goes on after the run itself has ended.
    const isNews = !before.ending && before.state.steps !== this.timeline.snapshot.state.steps;
    if (stop === "collision") {
      this.#dwells++;
      this.motion.dwell();
    }
    const hasArrived = stop === "step" ? isNews : stop !== "budget";
    const isJump = !this.playing && this.#rate === Infinity;
    if (hasArrived && !isJump) this.#animate();
    // Steps that did not fit into the frame are not owed, so a slow machine never has to catch up.
    if (this.#forOneFrame) this.goal = undefined;
    if (this.timeline.ended && !this.goal) this.playing = false;
  }

  #animate(): void {
    const { snapshot } = this.timeline;
    const { step, ending } = snapshot;
    const collided = setbackNow(snapshot)?.kind === "collision";
    const moved = step?.action.kind === "move" && step.action.made;
    if (collided || ending?.kind === "solved") this.turn();
    else if (moved && !this.environment.still && this.#rate <= FASTEST_SLIDING) this.motion.slide(this.#rate);
  }

  /** Shows how white comes out of black. */
  turn(): void {
    if (this.canTurn) this.motion.turn();
  }
}
