// Makes an experiment's runs: in a worker for each core, or in frames where there are no workers.
// The counts come first. Runs that are too short for the clock are timed later, over repeats.

import { max, sum } from "d3-array";
import { type Engine, free } from "../../core/engine";
import type { Lane, Task } from "../../core/scheduler";
import { type Batch, timeRuns } from "../../core/timing";
import type { Cell, CellRow, Design, Experiment, FigureChoice, Job, Trial } from "../../core/types";
import { ask, startWorker } from "../../core/workers";

/** Working the table out again takes time from the runs. In milliseconds. */
const SUMMARY_EVERY = 250;
/** Fewer workers are used where their runs would take more bytes than this together. */
const MOST_MEMORY = 512e6;

/** While there are runs to make, a short run is timed for each so many milliseconds that they take. */
const TIMED_EVERY = 4;
/** After that, so many are timed in one order. */
const MOST_TIMED = 50;

/** Runs to make for the first time, or to time over repeats. */
interface Order {
  jobs: Job[];
  repeats: boolean;
}

interface TrialsListener {
  /** There are new results, or the work has started or stopped. */
  changed(): void;
  finished(): void;
  failed(error: unknown): void;
}

/** How many runs are made at once, and about how many bytes they then take. */
export function workload(cells: Cell[]): { total: number; workers: number; memory: number } {
  const total = sum(cells, ({ runs }) => runs);
  const largest = max(cells, ({ memory }) => memory) ?? 0;
  const workers = Math.max(
    Math.min(navigator.hardwareConcurrency || 1, total, Math.floor(MOST_MEMORY / largest)),
    1,
  );
  return { total, workers, memory: workers * largest };
}

export class Trials implements Task {
  readonly experiment: Experiment;
  readonly total: number;
  figures: FigureChoice;
  rows: CellRow[];
  finished = 0;
  /** Undefined until they have started. With none, the frames do the work. */
  workers: Worker[] | undefined;

  /** The runs whose time is rough, and those of them that nobody is timing. */
  readonly #rough = new Set<Job>();
  #toTime: Job[] = [];
  /** The milliseconds of first runs that have not yet been followed by timing. */
  #untimedFor = 0;
  #inFrames: { order: Order; work: Generator<void, Trial[]> } | undefined;
  #stopped = false;
  #hasGivenUp = false;
  /** Counts the sets of workers. One that has been replaced takes no more orders. */
  #shift = 0;
  /** It runs while there are results that the rows do not have yet. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `limit` is each run's time, in milliseconds. Throws a message if the design is bad. */
  constructor(
    readonly engine: Engine,
    design: Design,
    readonly limit: number,
    private readonly lane: Lane,
    private readonly listener: TrialsListener,
  ) {
    this.experiment = new engine.Experiment(design);
    this.figures = design.figures;
    this.rows = this.experiment.rows(this.figures);
    this.total = workload(this.experiment.cells()).total;
  }

  get running(): boolean {
    return !this.#stopped && this.finished < this.total;
  }

  /** Whether all runs have their counts. */
  get isComplete(): boolean {
    return this.finished === this.total;
  }

  /** Whether they have their times too, or will get them. */
  get isWhole(): boolean {
    return this.isComplete && !this.#hasGivenUp;
  }

  /** Whether some runs have their counts, but not yet their time. */
  get isTiming(): boolean {
    return this.#rough.size > 0;
  }

  get isBusy(): boolean {
    return this.running || this.isTiming;
  }

