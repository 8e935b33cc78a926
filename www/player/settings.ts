// Edits a player's settings. Each change starts a new run, or is refused.

import type { Engines } from "../core/engine";
import { changed, lookUp, sameEntries } from "../core/entries";
import type { Refusal } from "../core/refusal";
import type { Entries, Field, Plan } from "../core/types";
import { hasSetting } from "./abilities";
import { type Lesson, lessonIn, undoing } from "./lessons";
import { PUZZLES, type Puzzle, puzzleOf, unusualFields } from "./puzzle";

/** Starts the run of a plan, or throws. */
type Starter = (plan: Plan) => void;

/** What settings need of their player. */
interface SettingsOwner {
  /** For a change that the reader has made. */
  start: Starter;
  /** Called after each attempt, taken or refused. */
  settled(): void;
}

/** What the reader had made by hand, and the latest change has taken away. */
interface Loss {
  names: string[];
  /** The settings before that change. */
  before: Entries;
}

/** A text for each setting, or none for its default. */
type Changes = Record<string, string | undefined>;
type Place = Omit<Refusal, "message">;

/** A change of one of these asks for another run altogether, and so ends a lesson. */
const ENDS_LESSON = ["n", "algorithm", "formulation", "lesson"];

export class Settings {
  /** Of the last settings that were taken. */
  plan: Plan;
  /** At most one for each field, and one that belongs to no field. */
  refusals: readonly Refusal[] = [];
  /** Whether the refusal with no field is that of the link itself. */
  isLinkRefused = false;
  lesson: Lesson | undefined;
  loss: Loss | undefined;

  constructor(
    private readonly engines: Engines,
    private readonly owner: SettingsOwner,
  ) {
    this.plan = engines.get().plan([]);
  }

  /** The settings that bring this run back. */
  get entries(): Entries {
    return changed(this.plan.settings, { lesson: this.lesson?.name });
  }

  /** The index of the lesson's run that is on, or −1 if the reader has changed it. */
  get lessonRun(): number {
    const own = this.plan.settings.toSorted();
    return this.lesson?.runs.findIndex((run) => sameEntries(run.toSorted(), own)) ?? -1;
  }

  /** With no field, it gives the refusal that belongs to none. */
  refusalOf(field?: string): Refusal | undefined {
    return this.refusals.find((refusal) => refusal.field === field);
  }

  /** Takes the settings of a link. A lesson with no other setting means its first run. */
  open(entries: Entries, start: Starter): void {
    const settings = changed(entries, { lesson: undefined });
    this.refusals = [];
    try {
      const lesson = lessonIn(entries);
      const firstRun = settings.length === 0 ? lesson?.runs[0] : undefined;
      this.#take(firstRun ?? settings, lesson, start);
    } catch (error) {
      this.refusals = [{ message: this.engines.explain(error) }];
      this.isLinkRefused = true;
    }
    this.owner.settled();
  }

  /** The plan of a refused link without its bad setting, if that is all that is wrong with it. */
  salvage(entries: Entries): Plan {
    const bad = this.refusalOf()?.message.setting;
    try {
      if (bad) this.plan = this.engines.get().plan(changed(entries, { [bad]: undefined, lesson: undefined }));
    } catch {
      // More is wrong with it, so the plan stays as it is.
    }
    return this.plan;
  }

  /** Changes one setting. No text means the default. */
  change(name: string, text: string | undefined, start = this.owner.start): void {
    this.#change({ [name]: text }, {}, start);
  }

  /** As `change`, from the setting's own field, which keeps the text if it is refused. */
  type(name: string, text: string | undefined): void {
    this.#change({ [name]: text }, { field: name, text });
  }

  /** As `change`, with a text that has to be read from a file first. */
  async load(name: string, reading: Promise<string>, field?: string): Promise<void> {
    const { plan } = this;
    const [result] = await Promise.allSettled([reading]);
    if (plan !== this.plan) return;
    if (result.status === "fulfilled") this.#change({ [name]: result.value }, { field });
    else this.refuse(result.reason, { field });
  }

  choosePuzzle(puzzle: Puzzle): void {
    this.#change(PUZZLES[puzzle], {});
  }

  /** Holds a temperature from a step on. The run goes on, so none is started. Throws if `heat` is full. */
  hold(step: number, temperature: number): Plan {
    const engine = this.engines.get();
    this.plan = engine.plan(engine.hold(this.plan.settings, step, temperature));
    this.loss = undefined;
    return this.plan;
  }

