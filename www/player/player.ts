// One run with its settings, its commands and its subscribers. It knows nothing of the DOM.

import { claim, dropClaim } from "../core/allowance";
import { Camera } from "../core/camera";
import { lookUp } from "../core/entries";
import type { Environment } from "../core/environment";
import { withWordsFor } from "../core/formulation";
import type { Recording } from "../core/jobs";
import type { Refusal } from "../core/refusal";
import { type Lane, RedrawTimer, shareTime, type Task } from "../core/scheduler";
import type { Catalogue, Entries, Formulation, Key, Message, Plan, Sample, Square } from "../core/types";
import { type Display, FIRST_DISPLAY } from "./display";
import { Legend } from "./legend";
import type { Lesson } from "./lessons";
import { Playback } from "./playback";
import { Settings } from "./settings";
import { type Goal, Timeline } from "./timeline";
import { Turn } from "./turn";

/**
 * - `moved`: the board looks different. It can come in every frame.
 * - `changed`: anything may be different. It comes no more often than text can be read.
 * - `stepped`: the reader has taken a single step.
 * - `ended`: the run has reached its end.
 */
export type PlayerEvent = "moved" | "changed" | "stepped" | "ended";

export interface Opening {
  /** The step to open at, paused. */
  step?: number;
  play?: boolean;
  /** Whether the reader asked for this run. If not, a large one waits for Play. */
  asked?: boolean;
}

export const canMoveQueens = ({ n, walk }: Plan, { largestByHand }: Catalogue): boolean =>
  n <= largestByHand && walk !== undefined;

export class Player {
  readonly catalogue: Catalogue;
  readonly environment: Environment;
  readonly settings: Settings;
  readonly turn: Turn;
  /** There is none while a large run waits to be asked for, and after `release`. */
  playback: Playback | undefined;
  /** The step that the run was opened at, until it is moved from there. */
  openedAt: number | undefined;
  camera: Camera;
  display: Readonly<Display> = { ...FIRST_DISPLAY, blocking: false, aim: undefined };
  legend = new Legend();
  /** Somebody else's run, if it plays one back. Its boards cannot be changed. */
  recording: Recording | undefined;

  readonly #subscribers = new Set<(event: PlayerEvent) => void>();
  readonly #timer = new RedrawTimer();
  /** How the next run begins. It plays by itself unless the reader has paused or stepped. */
  #opening: Opening = { asked: true };
  /** The lesson that has last set the display. */
  #lessonShown: Lesson | undefined;
  #previous: { start: string; samples: Sample[] } | undefined;
  #endReported = false;
  /** Where a released run was. */
  #bookmark: Opening | undefined;

  readonly #task: Task = {
    tick: (seconds) => this.playback?.tick(seconds, this.display.speed),
    isUrgent: () => this.playback?.isFlatOut ?? false,
    work: () => this.#guarded((playback) => playback.work()) ?? false,
    show: () => {
      this.#guarded((playback) => playback.settle());
      this.#publish("moved");
      const busy = this.playback?.busy ?? false;
      if (!busy || this.timeline?.ended || this.#timer.isDue()) this.#report();
      return busy;
    },
  };

  constructor(
    page: Environment,
    readonly lane: Lane,
  ) {
    const environment = withWordsFor(() => this.plan.formulation, page);
    this.environment = environment;
    this.catalogue = environment.engines.catalogue;
    this.settings = new Settings(environment.engines, {
      start: (plan) => this.#start(plan, this.#opening),
      settled: () => this.#settled(),
    });
    this.turn = new Turn(this);
    this.camera = new Camera(this.plan.n);
  }

