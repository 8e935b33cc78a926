// Local search as students write it, right or with one bug. Each seed has its own size and habits.

import { neighbours, pairs } from "../support/recount.mjs";

const FORMS = [
  ({ step, cost, T, board }) => `step ${step} cost ${cost}${T ? ` T ${T}` : ""} board [${board.join(", ")}]`,
  ({ step, cost, T, board }) =>
    `Iteration ${step}: ${board.join(" ")} h=${cost}${T ? ` temp=${T.toFixed(3)}` : ""}`,
  ({ cost, T, board }) =>
    `${T ? `Temperature: ${T.toPrecision(4)}, ` : ""}Conflicts: ${cost}, State: (${board})`,
];

class Program {
  lines = [];
  boards = [];
  #state;

  constructor(seed, habits) {
    this.#state = Math.imul(seed, 0x9e3779b1);
    this.n = this.oneOf([6, 8, 8, 8, 10, 12]);
    this.move = this.oneOf(["swap", "shift"]);
    this.pick = this.oneOf(["any", "attacked"]);
    this.form = this.oneOf(FORMS);
    this.base = this.oneOf([0, 1]);
    this.printsRejected = this.oneOf([true, false]);
    this.mayStay = this.oneOf([true, false]);
    this.first = this.oneOf([0.5, 1, 2, 10, 100]);
    this.last = this.oneOf([0.19, 0.05, 0.001]);
    this.steps = this.oneOf([60, 300, 1000]);
    Object.assign(this, habits);
  }

  /** Mulberry32. */
  random() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), 1 | this.#state);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), 61 | bits);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  below = (bound) => Math.floor(this.random() * bound);

  oneOf(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  newBoard() {
    const free = Array.from({ length: this.n }, (_, column) => column);
    const draw = () =>
      this.move === "swap" ? free.splice(this.below(free.length), 1)[0] : this.below(this.n);
    return Array.from({ length: this.n }, draw);
  }

  cost(board) {
    return pairs(this.bug === "last-queen-not-counted" ? board.slice(0, -1) : board);
  }

  show(step, board, T, cost = this.cost(board)) {
    this.board = board;
    this.boards.push(board);
    this.lines.push(this.form({ step, cost, T, board: board.map((column) => column + this.base) }));
  }

  attackedRows(board) {
    const attacks = (row, other) => [0, Math.abs(row - other)].includes(Math.abs(board[row] - board[other]));
    const rows = [...board.keys()];
    return rows.filter((row) => rows.some((other) => other !== row && attacks(row, other)));
  }

  randomNeighbour(board) {
    if (this.bug === "fresh-board") return this.newBoard();
    const rows = this.n - Number(this.bug === "last-queen-left-out");
    const attacked = this.pick === "attacked" ? this.attackedRows(board).filter((row) => row < rows) : [];
    const row = attacked.length > 0 ? this.oneOf(attacked) : this.below(rows);
    for (;;) {
      const target = this.below(this.move === "swap" ? rows : this.n);
      const next =
        this.move === "swap"
          ? board.with(row, board[target]).with(target, board[row])
          : board.with(row, target);
      if (this.mayStay || next[row] !== board[row]) return next;
    }
  }

  accepts(delta, T) {
    if (this.bug === "reversed-sign") return delta > 0 || this.random() < Math.exp(delta / T);
    if (this.bug === "always-accepts") return delta <= 0 || this.random() < Math.exp(delta / T);
    if (this.bug === "never-uphill") return delta <= 0;
    return delta < 0 || this.random() < Math.exp(-delta / T);
  }

  annealing() {
    const cooling = (this.last / this.first) ** (1 / this.steps);
    let board = this.newBoard();
    let cost = this.cost(board);
    let T = this.first;
    this.show(0, board, T);
    for (let step = 1; step <= this.steps && (cost > 0 || this.goesOn); step++) {
      const next = this.randomNeighbour(board);
      const isTaken = this.accepts(this.cost(next) - cost, T);
      if (isTaken) cost = this.cost(next);
      if (isTaken || this.bug === "aliased-board") board = next;
      T *= cooling;
      if (isTaken || this.printsRejected) this.show(step, board, T, cost);
    }
  }

  /** The best of some boards. */
  best(boards) {
    const costs = boards.map((board) => this.cost(board));
    const lowest = Math.min(...costs);
    const ties = boards.filter((_, index) => costs[index] === lowest);
    return this.bug === "first-of-ties" ? ties[0] : this.oneOf(ties);
  }

  steepest() {
    let board = this.newBoard();
    let sideways = 0;
    this.show(0, board);
    for (let step = 1; step <= 400 && this.cost(board) > Number(this.bug === "stops-at-one"); step++) {
      const all = neighbours(board, this.move).map((neighbour) => neighbour.board);
      const better = all.find((next) => this.bug === "first-better" && this.cost(next) < this.cost(board));
      const next = better ?? this.best(all);
      const delta = this.cost(next) - this.cost(board);
      sideways = delta === 0 ? sideways + 1 : 0;
      if (delta < 0 || (delta === 0 && sideways <= (this.sideways ?? 0))) board = next;
      else if (this.bug !== "no-exit") break;
      this.show(step, board);
    }
    if (this.bug === "claims-success") this.show(this.lines.length, board, undefined, 0);
  }

  firstChoice() {
    let board = this.newBoard();
    this.show(0, board);
    for (let step = 1; step <= this.steps && this.cost(board) > 0; step++) {
      const next = this.randomNeighbour(board);
      const isTaken = this.cost(next) < this.cost(board) + Number(this.sideways > 0);
      if (isTaken) board = next;
      if (isTaken || this.printsRejected) this.show(step, board);
    }
  }

  minConflicts() {
    this.move = "shift";
    let board = this.newBoard();
    this.show(0, board);
    for (let step = 1; step <= this.steps && this.cost(board) > 0; step++) {
      const row = this.oneOf(this.attackedRows(board));
      const next = this.best(board.map((_, column) => board.with(row, column)));
      if (next[row] !== board[row] || this.printsRejected) this.show(step, next);
      board = next;
    }
  }
}

export const OPTIONS = {
  annealing: { algorithm: "annealing" },
  steepest: { algorithm: "hill-climbing", choice: "steepest" },
  firstChoice: { algorithm: "hill-climbing", choice: "first" },
  minConflicts: { algorithm: "min-conflicts" },
};

/** A program after its run: `text` is what it has printed, and `board` the last board of that. */
export function run(algorithm, seed, habits = {}) {
  const program = new Program(seed, habits);
  program[algorithm]();
  return Object.assign(program, { text: program.lines.join("\n"), isSolved: pairs(program.board) === 0 });
}
