// Keeps one playback going: it takes its memory, gets its frames, and tells of what comes of them.

import { claim, dropClaim } from "../core/allowance";
import type { Environment } from "../core/environment";
import type { Recording } from "../core/jobs";
import { type Lane, RedrawTimer, shareTime, type Task } from "../core/scheduler";
import type { Plan } from "../core/types";
import type { Speed } from "./pace";
import { Playback } from "./playback";
import { Timeline } from "./timeline";

/** How a run begins. */
export interface Beginning {
  /** The step to go to. */
  step?: number | undefined;
  play?: boolean | undefined;
  /** Whether the reader asked for this run. If not, a large one waits for Play. */
  asked?: boolean;
}

/** What a runner needs of its player. */
interface RunnerOwner {
  speed(): Speed;
  publish(event: "moved" | "changed" | "ended"): void;
  crashed(error: unknown): void;
}

export class Runner {
  /** There is none while a large run waits to be asked for, and after `release`. */
  playback: Playback | undefined;
  /** While there is no playback: how it is to begin, and whether it had one before. */
  waiting: (Beginning & { isReleased?: boolean }) | undefined;

  readonly #timer = new RedrawTimer();
  #endReported = false;

  readonly #task: Task = {
    tick: (seconds) => this.playback?.tick(seconds, this.owner.speed()),
    isUrgent: () => this.playback?.isFlatOut ?? false,
    work: () => this.#guarded((playback) => playback.work()) ?? false,
    show: () => {
      this.#guarded((playback) => playback.settle());
      this.owner.publish("moved");
      const busy = this.playback?.busy ?? false;
      if (!busy || this.playback?.timeline.ended || this.#timer.isDue()) this.report();
      return busy;
    },
  };

  constructor(
    private readonly environment: Environment,
    private readonly lane: Lane,
    private readonly owner: RunnerOwner,
  ) {}

  /** The step that a link needs, to show the same. There is none while it plays. */
  get pausedAt(): number | undefined {
    if (this.playback) return this.playback.playing ? undefined : this.playback.place;
    const wasPlaying = this.waiting?.isReleased && this.waiting.play;
    return wasPlaying ? undefined : this.waiting?.step;
  }

  /** Throws if there is no memory for the new run, and then keeps the old one. */
  start(plan: Plan, { step, play, asked }: Beginning, crowd: number, recording?: Recording): void {
    const { environment } = this;
    const waits = !claim(this, asked ? 0 : plan.memory);
    const timeline = waits ? undefined : new Timeline(environment.engines.get(), plan, crowd, recording);
    // A run that comes back to its ending has already told of it.
    const comesBack = this.waiting?.isReleased && this.waiting.step === step;
    if (!comesBack) this.#endReported = false;
    this.playback?.timeline.free();
    this.playback = timeline && new Playback(timeline, environment);
    this.waiting = waits ? { step, play } : undefined;
    this.drive((playback) => playback.seek(step ?? 0));
    if (play && !this.playback?.timeline.ended) this.playback?.play();
  }

  /** Gives a command one frame's work at once, so that a step is taken by the time that the call returns. */
  drive(command: (playback: Playback) => void): void {
    this.#guarded((playback) => {
      command(playback);
      shareTime([this.#task]);
      playback.settle();
    });
    this.lane.wake(this.#task);
  }

  /** Leaves a command's work to the frames to come. */
  order(command: (playback: Playback) => void): void {
    this.#guarded(command);
    this.lane.wake(this.#task);
  }

  /** Tells of a change, and of an ending once each time that it is reached. */
  report(): void {
    // On the way back to a step, all stays as it was until the run is there.
    if (this.playback?.isReplaying) return;
    const ended = this.playback?.timeline.ended ?? false;
    const isNews = ended && !this.#endReported;
    if (this.playback && (ended || !this.playback.goal)) this.#endReported = ended;
    if (isNews) this.owner.publish("ended");
    this.owner.publish("changed");
  }

  /** Frees the run's memory. */
  release(): void {
    dropClaim(this);
    const { playback } = this;
    if (!playback) return;
    this.waiting = { step: playback.place, play: playback.playing, isReleased: true };
    playback.timeline.free();
    this.playback = undefined;
  }

  /** A run that has crashed is dropped, and Play starts it again. */
  #guarded<Result>(work: (playback: Playback) => Result): Result | undefined {
    try {
      return this.playback && work(this.playback);
    } catch (error) {
      this.release();
      this.waiting = undefined;
      this.owner.crashed(error);
      return undefined;
    }
  }
}
