// The one frame loop of an element. It rests while there is nothing to do or nothing to see.

/** A longer gap is a hidden tab or a stall, and must not show as a jump. */
const LONGEST_FRAME = 0.1;

export class Frames {
  #request: number | undefined;
  #last: number | undefined;
  #visible = false;
  readonly #observer = new IntersectionObserver((entries) => {
    this.#visible = entries.at(-1)?.isIntersecting ?? false;
    this.wake();
  });

  /** `frame` gets the seconds since the last one, and returns whether it wants another. */
  constructor(private readonly frame: (seconds: number) => boolean) {}

  watch(element: Element): void {
    this.#observer.observe(element);
  }

  stop(): void {
    this.#observer.disconnect();
    this.#visible = false;
  }

  wake(): void {
    this.#request ??= requestAnimationFrame((now) => {
      const seconds = Math.min((now - (this.#last ?? now)) / 1000, LONGEST_FRAME);
      this.#request = undefined;
      this.#last = this.#visible && this.frame(seconds) ? now : undefined;
      if (this.#last !== undefined) this.wake();
    });
  }
}
