// The JavaScript API, in the module that users get.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Run, solve } from "../www/dist/queens2n.mjs";
import { cli, flags, settings } from "./support/cli.mjs";
import { isSolution } from "./support/valid.mjs";

await init();

test("a run advances, reports its state, and gives white once it is solved", () => {
  const run = new Run({ n: 30, seed: 1 });
  assert.equal(run.advance(10), "running");
  assert.equal(run.white(), null);
  while (run.advance(1000) === "running");
  const { black, white, ...state } = solve({ n: 30, seed: 1 });
  assert.deepEqual([run.state(), run.black(), run.white()], [state, black, white]);
  assert.ok(state.status === "solved" && state.seed === "1" && isSolution(30, black, white));
  run.free();
  assert.throws(() => run.state(), /freed/);
});

test("an empty row is 0xFFFFFFFF, and only annealing has a temperature", () => {
  const { black, status, temperature } = solve({ algorithm: "backtracking", n: 4, maxSteps: 1 });
  assert.deepEqual([...black], [0, 0xffffffff, 0xffffffff, 0xffffffff]);
  assert.deepEqual([status, temperature], ["out-of-steps", null]);
});

test("bad numbers are refused before wasm can coerce them", () => {
  for (const n of ["", 0, -1, 4.5, "abc", 1e99, Number.NaN, null, [8]]) {
    assert.throws(() => new Run({ n }), /N must be a whole number from 1 to 100,000,000/, `${n}`);
  }
  assert.throws(() => solve({ seed: -1 }), /seed must be/);
  assert.throws(() => solve({ colling: 0.9 }), /no setting called “colling”/);
  assert.throws(() => solve({ algorithm: "backtracking", cooling: 0.9 }), /does not use cooling/);
  assert.throws(() => solve({ algorithm: "backtracking", n: 65 }), /from 1 to 64/);
  for (const other of [8, null, [], new Set(), Promise.resolve({})])
    assert.throws(() => solve(other), /must be a plain object/);
  assert.throws(() => new Run().advance(-1), RangeError);
});

test("a seed is not rounded, in any of its forms", () => {
  for (const seed of ["9007199254740993", 9007199254740993n]) {
    assert.equal(solve({ seed }).seed, "9007199254740993");
  }
});

test("settings may come in a Map or in URLSearchParams", () => {
  const expected = solve({ n: 12, seed: 3, maxSteps: 9 });
  assert.deepEqual(solve(new Map(Object.entries({ n: 12, seed: 3, maxSteps: 9 }))), expected);
  assert.deepEqual(solve(new URLSearchParams("n=12&seed=3&max-steps=9")), expected);
});

test("arrays of any type count from 0, and text from 1 unless it holds a 0", () => {
  const typed = [Uint32Array, Uint8Array, Int16Array, Float64Array].map((type) => type.of(2, 0, 3, 1));
  typed.push(BigInt64Array.of(2n, 0n, 3n, 1n));
  for (const start of ["3,1,4,2", "[2, 0, 3, 1]", "(2, 0, 3, 1)", "[2 0 3 1]", [2, 0, 3, 1], ...typed]) {
    assert.deepEqual([...solve({ start }).white], [1, 3, 0, 2]);
  }
  assert.throws(() => solve({ start: [1, -1, 2, 0] }), /cannot take/);
  assert.throws(() => solve({ start: "0,1,2,4" }), /count from 0 to 3\. But it names column 4/);
});

test("a run outlives the growth of memory", () => {
  const small = new Run({ n: 8, seed: 1 });
  const large = solve({ n: 1_000_001, algorithm: "greedy-repair", seed: 1 });
  assert.ok(isSolution(1_000_001, large.black, large.white));
  small.advance(1e6);
  assert.deepEqual(small.black(), solve({ n: 8, seed: 1 }).black);
});

test("native and wasm give the same run, for every algorithm", () => {
  const algorithms = cli("solve --algorithm ?")
    .err.match(/one of (.*), not/)[1]
    .split(", ");
  const links = [
    ...algorithms.flatMap((name) => [`algorithm=${name}&n=13`, `algorithm=${name}&n=20&max-steps=5`]),
    ...["schedule=linear", "schedule=logarithmic", "move=shift", "white=search"].map(
      (more) => `n=25&${more}`,
    ),
    "n=20001",
    "n=20001&algorithm=hill-climbing&start=greedy",
    "n=200001&algorithm=greedy-repair",
  ];
  for (const link of links.map((link) => `${link}&seed=18446744073709551615`)) {
    const { black, white, ...state } = solve(settings(link));
    const fromOne = (columns) =>
      columns && Array.from(columns, (column) => (column < state.n ? column + 1 : null));
    const native = JSON.parse(cli(["solve", "--format=json", ...flags(link)]).out);
    assert.deepEqual({ ...state, black: fromOne(black), white: fromOne(white) }, native, link);
  }
});

test("thousands of runs in a row do not crash the engine", () => {
  const statuses = Array.from(
    { length: 20_000 },
    (_, seed) =>
      solve({ n: 6, seed, maxSteps: seed % 50, algorithm: seed % 7 ? "annealing" : "hill-climbing" }).status,
  );
  assert.deepEqual(new Set(statuses), new Set(["out-of-steps", "solved"]));
});
