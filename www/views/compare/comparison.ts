// The Compare view's state: the design of an experiment and of a race, and what has come of each.

import { claim, dropClaim } from "../../core/allowance";
import type { Engine } from "../../core/engine";
import { changed, lookUp, sameEntries } from "../../core/entries";
import { formulationOf, wordsFor } from "../../core/formulation";
import { quoted, type Refusal } from "../../core/refusal";
import type { Lane } from "../../core/scheduler";
import type { Design, Entries, Experiment, FigureChoice, Message, Sweep, Variant } from "../../core/types";
import type { Words } from "../../core/words";
import type { Host } from "../view";
import { Race } from "./race";
import { Trials, workload } from "./trials";

/** The view's own settings, beside an experiment's. */
export const NAMES = ["race", "time-limit"];
/** Each run's, in seconds. */
export const TIME_LIMIT = 60;
const SHORTEST_LIMIT = 0.1;
const LONGEST_LIMIT = 3600;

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
}

export class Comparison {
  mode: Mode = "experiment";
  results: Results | undefined;
  race: Race | undefined;
  refusal: Refusal | undefined;
  /** For each variant that is likely to run out of steps. */
  warnings: Message[] = [];
  /** The variant whose settings are shown. */
  opened: number | undefined;
  /** Each mode keeps its own. One that is refused stays in the form, to be mended. */
  readonly #designs: Record<Mode, Design>;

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
    return this.host.engines.get().write_design(design, repeat);
  }

  /** Whether the form has changed since the results were made. */
  get outdated(): boolean {
    const started = this.results && this.entries(true, this.results.design);
    return (
      started !== undefined && (this.refusal?.text !== undefined || !sameEntries(started, this.entries(true)))
    );
  }

  load(entries: Entries): void {
    const { options, ownsPage, still, engines } = this.host;
    this.release();
    this.mode = lookUp(entries, "race") === undefined ? "experiment" : "race";
    this.#attempt(() => {
      this.#designs[this.mode] = engines.get().read_design(entries.length > 0 ? entries : FIRST.experiment);
      const memory = this.#prepare();
      if (!(options.autoplay ?? (ownsPage && entries.length > 0)) || !claim(this, memory)) return;
      if (this.mode === "experiment") this.#startRuns();
      else this.race?.play(!still);
    });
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

  /** Shows one variant's settings. A field that closes loses any text that was refused in it. */
  open(variant: number | undefined): void {
    this.opened = variant;
    if (this.refusal?.text === undefined) this.host.redraw();
    else this.reset();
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

  #edit(design: Design): void {
    this.#designs[this.mode] = design;
    this.reset();
  }

  /** Text that could not be read is not in the design, and has to be mended first. */
  run(): void {
    if (this.refusal?.text === undefined)
      this.#attempt(() => {
        this.#prepare();
        this.#startRuns();
      });
  }

  runDesign(design: Design): void {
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
      this.#setRefusal({ message, field: fieldAtFault(message, this.design) });
    }
  }

  /** It also removes the old race, which a reader could mistake for a race with the new settings. */
  #setRefusal(refusal: Refusal | undefined): void {
    this.race?.free();
    this.race = undefined;
    this.refusal = refusal;
    this.warnings = [];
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
      this.warnings = warnings(experiment, this.host.engines.get());
      return workload(experiment.cells()).memory;
    } finally {
      experiment.free();
    }
  }

  #startRuns(): void {
    const { host } = this;
    const trials = new Trials(host.engines.get(), this.forCore, this.#timeLimit(), {
      changed: () => host.redraw(),
      finished: () => host.announce(host.words.t("compare.done")),
      failed: (error) => {
        this.refusal = { message: host.engines.explain(error) };
      },
    });
    this.results?.trials.free();
    this.results = { trials, design: this.design };
    void trials.start(this.lane);
  }

  release(): void {
    dropClaim(this);
    this.results?.trials.free();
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

/** A variant gets one warning, at the smallest N that it applies to. */
function warnings(experiment: Experiment, engine: Engine): Message[] {
  const bySeries = new Map<number, Message>();
  for (const [index, cell] of experiment.cells().entries()) {
    if (cell.runs === 0 || bySeries.has(cell.series)) continue;
    const { notice } = engine.plan(experiment.settings({ cell: index, run: 0 }));
    if (notice?.advice === "shifts-run-out" || notice?.advice === "stays-hot")
      bySeries.set(cell.series, notice.message);
  }
  return [...bySeries.values()];
}
