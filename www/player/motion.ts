// The animations of a board, as time that is left.

import type { Look } from "../core/types";

/** Seconds that the turn of black into white takes, that a collision then stays on show, and that a queen slides. */
const TURN = 1.1;
const DWELL = 1.2;
const SLIDE = 0.25;

export class Motion {
  #turning = 0;
  #dwelling = 0;
  #sliding = 0;
  #slideLength = SLIDE;

  get moving(): boolean {
    return this.#turning > 0 || this.#sliding > 0;
  }

  /** Whether the run waits, so that a collision can be seen. */
  get dwelling(): boolean {
    return this.#dwelling > 0;
  }

  get look(): Pick<Look, "slide" | "turn"> {
    const turn = (Math.PI * (1 + Math.cos((Math.PI * this.#turning) / TURN))) / 2;
    return { slide: (this.#sliding / this.#slideLength) ** 2, turn: this.#turning > 0 ? turn : undefined };
  }

  /** A slide is over before the next step comes. */
  slide(stepsASecond: number): void {
    this.#slideLength = Math.min(SLIDE, 0.8 / stepsASecond);
    this.#sliding = this.#slideLength;
  }

  turn(): void {
    this.#turning = TURN;
  }

  dwell(): void {
    this.#dwelling = TURN + DWELL;
  }

  tick(seconds: number): void {
    this.#sliding = Math.max(this.#sliding - seconds, 0);
    this.#turning = Math.max(this.#turning - seconds, 0);
    this.#dwelling = Math.max(this.#dwelling - seconds, 0);
  }

  stop(): void {
    this.#turning = 0;
    this.#dwelling = 0;
    this.#sliding = 0;
  }
}
