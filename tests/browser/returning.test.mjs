// What a reader finds after the browser's Back, and after a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as page from "../support/page.mjs";
import { pairs } from "../support/recount.mjs";

const { open, press, state } = page;

test("Back leaves a lecture for the page, at the same step", async (t) => {
  const tab = await open(t, "n=8&seed=1&autoplay=false");
  await page.choose(tab, "Share", "Present");
  await tab.locator(".hall:focus").waitFor();
  await page.element(tab, (queens) => [1, 2, 3].map(() => queens.step()));
  await tab.goBack();
  await tab.getByRole("button", { name: "Settings" }).waitFor();
  await tab.waitForFunction(() => !document.fullscreenElement);
  assert.equal((await state(tab)).steps, 3);
});

test("Back does not lead into a lecture that was left", async (t) => {
  const tab = await open(t, "n=8&seed=1&autoplay=false");
  await page.choose(tab, "Share", "Present");
  await tab.waitForURL(/present=true/);
  await press(tab, "Leave");
  await tab.waitForURL((url) => !url.hash.includes("present"));
  await tab.goBack();
  assert.equal((await page.link(tab)).present, undefined);
});

test("a full screen that the host has asked for outlasts a new run", async (t) => {
  const tab = await open(t, "n=8&seed=1&autoplay=false");
  await page.element(tab, (queens) => queens.requestFullscreen());
  await page.element(tab, (queens) => queens.setAttribute("n", "10"));
  await page.until(tab, ({ n }) => n === 10);
  await page.frames(tab, 10);
  assert.ok(await page.element(tab, (queens) => queens.matches(":fullscreen")));
});

test("a link that is followed opens anew, though its view was left with the same settings", async (t) => {
  const link = "n=8&algorithm=annealing&seed=1";
  const tab = await open(t, `${link}&autoplay=false`);
  await press(tab, "Check");
  await tab.goto(`${page.INDEX}#${link}&step=5`);
  await page.until(tab, ({ steps }) => steps === 5);
});

test("Learn keeps a guess and its answer through Back and a reload", async (t) => {
  const tab = await open(t, "view=learn");
  const scene = tab.locator(".scene", { hasText: "The large dot is your climb" });
  await press(scene, "About half");
  await press(scene, "Show the answer");
  await press(tab, "Check");
  for (const comeBack of [() => tab.goBack(), () => tab.reload()]) {
    await comeBack();
    await scene.getByText("Only 31.").waitFor();
    assert.equal(await scene.locator(".question [aria-pressed=true]").innerText(), "About half");
    assert.equal(await tab.locator(".told .reply").count(), 1);
  }
});

test("a reload returns to the scene that is being read, which the reader has only scrolled to", async (t) => {
  const tab = await open(t, "view=learn&chapter=cost", { viewport: { width: 390, height: 664 } });
  const scene = tab.locator(".scene", { hasText: "full of holes" });
  await page.frames(tab, 5);
  await scene.evaluate((scene) => scene.scrollIntoView());
  await tab.reload();
  await scene.locator(".terrain").waitFor();
  await page.frames(tab, 10);
  assert.ok(Math.abs((await scene.boundingBox()).y) < 80);
});

test("a reload keeps a lecture's step, and the lecture counts the pairs", async (t) => {
  const tab = await open(t, "n=8&seed=1&present=true");
  await page.element(tab, (queens) => [1, 2, 3].map(() => queens.step()));
  await tab.reload();
  await page.until(tab, ({ steps }) => steps === 3);
  const board = await page.element(tab, (queens) => [...queens.black()]);
  assert.match(await tab.locator(".pairs").innerText(), RegExp(`^${pairs(board)} attacking`));
});

test("a link that is followed during a redraw is not taken for Back", async (t) => {
  const tab = await open(t, "n=8&seed=1&autoplay=false");
  await page.element(tab, (queens) => {
    location.hash = "n=9&seed=1&lang=zh";
    queens.step();
  });
  await tab.waitForURL(/n=9&algorithm.*lang=zh/);
});

test("Back keeps the language", async (t) => {
  const tab = await open(t, "autoplay=false");
  await press(tab, "Check");
  await press(tab, "中文");
  await tab.waitForURL(/view=check.*lang=zh/);
  await tab.goBack();
  await tab.waitForURL(/algorithm=.*lang=zh/);
});

test("a reload keeps pasted text, also that of a view out of sight", async (t) => {
  const tab = await open(t, "view=audit");
  await tab.getByLabel("Paste").fill("cost 5 [0, 1, 2, 3]");
  await tab.locator(".switch button").first().click();
  await tab.getByLabel("Paste").fill("3 1 4 2\n2 4 1 3");
  await tab.getByText("✓ Valid").waitFor();
  for (const _ of [1, 2]) {
    await tab.reload();
    await tab.getByText("✓ Valid").waitFor();
  }
  await tab.locator(".switch button").last().click();
  await tab.locator("canvas.board").waitFor();
  assert.equal(await tab.getByLabel("Paste").inputValue(), "cost 5 [0, 1, 2, 3]");
});

test("a reload keeps the reader's moves, and which settings are a lesson's", async (t) => {
  const tab = await open(t, "lesson=minimum&autoplay=false");
  const black = () => page.element(tab, (queens) => [...queens.black()]);
  const first = await black();
  await press(tab, "Your turn");
  const { x, y, width } = await tab.locator("canvas.board").boundingBox();
  for (const column of [first[0], (first[0] + 1) % 8])
    await tab.mouse.click(x + ((column + 0.5) * width) / 8, y + width / 16);
  await tab.getByText("Your turn: 1 move").waitFor();
  await tab.reload();
  await tab.getByText("Your turn: 1 move").waitFor();
  await press(tab, "Undo");
  assert.deepEqual(await black(), first);
  await page.enter(tab, "n", "10");
  await tab.waitForURL(/n=10/);
  assert.equal((await page.link(tab)).restarts, undefined);
});

const isAsked = (tab) => tab.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

for (const view of ["check", "audit"]) {
  test(`the browser asks before it drops a long paste or a file, in ${view}`, async (t) => {
    const tab = await open(t, `view=${view}`);
    const field = tab.getByLabel("Paste");
    await field.focus();
    await tab.keyboard.insertText("3 1 4 2\n".padEnd(50_001));
    assert.equal(await isAsked(tab), true);
    await field.fill("3 1 4 2");
    assert.equal(await isAsked(tab), false);
    const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("3 1 4 2") };
    await tab.getByLabel("Choose files").setInputFiles(file);
    assert.equal(await isAsked(tab), true);
  });
}

test("the browser asks before it drops a class's verdicts, until they are saved", async (t) => {
  const tab = await open(t, "view=check");
  const files = ["a", "b"].map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("3 1 4 2") }));
  assert.equal(await isAsked(tab), false);
  await tab.getByLabel("Choose files").setInputFiles(files);
  await tab.getByText("0 valid, 2 invalid").waitFor();
  assert.equal(await isAsked(tab), true);
  await page.download(tab, () => press(tab, "Save as CSV"));
  assert.equal(await isAsked(tab), false);
});
