// The audit, in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as page from "../support/page.mjs";
import { boardsOf, CLIMB, print, trace } from "../support/printed.mjs";
import { pairs } from "../support/recount.mjs";

test("the page's export is the command's trace, and replays with a true sentence for each step", async (t) => {
  const link = "n=6&seed=2&white=none&move=shift&max-steps=60";
  const tab = await page.open(t, `${link}&autoplay=false`);
  const text = `${await page.save(tab, "Share", "Every step as text")}`;
  assert.equal(text, trace(link));

  await tab
    .getByRole("link", { name: "Check" })
    .or(tab.getByRole("button", { name: "Check" }))
    .click();
  await tab.locator("textarea").first().fill(text);
  await page.press(tab, "Replay and audit it");
  await tab.getByText("No mistake was found").waitFor();
  const lines = text.split("\n");
  for (const [step, board] of boardsOf(text).slice(0, 25).entries()) {
    await tab.locator(".printed pre", { hasText: lines[step] }).waitFor();
    const said = await tab.locator(".printed > p").innerText();
    assert.equal(Number(said.match(/\d+/g).at(-1)), pairs(board), said);
    await page.press(tab, "Step ›");
  }
});

test("a finding goes to its line, and the line stays text", async (t) => {
  const tab = await page.open(t, "view=audit&algorithm=hill-climbing");
  await tab.locator("textarea").fill(`${print(...CLIMB.slice(0, 2))}\n${print(CLIMB[0])} <img src=x>`);
  await page.press(tab, "Line 3 · Went uphill");
  assert.match(await tab.locator(".printed pre").innerText(), /<img src=x>$/);
  await tab.locator("textarea").fill("nothing");
  await tab.getByRole("alert").getByText("There is no board here").waitFor();
  assert.equal(await tab.locator("textarea").inputValue(), "nothing");
});

test("quick typing starts few workers, and ends in the last text's audit", async (t) => {
  const tab = await page.open(t, "view=audit&algorithm=hill-climbing");
  let workers = 0;
  tab.on("worker", () => workers++);
  await tab.locator("textarea").evaluate(
    (field, text) => {
      for (let length = 1; length <= text.length; length++) {
        field.value = text.slice(0, length);
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    },
    print(CLIMB[0], CLIMB[1], CLIMB[0]),
  );
  await tab.getByRole("button", { name: "Line 3 · Went uphill" }).waitFor();
  assert.ok(workers <= 2, `${workers} workers`);
});
