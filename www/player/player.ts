// One run with its settings, its mode, its commands and its subscribers. It knows nothing of the DOM.

import { lookUp, sameEntries, toHash } from "../core/entries";
import type { Environment } from "../core/environment";
import { withWordsFor } from "../core/formulation";
import type { Recording } from "../core/jobs";
import type { Lane } from "../core/scheduler";
import type { Catalogue, Entries, Formulation, Message, Plan, Square } from "../core/types";
import { canBlock, canMoveQueens } from "./abilities";
import { asRun, asTurn, type Mode } from "./mode";
import type { Playback } from "./playback";
import { type Beginning, Runner } from "./runner";
import { Settings } from "./settings";
import { Sight } from "./sight";
import type { Goal, Timeline } from "./timeline";
import { type Moves, type Table, Turn } from "./turn";

/**
 * - `moved`: the board looks different. It can come in every frame.
 * - `changed`: anything may be different. It comes no more often than text can be read.
 * - `stepped`: the reader has taken a single step.
 * - `ended`: the run has reached its end.
 * - `replaced`: the reader has put another run in the place of the one before, and may want that one back.
 */
export type PlayerEvent = "moved" | "changed" | "stepped" | "ended" | "replaced";

/** All that a link holds of a run, beside its settings. */
export interface Standing {
  /** The step that it is paused at. */
  step: number | undefined;
  /** How many more runs go along. */
  crowd: number;
  /** Whether the reader makes the moves. */
  turn: boolean;
}

export type Opening = Beginning & Partial<Standing>;

/** How far it is along the run's steps, or along the reader's moves. */
export interface Progress {
  at: number;
  length: number;
  isGoing: boolean;
}

export class Player {
  readonly catalogue: Catalogue;
  readonly environment: Environment;
  readonly settings: Settings;
  readonly sight: Sight;

  readonly #runner: Runner;
  readonly #table: Table;
  readonly #subscribers = new Set<(event: PlayerEvent) => void>();
  /** The moves of each turn that was left, by the settings that they had led to. */
  readonly #leftTurns = new Map<string, Moves>();
  #mode: Mode = { kind: "run" };
  #crowd = 0;
  /** Whether the run of a new setting plays by itself. It does, unless the reader has paused or stepped. */
  #playsOn = false;
  #opened: { entries: Entries; opening: Opening } = { entries: [], opening: {} };

