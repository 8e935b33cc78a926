// Has the core work a landscape out, between frames.

import { type Engine, free } from "../../core/engine";
import type { Lane, Task } from "../../core/scheduler";
import type { Figures, Landscape, MoveKind, Valley } from "../../core/types";

export class Calculation implements Task {
  figures: Figures | undefined;
  /** None where there are too many boards for a picture. */
  valleys: Valley[] = [];
  progress = 0;
  /** It is let go as soon as it has nothing more to tell, as it may be large. */
  landscape: Landscape | undefined;

  constructor(
    engine: Engine,
    n: number,
    moves: MoveKind,
    lane: Lane,
    private readonly redraw: () => void,
  ) {
    this.landscape = new engine.Landscape([
      ["n", `${n}`],
      ["move", moves],
    ]);
    lane.wake(this);
  }

  work(): boolean {
    const { landscape } = this;
    if (!landscape || this.figures) return false;
    const done = landscape.advance();
    this.progress = landscape.progress();
    if (!done) return true;
    this.figures = landscape.figures();
    this.valleys = landscape.valleys();
    if (this.valleys.length === 0) this.free();
    return false;
  }

  show(): boolean {
    this.redraw();
    return this.landscape !== undefined && !this.figures;
  }

  free(): void {
    free(this.landscape);
    this.landscape = undefined;
  }
}
