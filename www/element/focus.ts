// Keeps the keyboard's place when the control that it was on goes away, or its whole view does.

/** Runs `redraw`. If that removes the focused control, the focus goes to the main button nearest to it. */
export function keepingFocus(root: ShadowRoot, redraw: () => void): void {
  const around: Element[] = [];
  for (let element = root.activeElement; element; element = element.parentElement) around.push(element);
  redraw();
  if (around.length === 0 || around[0]?.isConnected) return;
  const nearest = (selector: string) =>
    around
      .filter((element) => element.isConnected)
      .map((element) => element.querySelector<HTMLElement>(selector))
      .find((found) => found !== null);
  (nearest(".primary") ?? nearest("textarea, button"))?.focus({ preventScroll: true });
}

/** For each view that was left, the button that led out of it. A view gets new elements when it comes back, so the button is remembered by its index. */
export class Places {
  readonly #left = new Map<string, number>();

  constructor(private readonly root: ShadowRoot) {}

  get #buttons(): HTMLElement[] {
    return [...this.root.querySelectorAll<HTMLElement>("button:not(.header *)")];
  }

  leave(view: string): void {
    this.#left.set(view, this.#buttons.indexOf(this.root.activeElement as HTMLElement));
  }

  /** For a view that is as it was left. It waits until that is drawn, and has done any scrolling of its own. */
  async returnTo(view: string): Promise<void> {
    // The drawing is a microtask, and may ask for a frame of its own.
    await Promise.resolve();
    await new Promise(requestAnimationFrame);
    const button = this.#buttons[this.#left.get(view) ?? -1];
    this.#left.delete(view);
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: "center" });
  }
}
