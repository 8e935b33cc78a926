// Understanding a run: its sentences, going back, dragging, blocking, and the lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "../../www/dist/queens2n.mjs";
import * as page from "../support/page.mjs";

const { element, ended, link, open, press, square, state } = page;
await init();

test("an uphill step is explained with its own numbers, and marks its line of pseudocode", async (t) => {
  const at = (maxSteps) => solve({ n: 10, seed: 1, maxSteps });
  const step = Array.from({ length: 50 }, (_, step) => step).find((step) => at(step).uphill === 1);
  const before = at(step - 1);
  const after = at(step);
  const tab = await open(t, `n=10&seed=1&step=${step}&panel=code`);
  const text = await tab.locator(".explanation").innerText();
  const rows = [...after.black.keys()]
    .filter((row) => after.black[row] !== before.black[row])
    .map((row) => row + 1);
  assert.match(
    text,
    new RegExp(`Swapping rows (${rows.join(" and ")}|${rows.reverse().join(" and ")}) makes it worse`),
  );
  assert.ok(text.includes(`from ${before.conflicts} attacking pairs to ${after.conflicts}`));
  const [percent, draw] = text
    .match(/= ([\d.]+)%\.\s+A random number, ([\d.]+)%, is lower, so it is accepted/)
    .slice(1);
  const chance = Math.exp((before.conflicts - after.conflicts) / before.temperature);
  assert.ok(Math.abs(percent - 100 * chance) <= 0.05 && draw < 100 * chance);
  assert.match(await tab.locator("[aria-current=step]").textContent(), /if random\(0, 1\) </);
});

test("going back and forward again gives the identical run, for every algorithm", async (t) => {
  const tab = await open(t, "n=15&seed=3&autoplay=false");
  const algorithms = tab.getByLabel("Algorithm");
  for (const algorithm of await algorithms.evaluate((list) => [...list.options].map(({ value }) => value))) {
    await algorithms.selectOption(algorithm);
    const look = async () => [await state(tab), await tab.locator(".explanation").first().textContent()];
    await element(tab, (queens) => [1, 2, 3].forEach(() => void queens.step()));
    const third = await look();
    await press(tab, "Back");
    const { black: _, white: __, ...second } = solve({ n: 15, seed: 3, algorithm, maxSteps: 2 });
    assert.deepEqual(await state(tab), { ...second, status: "running" });
    await press(tab, "Step");
    assert.deepEqual(await look(), third);
    assert.doesNotMatch(third[1], /[{}]|step\.|undefined|NaN/);
  }
});

test("the slider and the chart scrub to an earlier step", async (t) => {
  const tab = await open(t, "n=16&seed=2&speed=max");
  const { steps } = await ended(tab);
  await tab.getByLabel("Go to a step").fill("100");
  assert.equal((await state(tab)).steps, 100);
  await tab.locator(".plot").click();
  assert.ok(Math.abs((await state(tab)).steps - steps / 2) < steps / 20);
});

test("a dragged queen makes the start, and the link keeps it", async (t) => {
  const tab = await open(t, "start=1,2,3,4&seed=1&autoplay=false");
  await tab.mouse.move(...(await square(tab, 1, 1)));
  await tab.mouse.down();
  await tab.mouse.move(...(await square(tab, 1, 3)));
  await tab.mouse.up();
  assert.equal((await link(tab)).start, "3,2,1,4");
  assert.deepEqual(await element(tab, (queens) => [...queens.black()]), [2, 1, 0, 3]);
});

test("a collision is pointed out", async (t) => {
  const tab = await open(t, "start=2,5,3,1,4&seed=1&autoplay=false");
  assert.match(await tab.locator(".explanation").innerText(), /its queen on the centre would share/);
});

test("clicked squares are blocked, counted, and proved impossible only by backtracking", async (t) => {
  const tab = await open(t, "n=4&seed=1&max-steps=500&speed=max&autoplay=false");
  await page.allSettings(tab);
  await press(tab, "Count the placements");
  await tab.getByText("This board has 2 placements").waitFor();
  await tab.getByLabel("Click squares").check();
  await tab.mouse.click(...(await square(tab, 1, 2)));
  assert.equal((await link(tab)).blocked, "1:2");
  await press(tab, "Count the placements");
  await tab.getByText("This board has 0 placements").waitFor();
  await press(tab, "Settings");
  await press(tab, "Play");
  assert.equal((await ended(tab)).status, "out-of-steps");
  await press(tab, "Switch to Backtracking");
  assert.equal((await ended(tab)).status, "impossible");
});

test("a count shows progress, can be cancelled, and is refused past its limit", async (t) => {
  const tab = await open(t, "n=14&autoplay=false");
  await page.allSettings(tab);
  await press(tab, "Count the placements");
  await tab.getByRole("progressbar").waitFor();
  await press(tab, "Cancel");
  await page.enter(tab, "n", "15");
  assert.ok(await tab.getByRole("button", { name: "Count the placements" }).isDisabled());
  assert.match(await tab.locator(".sheet").innerText(), /Counting goes up to N = 14/);
});

test("a lesson is one click, and its run ends as a minimum or a plateau as it says", async (t) => {
  const tab = await open(t, "autoplay=false");
  for (const [name, ending] of [
    ["A local minimum", /^Stuck in a local minimum: all 56 neighbours/],
    ["A plateau, and sideways moves", /^Stuck on a plateau/],
  ]) {
    await page.press(tab, "Learn");
    await page.press(tab, name);
    await tab.getByLabel("Speed", { exact: true }).selectOption("max");
    await page.press(tab, "Play");
    await ended(tab);
    assert.match(await tab.locator(".ending .lead").innerText(), ending);
  }
});
