// The size of an iframe. It cannot follow its content, so it has one height for wide columns, and one for phones.

import { hasParts, type Options } from "../options";

export interface Heights {
  wide: number;
  narrow: number;
}

export interface FrameSize extends Heights {
  width: number;
}

/** Up to this width of the reader's window, the frame has its height for phones. */
export const WIDEST_PHONE = 680;
/** From the narrowest phone to the widest column in which the parts stand below each other. */
export const NARROW_COLUMNS = [296, 360, 440, 539];

/** The frame's width, and its heights where there is no preview to measure. */
const USUAL: Record<Options["controls"] | "parts", FrameSize> = {
  full: { width: 1000, wide: 1060, narrow: 1500 },
  basic: { width: 900, wide: 730, narrow: 1400 },
  minimal: { width: 460, wide: 520, narrow: 520 },
  parts: { width: 680, wide: 730, narrow: 1200 },
};

/** The narrowest column that the wide height has to fit. */
const NARROWEST_WIDE = 600;
/** For other fonts, in which a line of controls may wrap. */
const ROOM_TO_SPARE: Heights = { wide: 24, narrow: 48 };

function usualSize(options: Options): FrameSize {
  const { view, controls } = options;
  if (hasParts(options)) return USUAL.parts;
  return USUAL[view !== "watch" && controls === "minimal" ? "basic" : controls];
}

/** The widths at which a preview is measured for the wide height. */
export function wideColumns(options: Options): number[] {
  const { width } = usualSize(options);
  return [Math.min(NARROWEST_WIDE, width), width];
}

/** A minimal frame makes its board fit, and so needs no measuring. */
export function frameSize(options: Options, measured: Heights | undefined): FrameSize {
  const usual = usualSize(options);
  if (!measured || usual === USUAL.minimal) return usual;
  return {
    width: usual.width,
    wide: measured.wide + ROOM_TO_SPARE.wide,
    narrow: Math.max(measured.narrow + ROOM_TO_SPARE.narrow, measured.wide + ROOM_TO_SPARE.wide),
  };
}
