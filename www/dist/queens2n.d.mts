// The public API. Arrays count rows and columns from 0, and text counts them from 1.

export type Status = "running" | "solved" | "stuck" | "out-of-steps" | "impossible";

/** A number, or its text. */
type Numeric = number | bigint | string;

export interface Settings {
  n?: Numeric;
  algorithm?:
    | "annealing"
    | "hill-climbing"
    | "backtracking"
    | "greedy-repair"
    | "formula"
    | "min-conflicts"
    | "tabu"
    | "beam"
    | "genetic";
  seed?: Numeric;
  /** `textbook` has one colour and a queen in each column, so its lists give each column's row. */
  formulation?: "2n" | "textbook";
  white?: "symmetry" | "search" | "none";
  move?: "swap" | "shift";
  /** `shuffle`, `random`, `diagonals`, `greedy`, or columns: `"2,4,1,3"` or `[1, 3, 0, 2]`. Text with a 0 counts from 0. */
  start?: string | ArrayLike<number> | ArrayLike<bigint>;
  /** With `steps`, annealing goes on past a solution until `maxSteps`, and only its last board counts. */
  until?: "solved" | "steps";
  pick?: "attacked" | "any";
  scoring?: "incremental" | "rescan";
  restarts?: Numeric;
  choice?: "first" | "steepest" | "stochastic";
  sideways?: Numeric;
  schedule?: "geometric" | "linear" | "logarithmic";
  temperature?: Numeric;
  cooling?: Numeric;
  /** `"120:1.5,300:0"` holds the temperature at 1.5 after 120 steps, and at 0 after 300. */
  heat?: string;
  tenure?: Numeric;
  width?: Numeric;
  /** With `textbook`, the genetic algorithm breeds any strings of digits, as Russell and Norvig do. */
  breeding?: "permutation" | "textbook";
  population?: Numeric;
  mutation?: Numeric;
  ordering?: "rows" | "mrv";
  maxSteps?: Numeric;
  /** Rows and columns: `"1:2,3:4"` or `[[0, 1], [2, 3]]`. */
  blocked?: string | readonly (readonly [number, number])[];
  /** An optional N, then rows of 1 (free) and 0 (blocked). */
  board?: string;
}

/** Settings as a `Map` or as `URLSearchParams`. */
type NamedValues = ReadonlyMap<string, unknown> | URLSearchParams;

export interface State {
  status: Status;
  n: number;
  /** In decimal. */
  seed: string;
  steps: number;
  /** Candidates scored. */
  evaluations: number;
  /** Moves made. */
  accepted: number;
  /** Moves that added conflicts. */
  uphill: number;
  restarts: number;
  /** Attacking pairs of the colour being searched. */
  conflicts: number;
  /** Null outside annealing. */
  temperature: number | null;
  /** The lowest cost since the last collision or change of colour. Null where queens are placed one by one. */
  best: number | null;
}

export interface Solution extends State {
  black: Uint32Array;
  white: Uint32Array | null;
}

/** Compiles the solver. Await it once, before anything else. */
export function init(): Promise<void>;

export class Run {
  /** Throws an `Error` that names the setting at fault. */
  constructor(settings?: Settings | NamedValues);
  /** Does about this many small units of work, set-up included. */
  advance(units: number): Status;
  state(): State;
  /** A copy of each row's column, with 0xFFFFFFFF in an empty row. */
  black(): Uint32Array;
  /** Null until it is solved, and with `white: "none"`. */
  white(): Uint32Array | null;
  free(): void;
}

/** Runs to the end. */
export function solve(settings?: Settings | NamedValues): Solution;

export type Form = "lines" | "lab" | "table" | "picture";

export interface CheckOptions extends Pick<Settings, "n" | "formulation" | "white" | "board" | "blocked"> {
  form?: Form;
  /** Where the lab form leaves it open: the numbers that are no columns. */
  skip?: "none" | "first" | "last" | "both";
  /** The number of the first column. */
  base?: 0 | 1;
  /** `last` marks only the text's last answer, as at the end of a printed run. */
  answers?: "all" | "last";
}

export interface BoardVerdict {
  n: number;
  form: Form;
  base: 0 | 1;
  valid: boolean;
  /** The first 20, as English sentences. */
  faults: string[];
  faultCount: number;
}

export interface Verdicts {
  valid: boolean;
  boards: BoardVerdict[];
  /** There if several boards were paired up that may each be of one colour, and then need `white: "none"`. */
  hint?: string;
}

/** Gives a verdict on each answer in a text. Throws an `Error` if the text cannot be read. */
export function check(text: string, options?: CheckOptions): Verdicts;

export interface AuditOptions extends Pick<Settings, "choice" | "move" | "formulation"> {
  /** What the program is meant to be. */
  algorithm?: "annealing" | "hill-climbing" | "min-conflicts" | "tabu";
}

export interface Finding {
  kind:
    | "wrong-cost"
    | "not-a-move"
    | "uphill"
    | "not-best"
    | "stopped-early"
    | "too-cold"
    | "too-hot"
    | "stuck"
    | "off-course"
    | "stays-hot"
    | "unmoved-queen"
    | "false-success";
  /** Where the mistake first shows, counted from 1. */
  line: number;
  message: string;
}

export interface Audit {
  n: number;
  move: "swap" | "shift";
  /** The printed boards, but for the first of each try. */
  steps: number;
  restarts: number;
  solved: boolean;
  /** With no finding, it is `clean` only if both the costs and the choice of moves were judged. */
  verdict: "mistakes" | "clean" | "unjudged";
  /** One for each mistake, however often it is repeated. */
  findings: Finding[];
  /** What was checked, and what could not be, as English sentences. */
  notes: string[];
}

/** Finds the mistakes in a run that a program has printed. Throws an `Error` if the text cannot be read. */
export function audit(text: string, options?: AuditOptions): Audit;

/** The number of placements, with the colours told apart. N goes up to 14. */
export function count(settings?: Pick<Settings, "n" | "white" | "board" | "blocked">): number;

/** `<queens-2n>`. Its getters give null while it has no run. */
export interface Queens2NElement extends HTMLElement {
  readonly ready: Promise<void>;
  state(): State | null;
  black(): Uint32Array | null;
  white(): Uint32Array | null;
  play(): void;
  pause(): void;
  step(): void;
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "queens-2n": Queens2NElement;
  }
}
