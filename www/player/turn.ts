// Your turn: the moves that the reader makes by hand. Each starts a new run from the board that it leaves.

import type { Message, Plan, Sample, Square } from "../core/types";
import type { Display } from "./display";
import { movesTo } from "./neighbours";
import type { Settings } from "./settings";
import type { Timeline } from "./timeline";

/** What a turn needs of its player. */
export interface Owner {
  readonly settings: Settings;
  readonly timeline: Timeline | undefined;
  readonly display: Readonly<Display>;
  readonly canDrag: boolean;
  setDisplay(changes: Partial<Display>): void;
  /** Starts the same run again, paused. */
  restart(): void;
}

/** A board that a move was made from. */
interface Left {
  start: string;
  cost: number;
  pairs: number;
}

/** The board before each move so far, and what was said of the last. */
export interface Moves {
  left: Left[];
  answer?: Message;
}

export class Turn {
  #made: Moves = { left: [] };
  /** The plan that they led to. With any other, they no longer count. */
  #plan: Plan | undefined;

  constructor(private readonly owner: Owner) {}

  /** Whether the reader has the board. The run then does not play, and has no crowd. */
  get active(): boolean {
    return this.owner.display.turn && this.owner.canDrag;
  }

  get moves(): Moves {
    return this.#plan === this.owner.settings.plan ? this.#made : { left: [] };
  }

  /** Takes them as having led to the board as it stands. */
  set moves(moves: Moves) {
    this.#made = moves;
    this.#plan = this.owner.settings.plan;
  }

  get count(): number {
    return this.moves.left.length;
  }

  /** The lowest cost before the board as it stands. */
  get best(): number {
    return Math.min(...this.moves.left.map(({ cost }) => cost));
  }

  /** The attacking pairs at the start and after each move. */
  get history(): Sample[] {
    const pairs = [...this.moves.left.map((board) => board.pairs), this.#pairs];
    return pairs.map((pairs, step) => ({ step, pairs, evaluations: 0, temperature: undefined }));
  }

  get #pairs(): number {
    return this.owner.timeline?.snapshot.state.conflicts ?? 0;
  }

  get answer(): Message | undefined {
    return this.moves.answer;
  }

  /** Gives the board to the reader: as it stands, or at its start once black is solved. */
  take(): void {
    const { owner } = this;
    const { run, snapshot } = owner.timeline ?? {};
    const start = snapshot?.state.steps && snapshot.state.status !== "solved" ? run?.as_start() : undefined;
    owner.setDisplay({ turn: true, blocking: false });
    if (start) this.#goTo(start, this.moves.left);
    else owner.restart();
  }

  /** Gives the board back to the algorithm, and to any crowd. */
  end(): void {
    const { owner, active } = this;
    if (owner.display.turn) owner.setDisplay({ turn: false, aim: undefined });
    if (active && owner.display.crowd > 0) owner.restart();
  }

  /** Moves the queen of the square's row there, if that is a move. A queen can be dragged out of turn too. */
  move(square: Square): void {
    const run = this.owner.timeline?.run;
    const start = run?.as_start();
    const after = run?.as_start(square);
    const here = run?.neighbours();
    const cost = here?.moves.find((move) => movesTo(move, square))?.cost;
    if (!start || !after || !here || cost === undefined) return;
    const best = Math.min(...here.moves.map((move) => move.cost));
    const answer = { key: cost === best ? "turn.best" : "turn.not-best", values: { cost, best } };
    this.#goTo(after, [...this.moves.left, { start, cost: here.cost, pairs: this.#pairs }], answer);
  }

  /** Takes back the last so many moves. */
  undo(moves = 1): void {
    const { left } = this.moves;
    const first = left.at(-moves);
    if (first) this.#goTo(first.start, left.slice(0, -moves));
  }

  #goTo(start: string, left: Left[], answer?: Message): void {
    this.owner.settings.change("start", start);
    this.moves = { left, answer };
  }
}
