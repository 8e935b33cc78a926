// Puts the facts of the current step into words.

import type {
  Action,
  Event,
  Heat,
  Hop,
  Plan,
  Recovery,
  Setback,
  Snapshot,
  Square,
  Step,
} from "../core/types";
import { COLDEST_SHOWN, type Words } from "../core/words";
import { breedsStrings, goesPastSolutions } from "./abilities";
import { setbackNow } from "./setback";

export interface Sentence {
  /** `^(…)` marks an exponent, and `*…*` what is bold. */
  text: string;
  /** Whether it says what the step did, or why. The others tell of what came before and after it. */
  role?: "action" | "reason";
  /** The chance and the random number of an uphill move, for a picture below the sentence. */
  gamble?: { chance: number; draw?: number };
}

/** A sentence's text, for where nothing is bold. */
export const unmarked = (text: string): string => text.replaceAll("*", "");

/** The sentences as a screen reader is to say them. */
export const plain = (sentences: Sentence[]): string => sentences.map(({ text }) => unmarked(text)).join(" ");

/** The text that says how the algorithm works. */
function aboutKey(plan: Plan): string {
  const { algorithm } = plan;
  if (breedsStrings(plan)) return "about.genetic-textbook";
  if ("choice" in algorithm && algorithm.choice === "first") return "about.first-choice";
  return `about.${algorithm.name}`;
}

/** What has happened since the step before, in order, and is not told by the run's ending. */
export function narrate(plan: Plan, snapshot: Snapshot, words: Words): Sentence[] {
  const { t } = words;
  const { state, before, step, after, searching, trespassers, ending, lastSetback } = snapshot;
  // A search that has tried everything has taken all its queens back, so its last step is not on the board.
  if (ending?.kind === "impossible") return [];
  const told = (events: Event[]) => sinceNewBoard(events).map((event) => tellEvent(event, snapshot, words));
  // These two say where white's search stands themselves.
  const toldOfWhite = after.at(-1)?.kind === "white-begins" || setbackNow(snapshot)?.kind === "no-partner";
  const gaveBlackUp = lastSetback?.setback.kind === "no-partner" && lastSetback.step === state.steps - 1;
  // The ending of a stuck run gives its cause. A collision is still told here, as that names its rows.
  const endingTells = ending?.kind === "stuck" && ending.setback.kind !== "collision";
  const sentences = [
    state.steps === 0 && !ending && t(aboutKey(plan)),
    gaveBlackUp && plan.restarts && t("doing.another-black"),
    ...(step ? told(before) : []),
    ...(step ? tellStep(step, snapshot, words).map(withRole) : []),
    ...told(endingTells ? after.slice(0, -1) : after),
    !step && ending?.kind === "solved" && t("doing.solved-at-once"),
    goesPastSolutions(plan) && snapshot.cost === 0 && !ending && t("doing.past-solution"),
    searching === "white" && !toldOfWhite && !ending && t("doing.white"),
    trespassers > 0 && t("doing.trespassers", { count: trespassers, total: snapshot.cost }),
  ];
  return sentences.filter((sentence) => sentence !== false).map(asSentence);
}

/** An uphill step as it is before its random number: the move, and its chance. None for any other step. */
export function tellBeats(
  snapshot: Snapshot,
  words: Words,
): { target: Square; beats: Sentence[] } | undefined {
  const { action, decision, heat } = snapshot.step ?? {};
  if (action?.kind !== "move" || decision?.kind !== "gamble" || !heat || !action.hops[0]) return undefined;
  const [chance] = tellGamble(action, heat, decision.draw, words);
  if (!chance?.gamble) return undefined;
  const move = { text: tellMove({ ...action, made: false }, snapshot, words) };
  return { target: action.hops[0].to, beats: [move, { ...chance, gamble: { chance: heat.chance } }] };
}

/** A step of somebody else's run, of which only the boards are known. */
export function tellRecorded(snapshot: Snapshot, isStart: boolean, words: Words): string {
  const { state, ending } = snapshot;
  const { t } = words;
  const told = isStart
    ? t(state.steps > 0 ? "printed.restart" : "printed.start", { pairs: state.conflicts })
    : tellChange(snapshot, words);
  const last = ending ? t(ending.kind === "solved" ? "printed.solved" : "printed.last") : "";
  return words.join([unmarked(told), last]);
}

/** How a recorded board differs from the one before. That may be more than a move. */
function tellChange(snapshot: Snapshot, words: Words): string {
  const action = snapshot.step?.action;
  const pairs = snapshot.state.conflicts;
  if (action?.kind !== "move") return words.t("printed.same", { pairs });
  const { hops, before } = action;
  if (hops.length < 2 || isSwap(hops)) return tellMove(action, snapshot, words);
  return words.t("printed.jump", { pairs, queens: hops.length, before });
}

function isSwap(hops: Hop[]): boolean {
  const [one, other] = hops;
  return hops.length === 2 && one?.from.column === other?.to.column && one?.to.column === other?.from.column;
}

const asSentence = (said: string | Sentence): Sentence => (typeof said === "string" ? { text: said } : said);

const withRole = (said: string | Sentence, index: number): Sentence => ({
  ...asSentence(said),
  role: index === 0 ? "action" : "reason",
});

/** A small board can be thrown away several times between two steps. Only the last one is on show. */
function sinceNewBoard(events: Event[]): Event[] {
  const last = events.findLastIndex(
    (event) => event.kind === "recovery" && event.recovery.kind === "new-board",
  );
  return events.slice(Math.max(last, 0));
}

