// Nothing happens that the page does not show, and no single gesture destroys a result.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as page from "../support/page.mjs";

const { ended, enter, link, open, press, square, state, until } = page;

const chips = (tab) => tab.locator(".chip").allInnerTexts();
const black = (tab) => page.element(tab, (queens) => [...queens.black()]);

test("a chip puts its setting back, and Back brings the result back", async (t) => {
  const tab = await open(t, "n=8&seed=1&cooling=0.9&restarts=unlimited&speed=max");
  const solved = await ended(tab);
  await tab.waitForURL(/step=/);
  assert.deepEqual(await chips(tab), ["Cooling 0.9"]);
  await press(tab, "Remove: Cooling 0.9");
  assert.deepEqual([await chips(tab), (await link(tab)).cooling], [[], undefined]);
  await tab.goBack();
  await tab.locator(".chip").waitFor();
  assert.deepEqual(await ended(tab), solved);
});

test("a drag of the temperature that goes on past the solution leaves it alone", async (t) => {
  const tab = await open(t, "n=8&seed=1&autoplay=false&speed=max&knobs=temperature");
  const { x, y, width, height } = await tab.getByRole("slider").boundingBox();
  await tab.mouse.move(x + 0.35 * width, y + height / 2);
  await tab.mouse.down();
  await page.element(tab, (queens) => queens.play());
  const solved = await ended(tab);
  await tab.waitForURL(RegExp(`step=${solved.steps}`));
  const address = await page.address(tab);
  await tab.mouse.move(x + 0.5 * width, y + height / 2, { steps: 5 });
  await tab.mouse.up();
  assert.deepEqual([await state(tab), await page.address(tab)], [solved, address]);

  await tab.mouse.click(x + 0.6 * width, y + height / 2);
  await until(tab, ({ status, temperature }) => status === "solved" && temperature > 0.6);
  await press(tab, "Undo my changes");
  assert.equal((await link(tab)).heat, undefined);
});

test("Settings takes the focus, closes over an error, and ends the blocking of squares", async (t) => {
  const tab = await open(t, "n=8&seed=1&autoplay=false");
  await tab.getByRole("button", { name: "Settings" }).press("Enter");
  await tab.keyboard.press("Tab");
  await tab.locator("input[name=seed]:focus").waitFor();
  await tab.getByText("More", { exact: true }).click();
  await tab.getByLabel("Click squares").check();
  await tab.getByText("A click blocks or frees a square.").waitFor();
  await tab.mouse.click(...(await square(tab, 8, 8)));
  await enter(tab, "cooling", "95");
  await enter(tab, "restarts", "x");
  await tab.keyboard.press("Escape");
  await tab.locator(".settings-button:focus").waitFor();
  await tab.mouse.click(...(await square(tab, 2, 2)));
  assert.deepEqual([await tab.getByRole("alert").count(), await chips(tab)], [2, ["1 blocked square"]]);

  await enter(tab, "n", "6");
  assert.equal((await link(tab)).n, "6");
  assert.match(await tab.getByRole("note").innerText(), /blocked squares were removed/);
  await press(tab, "Undo");
  assert.deepEqual([(await link(tab)).blocked, (await state(tab)).n], ["8:8", 8]);
});

test("a lesson shows which of its runs is on, and has a way on after an offer", async (t) => {
  const tab = await open(t, "lesson=plateau&step=9");
  const pressed = () => tab.locator(".lesson [aria-pressed=true]").allInnerTexts();
  assert.deepEqual(await pressed(), ["No sideways moves"]);
  await press(tab, "Allow 100 sideways moves");
  assert.deepEqual(await pressed(), ["Up to 100"]);
  await press(tab, "Next lesson ›");
  await tab.getByText("Lesson 3").waitFor();
});

test("in Your turn, a finger drags a queen up and down the textbook's board", async (t) => {
  const tab = await open(t, "formulation=textbook&start=1,2,3,4&turn=true", {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 360, height: 600 },
  });
  const browser = await tab.context().newCDPSession(tab);
  for (const [type, row] of [
    ["touchStart", 4],
    ["touchMove", 3],
    ["touchMove", 2],
  ]) {
    const [x, y] = await square(tab, row, 4);
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tab.getByText("Your turn: 1 move").waitFor();
  assert.deepEqual(await black(tab), [0, 1, 2, 1]);
});

test("a large board says only what it is doing, keeps its row, and lets a file be cancelled", async (t) => {
  const tab = await open(t, "n=100000&algorithm=greedy-repair&seed=1&autoplay=false");
  assert.doesNotMatch(await tab.locator(".explanation").innerText(), /Placing/);
  await press(tab, "Play");
  await ended(tab);
  await enter(tab, "row", "0");
  await enter(tab, "row", "77");
  await tab.locator("input[name=row]").blur();
  assert.match(await tab.locator(".whereabouts").innerText(), /^Row 77 has its black queen/);

  await page.follow(tab, "n=1000&seed=1&temperature=9&cooling=1&autoplay=false");
  // A worker that never answers holds the file back for as long as the test needs.
  await tab.evaluate(() => {
    self.Worker = class {
      constructor() {
        queueMicrotask(() => this.onmessage({ data: {} }));
      }
      postMessage() {}
      terminate() {
        self.isStopped = true;
      }
    };
  });
  await page.choose(tab, "Share", "Every step as text");
  await press(tab, "Cancel");
  await tab.waitForFunction(() => self.isStopped);
  assert.equal(await tab.getByText("Making the file").count(), 0);
});

test("a frame adds nothing to its host's history, and Learn does not scroll its host", async (t) => {
  const frames = ["seed=1&autoplay=false", "view=learn&chapter=cooling"].map(
    (link) => `<iframe src="/notes/#${link}" width="1000" height="700"></iframe>`,
  );
  const tab = await page.visit(t, `${await page.serve(t, { "/": [frames.join("")] })}/`);
  const [, watch, learn] = tab.frames();
  await learn.waitForFunction(() => scrollY > 0, null, { polling: 20 });
  assert.equal(await tab.evaluate(() => scrollY), 0);
  const entries = await tab.evaluate(() => history.length);
  await enter(watch, "n", "9");
  await press(watch, "Compare");
  await watch.waitForURL(/view=compare/);
  assert.equal(await tab.evaluate(() => history.length), entries);
});

test("a marked class keeps its options, is not cleared unasked, and is not shared", async (t) => {
  const tab = await open(t, "view=check");
  const files = ["a", "b"].map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("3 1 4 2") }));
  await tab.getByLabel("Choose files").setInputFiles(files);
  await tab.getByText("0 valid, 2 invalid").waitFor();
  await press(tab, "Watch");
  await tab.getByLabel("Puzzle").selectOption("textbook");
  await press(tab, "Check");
  assert.equal((await link(tab)).formulation, undefined);
  await press(tab, "Share");
  assert.match(await tab.getByRole("note").innerText(), /answers .* stay on this computer/);
  await tab.keyboard.press("Escape");
  await press(tab, "Clear");
  await tab.getByText("0 valid, 2 invalid").waitFor();
  await press(tab, "Clear them");
  assert.equal(await tab.locator(".verdicts").count(), 0);
});

test("after a click on a lecture's margin, the keys go on working", async (t) => {
  const tab = await open(t, "n=8&algorithm=tabu&seed=1&present=true");
  await tab.locator(".hall:focus").waitFor();
  await tab.mouse.click(2, 2);
  await tab.keyboard.press("PageDown");
  assert.equal((await state(tab)).steps, 1);
  await tab.keyboard.press("Escape");
  await tab.getByRole("button", { name: "Settings" }).waitFor();
});
