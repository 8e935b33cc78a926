// Errors are seen, and a control does only what was meant.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as page from "../support/page.mjs";
import { neighbours, pairs } from "../support/recount.mjs";

const { ended, enter, frames, link, open, press, state, until } = page;

/** The one error on the page is in view, close below its field, and the field points to it. */
async function assertBeside(tab, name, message) {
  const field = tab.locator(`[name="${name}"]`);
  const alert = tab.getByRole("alert");
  assert.match(await alert.innerText(), message);
  assert.deepEqual(
    [await field.getAttribute("aria-invalid"), await field.getAttribute("aria-describedby")],
    ["true", `${name}-error`],
  );
  const from = await field.boundingBox();
  const to = await alert.boundingBox();
  assert.ok(to.y >= from.y && to.y - from.y - from.height < 130, `${name}: ${to.y - from.y}`);
  assert.ok(from.y >= 0 && to.y + to.height <= tab.viewportSize().height + 1, name);
}

async function fillArea(tab, name, text) {
  await tab.locator(`textarea[name="${name}"]`).fill(text);
  await tab.locator(`textarea[name="${name}"]`).blur();
}

const focused = (tab) => page.element(tab, ({ shadowRoot }) => shadowRoot.activeElement?.textContent);

test("in Watch, an error stands beside its field, the old run pauses, and no old count is left", async (t) => {
  const tab = await open(t, "n=6&seed=1&speed=1");
  await page.allSettings(tab);
  await enter(tab, "cooling", "95");
  await assertBeside(tab, "cooling", /^Cooling must be a number from 0 to 1, not “95”/);
  assert.equal(await tab.locator("[name=cooling]").inputValue(), "95");
  await tab.getByRole("button", { name: "Play" }).waitFor();
  await enter(tab, "cooling", "0.95");

  await press(tab, "Count the placements");
  await tab.getByText("This board has 12 placements").waitFor();
  await fillArea(tab, "board", "1 1\n1 x");
  await assertBeside(tab, "board", /“x” is neither/);
  assert.equal(await tab.getByText("This board has").count(), 0);

  await fillArea(tab, "board", "");
  await enter(tab, "n", "100");
  await enter(tab, "row", "101");
  await assertBeside(tab, "row", /^The row must be a whole number from 1 to 100/);
});

test("in Compare, an error stands beside its field, and leaves no race and no results that look new", async (t) => {
  const tab = await open(t, "view=compare&algorithm=annealing,backtracking&n=8&runs=2&seed=1");
  await tab.getByText("4 of 4 runs").waitFor();
  for (const [opener, name, text, message, mended] of [
    ["More settings", "runs", "x", /^Runs must be/, "2"],
    ["Simulated annealing", "variant-0-cooling", "95", /^Cooling must be/, ""],
    ["More settings", "time-limit", "0", /time limit must be/, ""],
    ["Backtracking", "variant-1-name", "a|b", /^A name has/, ""],
  ]) {
    await press(tab, opener);
    await enter(tab, name, text);
    await press(tab, "Run");
    await assertBeside(tab, name, message);
    assert.match(await tab.getByRole("note").innerText(), /of the earlier settings/);
    await enter(tab, name, mended);
  }
  assert.equal(await tab.locator(".notice").count(), 0);
  await press(tab, "Race");
  await enter(tab, "n", "100");
  await assertBeside(tab, "n", /from 1 to 64/);
  assert.equal(await tab.locator(".lane").count(), 0);
});

test("in Check, an error stands beside its field, and no verdict is left", async (t) => {
  const tab = await open(t, "view=check");
  await tab.getByLabel("Paste your").fill("3 1 4 2\n2 4 1 3");
  await tab.getByText("✓ Valid").waitFor();
  await enter(tab, "n", "four");
  await assertBeside(tab, "n", /^N must be/);
  assert.equal(await tab.getByText("✓ Valid").count(), 0);
  await enter(tab, "n", "5");
  await tab.getByText("The answer has N = 4, but N = 5 is asked for.").waitFor();
});

test("a choice that cannot be taken says why, and arrow keys pass over it", async (t) => {
  const tab = await open(t, "n=100&algorithm=hill-climbing&seed=1&autoplay=false");
  const list = tab.getByLabel("Algorithm");
  assert.deepEqual(await list.locator(":disabled").allInnerTexts(), ["backtracking: up to N = 64"]);
  await list.press("ArrowDown");
  assert.equal((await link(tab)).algorithm, "greedy-repair");
  await list.selectOption("annealing");
  await page.allSettings(tab);
  await tab.getByRole("combobox", { name: "Start" }).selectOption("random");
  assert.deepEqual([(await link(tab)).move, await tab.getByRole("alert").count()], ["shift", 0]);
});

test("a race offers only algorithms that take its N, and warns of one that runs out", async (t) => {
  const tab = await open(
    t,
    "view=compare&race=evaluations&n=200&seed=1&autoplay=false&variant=annealing|hill-climbing;move:shift",
  );
  assert.match(await tab.getByRole("note").innerText(), /Hill climbing often runs out of steps at N = 200/);
  await tab.locator(".menu summary", { hasText: "Add" }).click();
  assert.ok(await tab.getByRole("button", { name: "Backtracking: up to N = 64" }).isDisabled());
  await press(tab, "Greedy repair");
  assert.deepEqual([await tab.locator(".lane").count(), await tab.getByRole("alert").count()], [3, 0]);
});

