// The three puzzles that the page offers, and the settings that it shows beside them.

import type { Field, Plan } from "../core/types";

export const PUZZLES = {
  each: { formulation: undefined, white: undefined, until: undefined },
  one: { formulation: undefined, white: "none" },
  textbook: { formulation: "textbook", white: undefined },
};

export type Puzzle = keyof typeof PUZZLES;

export function puzzleOf({ formulation, white }: Plan): Puzzle {
  if (formulation === "textbook") return "textbook";
  return white === "none" ? "one" : "each";
}

/** The settings that are not at their defaults, but for those that the toolbar's sentence says. */
export function unusualFields(plan: Plan): Field[] {
  const said = ["n", "algorithm", "formulation", ...(puzzleOf(plan) === "one" ? ["white"] : [])];
  return plan.fields.filter(({ name, isDefault }) => !isDefault && !said.includes(name));
}
