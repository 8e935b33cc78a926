// The JavaScript API, as www/public.d.ts declares it.

import { finish, JOBS } from "../jobs/jobs";
import type { BoardVerdict, CheckOptions, Settings, Solution, State, Status } from "../public";
import { ALL_ROWS, compile, type Engine, Engines, free, type Pairs, type Search } from "./engine";
import { Words } from "./words";

/** Short calls let the engine swap in its optimised code, which it cannot do in the middle of one. */
const UNITS_A_CALL = 20_000;

const engines = new Engines();

let words: Words | undefined;
const english = (): Words => (words ??= new Words("en"));

/** Turns what the core throws into an `Error` in English. */
function call<T>(work: (engine: Engine) => T): T {
  const engine = engines.get();
  try {
    return work(engine);
  } catch (error) {
    throw new Error(english().say(engines.explain(error)));
  }
}

/** Values cross as text, because wasm would take −1, 2.7 or NaN for some other number. */
function asText(name: string, value: unknown): string {
  const fromOne = (item: unknown): string =>
    Array.isArray(item) ? item.map(fromOne).join(":") : typeof item === "number" ? `${item + 1}` : "?";
  const isList = Array.isArray(value) || value instanceof Uint32Array;
  if (isList && (name === "start" || name === "blocked")) return Array.from(value, fromOne).join(",");
  if (isList) return `[${value}]`;
  return String(name === "seed" && Number.isInteger(value) ? BigInt(value as number) : value);
}

function toPairs(settings: object): Pairs {
  if (typeof settings !== "object" || settings === null) {
    throw { key: "error.not-settings" };
  }
  return Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name.replace(/(?<=[a-z])[A-Z]/g, "-$&"), asText(name, value)]);
}

function advance(search: Search, units: number): Status {
  for (let left = units; left > 0; left -= UNITS_A_CALL) {
    if (!search.advance(Math.min(left, UNITS_A_CALL))) break;
  }
  return (search.state() as State).status;
}

export const init = compile;

export class Run {
  #search: Search | undefined;

  constructor(settings: Settings = {}) {
    this.#search = call((engine) => new engine.Search(toPairs(settings).flat(), false));
  }

  get #alive(): Search {
    if (!this.#search) throw new Error("This run has been freed.");
    return this.#search;
  }

  advance(units: number): Status {
    if (!(Number.isInteger(units) || units === Infinity) || units < 0) {
      throw new RangeError(`advance takes a whole number from 0 up, not ${units}.`);
    }
    return advance(this.#alive, units);
  }

  state(): State {
    return this.#alive.state();
  }

  black(): Uint32Array {
    return this.#alive.columns(false, ALL_ROWS) as Uint32Array;
  }

  white(): Uint32Array | null {
    return this.#alive.columns(true, ALL_ROWS) ?? null;
  }

  free(): void {
    free(this.#search);
    this.#search = undefined;
  }
}

export function solve(settings: Settings = {}): Solution {
  return call((engine) => {
    const search = new engine.Search(toPairs(settings).flat(), true);
    advance(search, Infinity);
    const [black, white = null] = [search.columns(false, ALL_ROWS), search.columns(true, ALL_ROWS)];
    const solution = { ...search.state(), black, white };
    search.free();
    return solution;
  });
}

export function check(text: string, options: CheckOptions = {}): { valid: boolean; boards: BoardVerdict[] } {
  if (typeof text !== "string") throw new TypeError("check takes the answer as a string.");
  const verdicts = call((engine) => {
    engine.check_length(text.length);
    return finish(JOBS.mark(engine, [text, toPairs(options)]));
  });
  const boards = verdicts.map(({ reading: _, ...verdict }) => ({
    ...verdict,
    faults: verdict.faults.map(english().say),
  }));
  return { valid: boards.every(({ valid }) => valid), boards };
}

export function count(settings: Settings = {}): number {
  return call((engine) => {
    const counter = new engine.Count(toPairs(settings).flat());
    let count: number | undefined;
    while (count === undefined) count = counter.advance();
    counter.free();
    return count;
  });
}
