// The Compare view's state: the design of an experiment and of a race, and what has come of each.

import { groups } from "d3-array";
import { claim, dropClaim } from "../../core/allowance";
import type { Engine } from "../../core/engine";
import { changed, lookUp, sameEntries } from "../../core/entries";
import { formulationOf, wordsFor } from "../../core/formulation";
import { quoted, type Refusal } from "../../core/refusal";
import type { Lane } from "../../core/scheduler";
import type {
  Advice,
  Cell,
  Design,
  Entries,
  Experiment,
  FigureChoice,
  Message,
  Sweep,
  Variant,
} from "../../core/types";
import type { Words } from "../../core/words";
import type { Host } from "../view";
import { type Focus, readFocus, withoutFocus, writeFocus } from "./focus";
import { Race } from "./race";
import { Trials, workload } from "./trials";

/** The view's own settings, beside an experiment's. */
export const NAMES = ["race", "time-limit", "measure", "at"];
/** Each run's, in seconds. */
export const TIME_LIMIT = 60;
const SHORTEST_LIMIT = 0.1;
const LONGEST_LIMIT = 3600;
/** So many finished experiments are kept for Back and Forward. */
const MOST_KEPT = 2;

export type Mode = "experiment" | "race";

const FIRST: Record<Mode, Entries> = {
  experiment: [["n", "8,12,16,20"]],
  race: [
    ["n", "20"],
    ["race", "evaluations"],
  ],
};

/** The name of a variant's row in the form, or of the field for one of its settings. */
export const variantField = (index: number, setting?: string): string =>
  ["variant", index, ...(setting ? [setting] : [])].join("-");

/** An experiment that has been started, with the settings that it was started with. */
export interface Results {
  trials: Trials;
  design: Design;
  /** Whether the reader has started it, and not a link. */
  isAsked: boolean;
}

type Sheet = number | "shared";

interface Remark {
  message: Message;
  cell: Cell;
}

export class Comparison {
  mode: Mode = "experiment";
  results: Results | undefined;
  race: Race | undefined;
  refusal: Refusal | undefined;
  /** What the reader should know about the variants, with the cell that each remark is about. */
  remarks: Remark[] = [];
  /** The variant whose settings are shown, or else the settings that they share. */
  opened: Sheet | undefined;
  focus: Focus = {};
  /** Each mode keeps its own. One that is refused stays in the form, to be mended. */
  readonly #designs: Record<Mode, Design>;
  /** Finished experiments that have left the screen, the latest last. */
  #earlier: Results[] = [];

  constructor(
    readonly host: Host,
    private readonly lane: Lane,
  ) {
    const { read_design } = host.engines.get();
    this.#designs = { experiment: read_design(FIRST.experiment), race: read_design(FIRST.race) };
  }

  get design(): Design {
    return this.#designs[this.mode];
  }

  /** The words that suit the board. */
  get words(): Words {
    return wordsFor(formulationOf(this.design.shared), this.host.words);
  }

  /** The design as settings. With `repeat`, each variant has an entry of its own, and otherwise one entry lists them all. */
  entries(repeat: boolean, design = this.design): Entries {
    const focus = this.mode === "experiment" ? writeFocus(this.focus) : [];
    return [...this.host.engines.get().write_design(design, repeat), ...focus];
  }

  /** Whether the form has changed since the results were made. */
  get outdated(): boolean {
    if (!this.results) return false;
    return this.#hasUnreadText || !sameEntries(this.entries(true, this.results.design), this.entries(true));
  }

