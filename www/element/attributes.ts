// Where an element's settings come from: its attributes, and for a page of its own, the address.

import { lookUp } from "../core/entries";
import type { Entries } from "../core/types";
import { isOption } from "../views/options";

/** An author's `width` is that of the element, unless it runs a beam search. */
function isBeamWidth(element: Element): boolean {
  const algorithms = ["algorithm", "variant"].flatMap(
    (name) => element.getAttribute(name)?.split(/\W+/) ?? [],
  );
  return algorithms.some((name) => name.toLowerCase() === "beam");
}

export const isSetting = (element: Element, name: string): boolean =>
  name !== "width" || isBeamWidth(element);

export function readAttributes(element: Element, isOurs: (name: string) => boolean): Entries {
  const ours = [...element.attributes].filter(({ name }) => isOurs(name) && isSetting(element, name));
  return ours.map(({ name, value }) => [name, value]);
}

/** Gives an element the width that its attribute asks for, as an image or a frame would have it. */
export function applyWidth(element: HTMLElement): void {
  const [, number, percent] = element.getAttribute("width")?.match(/^\s*([\d.]+)(%?)/) ?? [];
  if (number && !isBeamWidth(element))
    element.style.setProperty("--queens-width", number + (percent || "px"));
  else element.style.removeProperty("--queens-width");
}

/**
 * The settings of a page that has attributes and an address. A link with settings replaces the
 * attributes. A link with only options, such as `lang`, is added to them.
 */
export function combine(baked: Entries, address: Entries): Entries {
  const view = lookUp(address, "view")?.toLowerCase();
  const isSameView = view === undefined || view === (lookUp(baked, "view") ?? "watch");
  return isSameView && address.every(([name]) => isOption(name)) ? [...baked, ...address] : address;
}