  /** Hands a board to another algorithm, with the same puzzle and the same kind of move. */
  continueWith(algorithm: string, columns: string, start: Starter): void {
    const puzzle = this.engines.get().with_defaults(this.plan.settings);
    const settings = changed(puzzle, { algorithm, move: this.plan.walk?.moves, start: columns });
    this.#replace(settings, this.lesson, start);
  }

  /** Takes other settings altogether. */
  replace(settings: Entries, start = this.owner.start): void {
    this.#replace(changed(settings, { lesson: undefined }), lessonIn(settings), start);
  }

  /** The defaults keep N, the algorithm, the seed and the puzzle with its blocked squares, unless a lesson has set that. */
  get #defaults(): Entries {
    const defaults = changed(this.engines.get().with_defaults(this.plan.settings), this.#lessonUndone);
    return puzzleOf(this.plan) === "one" ? defaults : changed(defaults, { white: undefined });
  }

  get isAtDefaults(): boolean {
    const defaults = this.#defaults;
    const stays = ({ name, given }: Field) => lookUp(defaults, name) === given;
    return this.refusals.length === 0 && unusualFields(this.plan).every(stays);
  }

  useDefaults(): void {
    this.replace(this.#defaults);
  }

  leaveLesson(): void {
    this.#change({ lesson: undefined }, {});
  }

  /** A refusal that is made again stays the same object, so that the page does not take it for news. */
  refuse(error: unknown, place: Place = {}): void {
    const refusal = { ...place, message: this.engines.explain(error) };
    if (JSON.stringify(refusal) !== JSON.stringify(this.refusalOf(place.field))) {
      this.#forget(place.field);
      this.refusals = [...this.refusals, refusal];
    }
    this.owner.settled();
  }

  /** The reader gives up on what was refused, or has seen what was lost. */
  dismiss(notice: Refusal | Loss): void {
    if ("names" in notice) this.loss = undefined;
    else this.#forget(notice.field);
    this.owner.settled();
  }

  get #lessonUndone(): Changes {
    return this.lesson ? undoing(this.lesson, this.plan.settings) : {};
  }

  #forget(field: string | undefined): void {
    this.refusals = this.refusals.filter((refusal) => refusal.field !== field);
    if (field === undefined) this.isLinkRefused = false;
  }

  /** A text that stands refused in another field is tried again, so that it is never dropped without a word. */
  #change(changes: Changes, place: Place, start = this.owner.start): void {
    if (!this.#amend(changes, place, start)) return;
    for (const { field, text } of this.refusals) {
      const waits = field && text !== undefined && this.#hasField(field) && !Object.hasOwn(changes, field);
      const isStillRefused = waits && !this.#amend({ [field]: text }, { field, text }, start);
      if (!isStillRefused) this.#forget(field);
    }
    this.owner.settled();
  }

  /** The seed and the board have their fields on the page whatever the plan is. */
  #hasField(name: string): boolean {
    return name === "seed" || name === "board" || hasSetting(this.plan, name);
  }

  /** True if the changes are taken. */
  #amend(changes: Changes, place: Place, start: Starter): boolean {
    const { plan, entries } = this;
    const names = Object.keys(changes);
    const endsLesson = names.some((name) => ENDS_LESSON.includes(name));
    const { lesson: _, ...all } = endsLesson ? { ...this.#lessonUndone, ...changes } : changes;
    try {
      let { settings } = plan;
      for (const [name, text] of Object.entries(all))
        settings = this.engines.get().amend(settings, name, text);
      this.#take(settings, endsLesson ? undefined : this.lesson, start);
    } catch (error) {
      this.refuse(error, place);
      return false;
    }
    const lost = plan.fields
      .filter(({ name, value, given }) => value.kind === "list" && given && !names.includes(name))
      .map(({ name }) => name)
      .filter((name) => lookUp(this.plan.settings, name) === undefined);
    if (lost.length > 0) this.loss = { names: lost, before: entries };
    return true;
  }

  #replace(settings: Entries, lesson: Lesson | undefined, start: Starter): void {
    try {
      this.#take(settings, lesson, start);
      this.refusals = [];
      this.owner.settled();
    } catch (error) {
      this.refuse(error);
    }
  }

  #take(settings: Entries, lesson: Lesson | undefined, start: Starter): void {
    const plan = this.engines.get().plan(settings);
    start(plan);
    this.plan = plan;
    this.lesson = lesson;
    this.loss = undefined;
    this.isLinkRefused = false;
  }
}
