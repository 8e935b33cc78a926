// How the page and the browser's history keep in step. It is a pure function of state and event.
//
// The browser changes its address first, and tells the page later: by `popstate`, and then by
// `hashchange`. A redraw can come before, between or after those. So no event is trusted to come in
// any order, and there is one rule: an address that the page has not seen is followed, and never
// written over.

import { sameEntries } from "../core/entries";
import type { Entries } from "../core/types";

/** The entry of the browser's history that is shown. */
export interface HistoryEntry {
  address: string;
  /** The page marks each entry that it has seen. So Back and Forward lead to a mark, and a link does not. */
  isMarked: boolean;
}

export interface Navigation {
  /** The address that the page last read or wrote. */
  seen: string;
  /** Whether the next link gets an entry of its own, so that Back returns to this one. */
  addsEntry: boolean;
}

export type NavigationEvent =
  /** The reader is about to leave what is on screen. */
  | { kind: "leaving" }
  /** `popstate` or `hashchange` has come. */
  | { kind: "moved"; entry: HistoryEntry }
  /** The page was drawn, and `link` brings that back. `isRefused` says that the address has an error. */
  | { kind: "drawn"; entry: HistoryEntry; link: string; isRefused: boolean }
  /** The address after an attempt to write, which a browser may refuse. */
  | { kind: "written"; address: string };

type Effect =
  | { kind: "follow"; address: string; isRevisit: boolean }
  | { kind: "pushState" | "replaceState"; address: string };

export function navigate(state: Navigation, event: NavigationEvent): { state: Navigation; effect?: Effect } {
  if (event.kind === "leaving") return { state: { ...state, addsEntry: true } };
  if (event.kind === "written") return { state: { seen: event.address, addsEntry: false } };

  const { address, isMarked } = event.entry;
  if (address !== state.seen) {
    return {
      state: { seen: address, addsEntry: false },
      effect: { kind: "follow", address, isRevisit: isMarked },
    };
  }
  if (event.kind === "moved") return { state };

  if (state.addsEntry && event.link !== address) {
    return { state, effect: { kind: "pushState", address: event.link } };
  }
  // A link with an error stays in the address bar, where it can be corrected.
  const link = event.isRefused ? address : event.link;
  const isUpToDate = link === address && isMarked;
  return {
    state: { ...state, addsEntry: false },
    effect: isUpToDate ? undefined : { kind: "replaceState", address: link },
  };
}

/** Where in the page a reader is. */
export interface Place {
  view: string;
  present: boolean;
}

/**
 * Whether Back or Forward finds a view as it was left, with its results. That is so if they lead to
 * another view, or into or out of a lecture, and the view still has the settings of the address.
 */
export function isAsLeft(from: Place, to: Place, kept: Entries | undefined, wanted: Entries): boolean {
  const isElsewhere = from.view !== to.view || from.present !== to.present;
  return isElsewhere && kept !== undefined && sameEntries(kept, wanted);
}
