// Experiments on the command line.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, solve } from "../www/dist/queens2n.mjs";
import { cli, flags, PROGRAM, settings } from "./support/cli.mjs";
import { native, rows } from "./support/experiment.mjs";

await init();

test("each row of the CSV replays alone", () => {
  assert.equal(rows(native.out).length, 45);
  assert.match(native.err, /backtracking at N = 70: past its limit of N = 64/);
  for (const row of rows(native.out)) {
    const replayed = solve(settings(row.settings));
    for (const name of ["n", "seed", "status", "steps", "evaluations", "accepted", "restarts", "conflicts"]) {
      assert.equal(row[name], `${replayed[name]}`);
    }
  }
});

test("the table's statistics are those of the runs, failures included", () => {
  const runs = Array.from({ length: 12 }, (_, seed) =>
    solve({ algorithm: "hill-climbing", restarts: 0, seed }),
  );
  const steps = runs
    .filter(({ status }) => status === "solved")
    .map((run) => run.steps)
    .sort((one, other) => one - other);
  const median = (steps[(steps.length - 1) >> 1] + steps[steps.length >> 1]) / 2;
  assert.ok(steps.length > 1 && steps.length < 12);
  const { out } = cli("compare --algorithm hill-climbing --restarts 0 --runs 12 --seed 0");
  assert.match(out, new RegExp(`${steps.length}/12 \\S+ +${12 - steps.length} stuck +${median} \\(`));
});

test("an experiment past its limits is refused", () => {
  for (const args of ["--runs 10001", "--n 1e8", "--n 4,5,6,7,8,9 --runs 10000"]) {
    const { code, out } = cli(`compare ${args}`);
    assert.deepEqual([code, out], [2, ""]);
  }
});

test("every preset is a valid experiment", () => {
  const presets = JSON.parse(readFileSync(new URL("../www/views/compare/presets.json", import.meta.url)));
  for (const parts of Object.values(presets)) {
    const pairs = [...new URLSearchParams(parts.join("&"))];
    const brief = pairs.filter(([name]) => !["runs", "max-steps", "measure", "at"].includes(name));
    assert.equal(cli(["compare", "--runs=1", "--max-steps=1", ...flags(brief)]).code, 0);
  }
});

test("the command warns of a slow cell, and prints the quick rows before it", async (t) => {
  const child = spawn(
    PROGRAM,
    "compare --n 40,8 --algorithm backtracking,tabu --runs 5 --format csv".split(" "),
    { env: { RAYON_NUM_THREADS: "2" } },
  );
  t.after(() => child.kill());
  assert.match(`${await once(child.stderr, "data")}`, /backtracking at N = 40: each run can take minutes/);
  let text = "";
  for await (const piece of child.stdout) {
    text += piece;
    if (text.match(/,solved,/g)?.length === 15) break;
  }
  assert.equal(rows(text).length, 15);
});

test("two equal variants are run once, and the command says so", () => {
  const { out, err } = cli("compare --algorithm tabu,beam,tabu --n 8,9 --runs 2 --format csv");
  assert.equal(rows(out).length, 8);
  assert.equal(err, "tabu is there more than once with the same settings, so it is run only once.\n");
});