  async start(): Promise<void> {
    const shift = this.#shift;
    const length = workload(this.experiment.cells()).workers;
    const started = await Promise.all(Array.from({ length }, startWorker));
    const workers = started.filter((worker) => worker !== undefined);
    for (const worker of workers) void this.#keepBusy(worker, shift);
    if (shift !== this.#shift) return;
    this.workers = workers;
    if (workers.length === 0) this.lane.wake(this);
    this.listener.changed();
  }

  async #keepBusy(worker: Worker, shift: number): Promise<void> {
    const next = () => (shift === this.#shift ? this.#next() : undefined);
    try {
      for (let order = next(); order; order = next()) {
        this.#record(order, await ask(worker, "trials", this.#batch(order)));
      }
    } catch (error) {
      this.#fail(error);
    }
    worker.terminate();
  }

  #next(): Order | undefined {
    const due = Math.floor(this.#untimedFor / TIMED_EVERY);
    return this.#toRepeat(due) ?? this.#toRun() ?? this.#toRepeat(MOST_TIMED);
  }

  #toRun(): Order | undefined {
    const jobs = this.#stopped ? [] : this.experiment.next_jobs();
    return jobs.length > 0 ? { jobs, repeats: false } : undefined;
  }

  #toRepeat(most: number): Order | undefined {
    const jobs = this.#toTime.splice(0, most);
    if (most > 0) this.#untimedFor = 0;
    return jobs.length > 0 ? { jobs, repeats: true } : undefined;
  }

  #batch({ jobs, repeats }: Order): Batch {
    return [jobs.map((job) => this.experiment.settings(job)), { limit: this.limit, repeats }];
  }

  work(): boolean {
    const order = this.#inFrames?.order ?? this.#next();
    if (!order) return false;
    try {
      const work = this.#inFrames?.work ?? timeRuns(this.engine, this.#batch(order));
      const next = work.next();
      this.#inFrames = next.done ? undefined : { order, work };
      if (next.done) this.#record(order, next.value);
    } catch (error) {
      this.#fail(error);
    }
    return this.show();
  }

  show(): boolean {
    return this.running || this.#toTime.length > 0 || this.#inFrames !== undefined;
  }

  #record({ jobs, repeats }: Order, trials: Trial[]): void {
    for (const [index, trial] of trials.entries()) {
      const job = jobs[index] as Job;
      this.experiment.record(job, trial);
      this.#rough.delete(job);
      if (!repeats) this.#count(job, trial);
    }
    const isCounted = !repeats && !this.running;
    if (isCounted) this.listener.finished();
    if (isCounted || !this.isBusy) this.#summarise();
    else this.#timer ??= setTimeout(() => this.#summarise(), SUMMARY_EVERY);
  }

  #count(job: Job, { isRough, milliseconds }: Trial): void {
    this.finished++;
    this.#untimedFor += milliseconds;
    if (!isRough) return;
    this.#rough.add(job);
    this.#toTime.push(job);
  }

  /** Takes the names of a design, if that makes the very same runs. True if it does. */
  takeNames(design: Design): boolean {
    const isSame = this.experiment.take_names(design);
    if (isSame) this.#summarise();
    return isSame;
  }

  setFigures(figures: FigureChoice): void {
    this.figures = figures;
    this.#summarise();
  }

  #summarise(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.rows = this.experiment.rows(this.figures);
    this.listener.changed();
  }

  #fail(error: unknown): void {
    this.#giveUp();
    this.listener.failed(error);
  }

  /** Keeps what is finished, and times the short runs among that. A second call stops the timing too. */
  stop(): void {
    if (this.running) this.pause();
    else this.#giveUp();
    this.resume();
  }

  /** Goes on with the timing. */
  resume(): void {
    this.#toTime = [...this.#rough];
    if (this.isTiming) void this.start();
  }

  /** Ends all work, and leaves the rough times as they are. */
  #giveUp(): void {
    if (!this.isBusy) return;
    this.#hasGivenUp = true;
    this.#rough.clear();
    this.pause();
  }

  /** No more runs are made, and the timing waits for `resume`. */
  pause(): void {
    this.#stopped = true;
    this.#shift++;
    for (const worker of this.workers ?? []) {
      worker.onmessage = null;
      worker.terminate();
    }
    // Ending the job frees its run. Nobody reads the value.
    this.#inFrames?.work.return(undefined as never);
    this.#inFrames = undefined;
    this.#toTime = [];
    this.#summarise();
  }

  free(): void {
    this.#giveUp();
    free(this.experiment);
  }
}
