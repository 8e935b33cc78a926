// Which keys are the element's, and which its host's.

/** Some hosts turn their pages on arrow keys or open a search on a letter, whatever has the focus. */
export function keepOwnKeys(root: ShadowRoot): void {
  /** A key that went down here comes up here, even if the focus has moved on. */
  const kept = new Set<string>();
  const down = (event: KeyboardEvent) => {
    const { key, code } = event;
    const target = event.target as Element;
    const typed = target.matches("input, select, textarea") && !/^(Page|Tab)/.test(key);
    const closes = key === "Escape" && target.closest(".menu") !== null;
    const isOurs =
      event.defaultPrevented || key === " " || key === "Enter" || typed || closes || target.closest("dialog");
    if (isOurs) kept.add(code);
    else kept.delete(code);
  };
  const holdBack = (event: Event) => {
    if (kept.has((event as KeyboardEvent).code)) event.stopPropagation();
  };
  root.addEventListener("keydown", (event) => down(event as KeyboardEvent));
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, holdBack);
}

/**
 * While a frame has the focus, the slides around it do not get PageDown. So the frame gives the focus
 * back to them: on PageDown or PageUp if it has nothing to scroll, and after a click if its only control is Play.
 */
export function yieldPageKeys(minimal: () => boolean, signal: AbortSignal): void {
  if (self === top) return;
  const scrolls = () => document.documentElement.scrollHeight > innerHeight;
  const down = ({ key }: KeyboardEvent) => {
    if (key.startsWith("Page") && !scrolls()) parent.focus();
  };
  const click = (event: MouseEvent) => {
    const onButton = event.composedPath()[0] instanceof HTMLButtonElement;
    if (event.detail > 0 && onButton && minimal()) parent.focus();
  };
  addEventListener("keydown", down, { signal });
  addEventListener("click", click, { signal });
}
