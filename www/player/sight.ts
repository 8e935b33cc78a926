// How a run is looked at: the reader's choices, the part of the board that is in view, and what is pointed at.

import { Camera } from "../core/camera";
import type { Scale, Square } from "../core/types";
import { type Display, FIRST_DISPLAY } from "./display";

export class Sight {
  display: Readonly<Display> = FIRST_DISPLAY;
  camera: Camera;
  /** The reader points at the move of this row's queen to this column. */
  aim: Square | undefined;
  /** The row that the reader has gone to. */
  found: number | undefined;
  /** How to read the latest picture. There is none while each queen is drawn. */
  scale: Scale | undefined;

  constructor(
    n: number,
    private readonly changed: () => void,
  ) {
    this.camera = new Camera(n);
  }

  /** A board of another size is seen whole. */
  fit(n: number): void {
    if (n === this.camera.n) return;
    this.camera = new Camera(n);
    this.aim = undefined;
    this.found = undefined;
    this.scale = undefined;
  }

  set(changes: Partial<Display>): void {
    this.display = { ...this.display, ...changes };
    this.changed();
  }

  aimAt(aim: Square | undefined): void {
    if (this.aim?.row === aim?.row && this.aim?.column === aim?.column) return;
    this.aim = aim;
    this.changed();
  }

  find(row: number | undefined): void {
    this.found = row;
    this.changed();
  }

  look(move: (camera: Camera) => void): void {
    move(this.camera);
    this.changed();
  }

  noteScale(scale: Scale | undefined): void {
    if (scale?.kind === this.scale?.kind) return;
    this.scale = scale;
    this.changed();
  }
}
