// The audit, in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../students/programs.mjs";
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
  await page.press(tab, "Simulated annealing");
  await tab.getByText("With your temperatures").waitFor();
  const lines = text.split("\n");
  for (const [step, board] of boardsOf(text).slice(0, 25).entries()) {
    await tab.locator(".printed pre", { hasText: lines[step] }).waitFor();
    const said = await tab.locator(".printed .lead").innerText();
    assert.equal(Number(said.match(/\d+/g).at(-1)), pairs(board), said);
    await page.press(tab, "Step");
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

test("a better move is told while it is shown, and a laptop has room for the slider and the step", async (t) => {
  const viewport = { width: 1366, height: 768 };
  const tab = await page.open(t, "view=audit&algorithm=hill-climbing&choice=steepest", { viewport });
  await tab.locator("textarea").fill(print(...CLIMB.slice(0, 2), "Stuck"));
  await page.press(tab, "Show that move");
  const told = tab.locator(".printed .lead", { hasText: "A better move is outlined." });
  const [move] = (await told.innerText()).match(/Moving .* gives \d+\./);
  await tab.locator(".findings [aria-current=true]", { hasText: move }).waitFor();
  const step = await tab.locator(".printed").boundingBox();
  const slider = await tab.locator(".transport > input").boundingBox();
  assert.ok(step.y + step.height <= viewport.height, `${step.y + step.height}`);
  assert.ok(slider.width >= 180, `${slider.width}`);
  await page.press(tab, "Back");
  await tab.locator(".printed .lead", { hasText: "The first board" }).waitFor();
});

test("it asks for the algorithm first, and ticks only a run that was judged", async (t) => {
  const tab = await page.open(t, "view=audit");
  const verdict = (hasText) => tab.locator(".findings .verdict", { hasText }).waitFor();
  await tab.locator("textarea").fill(print(...CLIMB));
  await verdict("Which algorithm");
  await page.press(tab, "Hill climbing: steepest");
  await verdict("✓ No mistake was found");
  await tab.locator(".scrubber text", { hasText: "95% of right runs" }).waitFor();
  await tab.locator("textarea").fill(CLIMB.map((board) => `[${board}]`).join("\n"));
  await verdict("? Not everything could be checked");
});

test("the line to print has a T only for annealing", async (t) => {
  const tab = await page.open(t, "view=audit&algorithm=annealing");
  const python = tab.locator(".invitation code").first();
  assert.equal(await python.innerText(), 'print("step", step, "cost", cost, "T", T, "board", board)');
  await tab.getByLabel("It is meant to be").selectOption("min-conflicts");
  await python.filter({ hasText: 'print("step", step, "cost", cost, "board", board)' }).waitFor();
});

test("one click shows the better schedule in Watch, from the same board", async (t) => {
  const habits = { n: 8, move: "shift", first: 50, last: 20, steps: 300, printsRejected: true };
  const { text, boards } = run("annealing", 1, habits);
  const tab = await page.open(t, "view=audit&algorithm=annealing");
  await tab.locator("textarea").fill(text);
  const [, cooling] = (await tab.locator(".schedule").innerText()).match(/multiply it by ([\d.]+)/);
  await page.press(tab, "Watch such a run ›");
  await tab.waitForURL(/cooling=/);
  const link = new URLSearchParams(new URL(tab.url()).hash.slice(1));
  assert.deepEqual([link.get("cooling"), link.get("start")], [cooling, `${boards[0].map((it) => it + 1)}`]);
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
