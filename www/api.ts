// The JavaScript API, as www/public.d.ts declares it.

import { compile, type Engine, Engines, free, publicState } from "./core/engine";
import { formulationOf, wordsFor } from "./core/formulation";
import { UNITS_A_SLICE } from "./core/timing";
import type * as Wasm from "./core/types";
import { Words } from "./core/words";
import type { Audit, AuditOptions, CheckOptions, Solution, State, Status, Verdicts } from "./public";

const engines = new Engines();

let words: Words | undefined;
const english = (): Words => (words ??= new Words("en", "names"));

/** Turns what the core throws into an `Error` in English. */
function call<T>(settings: unknown, work: (engine: Engine, entries: Wasm.Entries) => T): T {
  const engine = engines.get();
  let entries: Wasm.Entries = [];
  try {
    entries = toEntries(settings);
    return work(engine, entries);
  } catch (error) {
    throw new Error(wordsFor(formulationOf(entries), english()).say(engines.explain(error)));
  }
}

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** Arrays count from 0, and text from 1. */
function fromOne(item: unknown): string {
  if (isList(item)) return Array.from(item, fromOne).join(":");
  // As text, −1 would be a 0, and the whole list would then count from 0.
  const isIndex = (typeof item === "number" || typeof item === "bigint") && item >= 0;
  return isIndex ? `${Number(item) + 1}` : "?";
}

/** Values cross as text, because wasm would take −1, 2.7 or NaN for some other number. */
function asText(name: string, value: unknown): string {
  if (isList(value) && (name === "start" || name === "blocked")) return Array.from(value, fromOne).join(",");
  if (isList(value)) return `[${value}]`;
  return String(name === "seed" && Number.isInteger(value) ? BigInt(value as number) : value);
}

/** Any other kind of object, such as a promise or an array, would pass for one with no settings. */
function namedValues(settings: unknown): [unknown, unknown][] {
  const kind = Object.prototype.toString.call(settings).slice("[object ".length, -1);
  if (kind === "Object" || kind === "Module") return Object.entries(settings as object);
  if (kind === "Map" || kind === "URLSearchParams") return [...(settings as Map<unknown, unknown>)];
  throw { key: "error.not-settings" };
}

function toEntries(settings: unknown): Wasm.Entries {
  return namedValues(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [String(name).replace(/(?<=[a-z])[A-Z]/g, "-$&"), asText(String(name), value)]);
}

function advance(run: Wasm.Run, units: number): Status {
  for (let left = units; left > 0; left -= UNITS_A_SLICE) {
    if (!run.advance(Math.min(left, UNITS_A_SLICE))) break;
  }
  return run.state().status;
}

const black = (run: Wasm.Run): Uint32Array => run.columns("black") as Uint32Array;
const white = (run: Wasm.Run): Uint32Array | null => run.columns("white") ?? null;

export const init = compile;

export class Run {
  #run: Wasm.Run | undefined;

  constructor(settings: object = {}) {
    this.#run = call(settings, (engine, entries) => new engine.Run(entries, false));
  }

  get #alive(): Wasm.Run {
    if (!this.#run) throw new Error("This run has been freed.");
    return this.#run;
  }

  advance(units: number): Status {
    if (!(Number.isInteger(units) || units === Infinity) || units < 0) {
      throw new RangeError(`advance takes a whole number from 0 up, not ${units}.`);
    }
    return advance(this.#alive, units);
  }

  state(): State {
    return publicState(this.#alive.state());
  }

  black(): Uint32Array {
    return black(this.#alive);
  }

  white(): Uint32Array | null {
    return white(this.#alive);
  }

  free(): void {
    free(this.#run);
    this.#run = undefined;
  }
}

export function solve(settings: object = {}): Solution {
  return call(settings, (engine, entries) => {
    const run = new engine.Run(entries, true);
    advance(run, Infinity);
    const solution = { ...publicState(run.state()), black: black(run), white: white(run) };
    run.free();
    return solution;
  });
}

/** Why a text has no verdict, with the option that selects each way to read it. */
function question({ cause, choices }: Wasm.Unreadable, { t, say }: Words): Wasm.Message {
  const ways = choices.map(({ name, value, description }) =>
    t("check.way", { name, value, way: say(description) }),
  );
  return { key: "verbatim", values: { text: [say(cause), ...ways].join("\n") } };
}

export function check(text: string, options: CheckOptions = {}): Verdicts {
  if (typeof text !== "string") throw new TypeError("check takes the answer as a string.");
  const { reports, hint, say } = call(options, (engine, entries) => {
    engine.check_length(text.length);
    const marked = new engine.Marked(text, entries);
    const unreadable = marked.unreadable();
    const reports = marked.reports();
    const hint = marked.hint();
    const words = wordsFor(marked.formulation(), english());
    marked.free();
    if (unreadable) throw question(unreadable, words);
    return { reports, hint, say: words.say };
  });
  const boards = reports.map(({ n, form, base, valid, faults, faultCount }) => ({
    n,
    form,
    base,
    valid,
    faults: faults.map(({ sentence }) => say(sentence)),
    faultCount,
  }));
  const verdicts: Verdicts = { valid: boards.every(({ valid }) => valid), boards };
  if (hint && boards.length > 1) verdicts.hint = say(hint);
  return verdicts;
}

export function audit(text: string, options: AuditOptions = {}): Audit {
  if (typeof text !== "string") throw new TypeError("audit takes the run as a string.");
  const report = call(options, (engine, entries) => {
    engine.check_length(text.length);
    const audited = new engine.Audited(text, entries, () => {});
    const report = audited.report();
    audited.free();
    return report;
  });
  const { n, move, steps, restarts, solved, verdict, findings, summary, schedule } = report;
  const { say } = wordsFor(report.formulation, english());
  const notes = [...summary, ...(schedule?.sentences ?? []), ...report.notes];
  const worded = findings.map(({ kind, line, sentences }) => ({
    kind,
    line,
    message: sentences.map(say).join(" "),
  }));
  return { n, move, steps, restarts, solved, verdict, findings: worded, notes: notes.map(say) };
}

export function count(settings: object = {}): number {
  return call(settings, (engine, entries) => {
    const counter = new engine.Count(entries);
    let count: number | undefined;
    while (count === undefined) count = counter.advance();
    counter.free();
    return count;
  });
}
