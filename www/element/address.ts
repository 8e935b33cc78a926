// Settings in the address of index.html. An embedded element never touches its host's.

import type { Pairs } from "../core/engine";

/** The settings after `?` and `#`. Other people's query parameters are passed over. */
export function readAddress(address: string, isOurs: (name: string) => boolean): Pairs {
  const url = new URL(address);
  const lower = ([name, value]: [string, string]): [string, string] => [name.toLowerCase(), value];
  const query = [...new URLSearchParams(url.search)].map(lower).filter(([name]) => isOurs(name));
  const hash = [...new URLSearchParams(url.hash.slice(1))].map(lower);
  return [...query.filter(([name]) => !hash.some(([later]) => later === name)), ...hash];
}

/** Commas, colons and semicolons are safe in a hash, and a link reads better with them. */
export function toHash(pairs: Pairs): string {
  return `#${new URLSearchParams(pairs)}`.replace(/%(2C|3A|3B)/g, decodeURIComponent);
}

export function writeAddress(pairs: Pairs, isOurs: (name: string) => boolean): void {
  const url = new URL(location.href);
  for (const name of [...url.searchParams.keys()]) {
    if (isOurs(name.toLowerCase())) url.searchParams.delete(name);
  }
  url.hash = toHash(pairs);
  try {
    if (url.href !== location.href) history.replaceState(null, "", url);
  } catch {
    // Frames from `data:` have no address to change, and Safari limits how often it may.
  }
}