test("a click on a queen during fast play leaves the run alone", async (t) => {
  const tab = await open(
    t,
    "n=6&seed=1&speed=1000&temperature=99&cooling=1&white=none&blocked=1:1,1:2,1:3,1:4,1:5,1:6",
  );
  const before = await page.address(tab);
  const { x, y, width } = await tab.locator("canvas.board").boundingBox();
  for (let click = 0; click < 18; click++) {
    await tab.mouse.move(x + ((0.5 + (click % 6)) * width) / 6, y + width / 4);
    await tab.mouse.down();
    await tab.mouse.move(x + ((0.5 + (click % 6)) * width) / 6 + 2, y + width / 4);
    await frames(tab, 2);
    await tab.mouse.up();
  }
  assert.equal(await page.address(tab), before);
  await tab.getByRole("button", { name: "Pause" }).waitFor();
});

test("a finger that scrolls across a queen or the chart neither pauses nor moves the run", async (t) => {
  const tab = await open(t, "start=1,2,3,4,5,6,7,8&seed=1&speed=0.1", {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 360, height: 740 },
  });
  const browser = await tab.context().newCDPSession(tab);
  for (const [selector, across] of [
    ["canvas.board", 0.5625],
    [".plot", 0.7],
  ]) {
    await tab.locator(selector).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await tab.locator(selector).boundingBox();
    const touch = (type, ...ups) =>
      browser.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: ups.map((up) => ({ x: x + across * width + up / 8, y: y + 0.5625 * height - up })),
      });
    await touch("touchStart", 0);
    for (const up of [4, 9, 14, 40, 80]) await touch("touchMove", up);
    await touch("touchEnd");
    assert.equal(await tab.getByRole("button", { name: "Pause" }).count(), 1, selector);
    assert.ok((await state(tab)).steps <= 2);
  }
});

test("the browser's Back returns to the results, and an embed has a button for that", async (t) => {
  const tab = await open(t, "view=compare&algorithm=tabu&n=8&runs=3&seed=1");
  const watchOne = async () => {
    await tab.getByText("3 of 3 runs").waitFor();
    await tab.getByRole("button", { name: /^The runs of/ }).click();
    await press(tab, "Watch this run");
    await until(tab, () => true);
  };
  await watchOne();
  await tab.goBack();
  await tab.locator(".listing button:focus").waitFor();

  await press(tab, "Check");
  await press(tab, "Try an example");
  await press(tab, "Repair from here");
  await until(tab, () => true);
  await tab.goBack();
  await tab.getByText(/✗ Invalid/).waitFor();

  await tab.goto(`${page.INDEX}#view=compare&algorithm=tabu&n=9&runs=3&seed=1&controls=basic`);
  await watchOne();
  await press(tab, "‹ Back to the results");
  await tab.locator(".listing button:focus").waitFor();
});

test("a button that goes away hands the focus on", async (t) => {
  const tab = await open(t, "n=8&algorithm=hill-climbing&seed=36&speed=max");
  await tab.getByRole("button", { name: /^Why did it restart/ }).press("Enter");
  assert.match(await tab.locator(".explanation").innerText(), /Stuck on a plateau/);
  assert.equal(await focused(tab), "Play");
  await enter(tab, "n", "3");
  await tab.getByRole("button", { name: "Try N = 4" }).press("Enter");
  assert.match(await focused(tab), /^(Play|Replay)$/);
});

test("a plateau's ending says so, and offers sideways moves", async (t) => {
  const tab = await open(t, "lesson=plateau&speed=max");
  await ended(tab);
  const board = await page.element(tab, (queens) => [...queens.black()]);
  const costs = neighbours(board, "shift").map((move) => pairs(move.board));
  const level = costs.filter((cost) => cost === pairs(board)).length;
  const said = (await tab.locator(".ending p:not(.caption)").allInnerTexts()).join(" ");
  assert.match(
    said,
    RegExp(
      `^Stuck on a plateau: none of the ${costs.length} neighbours is better, but ${level} .*sideways moves`,
    ),
  );
  assert.deepEqual([Math.min(...costs), said.match(/stuck|plateau/gi)], [pairs(board), ["Stuck", "plateau"]]);
  await press(tab, "Allow 100 sideways moves");
  await until(tab, ({ status }) => status === "solved");
});

test("a plateau with sideways moves to spare says why they were not used, and offers no more", async (t) => {
  const tab = await open(t, "n=8&algorithm=hill-climbing&sideways=5&restarts=0&white=none&seed=40&speed=max");
  await ended(tab);
  const said = await tab.locator(".ending").innerText();
  assert.match(said, /Stuck on a plateau: none of the 28 .*only at the attacked queens/s);
  assert.doesNotMatch(said, /Allow.*sideways/);
});

test("the slider shows the temperature of the step on screen", async (t) => {
  const tab = await open(t, "lesson=cold&autoplay=false");
  await press(tab, "Step");
  assert.match(await tab.locator(".heat").innerText(), /^Temperature 1\.5\s/);
  assert.match(await tab.locator(".explanation").innerText(), /\/1\.5/);
});

test("settings that do badly get a warning, and a remedy in one click", async (t) => {
  for (const [settings, warning, remedy, mended] of [
    ["n=200&move=shift&pick=any", /often runs out of steps/, "Use swaps", ["move", "swap"]],
    ["n=200&algorithm=hill-climbing&move=shift", /often runs out of steps/, "Use swaps", ["move", "swap"]],
    ["n=1000&algorithm=min-conflicts", /about 50 steps/, "Start greedily", ["start", "greedy"]],
  ]) {
    const tab = await open(t, `${settings}&autoplay=false`);
    assert.match(await tab.getByRole("note").innerText(), warning);
    await press(tab, remedy);
    assert.deepEqual([(await link(tab))[mended[0]], await tab.getByRole("note").count()], [mended[1], 0]);
  }
});
