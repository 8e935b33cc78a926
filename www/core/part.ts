// A part of a text that the user has selected.

/** Where it starts and ends, in the text as `withPlainLineEnds` gives it. */
export type Part = [start: number, end: number];

/** A text field has only these line ends. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Only the part. Spaces stand for what comes before it, so that its places and line numbers stay. */
export function onlyPart(text: string, [start, end]: Part): string {
  return text.slice(0, start).replace(/[^\n]+/g, (line) => " ".repeat(line.length)) + text.slice(start, end);
}
