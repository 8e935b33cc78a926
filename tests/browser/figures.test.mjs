// Each statistic and curve of an experiment, worked out again from its single runs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "../../www/dist/queens2n.mjs";
import { cli, flags } from "../support/cli.mjs";
import * as page from "../support/page.mjs";
import { assertNear, COVERS, LINK, numbers, SINGLE, STATISTICS } from "../support/statistics.mjs";

await init();

test("the table has each statistic over each set of runs, in the page and in the command", async (t) => {
  const tab = await page.open(t, `view=compare&${LINK}`);
  await tab.getByText("90 of 90 runs").waitFor();
  for (const [statistic, work] of Object.entries(STATISTICS)) {
    for (const over of ["solved", "unsolved", "all"]) {
      await tab.getByRole("combobox", { name: "Statistic" }).selectOption(statistic);
      await tab.getByRole("combobox", { name: "Of", exact: true }).selectOption(over);
      const lines = cli(["compare", ...flags(`${LINK}&statistic=${statistic}&over=${over}`)]).out.split("\n");
      for (const [row, runs] of SINGLE.entries()) {
        const shown = await tab.locator(".results tbody tr").nth(row).locator("td").allInnerTexts();
        const printed = lines[row + 1].trim().split(/ {2,}/).slice(1);
        for (const [column, name] of [
          [3, "steps"],
          [4, "evaluations"],
          [7, "conflicts"],
        ]) {
          const [middle, low, high] = work(runs.filter(COVERS[over]).map((run) => run[name]));
          const expected = statistic === "mean" ? [middle, high - middle] : [middle, low, high];
          assertNear(numbers(printed[column]), expected, `${statistic} ${over} ${name}`);
          assertNear(
            numbers(shown[column]),
            low === high ? [middle] : expected,
            `${statistic} ${over} ${name}`,
          );
        }
      }
    }
  }
  assert.match(await page.address(tab), /statistic=median&over=all/);
});

test("a slope is that of the medians, and a line with no points says why", async (t) => {
  const sizes = [100, 1000, 10_000];
  const tab = await page.open(t, `view=compare&algorithm=annealing,formula&n=${sizes}&runs=5&seed=1`);
  await tab.getByText("30 of 30 runs").waitFor();
  const [first, , last] = sizes.map(
    (n) => STATISTICS.median([1, 2, 3, 4, 5].map((seed) => solve({ n, seed }).evaluations))[0],
  );
  // Of three sizes at even distances, the middle one does not tilt the line.
  const slope = (Math.log(last / first) / Math.log(100)).toFixed(1);
  const svg = `${await page.save(tab.locator(".figure.overview"), "Save", "SVG")}`;
  const text = svg.replace(/<[^>]+>/g, " ").replace(/\s+/g, " ");
  assert.ok(text.includes(`evaluations grow like N^${slope}, from N = 100 to 10,000`), text);
  assert.match(text, /Formula \(no search\): its figure is zero/);
  assert.match(svg, /^<svg xmlns=/);
  // Every run is solved, so there are no final costs to count.
  const offered = await tab.locator(".gallery .tabs button").allInnerTexts();
  assert.deepEqual(offered, ["Overview", "Convergence", "Budget"]);
  for (const name of offered) {
    await page.press(tab, name);
    const png = await page.save(tab.locator(".figure"), "Save", "PNG");
    assert.ok(`${png.subarray(1, 4)}` === "PNG" && png.length > 15_000);
  }
});

test("a strip has a board for each step, with its own count of pairs", async (t) => {
  const tab = await page.open(t, "n=6&seed=1&step=9");
  await page.choose(tab, "Share", "Several steps side by side");
  const svg = `${await page.download(tab, () => page.press(tab, "SVG"))}`;
  const expected = [4, 5, 6, 7, 8, 9].map(
    (step) => `Step ${step}: ${solve({ n: 6, seed: 1, maxSteps: step }).conflicts}`,
  );
  assert.deepEqual(svg.match(/Step \d+: \d+/g), expected);
  assert.equal(svg.match(/fill="black"/g).length, 36);
});

test("the name of a ragged line stands beside its last dot", async (t) => {
  const tab = await page.open(t, "formulation=textbook&cooling=0.9999&seed=1&speed=max");
  await page.ended(tab);
  const name = tab.locator(".scrubber text", { hasText: /^0 attacking pairs/ });
  const zero = tab.locator(".scrubber text", { hasText: /^0$/ }).last();
  const [{ y: named }, { y: level }] = [await name.boundingBox(), await zero.boundingBox()];
  assert.ok(Math.abs(named - level) < 20, `${named} for ${level}`);
});