  /** Returns the function that ends the subscription. */
  subscribe(subscriber: (event: PlayerEvent) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  get timeline(): Timeline | undefined {
    return this.playback?.timeline;
  }

  get plan(): Plan {
    return this.settings.plan;
  }

  get refusal(): Refusal | undefined {
    return this.settings.refusal;
  }

  /** The history of the run that this one goes on from. */
  get previous(): Sample[] {
    return lookUp(this.plan.settings, "start") === this.#previous?.start
      ? (this.#previous?.samples ?? [])
      : [];
  }

  get canDrag(): boolean {
    return canMoveQueens(this.plan, this.catalogue);
  }

  get canShowCosts(): boolean {
    return this.plan.n <= this.catalogue.largestWithCosts && this.plan.walk !== undefined;
  }

  get canBlock(): boolean {
    return (
      this.plan.n <= this.catalogue.largestByHand && this.plan.fields.some(({ name }) => name === "blocked")
    );
  }

  /** Starts the run of a link. */
  open(entries: Entries, opening: Opening = {}): void {
    this.#opening = opening;
    this.#lessonShown = undefined;
    this.settings.open(entries);
    // There is always a board to look at.
    if (this.refusal && !this.playback) this.#startAgain(this.settings.salvage(entries), {});
    this.#opening = { play: opening.play, asked: true };
  }

  replay(n: number, formulation: Formulation, recording: Recording): void {
    this.recording = recording;
    this.open(Object.entries({ n: `${n}`, formulation, move: recording.move, white: "none", seed: "0" }), {
      asked: true,
    });
  }

  /** Input that is refused pauses the old run, so that it cannot pass for the new one. */
  #settled(): void {
    const { source, refusal } = this.settings;
    if (refusal) this.playback?.pause();
    // A lesson may turn the costs on, and they go off when it is left.
    const costs = source !== undefined && (source.costs || this.display.costs);
    if (source !== this.#lessonShown) this.display = { ...this.display, costs };
    if (!this.canBlock) this.display = { ...this.display, blocking: false };
    this.#lessonShown = source;
    this.#report();
  }

  #start(plan: Plan, { step, play = false, asked = false }: Opening): void {
    const waits = !claim(this, asked ? 0 : plan.memory);
    const readersTurn = this.display.turn && canMoveQueens(plan, this.catalogue);
    const crowd = plan.walk && !readersTurn ? Math.min(this.display.crowd, plan.largestCrowd) : 0;
    const timeline = waits
      ? undefined
      : new Timeline(this.environment.engines.get(), plan, crowd, this.recording);
    this.timeline?.free();
    this.playback = timeline && new Playback(timeline, this.environment);
    this.openedAt = step;
    this.#endReported = false;
    this.#bookmark = undefined;
    if (plan.n !== this.camera.n) {
      this.camera = new Camera(plan.n);
      this.display = { ...this.display, aim: undefined, found: undefined };
    }
    this.legend = new Legend();
    this.display = { ...this.display, coming: undefined };
    this.#drive((playback) => playback.seek(step ?? 0));
    if (play && !readersTurn && !this.timeline?.ended) this.playback?.play();
  }

  /** Starts a run, but leaves the settings, the link and any refusal as they are. */
  #startAgain(plan: Plan, opening: Opening): void {
    const openedAt = this.openedAt;
    const endReported = this.#endReported;
    try {
      this.#start(plan, opening);
      this.openedAt = openedAt;
      this.#endReported = endReported;
      this.#report();
    } catch (error) {
      this.settings.refuse(error);
    }
  }

  /** It takes the board back from the reader. */
  play(): void {
    this.turn.end();
    this.aimAt(undefined);
    if (this.playback) this.#steer(true, (playback) => playback.play());
    else this.begin(true);
  }

  /** Starts a run that has waited to be asked for. If its link names a step, it pauses there. */
  begin(play = this.openedAt === undefined): void {
    this.open(this.settings.entries, { step: this.openedAt, play, asked: true });
  }

  pause(): void {
    this.#steer(false, (playback) => playback.pause());
  }

  seek(step: number): void {
    this.turn.end();
    this.aimAt(undefined);
    this.#steer(false, (playback) => playback.seek(step));
  }

  /** Goes to the board with the best cost so far. */
  seekBest(): void {
    const { step = 0, restarts } = this.timeline?.snapshot.best ?? {};
    this.#steer(false, (playback) => playback.seek(step, restarts));
  }

  /** As `seek`, but the last step stands for the ending, which can come after a restart at that step. */
  scrub(step: number): void {
    this.seek(step === this.timeline?.lastStep ? step + 1 : step);
  }

  /** Goes one step forwards or back. */
  step(direction: 1 | -1): void {
    if (!this.playback || (direction > 0 && this.timeline?.ended)) return;
    this.seek(Math.max(this.playback.destination + direction, 0));
    if (!this.timeline?.ended) this.#publish("stepped");
  }

