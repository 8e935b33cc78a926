// `queens2n solve`, and `queens2n check` on a class's files.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { cli, PROGRAM } from "./support/cli.mjs";

test("each format prints the same board", () => {
  const print = (format) => cli(`solve --start 3,1,4,2 --seed 1 --format ${format}`);
  assert.match(print("text").out, /^# Solved.*\n# annealing, seed 1.*\nBlack: 3 1 4 2\nWhite: 2 4 1 3\n$/);
  assert.deepEqual(JSON.parse(print("json").out).white, [2, 4, 1, 3]);
  assert.equal(print("lab").out, "3\n1\n4\n2\n2\n4\n1\n3\n");
  assert.equal(print("csv").out, "row,black,white\n1,3,2\n2,1,4\n3,4,1\n4,2,3\n");
  assert.deepEqual([print("none").out, print("none").code], ["", 0]);
});

test("an unsolved run exits 1, and says why", () => {
  for (const [args, reason] of [
    ["--n 3", /impossible: on a 3 × 3 board/],
    ["--n 1", /one square cannot hold both/],
    ["--n 50 --max-steps 3", /Out of steps/],
    ["--algorithm hill-climbing --restarts 0 --choice steepest --start 1,3,5,2,6,4", /Stuck/],
  ]) {
    const { code, out } = cli(`solve ${args}`);
    assert.equal(code, 1, args);
    assert.match(out, reason);
  }
});

test("bad input exits 2, and names the setting", () => {
  for (const [args, reason] of [
    ["--n -1", /N must be a whole number from 1 to/],
    ["--cooling 2", /cooling must be a number from 0 to 1/],
    ["--start 1,1,2,3", /column 1 twice/],
    ["--format pdf", /pdf/],
    ["--board missing.txt", /missing.txt cannot be read/],
  ]) {
    const { code, out, err } = cli(`solve ${args}`);
    assert.deepEqual([code, out], [2, ""], args);
    assert.match(err, reason);
  }
});

test("a closed pipe ends it quietly", async () => {
  const child = spawn(PROGRAM, ["solve", "--n=1e6", "--algorithm=formula"]);
  const errors = child.stderr.toArray();
  await once(child.stdout, "data");
  child.stdout.destroy();
  assert.deepEqual([await once(child, "exit"), await errors], [[0, null], []]);
});

const RIGHT = "3 1 4 2\n2 4 1 3\n";

test("--n demands a size", () => {
  assert.equal(cli("check --n 4", RIGHT).code, 0);
  const { code, out } = cli("check --n 8", RIGHT);
  assert.equal(code, 1);
  assert.match(out, /N = 4, but N = 8 is asked for/);
});

test("a question offers flags that settle it", () => {
  const { code, err } = cli("check", "3 1 4 2 2 4 1 3");
  assert.equal(code, 2);
  assert.match(err, /N = 8 \(--form lines\).*\n.*N = 4 \(--form lab\)/);
  assert.equal(cli("check --form lab", "3 1 4 2 2 4 1 3").code, 0);
});

test("a printed run can be marked by its last board alone", () => {
  const run = "step 0 [1, 3, 4, 2]\nstep 1 [4, 3, 1, 2]\nstep 2 [3, 4, 1, 2]\nstep 3 [3, 1, 4, 2]\n";
  assert.equal(cli("check --white none", run).code, 1);
  assert.equal(cli("check --white none --answers last", run).code, 0);
  assert.equal(cli("check --white none --answers last", `${run}step 4 [1, 3, 4, 2]`).code, 1);
});

test("an error speaks of the textbook's board as it is drawn", () => {
  assert.match(cli("solve --formulation textbook --start 1,2,3,9").err, /row 9/);
  assert.match(cli("solve --start 1,2,3,9").err, /column 9/);
});

test("on the textbook's puzzle, a run that is not the book's says so on standard error", () => {
  for (const [algorithm, books, remark] of [
    ["beam", "--move shift", /the book's moves one queen along its column\. .* set move to shift/],
    ["genetic", "--breeding textbook", /breeds permutations .* set breeding to textbook/],
  ]) {
    for (const command of ["solve", "compare --runs 2"]) {
      const run = (more) => cli(`${command} --algorithm ${algorithm} --seed 1 --n 6${more}`);
      assert.match(run(" --formulation textbook").err, remark);
      assert.doesNotMatch(run(" --formulation textbook").out, /book's/);
      assert.deepEqual([run(` --formulation textbook ${books}`).err, run("").err], ["", ""]);
    }
  }
});
