// Tells a drag along a row or a chart from a click, and from a finger that scrolls the page.

/** A pointer that moves fewer pixels than this has clicked. */
const SLOP = 6;

type Place = Pick<MouseEvent, "clientX" | "clientY">;

export const hasMoved = (from: Place, to: Place): boolean =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > SLOP;

export const hasMovedSideways = (from: Place, to: Place): boolean =>
  Math.abs(to.clientX - from.clientX) > Math.max(SLOP, 2 * Math.abs(to.clientY - from.clientY));

/** Whether the reader points with a finger, and so is unlikely to have keys. */
export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;