  /** Goes on from the same board at this temperature. Returns why it cannot, if `heat` is full. */
  hold(temperature: number): Message | undefined {
    try {
      const plan = this.timeline && this.settings.hold(this.timeline.front, temperature);
      this.openedAt = undefined;
      this.display = { ...this.display, coming: undefined };
      if (plan) this.#drive((playback) => playback.setHeat(plan));
      this.#report();
      return undefined;
    } catch (error) {
      return this.environment.engines.explain(error);
    }
  }

  /** Starts another algorithm on black as it stands, and keeps the history so far for the chart. */
  continueWith(algorithm: string): void {
    const start = this.timeline?.run.as_start();
    const samples = this.timeline?.run.history() ?? [];
    if (!start) return;
    this.#opening = { play: !this.environment.still, asked: true };
    this.settings.continueWith(algorithm, start);
    this.#previous = { start, samples };
  }

  /** The runs start again, so that they all go together. */
  setCrowd(crowd: number): void {
    this.setDisplay({ crowd, turn: false });
    this.openedAt = undefined;
    this.#endReported = false;
    this.#startAgain(this.plan, { play: !this.environment.still, asked: true });
  }

  /** Starts the same run again, paused. */
  restart(): void {
    this.#startAgain(this.plan, { asked: true });
  }

  aimAt(aim: Square | undefined): void {
    const old = this.display.aim;
    if (old?.row !== aim?.row || old?.column !== aim?.column) this.setDisplay({ aim });
  }

  noteKey(key: Key): void {
    if (this.legend.note(key, this.playback?.playing ?? false)) this.#publish("changed");
  }

  /** Works on in the frames to come, until the goal is met. */
  allow(goal: Goal): void {
    this.playback?.headFor(goal);
    this.lane.wake(this.#task);
  }

  showTurn(): void {
    this.playback?.turn();
    this.lane.wake(this.#task);
  }

  setDisplay(changes: Partial<Display>): void {
    this.display = { ...this.display, ...changes };
    this.#publish("changed");
  }

  /** The black queen who is nearest to a place on the board, among so many rows around it. */
  nearestQueen(x: number, y: number, rows: number): Square | undefined {
    return this.timeline?.run.nearest(this.camera.view, x, y, rows);
  }

  look(move: (camera: Camera) => void): void {
    move(this.camera);
    this.#publish("changed");
  }

  #steer(play: boolean, command: (playback: Playback) => void): void {
    this.#opening = { play, asked: true };
    this.openedAt = undefined;
    this.display = { ...this.display, coming: undefined };
    this.#drive(command);
    this.#report();
  }

  /** Gives a command one frame's work at once, so that a step is taken by the time that the call returns. */
  #drive(command: (playback: Playback) => void): void {
    this.#guarded((playback) => {
      command(playback);
      shareTime([this.#task]);
      playback.settle();
    });
    this.lane.wake(this.#task);
  }

  /** A run that has crashed is dropped, and Play starts it again. */
  #guarded<Result>(work: (playback: Playback) => Result): Result | undefined {
    try {
      return this.playback && work(this.playback);
    } catch (error) {
      this.release();
      this.settings.refuse(error);
      return undefined;
    }
  }

  /** Tells the subscribers, and reports an ending once each time that it is reached. */
  #report(): void {
    // On the way back to a step, all stays as it was until the run is there.
    if (this.playback?.isReplaying) return;
    const ended = this.timeline?.ended ?? false;
    const isNews = ended && !this.#endReported;
    if (ended || !this.playback?.goal) this.#endReported = ended;
    if (isNews) this.#publish("ended");
    this.#publish("changed");
  }

  #publish(event: PlayerEvent): void {
    for (const subscriber of this.#subscribers) subscriber(event);
  }

  /** Frees the run's memory. */
  release(): void {
    dropClaim(this);
    if (!this.playback) return;
    const { timeline, playing } = this.playback;
    this.#bookmark = { step: timeline.steps + Number(timeline.ended), play: playing };
    timeline.free();
    this.playback = undefined;
  }

  /** Brings a released run back to where it was. */
  resume(): void {
    if (this.#bookmark) this.#startAgain(this.plan, this.#bookmark);
  }
}
