// A run in front of a room. An uphill step comes in three beats, so that the room can be asked first.

import { free } from "../core/engine";
import { shareTime, type Task } from "../core/scheduler";
import { UNITS_A_SLICE } from "../core/timing";
import type { Run, Square } from "../core/types";
import { asRun } from "./mode";
import { type Sentence, tellBeats } from "./narration";
import { LARGEST_FOLLOWED } from "./pace";
import type { Player } from "./player";

const SMALLEST_HUGE = 10_000;

/** A step that is being held back, while the board before it is on show. */
interface Suspense {
  target: Square;
  /** The move, and then its chance. The random number comes with the step itself. */
  beats: Sentence[];
  shown: number;
}

/** A copy of the run, which goes ahead of the one on show. */
interface Scout {
  run: Run;
  /** Does a slice, and gives the step to go to once it is there. */
  find(run: Run): number | undefined;
  /** Whether the run on show is still where it was. */
  isWanted(): boolean;
}

export class Lecture {
  inBeats = true;
  #suspense: Suspense | undefined;
  #scout: Scout | undefined;

  readonly #task: Task = {
    work: () => this.#scoutOn(),
    show: () => this.#scout !== undefined,
  };

  constructor(private readonly player: Player) {}

  /** The step that is held back, unless another command has moved the run since. */
  get #current(): Suspense | undefined {
    return asRun(this.player.mode)?.coming === this.#suspense?.target ? this.#suspense : undefined;
  }

  /** What has been said so far of a step that is held back. */
  get said(): Sentence[] | undefined {
    return this.#current?.beats.slice(0, this.#current.shown);
  }

  get #hasBeats(): boolean {
    const { plan, timeline, mode } = this.player;
    const isHeated = mode.kind === "run" && timeline?.snapshot.temperature !== undefined;
    return this.inBeats && plan.n <= LARGEST_FOLLOWED && isHeated;
  }

  /** A clicker has no key for Play. So this starts a huge board, which has far too many steps to go through. */
  next(): void {
    const { player } = this;
    const { at, isGoing } = player.progress;
    if (player.plan.n >= SMALLEST_HUGE && at === 0 && !isGoing) player.play();
    else this.#nextBeat();
  }

  #nextBeat(): void {
    const { player } = this;
    const suspense = this.#current;
    const step = (player.playback?.destination ?? 0) + 1;
    const isThere = (run: Run) => ["step", "end"].includes(run.advance_to(step, UNITS_A_SLICE));
    if (suspense && suspense.shown < suspense.beats.length) this.#show(suspense.shown + 1);
    else if (suspense || !this.#hasBeats || player.timeline?.ended) player.step(1);
    else this.#send((run) => (isThere(run) ? step : undefined));
  }

  back(): void {
    if (this.#current) this.#show(this.#current.shown - 1);
    else this.player.step(-1);
  }

  /** Goes to the next move uphill, dead end or other setback, or else to the end. */
  skip(): void {
    const steps = this.player.timeline?.steps ?? 0;
    // A step that is held back is itself a move uphill, and is passed.
    const after = this.#current ? steps + 1 : steps;
    this.#send((run) => run.next_event(after, UNITS_A_SLICE));
  }

  stop(): void {
    free(this.#scout?.run);
    this.#scout = undefined;
  }

  #show(shown: number): void {
    if (this.#suspense) this.#suspense.shown = shown;
    this.player.holdBack(shown > 0 ? this.#suspense?.target : undefined);
  }

  #send(find: Scout["find"]): void {
    const { player } = this;
    this.stop();
    player.pause();
    const { playback, plan } = player;
    if (!playback) return;
    const from = playback.destination;
    const isWanted = () => player.plan === plan && !playback.playing && playback.destination === from;
    try {
      this.#scout = { run: new playback.timeline.engine.Run(plan.settings, false), find, isWanted };
    } catch (error) {
      player.settings.refuse(error);
    }
    shareTime([this.#task]);
    player.lane.wake(this.#task);
  }

  #scoutOn(): boolean {
    if (!this.#scout?.isWanted()) this.stop();
    if (!this.#scout) return false;
    const { run, find } = this.#scout;
    const step = find(run);
    if (step === undefined) return true;
    const snapshot = run.snapshot();
    this.stop();
    const { steps, restarts } = snapshot.state;
    const told = this.#hasBeats && steps === step && tellBeats(snapshot, this.player.environment.words);
    // A restart comes between two steps, and the move is tried on the board that it lays out.
    if (told && snapshot.before.length > 0) this.player.seek(step - 1, restarts);
    else this.#goTo(told ? step - 1 : step);
    this.#suspense = told ? { ...told, shown: 1 } : undefined;
    this.#show(1);
    return false;
  }

  #goTo(step: number): void {
    const { player } = this;
    if (step === (player.playback?.destination ?? 0) + 1) player.step(1);
    else player.seek(step);
  }
}
