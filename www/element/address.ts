// The address and history of index.html. An embedded element never touches its host's.

import { fromQuery, toHash } from "../core/entries";
import type { Entries } from "../core/types";
import { type HistoryEntry, type Navigation, type NavigationEvent, navigate } from "./navigation";

/** An entry's mark is its own address. */
const shownEntry = (): HistoryEntry => ({
  address: location.href,
  isMarked: history.state === location.href,
});

/** Safari takes 100 changes of the address in 30 seconds. So after a burst of them, each waits so many milliseconds. */
const PAUSE = 400;
const BURST = 20;

export class Address {
  #state: Navigation = { seen: location.href, addsEntry: false };
  /** The link that waits to be written, with its timer. */
  #pending: { entries: Entries; isRefused: boolean; timer: ReturnType<typeof setTimeout> } | undefined;
  /** When all changes so far would be done, if each took its pause. */
  #busyUntil = 0;

  /** `follow` opens the settings that a link, Back or Forward has led to. */
  constructor(
    private readonly isOurs: (name: string) => boolean,
    private readonly follow: (entries: Entries, isRevisit: boolean) => void,
  ) {}

  /** Follows the browser's history until the signal ends it. */
  watch(signal: AbortSignal): void {
    const moved = () => this.#handle({ kind: "moved", entry: shownEntry() });
    addEventListener("popstate", moved, { signal });
    addEventListener("hashchange", moved, { signal });
    signal.addEventListener("abort", () => this.#dropPending());
  }

  /** The settings after `?` and `#`. Other people's query parameters and anchors are passed over. */
  read(): Entries {
    const url = new URL(location.href);
    const lower = ([name, value]: [string, string]): [string, string] => [name.toLowerCase(), value];
    const query = fromQuery(url.search)
      .map(lower)
      .filter(([name]) => this.isOurs(name));
    const isAnchor = !/[=&]/.test(url.hash) && !this.isOurs(url.hash.slice(1).toLowerCase());
    const hash = isAnchor ? [] : fromQuery(url.hash.slice(1)).map(lower);
    return [...query.filter(([name]) => !hash.some(([later]) => later === name)), ...hash];
  }

  /** The browser's Back is to return from the next link to this one. In a frame, Back is the host's. */
  keep(): void {
    if (self !== top) return;
    if (this.#pending) this.#writeNow(this.#pending.entries, this.#pending.isRefused);
    this.#handle({ kind: "leaving" });
  }

  write(entries: Entries, isRefused: boolean): void {
    const wait = this.#busyUntil - BURST * PAUSE - performance.now();
    if (wait <= 0 || this.#state.addsEntry) {
      this.#writeNow(entries, isRefused);
      return;
    }
    this.#dropPending();
    this.#pending = { entries, isRefused, timer: setTimeout(() => this.#writeNow(entries, isRefused), wait) };
  }

  #dropPending(): void {
    clearTimeout(this.#pending?.timer);
    this.#pending = undefined;
  }

  #writeNow(entries: Entries, isRefused: boolean): void {
    this.#dropPending();
    const url = new URL(location.href);
    for (const name of [...url.searchParams.keys()]) {
      if (this.isOurs(name.toLowerCase())) url.searchParams.delete(name);
    }
    url.hash = toHash(entries);
    this.#handle({ kind: "drawn", entry: shownEntry(), link: url.href, isRefused });
  }

  #handle(event: NavigationEvent): void {
    const { state, effect } = navigate(this.#state, event);
    this.#state = state;
    if (effect?.kind === "follow") this.#follow(effect.isRevisit);
    else if (effect) this.#store(effect.kind, effect.address);
  }

  /** An anchor such as `#top` leaves the run alone. */
  #follow(isRevisit: boolean): void {
    this.#dropPending();
    const entries = this.read();
    if (entries.length > 0 || !location.hash) this.follow(entries, isRevisit);
  }

  #store(how: "pushState" | "replaceState", address: string): void {
    this.#busyUntil = Math.max(this.#busyUntil, performance.now()) + PAUSE;
    try {
      history[how](address, "", address);
    } catch {
      // Frames from `data:` have no address to change, and Safari limits how often it may.
    }
    this.#handle({ kind: "written", address: location.href });
  }
}
