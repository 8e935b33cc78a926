// What xtask/bundle.mjs provides.

declare module "*.css" {
  const text: string;
  export default text;
}

/** A slider that stops at some values of a setting. */
interface Dial {
  setting: string;
  stops: string[];
  first: string;
}

interface Illustration {
  kind: "queens-2n" | "chance-curve";
  attributes: [string, string][];
  /** Whether a guess starts it. Its ending then brings the answer. */
  plays: boolean;
  dial?: Dial;
}

/** Its texts are HTML, but for the guesses. */
interface Scene {
  prose: string;
  question?: { asks: string; guesses: string[]; right: number; answer: string };
  figure: Illustration;
}

interface Chapter {
  name: string;
  title: string;
  /** Whether it comes after the main path. */
  isExtra: boolean;
  scenes: Scene[];
  /** The HTML after its last scene. */
  closing: string;
}

interface Essay {
  title: string;
  opening: Scene;
  chapters: Chapter[];
}

declare module "*.md" {
  const essay: Essay;
  export default essay;
}

/** Evaluates a bundled module when it is called, and not before. */
declare function require(path: string): unknown;
