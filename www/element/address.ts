// The address and history of index.html. An embedded element never touches its host's.

import { fromQuery, toHash } from "../core/entries";
import type { Entries } from "../core/types";

export class Address {
  /** How the next link gets into the browser's history. */
  #writing: "replaceState" | "pushState" = "replaceState";

  constructor(private readonly isOurs: (name: string) => boolean) {}

  /** Whether Back or Forward has led to it. `write` marks each entry with its address, and a new entry has no mark. */
  isRevisited(address: string): boolean {
    return history.state === address;
  }

  /** The settings after `?` and `#`. Other people's query parameters and anchors are passed over. */
  read(address: string): Entries {
    const url = new URL(address);
    const lower = ([name, value]: [string, string]): [string, string] => [name.toLowerCase(), value];
    const query = fromQuery(url.search)
      .map(lower)
      .filter(([name]) => this.isOurs(name));
    const isAnchor = !/[=&]/.test(url.hash) && !this.isOurs(url.hash.slice(1).toLowerCase());
    const hash = isAnchor ? [] : fromQuery(url.hash.slice(1)).map(lower);
    return [...query.filter(([name]) => !hash.some(([later]) => later === name)), ...hash];
  }

  /** The browser's Back is to return from the next link to this one. */
  keep(): void {
    this.#writing = "pushState";
  }

  /** A link that was refused stays in the address bar, where it can be mended. */
  write(entries: Entries, isRefused: boolean): void {
    const how = this.#writing;
    if (isRefused && how === "replaceState") return;
    this.#writing = "replaceState";
    const url = new URL(location.href);
    for (const name of [...url.searchParams.keys()]) {
      if (this.isOurs(name.toLowerCase())) url.searchParams.delete(name);
    }
    url.hash = toHash(entries);
    try {
      if (url.href !== location.href) history[how](url.href, "", url);
      else if (!this.isRevisited(url.href)) history.replaceState(url.href, "");
    } catch {
      // Frames from `data:` have no address to change, and Safari limits how often it may.
    }
  }
}
