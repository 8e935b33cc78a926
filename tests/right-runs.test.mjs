// The audit on many programs: right ones get no finding, and each usual bug is found.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, init } from "../www/dist/queens2n.mjs";
import { OPTIONS, run } from "./students/programs.mjs";
import { neighbours, pairs } from "./support/recount.mjs";

await init();

const MANY = Number(process.env.STUDENT_RUNS ?? 12);
const kindsOf = (algorithm, { text }) => audit(text, OPTIONS[algorithm]).findings.map(({ kind }) => kind);

for (const [index, [algorithm, habits]] of [
  ["annealing", { move: "swap", pick: "any" }],
  ["annealing", { move: "swap", pick: "attacked" }],
  ["annealing", { move: "shift", pick: "any" }],
  ["annealing", { move: "shift", pick: "attacked" }],
  ["annealing", { goesOn: true }],
  ["annealing", { goesOn: true, n: 4 }],
  ["annealing", { n: 20 }],
  ["steepest", {}],
  ["steepest", { sideways: 100, n: 6 }],
  ["firstChoice", {}],
  ["firstChoice", { sideways: 100 }],
  ["minConflicts", {}],
].entries()) {
  test(`right ${algorithm} gets no finding: ${JSON.stringify(habits)}`, () => {
    const seeds = Array.from({ length: MANY }, (_, seed) => 100_000 * index + seed);
    const found = seeds.flatMap((seed) =>
      kindsOf(algorithm, run(algorithm, seed, habits)).map((kind) => `${seed} ${kind}`),
    );
    assert.deepEqual(found, []);
  });
}

test("a line for each round of an outer loop is no new board at each step", () => {
  const form = ({ step, cost, T, board }) => `iteration ${step / 30} cost ${cost} T ${T} [${board}]`;
  for (let seed = 0; seed < MANY; seed++) {
    const { lines } = run("annealing", seed, { form, printsRejected: true, first: 100, steps: 1500 });
    const rounds = lines.filter((_, step) => step % 30 === 0);
    assert.deepEqual(kindsOf("annealing", { text: rounds.join("\n") }), [], `${seed}`);
  }
});

const isUnsolved = ({ isSolved }) => !isSolved;
const isLong = ({ lines }) => lines.length > 100;
const lowestNeighbour = ({ board }, move) =>
  Math.min(...neighbours(board, move).map((it) => pairs(it.board)));
const canImprove = (program) => lowestNeighbour(program, program.move) < pairs(program.board);

/** Whether an attacked queen has another square that is no worse, so that right min-conflicts goes on. */
function hasWayOut(program) {
  const rows = program.attackedRows(program.board);
  const isNoWorse = (it) => rows.includes(it.rows[0]) && pairs(it.board) <= pairs(program.board);
  return neighbours(program.board, "shift").some(isNoWorse);
}

const WARM = { first: 10, steps: 1000 };
const TEN = { n: 10 };

for (const [algorithm, habits, kinds, shows] of [
  [
    "minConflicts",
    { bug: "first-of-ties", printsRejected: true, steps: 300 },
    ["stuck"],
    (it) => isUnsolved(it) && hasWayOut(it),
  ],
  ["steepest", { bug: "first-of-ties", sideways: 1000, n: 8 }, ["stuck"], isLong],
  ["steepest", { bug: "no-exit" }, ["stuck"], isLong],
  ["annealing", { bug: "reversed-sign", move: "swap" }, ["off-course", "too-hot"], isUnsolved],
  ["annealing", { bug: "reversed-sign", move: "shift" }, ["off-course", "too-hot"], isUnsolved],
  ["annealing", { bug: "always-accepts" }, ["too-hot", "off-course"], isUnsolved],
  ["annealing", { bug: "never-uphill", ...WARM, printsRejected: true }, ["too-cold"], isLong],
  [
    "annealing",
    { bug: "aliased-board", ...WARM, printsRejected: true },
    ["wrong-cost", "not-a-move"],
    isLong,
  ],
  ["annealing", { first: 100, last: 30 }, ["stays-hot"], isUnsolved],
  ["annealing", { first: 100, last: 1, steps: 1000 }, ["stays-hot"], isUnsolved],
  ["steepest", { bug: "stops-at-one" }, ["stopped-early"], canImprove],
  ["steepest", { bug: "claims-success" }, ["false-success", "wrong-cost"], isUnsolved],
  ["annealing", { bug: "last-queen-not-counted", ...WARM }, ["wrong-cost"], isLong],
  ["steepest", { bug: "first-better", ...TEN }, ["not-best"], ({ lines }) => lines.length > 3],
  ["annealing", { bug: "last-queen-left-out", ...WARM }, ["unmoved-queen"], isLong],
  [
    "annealing",
    { bug: "fresh-board", ...WARM, printsRejected: true },
    ["not-a-move"],
    ({ text }) => /^(step|Iter)/.test(text),
  ],
]) {
  test(`${algorithm} with ${JSON.stringify(habits)} is found in four of five runs`, (t) => {
    const found = [];
    for (let seed = 0; found.length < Math.min(Math.max(MANY / 2, 10), 120); seed++) {
      const program = run(algorithm, seed, habits);
      if (shows(program)) found.push(kindsOf(algorithm, program));
    }
    const hits = found.filter((all) => all.some((kind) => kinds.includes(kind))).length;
    t.diagnostic(
      `${hits} of ${found.length}, ${found.filter((all) => all.includes(kinds[0])).length} as ${kinds[0]}`,
    );
    assert.ok(hits >= 0.8 * found.length, found.join(" | "));
  });
}
