// Which keys are the element's, and which its host's.

/** Some hosts turn their pages on arrow keys or open a search on a letter, whatever has the focus. */
export function keepOwnKeys(root: ShadowRoot): void {
  root.addEventListener("keydown", (event) => {
    const { key, target } = event as KeyboardEvent;
    const field = (target as Element).matches("input, select, textarea");
    const pressed = key === " " || key === "Enter";
    if (event.defaultPrevented || pressed || (field && !/^(Page|Tab)/.test(key))) event.stopPropagation();
  });
}

/**
 * A frame that has the focus gets a presenter's PageDown, and cannot pass it on. So it gives the
 * focus back: on such a key if it has nothing to scroll, and on any click if Play is all it has.
 */
export function yieldPageKeys(minimal: () => boolean, signal: AbortSignal): void {
  if (self === top) return;
  const scrolls = () => document.documentElement.scrollHeight > innerHeight;
  addEventListener("keydown", ({ key }) => key.startsWith("Page") && !scrolls() && parent.focus(), {
    signal,
  });
  addEventListener(
    "click",
    (event) => {
      const onButton = event.composedPath()[0] instanceof HTMLButtonElement;
      if (event.detail > 0 && onButton && minimal()) parent.focus();
    },
    { signal },
  );
}
