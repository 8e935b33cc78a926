// What users have stored or quoted has to hold in every release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit, check, init, solve } from "../www/dist/queens2n.mjs";
import { cli, flags, settings } from "./support/cli.mjs";
import * as page from "./support/page.mjs";
import { trace } from "./support/trace.mjs";

await init();

const read = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8");
const rows = (name) =>
  read(name)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));

test("each golden run is the same in wasm, on its way and at its end, and natively", () => {
  for (const [link, ...expected] of rows("runs.tsv")) {
    assert.deepEqual(trace(solve, settings(link)), expected, link);
    const { status, steps, evaluations } = JSON.parse(cli(["solve", "--format=json", ...flags(link)]).out);
    assert.deepEqual([status, `${steps}`, `${evaluations}`], expected.slice(0, 3), link);
  }
});

test("each stored link opens whole", async (t) => {
  for (const [link, shown] of rows("links.tsv")) {
    const tab = await page.visit(t, page.INDEX + link);
    await tab.getByText(shown).first().waitFor();
    const kept = await page.link(tab);
    for (const [name, value] of new Map(new URLSearchParams(link.slice(1))))
      assert.equal(kept[name], value, link);
    assert.equal(await tab.getByRole("alert").count(), 0, link);
    await tab.close();
  }
});

test("each stored embed opens", async (t) => {
  const address = await page.serve(t, { "/": [read("embeds.txt")] });
  const tab = await page.visit(t, `${address}/`, { viewport: { width: 1280, height: 3000 } });
  await tab.getByText("Step 7", { exact: true }).waitFor();
  await tab.getByText("6 of 6 runs").waitFor();
  assert.equal((await page.until(tab.frames()[1], ({ steps }) => steps > 0)).seed, "4");
});

test("each stored embed of chosen parts opens", async (t) => {
  const address = await page.serve(t, { "/": [read("embeds-of-parts.txt")] });
  const tab = await page.visit(t, `${address}/`, { viewport: { width: 1280, height: 3000 } });
  for (const shown of ["Step 7", "Going uphill"]) await tab.getByText(shown, { exact: true }).waitFor();
  assert.equal((await page.until(tab.frames()[1], ({ steps }) => steps === 4)).seed, "4");
  assert.equal(await tab.getByRole("alert").count(), 0);
});

test("a stored trace and a stored textbook answer read back", () => {
  const { n, move, steps, solved, findings } = audit(read("trace.txt"));
  assert.deepEqual([n, move, steps, solved, findings], [8, "swap", 188, true, []]);
  assert.ok(check(read("solution-textbook.csv"), { formulation: "textbook" }).valid);
  const valid = (answers) =>
    check(read("trace.txt"), { white: "none", answers }).boards.map(({ valid }) => valid);
  assert.deepEqual([valid("all").length, valid("last")], [189, [true]]);
});

test("a class's verdicts keep their columns", () => {
  const files = ["solution.txt", "solution-lab.txt", "solution.csv"].map((name) => `tests/stored/${name}`);
  const lines = (csv) => csv.split(/\r?\n/);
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
