// Which parts and knobs of an embed have something to show for a run.

import type { Catalogue, Plan } from "../core/types";
import { canMoveQueens, canShowCosts, hasChart, hasSetting } from "../player/abilities";
import type { Part } from "./options";

export function partSuits(part: Part, plan: Plan, catalogue: Catalogue, crowd: number): boolean {
  switch (part) {
    case "chart":
      return hasChart(plan);
    case "landscape":
      // With no picture, it shows the costs of a crowd.
      return plan.landscape === "picture" || (plan.walk !== undefined && crowd > 0);
    case "neighbours":
      return canMoveQueens(plan, catalogue) || plan.keepsSeveralBoards;
    default:
      return true;
  }
}

export function knobSuits(knob: string, plan: Plan, catalogue: Catalogue): boolean {
  switch (knob) {
    case "costs":
      return canShowCosts(plan, catalogue);
    case "turn":
      return canMoveQueens(plan, catalogue);
    case "board":
      return hasSetting(plan, "blocked");
    default:
      return knob === "seed" || !catalogue.ofRuns.includes(knob) || hasSetting(plan, knob);
  }
}
