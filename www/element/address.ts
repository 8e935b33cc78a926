// The address and history of index.html. An embedded element never touches its host's.

import { fromQuery, toHash } from "../core/entries";
import type { Entries } from "../core/types";

const VISITED = "queens2n";

/** The settings after `?` and `#`. Other people's query parameters and anchors are passed over. */
export function readAddress(address: string, isOurs: (name: string) => boolean): Entries {
  const url = new URL(address);
  const lower = ([name, value]: [string, string]): [string, string] => [name.toLowerCase(), value];
  const query = fromQuery(url.search)
    .map(lower)
    .filter(([name]) => isOurs(name));
  const isAnchor = !/[=&]/.test(url.hash) && !isOurs(url.hash.slice(1).toLowerCase());
  const hash = isAnchor ? [] : fromQuery(url.hash.slice(1)).map(lower);
  return [...query.filter(([name]) => !hash.some(([later]) => later === name)), ...hash];
}

/** Whether Back or Forward has led to this address. One that was typed or followed has no mark yet. */
export const isRevisit = (): boolean => history.state === VISITED;

/** With `how` at "pushState", the browser's Back returns to the address before. */
export function writeAddress(
  entries: Entries,
  isOurs: (name: string) => boolean,
  how: "replaceState" | "pushState",
): void {
  const url = new URL(location.href);
  for (const name of [...url.searchParams.keys()]) {
    if (isOurs(name.toLowerCase())) url.searchParams.delete(name);
  }
  url.hash = toHash(entries);
  try {
    if (url.href !== location.href) history[how](VISITED, "", url);
    else if (!isRevisit()) history.replaceState(VISITED, "");
  } catch {
    // Frames from `data:` have no address to change, and Safari limits how often it may.
  }
}
