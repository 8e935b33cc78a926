// Edits a player's settings. Each change starts a new run, or is refused.

import type { Engines } from "../core/engine";
import { changed, lookUp } from "../core/entries";
import type { Refusal } from "../core/refusal";
import type { Entries, Plan } from "../core/types";
import { findLesson, type Lesson, withoutLesson } from "./lessons";

/** What settings need of their player. */
export interface Runner {
  /** Starts the run of a plan, or throws. */
  start(plan: Plan): void;
  /** Called after each attempt, taken or refused. */
  settled(): void;
}

type Place = Omit<Refusal, "message">;

export class Settings {
  /** Of the last settings that were taken. */
  plan: Plan;
  refusal: Refusal | undefined;
  /** The lesson whose very run this is. */
  lesson: Lesson | undefined;
  /** The lesson that some of the settings came from. They stay until N or the algorithm changes. */
  source: Lesson | undefined;
  /** Whether the reader has changed anything since the link was opened. */
  edited = false;

  constructor(
    private readonly engines: Engines,
    private readonly runner: Runner,
  ) {
    this.plan = engines.get().plan([]);
  }

  /** The settings that bring this run back. */
  get entries(): Entries {
    return changed(this.plan.settings, { lesson: this.lesson?.name });
  }

  /** Takes the settings of a link. A lesson with no other setting means its first run. */
  open(entries: Entries): void {
    const name = lookUp(entries, "lesson");
    const settings = changed(entries, { lesson: undefined });
    this.#attempt(() => {
      const lesson = name === undefined ? undefined : findLesson(name);
      this.#take((settings.length === 0 && lesson?.runs[0]) || settings);
      this.lesson = lesson;
      this.source = lesson;
      this.edited = false;
    });
  }

  /** The plan of a refused link without its bad setting, if that is all that is wrong with it. */
  salvage(entries: Entries): Plan {
    const bad = this.refusal?.message.setting;
    try {
      if (bad) this.plan = this.engines.get().plan(changed(entries, { [bad]: undefined, lesson: undefined }));
    } catch {}
    return this.plan;
  }

  /** Changes one setting. No text means the default. */
  change(name: string, text: string | undefined): void {
    this.#change(name, text, {});
  }

  /** As `change`, from the setting's own field, which keeps the text if it is refused. */
  type(name: string, text: string | undefined): void {
    this.#change(name, text, { field: name, text });
  }

  /** As `change`, with a text that has to be read from a file first. */
  async load(name: string, reading: Promise<string>, field?: string): Promise<void> {
    const { plan } = this;
    const [result] = await Promise.allSettled([reading]);
    if (plan !== this.plan) return;
    if (result.status === "fulfilled") this.#change(name, result.value, { field });
    else this.refuse(result.reason, { field });
  }

  /** What stands refused in another field is tried again, so that it is never dropped without a word. */
  #change(name: string, text: string | undefined, place: Place): void {
    const { field, text: waiting } = this.refusal ?? {};
    const leavesLesson = ["n", "algorithm", "formulation"].includes(name);
    this.#attempt(() => {
      this.#take(this.engines.get().amend(leavesLesson ? this.#own() : this.plan.settings, name, text));
      if (leavesLesson) this.source = undefined;
    }, place);
    const isShown =
      field === "seed" || field === "board" || this.plan.fields.some((shown) => shown.name === field);
    if (!this.refusal && field && field !== name && waiting !== undefined && isShown)
      this.type(field, waiting);
  }

  /** Holds a temperature from a step on. The run goes on, so none is started. Throws if `heat` is full. */
  hold(step: number, temperature: number): Plan {
    const engine = this.engines.get();
    this.plan = engine.plan(engine.hold(this.plan.settings, step, temperature));
    this.lesson = undefined;
    return this.plan;
  }

  /** Hands a board to another algorithm, with the same puzzle and the same kind of move. */
  continueWith(algorithm: string, start: string): void {
    const puzzle = this.engines.get().with_defaults(this.plan.settings);
    this.replace(changed(puzzle, { algorithm, move: this.plan.walk?.moves, start }));
  }

  /** Whether `change` would take a new N. */
  takesSize(n: number): boolean {
    try {
      return Boolean(this.engines.get().amend(this.#own(), "n", `${n}`));
    } catch {
      return false;
    }
  }

  /** Takes other settings altogether. */
  replace(settings: Entries): void {
    this.#attempt(() => {
      this.#take(settings);
      this.source = undefined;
    });
  }

  useDefaults(): void {
    this.replace(this.engines.get().with_defaults(this.#own()));
  }

  leaveLesson(): void {
    this.replace(this.#own());
  }

  refuse(error: unknown, place: Place = {}): void {
    this.refusal = { ...place, message: this.engines.explain(error) };
    this.runner.settled();
  }

  #own(): Entries {
    return this.source ? withoutLesson(this.plan.settings, this.source) : this.plan.settings;
  }

  #take(settings: Entries): void {
    const plan = this.engines.get().plan(settings);
    this.runner.start(plan);
    this.plan = plan;
    this.lesson = undefined;
    this.edited = true;
  }

  #attempt(work: () => void, place: Place = {}): void {
    try {
      this.refusal = undefined;
      work();
      this.runner.settled();
    } catch (error) {
      this.refuse(error, place);
    }
  }
}
