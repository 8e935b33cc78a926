// A hand on the temperature's slider. One drag belongs to one run, and does nothing once that has ended.

import type { Message } from "../core/types";
import type { Player } from "./player";

/** While the run plays, a drag is recorded no more often than this. In milliseconds. */
const RECORD_EVERY = 250;

type Steered = Pick<Player, "timeline" | "progress" | "hold" | "seek" | "play">;

export class Steering {
  /** The temperature that is still to be recorded. */
  waiting: number | undefined;
  /** Why the latest temperature could not be held. */
  refused: Message | undefined;

  /** While the slider is held: whether the run had ended when it was grabbed, and whether it has been moved since. */
  #drag: { isAfterEnd: boolean; hasMoved: boolean } | undefined;
  /** There is a timer for as long as the next temperature has to wait. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly player: Steered,
    private readonly changed: () => void,
  ) {}

  grab(): void {
    this.#drag = { isAfterEnd: this.player.timeline?.ended ?? false, hasMoved: false };
  }

  /** After an ending, a new drag tries its temperature from the start. Heat can free a stuck run where it is. */
  slideTo(temperature: number): void {
    const { player } = this;
    // A screen reader moves the slider with no press before it.
    const isGrabbed = this.#drag !== undefined;
    if (!isGrabbed) this.grab();
    if (this.#drag?.isAfterEnd && !this.#drag.hasMoved && !player.timeline?.takesHeat) player.seek(0);
    if (this.#drag) this.#drag.hasMoved = true;
    this.waiting = temperature;
    if (this.#timer === undefined) this.#record();
    else this.changed();
    if (!isGrabbed) this.letGo();
  }

  /** A run that the drag has brought back from its end plays on. */
  letGo(): void {
    const drag = this.#drag;
    if (this.waiting !== undefined) this.#record();
    this.#drag = undefined;
    if (drag?.isAfterEnd && drag.hasMoved && !this.player.timeline?.ended) this.player.play();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.waiting = undefined;
  }

  #record(): void {
    const { player, waiting } = this;
    const isTooLate = player.timeline?.ended && !this.#drag?.isAfterEnd;
    this.stop();
    if (waiting !== undefined && !isTooLate) this.refused = player.hold(waiting);
    this.changed();
    if (waiting !== undefined && player.progress.isGoing)
      this.#timer = setTimeout(() => this.#record(), RECORD_EVERY);
  }
}
