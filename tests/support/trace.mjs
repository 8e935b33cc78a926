// A run as a row of tests/stored/runs.tsv.

import { createHash } from "node:crypto";

/** How it ends, and a digest of its state and both colours there and at a few steps on the way. */
export function trace(solve, settings) {
  const end = solve(settings);
  const earlier = [0, 1, 2, 5, 20, 100]
    .filter((steps) => steps < end.steps)
    .map((maxSteps) => solve({ ...settings, maxSteps }));
  const fields = [
    "status",
    "steps",
    "evaluations",
    "accepted",
    "uphill",
    "restarts",
    "conflicts",
    "temperature",
    "black",
    "white",
  ];
  const text = [...earlier, end].map((state) => fields.map((name) => state[name]).join(" ")).join("\n");
  return [
    end.status,
    `${end.steps}`,
    `${end.evaluations}`,
    createHash("sha256").update(text).digest("hex").slice(0, 12),
  ];
}
