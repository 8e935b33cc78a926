// The runs of one experiment, made one by one, and statistics that share no code with the product.

import assert from "node:assert/strict";
import { init, solve } from "../../www/dist/queens2n.mjs";
import { settings } from "./cli.mjs";

await init();

export const sum = (values) => values.reduce((all, value) => all + value, 0);

/** The figure, and the two ends of its spread. */
export const STATISTICS = {
  mean(values) {
    const mean = sum(values) / values.length;
    const deviation = Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
    return [mean, mean - deviation, mean + deviation];
  },
  median(values) {
    const sorted = values.toSorted((one, other) => one - other);
    return [0.5, 0.25, 0.75].map((share) => {
      const place = share * (sorted.length - 1);
      return sorted[Math.floor(place)] * (1 - (place % 1)) + sorted[Math.ceil(place)] * (place % 1);
    });
  },
};
export const COVERS = {
  all: () => true,
  solved: (run) => run.status === "solved",
  unsolved: (run) => run.status !== "solved",
};

export const SHARED = "n=8&formulation=textbook&restarts=0";
export const VARIANTS = ["hill-climbing;choice:steepest", "hill-climbing;choice:first", "annealing"];
export const RUNS = 30;
export const LINK = `${VARIANTS.map((variant) => `variant=${variant}`).join("&")}&${SHARED}&runs=${RUNS}&seed=1`;
export const runsOf = (variant) =>
  Array.from({ length: RUNS }, (_, run) => {
    const given = settings(
      `${SHARED}&seed=${run + 1}&algorithm=${variant.replace(";", "&").replace(":", "=")}`,
    );
    return { ...solve(given), given };
  });
export const SINGLE = VARIANTS.map(runsOf);

export const numbers = (text) => text.match(/\d[\d,.]*/g).map((number) => Number(number.replaceAll(",", "")));

export function assertNear(got, expected, context, share = 0.005) {
  assert.equal(got.length, expected.length, context);
  for (const [index, value] of expected.entries())
    assert.ok(
      Math.abs(got[index] - value) <= share * Math.abs(value) + 1e-6,
      `${context}: ${got} for ${expected}`,
    );
}
