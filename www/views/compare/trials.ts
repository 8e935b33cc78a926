// Makes an experiment's runs: in a worker for each core, or in frames where there are no workers.

import { max, sum } from "d3-array";
import { type Engine, free } from "../../core/engine";
import type { Lane, Task } from "../../core/scheduler";
import { timeRun } from "../../core/timing";
import type { Cell, CellRow, Design, Entries, Experiment, FigureChoice, Job, Trial } from "../../core/types";
import { ask, startWorker } from "../../core/workers";

/** Working the table out again takes time from the runs. In milliseconds. */
const SUMMARY_EVERY = 250;
/** Fewer workers are used where their runs would take more bytes than this together. */
const MOST_MEMORY = 512e6;

export interface TrialsListener {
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

  #inFrames: { job: Job; work: Generator<void, Trial> } | undefined;
  #stopped = false;
  /** It runs while there are results that the rows do not have yet. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `limit` is each run's time, in milliseconds. Throws a message if the design is bad. */
  constructor(
    private readonly engine: Engine,
    design: Design,
    readonly limit: number,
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

  async start(lane: Lane): Promise<void> {
    const length = workload(this.experiment.cells()).workers;
    const started = await Promise.all(Array.from({ length }, startWorker));
    this.workers = started.filter((worker) => worker !== undefined);
    for (const worker of this.workers) void this.#keepBusy(worker);
    if (this.workers.length === 0) lane.wake(this);
    this.listener.changed();
  }

  async #keepBusy(worker: Worker): Promise<void> {
    try {
      for (let job = this.#next(); job; job = this.#next()) {
        this.#record(job, await ask(worker, "trial", this.#input(job)));
      }
    } catch (error) {
      this.#fail(error);
    }
    worker.terminate();
  }

  #next(): Job | undefined {
    return this.#stopped ? undefined : this.experiment.next_job();
  }

  #input(job: Job): [Entries, number] {
    return [this.experiment.settings(job), this.limit];
  }

  work(): boolean {
    const job = this.#inFrames?.job ?? this.#next();
    if (!job) return false;
    try {
      const work = this.#inFrames?.work ?? timeRun(this.engine, this.#input(job));
      const next = work.next();
      this.#inFrames = next.done ? undefined : { job, work };
      if (next.done) this.#record(job, next.value);
    } catch (error) {
      this.#fail(error);
    }
    return this.running;
  }

  show(): boolean {
    return this.running;
  }

  #record(job: Job, trial: Trial): void {
    this.experiment.record(job, trial);
    this.finished++;
    if (!this.running) this.listener.finished();
    if (this.running) this.#timer ??= setTimeout(() => this.#summarise(), SUMMARY_EVERY);
    else this.#summarise();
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
    this.stop();
    this.listener.failed(error);
  }

  /** Keeps what is finished. */
  stop(): void {
    if (!this.running) return;
    this.#stopped = true;
    for (const worker of this.workers ?? []) {
      worker.onmessage = null;
      worker.terminate();
    }
    // Ending the job frees its run. Nobody reads the value.
    this.#inFrames?.work.return(undefined as never);
    this.#inFrames = undefined;
    this.#summarise();
  }

  free(): void {
    this.stop();
    free(this.experiment);
  }
}