  /** Whether a field holds text that could not be read, and so is not in the design. */
  get #hasUnreadText(): boolean {
    return this.refusal?.text !== undefined;
  }

  load(entries: Entries): void {
    const { options, ownsPage, still, engines } = this.host;
    dropClaim(this);
    this.#putResultsAside();
    this.opened = undefined;
    this.focus = {};
    this.mode = lookUp(entries, "race") === undefined ? "experiment" : "race";
    this.#attempt(() => {
      const settings = withoutFocus(entries);
      this.#designs[this.mode] = engines.get().read_design(settings.length > 0 ? settings : FIRST.experiment);
      this.focus = readFocus(entries, engines);
      const memory = this.#prepare();
      if (this.#bringResultsBack()) return;
      const startsUnasked = options.autoplay ?? (ownsPage && entries.length > 0);
      if (!startsUnasked || !claim(this, memory)) return;
      if (this.mode === "experiment") this.#startRuns(false);
      else this.race?.play(!still);
    });
    this.#keepOnly(this.#earlier.slice(-MOST_KEPT));
  }

  /** Checks the design again, and puts a race back at its start. */
  reset(): void {
    this.#attempt(() => this.#prepare());
  }

  switchTo(mode: Mode): void {
    this.mode = mode;
    this.opened = undefined;
    this.reset();
  }

  /** Changes a setting that the variants share. */
  set(name: string, text: string): void {
    this.#edit({ ...this.design, shared: changed(this.design.shared, { [name]: text.trim() || undefined }) });
  }

  /** None means the default. */
  formulate(formulation: string | undefined): void {
    this.#edit(this.host.engines.get().formulate_design(this.design, formulation));
  }

  freshVariant(algorithm: string): Variant {
    return this.host.engines.get().fresh_variant(this.design, algorithm);
  }

  /** A second one of an algorithm is there to be changed, so its settings open. */
  addVariant(algorithm: string): void {
    const { variants } = this.design;
    if (variants.some((variant) => variant.algorithm === algorithm)) this.opened = variants.length;
    this.setVariants([...variants, this.freshVariant(algorithm)]);
  }

  /** A shared setting is removed once none of the remaining algorithms uses it. */
  setVariants(variants: Variant[]): void {
    if (variants.length < this.design.variants.length) this.opened = undefined;
    this.#edit(this.host.engines.get().drop_unused({ ...this.design, variants }));
  }

  /** Changes a variant's name or one of its settings. No text means the default. */
  setOwn(index: number, name: string, text: string | undefined): void {
    const { engines } = this.host;
    try {
      const variants = this.design.variants.with(
        index,
        engines.get().amend_variant(this.forCore, index, name, text),
      );
      this.#edit({ ...this.design, variants });
    } catch (error) {
      this.#setRefusal({ message: engines.explain(error), field: variantField(index, name), text });
    }
  }

  /** Opens or closes some settings. A field that closes loses any text that was refused in it. */
  toggle(sheet: Sheet): void {
    this.opened = this.opened === sheet ? undefined : sheet;
    if (this.#hasUnreadText) this.reset();
    else this.host.redraw();
  }

  setSweep(sweep: Sweep | undefined): void {
    this.#edit({ ...this.design, sweep });
  }

  /** The results that are there stay, and are summed up anew. */
  setFigures(figures: FigureChoice): void {
    this.#designs.experiment = { ...this.#designs.experiment, figures };
    if (!this.results) return;
    this.results.design = { ...this.results.design, figures };
    this.results.trials.setFigures(figures);
  }

  setFocus(changes: Focus): void {
    this.focus = { ...this.focus, ...changes };
    this.host.redraw();
  }

  /** A change that makes the very same runs, as one of a name does, leaves the results standing. */
  #edit(design: Design): void {
    const hadResults = this.mode === "experiment" && this.results !== undefined && !this.outdated;
    this.#designs[this.mode] = design;
    this.reset();
    if (this.results && !this.refusal) this.#adopt(this.results);
    // The browser's Back returns to the settings of the results.
    if (hadResults && this.outdated) this.host.keepAddress();
  }

  /** Gives results the design, if that makes the very same runs. True if it does. */
  #adopt(results: Results): boolean {
    const { trials } = results;
    const isSame =
      this.mode === "experiment" && trials.limit === this.#timeLimit() && trials.takeNames(this.forCore);
    if (isSame) results.design = this.design;
    return isSame;
  }

  /** Results on an instance that the element has dropped would hold on to all its memory. */
  #putResultsAside(): void {
    const engine = this.host.engines.get();
    const isWorthKeeping = ({ trials }: Results) => trials.isWhole && trials.engine === engine;
    if (this.results) this.#earlier.push(this.results);
    this.results = undefined;
    this.#keepOnly(this.#earlier.filter(isWorthKeeping));
    this.#earlier.at(-1)?.trials.pause();
  }

  #keepOnly(kept: Results[]): void {
    for (const results of this.#earlier) {
      if (!kept.includes(results)) results.trials.free();
    }
    this.#earlier = kept;
  }

  /** Shows the design's finished results, if they have been kept. True if so. */
  #bringResultsBack(): boolean {
    const results = this.#earlier.findLast((earlier) => this.#adopt(earlier));
    if (!results) return false;
    this.#earlier = this.#earlier.filter((other) => other !== results);
    this.results = results;
    results.trials.setFigures(this.design.figures);
    results.trials.resume();
    return true;
  }

  run(): void {
    if (this.#hasUnreadText) return;
    this.#attempt(() => {
      this.#prepare();
      this.#startRuns(true);
    });
  }

  runDesign(design: Design, focus: Focus): void {
    this.focus = focus;
    this.mode = "experiment";
    this.opened = undefined;
    this.#edit(design);
    this.run();
  }

  #attempt(work: () => void): void {
    this.#setRefusal(undefined);
    try {
      work();
    } catch (error) {
      const message = this.host.engines.explain(error);
      const field = fieldAtFault(message, this.design);
      // A field that is at fault is never folded away.
      if (field !== undefined && field !== "n" && message.variant === undefined) this.opened = "shared";
      this.#setRefusal({ message, field });
    }
  }

  /** It also removes the old race, which a reader could mistake for a race with the new settings. */
  #setRefusal(refusal: Refusal | undefined): void {
    this.race?.free();
    this.race = undefined;
    this.refusal = refusal;
    this.remarks = [];
    this.host.redraw();
  }

  /** The design without the view's own settings. */
  get forCore(): Design {
    return { ...this.design, shared: this.design.shared.filter(([name]) => !NAMES.includes(name)) };
  }

  /** In milliseconds. */
  #timeLimit(): number {
    const text = lookUp(this.design.shared, "time-limit") ?? `${TIME_LIMIT}`;
    const seconds = this.host.engines.get().read_real(text) ?? 0;
    if (seconds >= SHORTEST_LIMIT && seconds <= LONGEST_LIMIT) return 1000 * seconds;
    const values = { text: quoted(text), min: SHORTEST_LIMIT, max: LONGEST_LIMIT };
    throw { key: "error.time-limit", values, setting: "time-limit" };
  }

  /** Checks the design, gives it a seed, and lines a race up. Returns the memory that it would take. */
  #prepare(): number {
    this.#timeLimit();
    const experiment = new (this.host.engines.get().Experiment)(this.forCore);
    try {
      const { shared } = this.design;
      this.#designs[this.mode] = { ...this.design, shared: changed(shared, { seed: experiment.seed() }) };
      if (this.mode === "race")
        this.race = new Race(this.host, this.lane, experiment, lookUp(shared, "race") ?? "");
      this.remarks = remarks(experiment, this.host.engines.get());
      return workload(experiment.cells()).memory;
    } finally {
      experiment.free();
    }
  }

  #startRuns(isAsked: boolean): void {
    const { host } = this;
    const trials = new Trials(host.engines.get(), this.forCore, this.#timeLimit(), this.lane, {
      changed: () => host.redraw(),
      finished: () => host.announce(host.words.t("compare.done")),
      failed: (error) => {
        this.refusal = { message: host.engines.explain(error) };
      },
    });
    this.#putResultsAside();
    const others = this.#earlier.filter((earlier) => !this.#adopt(earlier));
    this.#keepOnly(others.slice(-MOST_KEPT));
    this.results = { trials, design: this.design, isAsked };
    void trials.start();
  }

  release(): void {
    dropClaim(this);
    this.results?.trials.free();
    this.#keepOnly([]);
    this.race?.free();
    this.results = undefined;
    this.race = undefined;
  }
}

