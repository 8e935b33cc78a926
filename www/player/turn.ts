// Your turn: the moves that the reader makes by hand. Each starts a new run from the board that it leaves.

import type { Lane, Task } from "../core/scheduler";
import type { Message, Sample, Square } from "../core/types";
import { costAt } from "./neighbours";
import type { Timeline } from "./timeline";

/** The seconds from one move to the next, when they are replayed. */
const REPLAY_PACE = 0.8;

/** What a turn needs of its player. */
export interface Table {
  readonly lane: Lane;
  timeline(): Timeline | undefined;
  /** Starts a paused run from these columns. */
  layOut(start: string): void;
  changed(): void;
}

/** A board that the reader has been at. */
interface Visit {
  start: string;
  cost: number;
  pairs: number;
  /** The lowest cost that any move from the board before gave. */
  lowest?: number;
}

/** All the boards of a turn, and the index of the one that is shown. It has none before the first move. */
export interface Moves {
  boards: Visit[];
  at: number;
}

export class Turn {
  readonly kind = "turn";
  isReplaying = false;
  #waited = 0;

  readonly #replay: Task = {
    tick: (seconds) => {
      this.#waited += seconds;
      if (!this.isReplaying || this.#waited < REPLAY_PACE) return;
      this.#waited = 0;
      this.isReplaying = this.count + 1 < this.length;
      this.#show(this.count + 1);
    },
    show: () => this.isReplaying,
  };

  constructor(
    private readonly table: Table,
    private made: Moves = { boards: [], at: 0 },
  ) {}

  get moves(): Moves {
    return this.made;
  }

  /** Takes them as having led to the board as it stands, as after a reload. */
  restore(moves: Moves): void {
    this.made = moves;
  }

  /** The moves that led to the board as it stands. */
  get count(): number {
    return this.moves.at;
  }

  /** Those and the moves that were taken back. A new move takes their place. */
  get length(): number {
    return Math.max(this.moves.boards.length - 1, 0);
  }

  /** The lowest cost so far. It is infinite before the first move. */
  get best(): number {
    return Math.min(...this.moves.boards.slice(0, this.count + 1).map(({ cost }) => cost));
  }

  /** The attacking pairs at the start and after each move. */
  get history(): Sample[] {
    const counts = this.length > 0 ? this.moves.boards.map((board) => board.pairs) : [this.#pairs];
    return counts.map((pairs, step) => ({ step, pairs, evaluations: 0, temperature: undefined }));
  }

  /** What there is to say of the latest move. */
  get answer(): Message | undefined {
    const { cost = 0, lowest } = this.moves.boards[this.count] ?? {};
    if (lowest === undefined) return undefined;
    return { key: cost === lowest ? "turn.best" : "turn.not-best", values: { cost, best: lowest } };
  }

  get #pairs(): number {
    return this.table.timeline()?.snapshot.state.conflicts ?? 0;
  }

  /** Moves the queen of the square's row there, if that is a move. */
  move(square: Square): void {
    const run = this.table.timeline()?.run;
    const start = run?.as_start();
    const after = run?.as_start(square);
    const here = run?.neighbours();
    const cost = here && costAt(here, square);
    if (!start || !after || !here || cost === undefined) return;
    const first = { start, cost: here.cost, pairs: this.#pairs };
    const before = this.length > 0 ? this.moves.boards.slice(0, this.count + 1) : [first];
    const lowest = Math.min(...here.moves.map((move) => move.cost));
    this.isReplaying = false;
    this.table.layOut(after);
    // Once black is solved, the run's pairs may be white's.
    const visit = { start: after, cost, pairs: cost === 0 ? 0 : this.#pairs, lowest };
    this.made = { boards: [...before, visit], at: before.length };
    this.table.changed();
  }

  /** Shows the board after so many moves. The later ones are kept. */
  goTo(count: number): void {
    this.isReplaying = false;
    this.#show(count);
  }

  replay(): void {
    this.#waited = 0;
    this.isReplaying = this.length > 0;
    this.#show(0);
    this.table.lane.wake(this.#replay);
  }

  pause(): void {
    this.isReplaying = false;
  }

  #show(count: number): void {
    const board = this.moves.boards[count];
    if (!board) return;
    this.made = { ...this.moves, at: count };
    this.table.layOut(board.start);
  }
}
