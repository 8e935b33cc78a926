// What a reload of index.html would lose, because no link holds it. It is kept for this tab alone.

import type { Kept, Views } from "./views";

/** Raise it when a view keeps something of another shape, as a reload can bring a new release. */
const FORMAT = 2;

/** Frames of one site share the tab's storage, so each address has a place of its own. */
const place = (): string => `queens2n ${FORMAT} ${location.href}`;

/** What was kept when this address was last left. */
export function takeKept(): Kept {
  try {
    const kept = sessionStorage.getItem(place());
    sessionStorage.removeItem(place());
    return JSON.parse(kept ?? "{}");
  } catch {
    // A sandboxed frame has no storage.
    return {};
  }
}

/** Keeps what can be kept. For what cannot, the browser asks before the page is left. */
export function guardReload(views: Views, signal: AbortSignal): void {
  const keep = () => {
    try {
      sessionStorage.setItem(place(), JSON.stringify(views.keep()));
    } catch {
      // The storage is full, or there is none.
    }
  };
  addEventListener("pagehide", keep, { signal });
  addEventListener("beforeunload", (event) => views.hasUnsaved() && event.preventDefault(), { signal });
}
