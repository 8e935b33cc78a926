// Learn, on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as page from "../support/page.mjs";

const PHONE = { viewport: { width: 390, height: 664 } };

const stateOf = (scene) => scene.locator("queens-2n").evaluate((queens) => queens.state());

test("a chapter's run waits until the reader guesses, and then it answers", async (t) => {
  const tab = await page.open(t, "view=learn&chapter=landscape", PHONE);
  const scene = tab.locator(".scene", { hasText: "The large dot is your climb" });
  await scene.locator(".terrain").waitFor();
  assert.ok(Math.abs((await tab.getByRole("heading", { name: "The landscape" }).boundingBox()).y) < 80);
  const steps = () =>
    tab
      .locator("section:not(.opening) queens-2n")
      .evaluateAll((all) => all.map((queens) => queens.state().steps));
  assert.deepEqual(new Set(await steps()), new Set([0]));
  assert.equal(await scene.getByText(/Only 31|of 200 solved/).count(), 0);
  await page.press(scene, "About half");
  await scene.getByText("Only 31.").waitFor();
  await scene.getByText("31 of 200 solved").waitFor();
  assert.equal((await steps()).filter(Boolean).length, 1);
  assert.equal(await tab.getByRole("alert").count(), 0);

  await page.press(scene, "For teachers: use this in your notes");
  assert.match(
    await tab.getByLabel("Script tag").inputValue(),
    /<queens-2n n="6" .*crowd="200" .*show="landscape" knobs="play">/,
  );
});

test("the opening picture plays by itself, follows its slider, and rests when it is scrolled away", async (t) => {
  const tab = await page.open(t, "view=learn", { reducedMotion: "no-preference" });
  const opening = tab.locator(".opening .scene");
  await opening.getByText(/of 200 on a solution/).waitFor();
  await opening.getByRole("slider", { name: "Temperature" }).fill("6");
  await opening.getByText(/^1\d\d of 200 on a solution/).waitFor();
  await tab.getByRole("navigation").getByRole("link", { name: "Up to a million rows" }).click();
  await page.frames(tab, 10);
  const before = await stateOf(opening);
  await page.frames(tab, 60);
  assert.deepEqual([await stateOf(opening), before.status], [before, "running"]);
  assert.equal((await page.link(tab)).chapter, "million");
});

test("each stop of a slider gives the count that the text quotes, whatever was tried before", async (t) => {
  const tab = await page.open(t, "view=learn&chapter=uphill", PHONE);
  const scene = tab.locator(".scene", { hasText: "tray of small balls" });
  const slider = scene.getByRole("slider", { name: "Temperature T" });
  const figure = scene.locator("figure");
  await figure.evaluate((figure) => {
    figure.ending = new Promise((done) => figure.addEventListener("finish", () => done()));
  });
  await slider.fill("3");
  await figure.evaluate((figure) => figure.ending);
  assert.equal(await scene.locator(".tally").innerText(), "118 of 200 on a solution");
  assert.equal(await scene.locator(".reply").count(), 0);
  await page.press(scene, "Almost none");
  await scene.getByText("You were right").waitFor();
  assert.equal(await scene.locator(".tally").innerText(), "1 of 200 on a solution");

  await slider.fill("0");
  await page.press(scene, "For teachers: use this in your notes");
  assert.match(
    await tab.getByLabel("Script tag").inputValue(),
    /temperature="10" .*knobs="play,temperature"/,
  );
});

test("the curve follows its slider", async (t) => {
  const tab = await page.open(t, "view=learn&chapter=uphill");
  const scene = tab.locator(".scene", { has: tab.locator(".curve") });
  await scene.getByRole("slider").fill("6");
  for (const delta of [1, 2, 3])
    await scene.getByText(`${Math.round(100 * Math.exp(-delta))}%`, { exact: true }).waitFor();
});

test("a drag cannot change the board that a question is about", async (t) => {
  const tab = await page.open(t, "view=learn&chapter=cost");
  const scene = tab.locator(".scene", { hasText: "one diagonal" });
  await page.frames(tab, 5);
  const { x, y, width } = await scene.locator("canvas.board").boundingBox();
  await tab.mouse.move(x + width / 4, y + width / 12);
  await tab.mouse.down();
  await tab.mouse.move(x + 0.9 * width, y + width / 12, { steps: 4 });
  await tab.mouse.up();
  assert.equal((await stateOf(scene)).conflicts, 6);
});

test("on a phone, each question is on one screen with its figure's control", async (t) => {
  for (const lang of ["en", "zh"]) {
    const tab = await page.open(t, `view=learn&lang=${lang}`, PHONE);
    const scenes = await tab.locator(".scene", { has: tab.locator(".question") }).all();
    assert.equal(scenes.length, 10);
    for (const scene of scenes.slice(0, 6)) {
      const question = await scene.locator(".question").boundingBox();
      const control = await scene.locator("canvas.board, button.primary, .dial").last().boundingBox();
      assert.ok(control.y + control.height - question.y <= PHONE.viewport.height, await scene.innerText());
    }
  }
});

test("on a touch screen, an answer follows its figure at once, and no text speaks of keys", async (t) => {
  const tab = await page.open(t, "view=learn&chapter=cost", { ...PHONE, hasTouch: true });
  const scene = tab.locator(".scene", { hasText: "one diagonal" });
  await page.press(scene, "6");
  const [answer, link] = await Promise.all(
    [".reply", ".for-teachers"].map((part) => scene.locator(part).boundingBox()),
  );
  assert.ok(link.y >= answer.y + answer.height - 1);
  assert.doesNotMatch(await tab.locator(".turn").first().innerText(), /arrow keys/);
});

test("Back returns to the chapter that the reader has left", async (t) => {
  const tab = await page.open(t, "view=learn");
  const scene = tab.locator(".scene", { hasText: "The large dot is your climb" });
  await page.press(scene, "About half");
  await tab.waitForURL(/chapter=landscape/);
  await page.press(tab, "Check");
  await tab.waitForURL(/view=check$/);
  await tab.goBack();
  await scene.locator(".terrain").waitFor();
  await page.frames(tab, 5);
  assert.ok(Math.abs((await tab.getByRole("heading", { name: "The landscape" }).boundingBox()).y) < 80);
});