function tellEvent(event: Event, snapshot: Snapshot, words: Words): string {
  switch (event.kind) {
    case "setback":
      return tellSetback(event.setback, snapshot, words);
    case "recovery":
      return tellRecovery(event.recovery, event.temperature, snapshot, words);
    case "white-begins": {
      const { temperature } = snapshot.state;
      if (temperature === undefined) return words.t("event.white-begins");
      return words.t("event.white-begins-hot", { temperature: words.temperature(temperature) });
    }
  }
}

export function tellSetback(setback: Setback, { deadEnd }: Snapshot, { t }: Words): string {
  if (setback.kind !== "collision") return t(`stuck.${(deadEnd ?? setback).kind}`, { ...deadEnd });
  const row = setback.square.row + 1;
  const other = setback.opposite.row + 1;
  return row === other ? t("setback.centre") : t("setback.opposite", { row, other });
}

function tellRecovery(
  recovery: Recovery,
  heat: number | undefined,
  snapshot: Snapshot,
  words: Words,
): string {
  const { t } = words;
  const temperature = words.temperature(heat ?? 0);
  switch (recovery.kind) {
    case "new-board":
      if (heat !== undefined && snapshot.heldAt === undefined)
        return t("recovery.new-board-and-heat", { temperature });
      return t(snapshot.population > 0 ? "recovery.new-boards" : "recovery.new-board");
    case "reheated":
      return t("recovery.reheated", { temperature });
    case "queen-moved":
    case "queen-loosened":
      return t(`recovery.${recovery.kind}`, { row: recovery.row + 1 });
    case "next-solution":
      return t(
        snapshot.lastSetback?.setback.kind === "collision"
          ? "recovery.past-collision"
          : "recovery.past-no-partner",
      );
  }
}

function tellMove(move: Action & { kind: "move" }, { countsTrespassers }: Snapshot, { t }: Words): string {
  const { hops, before, after, made } = move;
  const [row = 0, other] = hops.map(({ from }) => from.row + 1);
  const count = Math.abs(after - before);
  const change = after > before ? "adds" : "removes";
  const effect = count === 0 ? "keeps" : change;
  return t(`${made ? "made" : "unmade"}.${effect}`, {
    move: other
      ? t("move.swap", { row, other })
      : t("move.shift", { row, column: (hops[0]?.to.column ?? 0) + 1 }),
    // Where squares are forbidden, a queen on one adds to the cost without attacking any other.
    unit: t(countsTrespassers ? "count.conflicts" : "count.pairs", { count: before }),
    count,
    before,
    after,
  });
}

/** What a decision's sentence may say of the action, with rows and columns counted from 1. */
function blanks(action: Action): Record<string, number> {
  switch (action.kind) {
    case "move":
      return { row: (action.hops[0]?.from.row ?? 0) + 1 };
    case "place":
      return { row: action.square.row + 1, column: action.square.column + 1 };
    case "generation":
      return { before: action.before, after: action.after };
    case "stay":
      return {};
  }
}

function tellStep({ action, decision, heat }: Step, snapshot: Snapshot, words: Words): (string | Sentence)[] {
  const { t } = words;
  const move = action.kind === "move" ? action : undefined;
  const what = move ? [tellMove(move, snapshot, words)] : [];
  const figures = Object.entries(decision).filter(([, value]) => typeof value === "number");
  const why = (key: string) => t(key, { ...blanks(action), ...Object.fromEntries(figures) });
  switch (decision.kind) {
    case "gamble":
      return [...what, ...(move && heat ? tellGamble(move, heat, decision.draw, words) : [])];
    case "dead-end":
      // The setback that follows it says why.
      return [];
    case "not-tabu":
      return [...what, why(move && move.after > move.before ? "step.not-tabu-uphill" : "step.not-tabu")];
    case "lowest-column":
    case "fewest-squares":
    case "lone-column": {
      // Only empty rows have crosses. Nothing follows a placement unless it has filled the board.
      const isFull = snapshot.ending?.kind === "solved" || snapshot.after.length > 0;
      return [why(`step.${decision.kind}`), ...(isFull ? [] : [t("step.crosses")])];
    }
    case "take-back":
      return [why(decision.deadEnd ? "step.take-back-dead-end" : "step.take-back")];
    case "greedy":
      return [why(`step.greedy-${decision.source}`)];
    case "repair": {
      const leftovers = why(decision.leftovers > 1 ? "step.leftovers" : "step.leftover");
      return [
        ...(decision.leftovers > 0 ? [leftovers] : []),
        ...what,
        why(move?.made ? "step.repaired" : "step.unrepaired"),
      ];
    }
    default:
      return [...what, why(`step.${decision.kind}`)];
  }
}

const MOST_DECIMALS = 10;

function tellGamble(move: Action & { kind: "move" }, heat: Heat, draw: number, words: Words): Sentence[] {
  const { t } = words;
  const { chance, temperature } = heat;
  if (temperature < COLDEST_SHOWN)
    return [{ text: t(temperature === 0 ? "step.no-heat" : "step.hardly-heat") }];

  // Both are in per cent, with as many decimals as it takes to see which is larger.
  let decimals = 1;
  const percent = (share: number) => `${(100 * share).toFixed(decimals)}%`;
  while ([percent(draw), percent(1)].includes(percent(chance)) && decimals < MOST_DECIMALS) decimals++;
  const tiny = percent(chance) === percent(0);
  const values = {
    delta: move.after - move.before,
    temperature: words.temperature(temperature),
    chance: percent(tiny ? 10 ** -(decimals + 2) : chance),
    draw: percent(draw),
  };
  return [
    { text: t(tiny ? "step.tiny-chance" : "step.chance", values), gamble: { chance, draw } },
    { text: t(move.made ? "step.lucky" : "step.unlucky", values) },
  ];
}
