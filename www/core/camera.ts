// The part of the board that is in view, in squares.

import { clamp } from "./clamp";
import type { Square, View } from "./types";

/** A point of the view, in shares of its side. */
export type Point = [across: number, down: number];

/** The fewest squares across. */
const CLOSEST = 8;
/** Squares across where single queens are plain to see. */
export const CLOSE = 24;

export class Camera {
  x = 0;
  y = 0;
  span: number;

  constructor(readonly n: number) {
    this.span = n;
  }

  /** A smaller board is all in plain view as it is. */
  get movable(): boolean {
    return this.n > 32;
  }

  get zoomed(): boolean {
    return this.span < this.n;
  }

  get isClosest(): boolean {
    return this.span <= CLOSEST;
  }

  get view(): View {
    return { x: this.x, y: this.y, span: this.span };
  }

  /** Where a point of the view is on the board. */
  placeAt([across, down]: Point): [x: number, y: number] {
    return [this.x + across * this.span, this.y + down * this.span];
  }

  /** The square under a point, or the nearest to one that is off the board. */
  squareAt(point: Point): Square {
    const [x, y] = this.placeAt(point);
    const lineAt = (place: number) => clamp(Math.floor(place), 0, this.n - 1);
    return { row: lineAt(y), column: lineAt(x) };
  }

  showWhole(): void {
    this.zoom(1 / this.n);
  }

  /** Puts a point of the board in the middle, as far as the edges allow. */
  centre(x: number, y: number, span = this.span): void {
    this.span = this.#allowed(span);
    const edgeFor = (middle: number) => clamp(middle - this.span / 2, 0, this.n - this.span);
    this.x = edgeFor(x);
    this.y = edgeFor(y);
  }

  /** Moves by shares of the view. */
  pan(across: number, down: number): void {
    this.centre(this.x + (0.5 + across) * this.span, this.y + (0.5 + down) * this.span);
  }

  /** Magnifies about a point of the view, given in shares of it, which stays where it is. */
  zoom(factor: number, across = 0.5, down = 0.5): void {
    const span = this.#allowed(this.span / factor);
    const [x, y] = this.placeAt([across, down]);
    this.centre(x + (0.5 - across) * span, y + (0.5 - down) * span, span);
  }

  #allowed(span: number): number {
    return this.movable ? clamp(span, CLOSEST, this.n) : this.n;
  }
}
