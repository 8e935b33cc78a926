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

/** The header is no part of a view. */
const controls = (root: ShadowRoot) => [...root.querySelectorAll<HTMLElement>("button:not(.header *)")];

/** Notes the focused control of a view that is left. The result goes back to it, once the view is drawn anew. */
export function notePlace(root: ShadowRoot): () => void {
  const index = controls(root).indexOf(root.activeElement as HTMLElement);
  const label = root.activeElement?.textContent;
  return () => {
    const control = controls(root)[index];
    if (!control || control.textContent !== label) return;
    control.focus({ preventScroll: true });
    control.scrollIntoView({ block: "center" });
  };
}
