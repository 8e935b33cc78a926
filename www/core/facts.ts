// The shapes of what the Rust core reports. See src/web/.

import type { BoardVerdict, State } from "../public";

export type Values = Record<string, string | number>;

export interface Message {
  key: string;
  values?: Values;
}

export interface Square {
  row: number;
  column: number;
}

export interface Change {
  from: Square[];
  to: Square[];
  before: number;
  after: number;
  made: boolean;
}

export interface Snapshot {
  state: State;
  searching: "black" | "white";
  symmetry: "mirror" | "half-turn";
  step: { decision: Message; change: Change | null } | null;
  setback: [step: number, cause: Message] | null;
  ending: Message | null;
  trespassers: number;
  placed: number;
  checked: number | null;
  population: number;
}

export type Stop = "budget" | "step" | "collision" | "end";

export interface Field {
  name: string;
  value: string | number;
  choices: string[];
}

export interface Plan {
  fields: Field[];
  /** In bytes. */
  memory: number;
  slow: Message | null;
  /** Whether the board can show what each move costs. */
  costs: boolean;
}

export interface Catalogue {
  names: string[];
  common: string[];
  algorithms: [name: string, settings: string[]][];
}

type Quartiles = [low: number, median: number, high: number];

/** One variant at one N. */
export interface Row {
  cell: { variant: string; n: number; runs: number; limit: number | null; memory: number };
  summary: {
    finished: number;
    solved: number;
    failures: [status: string, count: number][];
    /** Steps, evaluations and milliseconds. */
    costs: (Quartiles | null)[];
    restarts: number | null;
    conflicts: number | null;
    moves: [solved: number | null, unsolved: number | null];
  };
}

export interface Verdict extends Omit<BoardVerdict, "faults"> {
  reading: Message;
  faults: Message[];
}
