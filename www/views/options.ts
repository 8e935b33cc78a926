// The page's own settings. The solver's are in Rust.

import type { Engines } from "../core/engine";
import { notOneOf, quoted } from "../core/refusal";
import type { Entries, Message } from "../core/types";
import { type Display, FIRST_DISPLAY, PANELS } from "../player/display";
import type { Opening, Player, Standing } from "../player/player";
import { ESSAYS } from "../texts/essays";

export const CHOICES = {
  view: ["learn", "watch", "compare", "check", "audit"],
  controls: ["full", "basic", "minimal"],
  theme: ["auto", "light", "dark"],
  lang: ["auto", "en", "zh"],
} as const;

export const PARTS = ["board", "counters", "step", ...PANELS] as const;
export type Part = (typeof PARTS)[number];
/** Beside these, each setting of a run is a knob. */
export const KNOBS = ["play", "stepping", "speed", "costs", "turn"];

/** The key of a knob's label. */
export const knobKey = (name: string): string => (KNOBS.includes(name) ? `knob.${name}` : `setting.${name}`);

type Choices = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Options extends Choices, Display, Standing {
  autoplay: boolean | undefined;
  show: Part[] | undefined;
  knobs: string[] | undefined;
  present: boolean;
  chapter: string | undefined;
}

/** What an embed of chosen parts has, where it names only `show` or only `knobs`. */
export const FEWEST_PARTS: { show: Part[]; knobs: string[] } = { show: ["board"], knobs: ["play"] };

export const DEFAULTS: Options = {
  view: "watch",
  controls: "full",
  theme: "auto",
  lang: "auto",
  ...FIRST_DISPLAY,
  crowd: 0,
  turn: false,
  autoplay: undefined,
  step: undefined,
  show: undefined,
  knobs: undefined,
  present: false,
  chapter: undefined,
};

export const hasParts = ({ view, show, knobs }: Options): boolean =>
  view === "watch" && (show ?? knobs) !== undefined;

/** The level of `controls`, unless something takes its place. */
export function layoutOf(options: Options): Options["controls"] | "present" | "chosen" {
  if (options.view === "watch" && options.present) return "present";
  return hasParts(options) ? "chosen" : options.controls;
}

/** These change how a run looks, and not which run it is. */
export const LOOKS = [
  "theme",
  "lang",
  "controls",
  "speed",
  "panel",
  "costs",
  "show",
  "knobs",
  "present",
] as const;

export const isOption = (name: string): name is keyof Options => Object.hasOwn(DEFAULTS, name);

/** The options that belong to one view. */
const OWN = {
  watch: ["step", "panel", "costs", "crowd", "turn", "show", "knobs", "present"],
  learn: ["chapter"],
};

/** A view's settings with the options that are not at their defaults. The view leads. */
export function linkTo(settings: Entries, options: Options): Entries {
  const ofOtherViews = Object.entries(OWN).flatMap(([view, names]) => (view === options.view ? [] : names));
  const own = Object.entries(options)
    .filter(([name, value]) => value !== DEFAULTS[name as keyof Options] && !ofOtherViews.includes(name))
    .map(([name, value]): [string, string] => [name, `${value}`]);
  return [
    ...own.filter(([name]) => name === "view"),
    ...settings,
    ...own.filter(([name]) => name !== "view"),
  ];
}

/** The options that bring back what a player shows. */
export function withPlayer(
  options: Options,
  { sight, standing, mode }: Pick<Player, "sight" | "standing" | "mode">,
): Options {
  // The first step is named only where the link would otherwise play by itself.
  const waitsAnyway = mode.kind === "turn" || options.present || options.autoplay === false;
  const step = standing.step === 0 && waitsAnyway ? undefined : standing.step;
  return { ...options, ...sight.display, ...standing, step };
}

/** How a link's run begins. Only a page of its own plays unasked, and not as a lecture. */
export function openingOf(options: Options, ownsPage: boolean, still: boolean): Opening {
  const { step, crowd, turn, autoplay = ownsPage && !options.present } = options;
  return { step, crowd, turn, play: autoplay && !still && step === undefined };
}

function readList<Name extends string>(option: string, text: string, known: readonly Name[]): Name[] {
  return [...new Set(text.split(/[\s,;\uff0c\u3001]+/).filter(Boolean))].map((word) => {
    const name = known.find((name) => name === word);
    if (name === undefined) throw notOneOf(option, word, known);
    return name;
  });
}

function choicesOf(option: keyof Choices | "panel" | "chapter"): readonly string[] {
  if (option === "chapter") return ESSAYS.en.chapters.map(({ name }) => name);
  return option === "panel" ? PANELS : CHOICES[option];
}

/** Reads one option, or throws a message. Only numbers need wasm. */
function readOption(name: keyof Options, text: string, engines: Engines): Partial<Options> {
  const word = text.trim().toLowerCase();
  if (name === "step") return { step: engines.get().read_whole(name, text, 0, 1e15) };
  if (name === "crowd")
    return { crowd: engines.get().read_whole(name, text, 0, engines.catalogue.largestCrowd) };
  if (name === "autoplay" || name === "costs" || name === "turn" || name === "present") {
    if (["", "true", name, "1"].includes(word)) return { [name]: true };
    if (["false", "0"].includes(word)) return { [name]: false };
    throw notOneOf(name, text, ["true", "false"]);
  }
  if (name === "show") return { show: readList(name, word, PARTS) };
  if (name === "knobs") return { knobs: readList(name, word, [...KNOBS, ...engines.catalogue.ofRuns]) };
  if (name === "speed") {
    if (word === "auto" || word === "max") return { speed: word };
    const speed = engines.get().read_real(text) ?? 0;
    if (speed >= 0.1 && speed <= 1e9) return { speed };
    throw { key: "error.speed", values: { text: quoted(text) } };
  }
  // A language may come with its region, as in "zh-CN".
  const choice = name === "lang" ? word.replace(/[-_].*/, "") : word;
  const choices = choicesOf(name);
  if (!choices.includes(choice)) throw notOneOf(name, text, choices);
  return { [name]: choice };
}

/** The options among the entries, on top of `base`. A bad one is left out, and the first gets a complaint. */
export function readOptions(
  entries: Entries,
  base: Options,
  engines: Engines,
): { options: Options; complaint: Message | undefined } {
  const options = { ...base };
  let complaint: Message | undefined;
  for (const [name, text] of entries) {
    try {
      if (isOption(name)) Object.assign(options, readOption(name, text, engines));
    } catch (error) {
      complaint ??= engines.explain(error);
    }
  }
  return { options, complaint };
}
