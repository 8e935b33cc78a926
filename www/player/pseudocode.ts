// The pseudocode of the settings in force, and the line that the run is at.

import type { Algorithm, Breeding, Decision, Pick, Plan, Snapshot, Walk } from "../core/types";
import { goesPastSolutions } from "./abilities";
import { setbackNow } from "./setback";

/** What a line is current for: a decision, or what happens around the steps. */
type Moment =
  Decision["kind"] | `${"gamble" | "repair"}-${"made" | "unmade"}` | "start" | "stuck" | "white" | "end";

/** The end of its text's key, and its moments. */
type Line = [name: string, ...moments: Moment[]];

const start = ({ start }: Walk): Line => [`start-${start.kind}`, "start"];

const randomNeighbour = (pick: Pick, { moves }: Walk): Line[] => [[`pick-${pick}`], [`random-${moves}`]];

function climb({ choice, sideways, pick, walk }: Algorithm & { name: "hill-climbing" }): Line[] {
  const level: Line[] = sideways > 0 ? [["climb-sideways", "sideways"]] : [];
  if (choice !== "first") {
    return [
      [`score-${walk.moves}`],
      [`climb-${choice}`],
      ["climb-better", choice],
      ...level,
      ["climb-stuck", "dead-end", "stuck"],
    ];
  }
  return [
    ...randomNeighbour(pick, walk),
    ["climb-last-look", "last-look"],
    ["climb-better", "better"],
    ...level,
    ["climb-first-stuck", "dead-end", "stuck"],
    ["keep", "no-better"],
  ];
}

const BREEDINGS: Record<Breeding, Line[]> = {
  permutation: [
    ["genetic-start", "start"],
    ["until-one"],
    ["genetic-elite"],
    ["genetic-fill"],
    ["genetic-parents"],
    ["genetic-crossover"],
    ["genetic-mutation"],
    ["genetic-next", "offspring"],
    ["stagnant", "stuck"],
  ],
  textbook: [
    ["strings-start", "start"],
    ["until-one"],
    ["strings-fitness"],
    ["strings-fill"],
    ["strings-parents"],
    ["strings-crossover"],
    ["strings-mutation"],
    ["genetic-next", "children"],
  ],
};

function search(algorithm: Algorithm, tuned: boolean, held: boolean): Line[] {
  switch (algorithm.name) {
    case "annealing": {
      const stops = algorithm.until === "solved";
      return [
        start(algorithm.walk),
        ["first-temperature"],
        [stops ? "until" : "until-steps"],
        ...randomNeighbour(algorithm.pick, algorithm.walk),
        ["delta"],
        ["no-worse", "no-worse"],
        ["gamble", "gamble-made"],
        ["keep", "gamble-unmade"],
        [held ? "held" : `cool-${algorithm.schedule}`],
        ...(stops && !held ? [["frozen", "stuck"] satisfies Line] : []),
      ];
    }
    case "hill-climbing":
      return [start(algorithm.walk), ["until"], ...climb(algorithm)];
    case "min-conflicts":
      return [
        start(algorithm.walk),
        ["until"],
        ["pick-attacked"],
        [`fewest-${algorithm.walk.moves}`],
        ["fewest-no-worse", "fewest-conflicts"],
        ["keep", "all-worse"],
        ["stalled", "stuck"],
      ];
    case "tabu":
      return [
        start(algorithm.walk),
        ["until"],
        [`score-${algorithm.walk.moves}`],
        ["tabu-allowed"],
        ["tabu-aspiration", "aspiration"],
        ["tabu-best", "not-tabu", "all-tabu"],
        ["tabu-mark"],
        ["stalled", "stuck"],
      ];
    case "beam":
      return [
        [`beam-start-${algorithm.moves}`, "start"],
        ["until-one"],
        [`beam-score-${algorithm.moves}`],
        ["beam-keep", "beam"],
        ["stagnant", "stuck"],
      ];
    case "genetic":
      return BREEDINGS[algorithm.breeding];
    case "backtracking":
      return [
        ["start-empty", "start"],
        ["until-full"],
        [`order-${algorithm.ordering}`, "lone-column"],
        ["place-lowest", "lowest-column", "fewest-squares"],
        ["take-back", "take-back"],
      ];
    case "greedy-repair":
      return [
        ["start-empty", "start"],
        ["greedy-rows"],
        [tuned ? "greedy-window" : "greedy-shuffle", "greedy"],
        ["greedy-leftovers"],
        ["repair-each"],
        ["repair-try"],
        ["repair-keep", "repair-made"],
        ["repair-undo", "repair-unmade"],
        ["unrepaired", "stuck"],
      ];
    case "formula":
      return [["start-empty", "start"], ["each-row"], ["formula", "formula"]];
  }
}

function white({ white, symmetry }: Plan): Line[] {
  if (white === "none") return [];
  return [[white === "search" ? "white-search" : `white-${symmetry}`, "white"]];
}

function moment(snapshot: Snapshot): Moment | undefined {
  const { ending, after, step, state } = snapshot;
  const setback = setbackNow(snapshot);
  if (ending?.kind === "solved") return "end";
  if (setback) return ["collision", "no-partner"].includes(setback.kind) ? "white" : "stuck";
  if (after.at(-1)?.kind === "white-begins") return "white";
  if (!step) return state.steps === 0 ? "start" : undefined;
  const { action, decision } = step;
  if (decision.kind !== "gamble" && decision.kind !== "repair") return decision.kind;
  return `${decision.kind}-${action.kind === "move" && action.made ? "made" : "unmade"}`;
}

interface Pseudocode {
  lines: { key: string; current: boolean }[];
  /** The key of a text that says how a huge board departs from these lines. */
  note: string | undefined;
}

export function pseudocode(plan: Plan, snapshot: Snapshot): Pseudocode {
  const { algorithm, tuned, walk } = plan;
  const tuning = walk ? "code.note-stretches" : "code.note-windows";
  const lines: Line[] = [
    ...search(algorithm, tuned, snapshot.heldAt !== undefined),
    ...white(plan),
    [goesPastSolutions(plan) ? "check-last" : "check", "end"],
  ];
  const now = moment(snapshot);
  return {
    lines: lines.map(([name, ...moments]) => ({
      key: `code.${name}`,
      current: moments.some((marked) => marked === now),
    })),
    note: tuned ? tuning : undefined,
  };
}
