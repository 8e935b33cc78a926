// What users have stored or quoted has to hold in every release.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, check, init, solve } from "../www/dist/queens2n.mjs";
import { cli, flags, settings } from "./support/cli.mjs";
import { read, rows } from "./support/stored.mjs";
import { trace } from "./support/trace.mjs";

await init();

test("each golden run is the same in wasm, on its way and at its end, and natively", () => {
  for (const [link, ...expected] of rows("runs.tsv")) {
    assert.deepEqual(trace(solve, settings(link)), expected, link);
    const { status, steps, evaluations } = JSON.parse(cli(["solve", "--format=json", ...flags(link)]).out);
    assert.deepEqual([status, `${steps}`, `${evaluations}`], expected.slice(0, 3), link);
  }
});

test("a stored trace and a stored textbook answer read back", () => {
  const { n, move, steps, solved, findings } = audit(read("trace.txt"));
  assert.deepEqual([n, move, steps, solved, findings], [8, "swap", 188, true, []]);
  assert.ok(check(read("solution-textbook.csv"), { formulation: "textbook" }).valid);
  const valid = (answers) =>
    check(read("trace.txt"), { white: "none", answers }).boards.map(({ valid }) => valid);
  assert.deepEqual([valid("all").length, valid("last")], [189, [true]]);
});

test("each stored run of a student keeps its verdict and its kind of finding", () => {
  for (const [name, options, expected, finds, never] of rows("audits.tsv")) {
    const { verdict, findings } = audit(read(`audits/${name}`), settings(options));
    const kinds = findings.map(({ kind }) => kind);
    assert.equal(verdict, expected, name);
    if (finds !== "any") assert.deepEqual(kinds, finds === "none" ? [] : [finds], name);
    assert.ok(!never.split(",").some((kind) => kinds.includes(kind)), name);
  }
});

const lines = (csv) => csv.split(/\r?\n/);

test("each stored class keeps its table and its exit code", () => {
  for (const [table, command, download, expected] of rows("classes.tsv")) {
    const { code, out } = cli(`${command} --format=csv tests/stored/classes/${download}`);
    assert.deepEqual(lines(out), lines(read(`classes/${table}`)), table);
    assert.equal(code, Number(expected), table);
  }
});

test("a class's verdicts keep their columns", () => {
  const files = ["solution.txt", "solution-lab.txt", "solution.csv"].map((name) => `tests/stored/${name}`);
  const { out } = cli(["check", "--format=csv", "--answers=last", ...files]);
  assert.deepEqual(lines(out), lines(read("verdicts.csv")));
});

test("each stored export reads back", () => {
  for (const name of ["solution.txt", "solution-lab.txt", "solution.csv", "solution-json.txt"])
    assert.ok(check(read(name)).valid, name);
  const [, status, steps, link] = read("experiment.csv").match(/^tabu,9,1,(\w+),(\d+),.*,(n=.*)$/m);
  const replayed = solve(settings(link));
  assert.deepEqual([replayed.status, replayed.steps], [status, Number(steps)]);
});

test("each answer that a release has read is still read", () => {
  for (const [name, n, faults, options = ""] of rows("answers.tsv")) {
    const { boards } = check(read(`answers/${name}`), settings(options));
    assert.deepEqual(
      boards.map((board) => [board.n, board.faultCount]),
      [[Number(n), Number(faults)]],
      name,
    );
  }
});
