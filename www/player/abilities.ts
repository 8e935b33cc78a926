// What can be done with the run of a plan, and what can be shown of it.

import type { Catalogue, Field, Plan } from "../core/types";

type Ability = (plan: Plan, catalogue: Catalogue) => boolean;

/** None if the algorithm has no such setting. */
export const fieldOf = ({ fields }: Plan, setting: string): Field | undefined =>
  fields.find(({ name }) => name === setting);

export const hasSetting = (plan: Plan, setting: string): boolean => fieldOf(plan, setting) !== undefined;

export const canMoveQueens: Ability = ({ n, walk }, { largestByHand }) =>
  n <= largestByHand && walk !== undefined;

export const canShowCosts: Ability = ({ n, walk }, { largestWithCosts }) =>
  n <= largestWithCosts && walk !== undefined;

export const canBlock: Ability = (plan, { largestByHand }) =>
  plan.n <= largestByHand && hasSetting(plan, "blocked");

export const goesPastSolutions = ({ algorithm }: Plan): boolean =>
  "until" in algorithm && algorithm.until === "steps";

export const breedsStrings = ({ algorithm }: Plan): boolean =>
  "breeding" in algorithm && algorithm.breeding === "textbook";

/** An algorithm that places safe queens one by one has none: its cost would be a flat line. */
export const hasChart = ({ walk, keepsSeveralBoards }: Plan): boolean =>
  walk !== undefined || keepsSeveralBoards;