  constructor(
    page: Environment,
    readonly lane: Lane,
  ) {
    const changed = () => this.#publish("changed");
    this.environment = withWordsFor(() => this.plan.formulation, page);
    this.catalogue = page.engines.catalogue;
    this.settings = new Settings(page.engines, {
      start: (plan) => this.#replace(plan, { play: this.#playsOn }, this.#sameModeFor(plan)),
      settled: () => this.#settled(),
    });
    this.sight = new Sight(this.plan.n, changed);
    this.#runner = new Runner(this.environment, lane, {
      speed: () => this.sight.display.speed,
      publish: (event) => this.#publish(event),
      crashed: (error) => this.settings.refuse(error),
    });
    const stayInTurn = (plan: Plan) => this.#start(plan, { asked: true }, this.#mode);
    this.#table = {
      lane,
      timeline: () => this.timeline,
      layOut: (start) => this.settings.change("start", start, stayInTurn),
      changed,
    };
  }

  /** Returns the function that ends the subscription. */
  subscribe(subscriber: (event: PlayerEvent) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  get mode(): Mode {
    return this.#mode;
  }

  get plan(): Plan {
    return this.settings.plan;
  }

  /** There is none while a large run waits to be asked for, and after `release`. */
  get playback(): Playback | undefined {
    return this.#runner.playback;
  }

  get timeline(): Timeline | undefined {
    return this.playback?.timeline;
  }

  get standing(): Standing {
    const turn = this.#mode.kind === "turn" || asRun(this.#mode)?.lacksTurn === true;
    return { step: this.#runner.pausedAt, crowd: this.#crowd, turn };
  }

  get progress(): Progress {
    const { playback } = this;
    const turn = asTurn(this.#mode);
    if (turn) return { at: turn.count, length: turn.length, isGoing: turn.isReplaying };
    const isGoing = Boolean(playback?.playing || playback?.seeking);
    return { at: playback?.destination ?? 0, length: playback?.timeline.length ?? 0, isGoing };
  }

  /** Whether its settings are no longer those that it was opened with. */
  get isEdited(): boolean {
    return !sameEntries(this.settings.entries, this.#opened.entries);
  }

  /** Starts the run of a link. */
  open(entries: Entries, opening: Opening = {}): void {
    const { settings } = this;
    this.#playsOn = opening.play ?? false;
    settings.open(entries, (plan) =>
      this.#start(plan, opening, this.#modeFor(plan, opening.turn), opening.crowd ?? 0),
    );
    // There is always a board to look at.
    if (settings.isLinkRefused && !this.playback)
      this.#restart({}, { kind: "run" }, settings.salvage(entries));
    // A lesson's name alone stands for its first run, with the costs if its text speaks of them.
    const isNameAlone = entries.length === 1 && lookUp(entries, "lesson") !== undefined;
    if (isNameAlone && settings.lesson?.costs) this.sight.set({ costs: true });
    this.#opened = { entries: settings.entries, opening };
  }

  /** Goes back to the link that it was opened with. */
  reopen(): void {
    this.#publish("replaced");
    this.open(this.#opened.entries, { ...this.#opened.opening, asked: true });
  }

  /** Takes other settings altogether, with no crowd and no turn. */
  show(entries: Entries, play: boolean): void {
    this.#playsOn = play;
    this.settings.replace(entries, (plan) => this.#replace(plan, { play }, { kind: "run" }, 0));
  }

  replay(n: number, formulation: Formulation, recording: Recording): void {
    const entries = Object.entries({
      n: `${n}`,
      formulation,
      move: recording.move,
      white: "none",
      seed: "0",
    });
    this.settings.open(entries, (plan) => this.#start(plan, { asked: true }, { kind: "replay", recording }));
  }

  /** Starts a run that has waited to be asked for. If its link names a step, it pauses there. */
  begin(play = this.#runner.waiting?.step === undefined): void {
    this.open(this.settings.entries, { ...this.standing, play, asked: true });
  }

  /** It takes the board back from the reader. A board that the reader has solved replays the reader's moves. */
  play(): void {
    const turn = asTurn(this.#mode);
    if (turn?.length && this.timeline?.ended) turn.replay();
    else if (this.playback) this.#steer(true, (playback) => playback.play());
    else this.begin(true);
  }

  pause(): void {
    asTurn(this.#mode)?.pause();
    this.#playsOn = false;
    this.holdBack(undefined);
    this.#runner.drive((playback) => playback.pause());
    this.#runner.report();
  }

  /** Goes to a step of the algorithm's run. With `restarts`, it goes on past any restart there until there have been so many. */
  seek(step: number, restarts = 0): void {
    this.#steer(false, (playback) => playback.seek(step, restarts));
  }

  /** Goes to a place of `progress`. The last step stands for the ending, which can come after a restart at that step. */
  scrub(at: number): void {
    if (this.#mode.kind === "turn") this.#mode.goTo(at);
    else this.seek(at > 0 && at === this.timeline?.lastStep ? at + 1 : at);
  }

  /** Goes one place forwards or back. Past the reader's last move, the algorithm takes a step. */
  step(direction: 1 | -1): void {
    const turn = asTurn(this.#mode);
    if (turn && (direction < 0 || turn.count < turn.length)) {
      turn.goTo(turn.count + direction);
    } else if (this.playback && (direction < 0 || !this.timeline?.ended)) {
      this.seek(Math.max(this.playback.destination + direction, 0));
      if (!this.timeline?.ended) this.#publish("stepped");
    }
  }

  /** Goes on from the same board at this temperature, unless it is too late. Returns why not, if `heat` is full. */
  hold(temperature: number): Message | undefined {
    const { timeline } = this;
    if (!timeline?.takesHeat || this.#mode.kind === "turn") return undefined;
    try {
      const plan = this.settings.hold(timeline.front, temperature);
      if (!timeline.isSteered || timeline.front < timeline.reached) this.#publish("replaced");
      this.holdBack(undefined);
      this.#runner.drive((playback) => playback.setHeat(plan));
      this.#runner.report();
      return undefined;
    } catch (error) {
      return this.environment.engines.explain(error);
    }
  }

  /** Starts another algorithm on black as it stands, and keeps the history so far for the chart. */
  continueWith(algorithm: string): void {
    const columns = this.timeline?.run.as_start();
    if (!columns) return;
    const mode: Mode = { kind: "run", previous: this.timeline?.run.history() ?? [] };
    const play = !this.environment.still;
    this.#playsOn = play;
    this.settings.continueWith(algorithm, columns, (plan) => this.#replace(plan, { play }, mode));
  }

  /** A crowd starts with the run, and plays, so that it can be seen. Without one, the reader goes on as before. */
  setCrowd(crowd: number): void {
    this.#crowd = crowd;
    this.#publish("replaced");
    if (crowd > 0) this.#restart({ play: !this.environment.still, asked: true }, { kind: "run" });
    else this.#restart({ play: this.#playsOn, asked: true }, this.#sameModeFor(this.plan));
  }

  /** Gives the board to the reader: as it stands, or at its start once black is solved. */
  takeTurn(): void {
    const { timeline } = this;
    if (!timeline || this.#mode.kind === "turn" || !canMoveQueens(this.plan, this.catalogue)) return;
    const { steps, status } = timeline.snapshot.state;
    const columns = steps > 0 && status !== "solved" ? timeline.run.as_start() : undefined;
    const start = (plan: Plan) => this.#replace(plan, {}, this.#modeFor(plan, true));
    if (columns) this.settings.change("start", columns, start);
    else this.settings.replace(this.settings.entries, start);
  }

  /** Moves the queen of the square's row there. Out of turn, that makes the run's first board. */
  moveQueen(square: Square): void {
    const columns = this.timeline?.run.as_start(square);
    if (this.#mode.kind === "turn") this.#mode.move(square);
    else if (columns) this.settings.change("start", columns);
  }

  /** Says whether a click blocks a square. */
  setBlocking(on: boolean): void {
    const isOn = this.#mode.kind === "blocking";
    if (on === isOn) return;
    if (on && !canBlock(this.plan, this.catalogue)) return;
    this.#giveBoardBack();
    this.#enter({ kind: on ? "blocking" : "run" });
    this.pause();
  }

  /** Shows the move that the next step will try, or stops that. */
  holdBack(coming: Square | undefined): void {
    if (this.#mode.kind !== "run") return;
    this.#mode = { ...this.#mode, coming };
    this.#publish("changed");
  }

  /** Works on in the frames to come, until the goal is met. */
  allow(goal: Goal): void {
    this.#runner.order((playback) => playback.headFor(goal));
  }

  /** Shows how white comes out of black. */
  showWhite(): void {
    this.#runner.order((playback) => playback.turn());
  }

  /** Frees the run's memory. */
  release(): void {
    asTurn(this.#mode)?.pause();
    this.#runner.release();
  }

  /** Brings a released run back to where it was. */
  resume(): void {
    const { waiting } = this.#runner;
    if (waiting?.isReleased) this.#restart(waiting, this.#mode);
  }

  /** A turn that comes back to where it was left has its moves again. */
  #modeFor(plan: Plan, wantsTurn = false): Mode {
    if (!wantsTurn) return { kind: "run" };
    if (!canMoveQueens(plan, this.catalogue)) return { kind: "run", lacksTurn: true };
    this.#keepMoves();
    return new Turn(this.#table, this.#leftTurns.get(toHash(plan.settings)));
  }

  /** The reader goes on as before, if the new settings allow that. */
  #sameModeFor(plan: Plan): Mode {
    const staysBlocking = this.#mode.kind === "blocking" && canBlock(plan, this.catalogue);
    return staysBlocking ? this.#mode : this.#modeFor(plan, this.standing.turn);
  }

  #keepMoves(): void {
    const turn = asTurn(this.#mode);
    if (turn?.length) this.#leftTurns.set(toHash(this.plan.settings), turn.moves);
  }

  #enter(mode: Mode): void {
    if (mode === this.#mode) return;
    asTurn(this.#mode)?.pause();
    this.#keepMoves();
    this.#mode = mode;
  }

  /** Throws if there is no memory for it. Only the algorithm's own run has a crowd, or plays by itself. */
  #start(plan: Plan, beginning: Beginning, mode: Mode, crowd = this.#crowd): void {
    const runs = plan.walk && mode.kind !== "turn" ? Math.min(crowd, plan.largestCrowd) : 0;
    const play = beginning.play && mode.kind === "run";
    const recording = mode.kind === "replay" ? mode.recording : undefined;
    this.#runner.start(plan, { ...beginning, play }, runs, recording);
    this.#crowd = crowd;
    this.#enter(mode);
    this.sight.fit(plan.n);
  }

  /** As `start`, for a run that the reader has asked for in the place of another. */
  #replace(plan: Plan, beginning: Beginning, mode: Mode, crowd = this.#crowd): void {
    this.#start(plan, { ...beginning, asked: true }, mode, crowd);
    this.#publish("replaced");
  }

  /** As `start`, but it leaves the settings and any refusal as they are. */
  #restart(beginning: Beginning, mode: Mode, plan = this.plan): void {
    try {
      this.#start(plan, beginning, mode);
      this.#runner.report();
    } catch (error) {
      this.settings.refuse(error);
    }
  }

  /** Input that is refused pauses the old run, so that it cannot pass for the new one. */
  #settled(): void {
    if (this.settings.refusals.length > 0) this.playback?.pause();
    this.#runner.report();
  }

  /** Ends a turn or the blocking of squares. After a turn, a crowd starts from the reader's board too. */
  #giveBoardBack(): void {
    const mode = this.#mode;
    if (mode.kind === "replay") return;
    const run: Mode = { kind: "run", previous: asRun(mode)?.previous };
    if (mode.kind === "turn") this.#publish("replaced");
    if (mode.kind === "turn" && this.#crowd > 0) this.#restart({ asked: true }, run);
    else this.#enter(run);
  }

  #steer(play: boolean, command: (playback: Playback) => void): void {
    this.#giveBoardBack();
    this.sight.aimAt(undefined);
    this.#playsOn = play;
    this.#runner.drive(command);
    this.#runner.report();
  }

  #publish(event: PlayerEvent): void {
    for (const subscriber of this.#subscribers) subscriber(event);
  }
}
