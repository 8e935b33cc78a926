// The one frame loop of a page. It shares each frame's time among all tasks, and rests while there are none.

/** Something that takes frames. In each, all tasks tick, then they work in turns, and then all show. */
export interface Task {
  /** Time has passed. */
  tick?(seconds: number): void;
  /** Does about a millisecond's work, or less. True if it has more to do in this frame. */
  work?(): boolean;
  /** Whether a reader is waiting for its work, which then matters more than a smooth picture. */
  isUrgent?(): boolean;
  /** Shows what has come of the frame. True if it wants another. */
  show(): boolean;
}

/** The part of a frame that all work together may take, in milliseconds. */
const WORK_A_FRAME = 11;
const URGENT_WORK_A_FRAME = 30;
/** A longer gap is a hidden tab or a stall, and must not show as a jump. In seconds. */
const LONGEST_FRAME = 0.1;
/** The most frames that are worked through at once, for paper. */
const MOST_HURRIED = 30;

/** Lets the tasks work in turns for so long. Returns those that had a turn, the latest last. */
export function shareTime(
  tasks: Iterable<Task>,
  milliseconds = WORK_A_FRAME,
  turn = (task: Task) => task.work?.(),
): Task[] {
  const waiting = new Set(tasks);
  const served = new Set<Task>();
  const deadline = performance.now() + milliseconds;
  for (const task of waiting) {
    waiting.delete(task);
    served.delete(task);
    served.add(task);
    if (turn(task)) waiting.add(task);
    if (performance.now() >= deadline) break;
  }
  return [...served];
}

export class Scheduler {
  /** In the order of their next turns, each with its lane. */
  readonly #awake = new Map<Task, object>();
  #requested = false;
  #lastFrame: number | undefined;

  constructor(private readonly requestFrame: (frame: (now: number) => void) => void) {}

  add(task: Task, lane: object): void {
    this.#awake.set(task, lane);
    if (this.#requested) return;
    this.#requested = true;
    this.requestFrame((now) => this.#frame(now));
  }

  /** Takes a lane's tasks out, and returns them. */
  withdraw(lane: object): Task[] {
    const tasks = [...this.#awake.keys()].filter((task) => this.#awake.get(task) === lane);
    for (const task of tasks) this.#awake.delete(task);
    return tasks;
  }

  /** Does the work of some frames at once, with no time passing. */
  hurry(): void {
    for (let frame = 0; frame < MOST_HURRIED && this.#awake.size > 0; frame++) this.#serve(0);
  }

  #frame(now: number): void {
    this.#serve(Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME));
    this.#requested = this.#awake.size > 0;
    this.#lastFrame = this.#requested ? now : undefined;
    if (this.#requested) this.requestFrame((next) => this.#frame(next));
  }

  #serve(seconds: number): void {
    // These loops also reach a task that another wakes, so that it loses no frame.
    for (const task of this.#awake.keys()) this.#guarded(task, () => task.tick?.(seconds));
    const isUrgent = [...this.#awake.keys()].some((task) => task.isUrgent?.());
    const served = shareTime(this.#awake.keys(), isUrgent ? URGENT_WORK_A_FRAME : WORK_A_FRAME, (task) =>
      this.#guarded(task, () => task.work?.()),
    );
    for (const task of served) this.#sendToBack(task);
    for (const task of this.#awake.keys()) {
      if (!this.#guarded(task, () => task.show())) this.#awake.delete(task);
    }
  }

  /** A task that throws is dropped, so that it cannot stall the others. Its error goes to the console. */
  #guarded<Result>(task: Task, call: () => Result): Result | undefined {
    try {
      return call();
    } catch (error) {
      this.#awake.delete(task);
      console.error(error);
      return undefined;
    }
  }

  #sendToBack(task: Task): void {
    const lane = this.#awake.get(task);
    this.#awake.delete(task);
    if (lane) this.#awake.set(task, lane);
  }
}

/** Tasks that rest together, such as those of a view that is out of sight. It starts closed. */
export class Lane {
  /** The tasks that wait, while it is closed. */
  #resting: Set<Task> | undefined = new Set();

  constructor(private readonly scheduler: Scheduler) {}

  /** Gives a task frames until it wants no more. */
  wake(task: Task): void {
    if (this.#resting) this.#resting.add(task);
    else this.scheduler.add(task, this);
  }

  setOpen(open: boolean): void {
    const resting = this.#resting;
    if (open && resting) {
      this.#resting = undefined;
      for (const task of resting) this.wake(task);
    } else if (!open && !resting) {
      this.#resting = new Set(this.scheduler.withdraw(this));
    }
  }

  /** Closes it and forgets its tasks, which would keep all that they work on in memory. */
  clear(): void {
    this.scheduler.withdraw(this);
    this.#resting = new Set();
  }
}

/** Says when the words about something that keeps changing are due again. */
export class RedrawTimer {
  #last = performance.now();

  /** Text that changes more often than the default cannot be read. */
  constructor(private readonly milliseconds = 80) {}

  /** True at most once in each period. */
  isDue(): boolean {
    const due = performance.now() - this.#last >= this.milliseconds;
    if (due) this.#last = performance.now();
    return due;
  }
}
