// A part of a text that the user has selected.

/** Where it starts and ends, in the text as `withPlainLineEnds` gives it. */
export type Part = [start: number, end: number];

/** A text field has only these line ends. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** What a file that is not UTF-8 leaves of a word: some wrong letters, and some marks for lost ones. */
const BEYOND_ASCII = /\P{ASCII}+/gu;

export const hasLostCharacters = (text: string): boolean => text.includes("\ufffd");

const blank = (text: string): string => " ".repeat(text.length);

/**
 * Only the part. Spaces stand for what comes before it, so that its places and line numbers stay.
 * They also stand for words that could not be read, as the user has said what the numbers are.
 */
export function onlyPart(text: string, [start, end]: Part): string {
  const part = text.slice(start, end);
  const legible = part.replace(BEYOND_ASCII, (word) => (hasLostCharacters(word) ? blank(word) : word));
  return text.slice(0, start).replace(/[^\n]+/g, blank) + legible;
}