/** None for an error that has no field of its own in the form. */
function fieldAtFault({ variant, setting }: Message, { shared, sweep }: Design): string | undefined {
  if (variant !== undefined) return variantField(variant);
  if (setting === "sweep" || setting === sweep?.setting) return sweep && "sweep";
  return shared.some(([name]) => name === setting && name !== "race" && name !== "formulation")
    ? setting
    : undefined;
}

/** Advice that a single run gets, and that bears on a comparison too. */
const ADVICE: Advice[] = ["shifts-run-out", "strings-run-out", "stays-hot", "not-the-books"];

/** A variant gets each remark once, at the first N that it applies to. */
function remarks(experiment: Experiment, engine: Engine): Remark[] {
  const found = experiment.cells().flatMap((cell, index) => {
    const notice =
      cell.runs > 0 ? engine.plan(experiment.settings({ cell: index, run: 0 })).notice : undefined;
    const messages = [
      ...(cell.isRepeated ? [{ key: "table.repeated" }] : []),
      ...(notice && ADVICE.includes(notice.advice) ? [notice.message] : []),
    ];
    return messages.map((message) => ({ message, cell }));
  });
  return groups(found, ({ message, cell }) => `${cell.series} ${message.key}`).flatMap(
    ([, [first]]) => first ?? [],
  );
}
