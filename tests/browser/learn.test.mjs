// Learn, on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as page from "../support/page.mjs";

test("nothing plays until the reader guesses, and then the run answers", async (t) => {
  const tab = await page.open(t, "view=learn&chapter=landscape", { viewport: { width: 390, height: 664 } });
  const scene = tab.locator(".scene", { hasText: "How many of the 200" });
  await scene.locator(".terrain").waitFor();
  assert.ok(Math.abs((await tab.getByRole("heading", { name: "The landscape" }).boundingBox()).y) < 80);
  const steps = () =>
    tab.locator("figure queens-2n").evaluateAll((all) => all.map((queens) => queens.state().steps));
  assert.deepEqual(new Set(await steps()), new Set([0]));
  assert.doesNotMatch(await scene.innerText(), /Only 31/);
  await page.press(scene, "About half");
  await scene.getByText("Only 31 do").waitFor();
  await scene.getByText("31 of 200 solved").waitFor();
  assert.equal((await steps()).filter(Boolean).length, 1);
  assert.equal(await tab.getByRole("alert").count(), 0);

  await page.press(scene, "Use this in your notes");
  assert.match(
    await tab.getByLabel("Script tag").inputValue(),
    /<queens-2n n="6" .*crowd="200" .*show="landscape" knobs="play">/,
  );
});

test("a figure that is scrolled away rests", async (t) => {
  const tab = await page.open(t, "view=learn&chapter=sideways");
  const figure = tab.locator(".scene", { hasText: "blunter" }).locator("queens-2n");
  await figure.getByRole("button", { name: "Play" }).click();
  await tab.getByRole("navigation").getByRole("link", { name: "Up to a million rows" }).click();
  await page.frames(tab, 10);
  const before = await figure.evaluate((queens) => queens.state());
  await page.frames(tab, 60);
  assert.deepEqual([await figure.evaluate((queens) => queens.state()), before.status], [before, "running"]);
  assert.equal((await page.link(tab)).chapter, "million");
});

test("Back returns to the chapter that the reader has left", async (t) => {
  const tab = await page.open(t, "view=learn");
  const scene = tab.locator(".scene", { hasText: "How many of the 200" });
  await page.press(scene, "About half");
  await tab.waitForURL(/chapter=landscape/);
  await page.press(tab, "Check");
  await tab.waitForURL(/view=check$/);
  await tab.goBack();
  await scene.locator(".terrain").waitFor();
  await page.frames(tab, 5);
  assert.ok(Math.abs((await tab.getByRole("heading", { name: "The landscape" }).boundingBox()).y) < 80);
});
