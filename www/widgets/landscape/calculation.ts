// Has the core work a landscape out, between frames, and keeps it for as long as its run is about it.

import { Engines } from "../../core/engine";
import type { Lane, Task } from "../../core/scheduler";
import type { Figures, Landscape, Message, Plan } from "../../core/types";
import type { RunWith } from "../widget";

/** The latest of each player, by its lane. It outlasts the panel, so that another tab does not undo it. */
const LATEST = new WeakMap<Lane, Calculation>();

type Owner = RunWith<"lane">;

const subjectOf = ({ n, walk }: Plan): string => `${n} ${walk?.moves}`;

export class Calculation implements Task {
  figures: Figures | undefined;
  error: Message | undefined;
  progress = 0;
  /** One with no picture is let go as soon as it has told its figures, as it may be large. */
  landscape: Landscape | undefined;
  /** Called in each frame of the work. */
  onProgress: (() => void) | undefined;

  /** An instance of its own, which goes with it. In a run's instance, it would keep that run's memory too. */
  readonly #engines = new Engines();

  private constructor(
    private readonly subject: string,
    private readonly player: Owner,
  ) {}

  static forget(lane: Lane): void {
    const latest = LATEST.get(lane);
    if (latest) latest.#letGo();
    LATEST.delete(lane);
  }

  /** The one that was begun for this N and this kind of move, if any. It works on, if it is not done. */
  static find({ plan, lane }: Owner): Calculation | undefined {
    const latest = LATEST.get(lane);
    if (!latest) return undefined;
    const wasGivenUp = !(latest.landscape ?? latest.figures ?? latest.error);
    if (wasGivenUp || latest.subject !== subjectOf(plan)) {
      Calculation.forget(lane);
      return undefined;
    }
    if (latest.#isWorking) lane.wake(latest);
    return latest;
  }

  static begin(player: Owner): Calculation {
    const { plan, lane } = player;
    const calculation = new Calculation(subjectOf(plan), player);
    const entries = Object.entries({ n: `${plan.n}`, move: plan.walk?.moves ?? "swap" });
    try {
      calculation.landscape = new (calculation.#engines.get().Landscape)(entries);
    } catch (error) {
      calculation.error = calculation.#engines.explain(error);
    }
    LATEST.set(lane, calculation);
    lane.wake(calculation);
    return calculation;
  }

  get #isWorking(): boolean {
    return this.landscape !== undefined && !this.figures;
  }

  /** A landscape with no picture is worked out only when the reader asks for it. */
  isUrgent(): boolean {
    return this.#isWorking && this.player.plan.landscape !== "picture";
  }

  work(): boolean {
    // Its run may have changed while another panel is shown.
    if (this.subject !== subjectOf(this.player.plan)) this.#letGo();
    const { landscape } = this;
    if (!landscape || this.figures) return false;
    const done = landscape.advance();
    this.progress = landscape.progress();
    if (!done) return true;
    this.figures = landscape.figures();
    if (landscape.messages().length === 0) this.#letGo();
    return false;
  }

  show(): boolean {
    this.onProgress?.();
    return this.#isWorking;
  }

  #letGo(): void {
    this.landscape = undefined;
    this.#engines.release();
  }
}
