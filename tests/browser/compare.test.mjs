// Experiments and races, in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "../../www/dist/queens2n.mjs";
import { EXPERIMENT, native, rows } from "../support/experiment.mjs";
import * as page from "../support/page.mjs";

const { open, press, refuseWorkers, save } = page;
await init();

const timeless = (csv) =>
  rows(csv)
    .map(({ milliseconds, ...row }) => JSON.stringify([row, milliseconds > 0]))
    .sort();

for (const [how, before, sign] of [
  ["with workers", undefined, /on \d+ workers?/],
  ["without", refuseWorkers, /between frames/],
]) {
  test(`the page gives the command line's rows, and exports them, ${how}`, async (t) => {
    const tab = await open(t, `view=compare&${EXPERIMENT}`, { before });
    await tab.getByText("45 of 45 runs").waitFor();
    assert.deepEqual(timeless(`${await save(tab, "Export", "Every run as CSV")}`), timeless(native.out));
    assert.match(
      `${await save(tab, "Export", "Table as Markdown")}`,
      /\| Hill climbing \(no restarts\) \| 9 \| [\d.]+% \(\d\/9\) \| \d stuck/,
    );
    assert.match(`${await save(tab, "Export", "Table as LaTeX")}`, /Backtracking & 9 & .*100\\% .*\(9\/9\)/);
  });

  test(`Stop keeps what is finished, and a time limit counts as such, ${how}`, async (t) => {
    const tab = await open(t, "view=compare&algorithm=backtracking&n=8,40&runs=500&time-limit=0.2", {
      before,
    });
    await tab.getByText(/^\d+ out of time/).waitFor();
    assert.match(await tab.locator(".transport").innerText(), sign);
    await press(tab, "Stop");
    const kept = rows(`${await save(tab, "Export", "Every run as CSV")}`);
    assert.deepEqual(
      new Set(kept.map(({ n, status }) => `${n} ${status}`)),
      new Set(["8 solved", "40 out-of-time"]),
    );
    assert.match(
      `${await save(tab, "Export", "Table as Markdown")}`,
      /Only \d+ of the 1,000 runs .* at most 200.ms/,
    );
    await page.frames(tab, 30);
    assert.match(await tab.locator(".transport").innerText(), new RegExp(`\\b${kept.length} of 1,000 runs`));
    await tab.getByRole("button", { name: "The runs of Backtracking at N = 40" }).click();
    await press(tab, "Watch this run");
    await tab.getByText(/this run was stopped at its time limit of 200.ms/).waitFor();
  });
}

test("the exported settings name the defaults, and give the same run", async (t) => {
  const tab = await open(t, "view=compare&variant=annealing;move:shift&n=12&runs=1&seed=5");
  await tab.getByText("1 of 1 run").waitFor();
  const text = `${await save(tab, "Export", "All settings, with the defaults")}`;
  assert.match(
    text,
    /at N = 12: 2N queens, geometric cooling, .*shifts, from a random board, .*white by symmetry/,
  );
  const [, temperature, cooling] = text.match(/from T = ([\d.]+), cooling ([\d.]+)/);
  const run = { n: 12, seed: 5, move: "shift" };
  const seed = text.match(/seed\D+(\d+)/i)[1];
  assert.equal(solve({ ...run, temperature, cooling, seed }).steps, solve(run).steps);
});

test("the form makes the link, and a run opens in the Watch view", async (t) => {
  const tab = await open(t, "view=compare&algorithm=tabu&n=10&runs=4&seed=7&autoplay=false");
  await press(tab, "Tabu search");
  await tab.getByLabel("Algorithm").selectOption("hill-climbing");
  await tab.getByRole("combobox", { name: "Choice" }).selectOption("steepest");
  await page.enter(tab, "variant-0-name", "<b>Mine</b>");
  assert.match(
    await page.address(tab),
    /#view=compare&variant=hill-climbing;choice:steepest;name:%3Cb%3EMine%3C%2Fb%3E&n=10&runs=4&seed=7/,
  );
  await press(tab, "Run");
  await tab.getByText("4 of 4 runs").waitFor();
  await tab.getByRole("button", { name: "The runs of <b>Mine</b>" }).click();
  await tab.locator(".listing select").selectOption("2");
  await press(tab, "Watch this run");
  await tab.getByLabel("Speed", { exact: true }).selectOption("max");
  await press(tab, "Play");
  const {
    black: _,
    white: __,
    ...expected
  } = solve({ n: 10, algorithm: "hill-climbing", choice: "steepest", seed: 9 });
  assert.deepEqual(await page.ended(tab), expected);
});

test("a race gives each the same evaluations, and ranks them", async (t) => {
  const tab = await open(
    t,
    "view=compare&race=evaluations&algorithm=annealing,backtracking&n=10&seed=1&autoplay=false",
  );
  await tab.locator(".transport .primary").evaluate(async (play) => {
    play.click();
    while (!/up to [2-9]\d each/.test(play.parentElement.textContent))
      await new Promise(requestAnimationFrame);
    play.click();
  });
  const [given, ...spent] = (await tab.locator(".app").innerText()).match(
    /\d+(?= each so far| evaluations,)/g,
  );
  assert.deepEqual(spent, [given, given]);
  await press(tab, "Play");
  await tab.getByRole("button", { name: "Replay" }).waitFor();
  const [annealing, backtracking] = await tab.locator(".lane").allInnerTexts();
  const { evaluations } = solve({ n: 10, seed: 1 });
  assert.match(annealing, new RegExp(`place ${evaluations < 102 ? 1 : 2}\\s+${evaluations} evaluations`));
  assert.match(backtracking, /102 evaluations/);

  await press(tab, "More settings");
  await tab.getByRole("combobox", { name: "Each gets equal" }).selectOption("time");
  await press(tab, "Play");
  await tab.getByRole("button", { name: "Replay" }).waitFor();
  assert.match(await tab.locator(".transport").innerText(), /equal search time/);
});

test("old results are marked, and are shared with their own settings", async (t) => {
  const tab = await open(t, "view=compare&algorithm=tabu&n=6&runs=3&seed=1");
  await tab.getByText("3 of 3 runs").waitFor();
  await page.enter(tab, "n", "10 12");
  await tab.getByText("These results are of the earlier settings").waitFor();
  await press(tab, "Share");
  assert.match(await tab.getByLabel("Script tag").inputValue(), / n="6" .*autoplay="true"/);
  await press(tab, "Close");

  await press(tab, "More settings");
  await page.enter(tab, "runs", "many");
  await tab.getByRole("alert").waitFor();
  await tab.locator("input[name=runs]").fill("400");
  await tab.getByRole("button", { name: "Run", exact: true }).dblclick();
  await tab.getByText("800 of 800 runs").waitFor();
});

test("Back leads from a preset to the questions", async (t) => {
  const tab = await page.open(t, "view=compare");
  await tab.locator(".questions button").first().click();
  await tab.waitForURL(/variant=/);
  await tab.goBack();
  await tab.locator(".questions").waitFor();
  assert.deepEqual(await page.link(tab), { view: "compare" });
});

for (const [how, before] of [
  ["with workers", undefined],
  ["without", refuseWorkers],
]) {
  test(`Back and Forward find finished results, and their timing goes on, ${how}`, async (t) => {
    const tab = await open(t, "view=compare", { before });
    const progress = tab.locator(".transport");
    await page.follow(tab, "view=compare&algorithm=tabu&n=6&runs=600&seed=1");
    await tab.getByRole("cell", { name: "600/600" }).waitFor();
    await tab.goBack();
    await tab.locator(".questions").waitFor();
    await tab.goForward();
    assert.match(await progress.filter({ hasText: /runs/ }).innerText(), /Timing|600 of 600/);
    const csv = `${await save(tab, "Export", "Every run as CSV")}`;
    assert.ok(rows(csv).every(({ milliseconds }) => milliseconds > 0));

    await page.follow(tab, "view=compare&algorithm=tabu&n=6&runs=2&seed=1");
    await progress.getByText("2 of 2 runs").waitFor();
    await tab.goBack();
    await progress.getByText("600 of 600 runs").waitFor();
    assert.equal(`${await save(tab, "Export", "Every run as CSV")}`, csv);
  });
}

test("the last two finished experiments are kept, however often the latest is run", async (t) => {
  const tab = await open(t, "view=compare");
  const finished = (runs) => tab.locator(".transport").getByText(`${runs} of ${runs} runs`).waitFor();
  const csv = async () => `${await save(tab, "Export", "Every run as CSV")}`;
  const saved = {};
  for (const runs of [20, 21, 22]) {
    await page.follow(tab, `view=compare&algorithm=tabu&n=6&runs=${runs}&seed=1`);
    await finished(runs);
    saved[runs] = await csv();
  }
  await press(tab, "Run");
  await csv();
  for (const runs of [21, 20]) {
    await tab.goBack();
    await finished(runs);
    assert.equal(await csv(), saved[runs]);
  }
});

test("Back returns from an experiment that was changed in the form to the one before", async (t) => {
  const tab = await open(t, "view=compare&algorithm=tabu&n=6&runs=3&seed=1");
  const progress = tab.locator(".transport");
  await progress.getByText("3 of 3 runs").waitFor();
  await page.enter(tab, "n", "6,7");
  await press(tab, "Run");
  await progress.getByText("6 of 6 runs").waitFor();
  await tab.goBack();
  await progress.getByText("3 of 3 runs").waitFor();
  assert.equal((await page.link(tab)).n, "6");
});

test("an experiment that has been run, or is a question, neither gives nor takes a formulation", async (t) => {
  const question =
    "variant=annealing&n=8,12,16,20&max-steps=50000&temperature=2&restarts=0&formulation=textbook&sweep=cooling:0.5,0.99,0.999,0.9999,0.99999";
  for (const link of ["algorithm=tabu&n=6&runs=2&formulation=textbook", `${question}&autoplay=false`]) {
    const tab = await open(t, `view=compare&${link}`);
    for (const view of ["Check", "Watch"]) {
      await press(tab, view);
      assert.equal((await page.link(tab)).formulation, undefined, link);
      await press(tab, "Compare");
      assert.equal((await page.link(tab)).formulation, "textbook", link);
    }
  }
});

test("what a screen reader was told goes with the results that it was about", async (t) => {
  const tab = await open(t, "view=compare&algorithm=tabu&n=6&runs=2");
  const voice = tab.locator(".app > [role=status]");
  await voice.getByText("The experiment is finished").waitFor();
  await page.follow(tab, "n=8&autoplay=false");
  assert.equal(await voice.textContent(), "");
});

test("a refused race is no race", async (t) => {
  const tab = await open(t, "view=compare&race=evaluations&autoplay=false");
  await tab.locator(".figure.race").waitFor();
  await page.enter(tab, "n", "100");
  await tab.getByRole("alert").waitFor();
  assert.equal(await tab.locator(".lane, .transport").count(), 0);
});

test("after Stop, no export tells of a run that did not happen", async (t) => {
  // Without workers the runs come one by one, and the slow cell waits for all the others.
  const link = "view=compare&variant=genetic;n:60|backtracking;n:40&runs=9000&seed=1";
  const tab = await open(t, link, { before: refuseWorkers });
  await tab.getByText(/^[1-9]\d* of 18,000 runs/).waitFor();
  await press(tab, "Stop");
  const kept = rows(`${await save(tab, "Export", "Every run as CSV")}`).length;
  for (const [item, count] of [
    ["All settings, with the defaults", `, ${kept} run`],
    ["Table as Markdown", `/${kept})`],
    ["Table as LaTeX", `/${kept})`],
  ]) {
    const text = `${await save(tab, "Export", item)}`;
    assert.ok(text.includes(count) && !/Backtracking|9,000/.test(text), text);
  }
});

test("a new name needs no new run, and two equal variants are told of", async (t) => {
  const tab = await open(t, "view=compare&algorithm=tabu,beam&n=6,8&runs=3&seed=1");
  await tab.getByText("12 of 12 runs").waitFor();
  const csv = `${await save(tab, "Export", "Every run as CSV")}`;
  await press(tab, "Beam search");
  await page.enter(tab, "variant-1-name", "Mine");
  await tab.locator(".figure text", { hasText: "Mine" }).waitFor();
  assert.equal(await tab.getByRole("note").count(), 0);
  assert.equal(`${await save(tab, "Export", "Every run as CSV")}`, csv);

  await page.choose(tab, "Add", "Genetic algorithm");
  await tab.getByText("These results are of the earlier settings").waitFor();
  await tab.getByLabel("Algorithm").selectOption("tabu");
  await tab.getByText("Tabu search is there more than once").waitFor();
});

test("the form starts folded, with a chip for each setting, and gives the book's algorithms", async (t) => {
  const tab = await open(t, "view=compare&algorithm=beam&n=8&runs=5&seed=1&autoplay=false");
  assert.equal(await tab.locator(".design :is(input, select)").count(), 1);
  await press(tab, "More settings");
  await tab.getByRole("combobox", { name: "Puzzle" }).selectOption("textbook");
  await page.choose(tab, "Add", "Genetic algorithm");
  assert.match(await page.address(tab), /variant=beam;move:shift&variant=genetic;breeding:textbook&/);
  assert.deepEqual(await tab.locator(".chip").allInnerTexts(), ["5 runs each", "the textbook's puzzle"]);
  await press(tab, "Remove: the textbook's puzzle");
  assert.match(await page.address(tab), /variant=beam&variant=genetic&n=8&runs=5&seed=1&autoplay/);
});

test("the measure and the size are in the link, and a bad one is refused", async (t) => {
  const tab = await open(t, "view=compare&algorithm=tabu&n=6,8,12&runs=3&seed=1");
  await tab.getByText("9 of 9 runs").waitFor();
  await tab.getByLabel("Measure").selectOption("steps");
  await press(tab, "Convergence");
  await tab.getByLabel("The plot's N").selectOption("12");
  assert.match(await page.address(tab), /&measure=steps&at=12/);
  assert.equal(await tab.getByRole("note").count(), 0);
  await tab.reload();
  await tab.getByRole("img", { name: "Steps against N" }).waitFor();
  await press(tab, "Budget");
  await tab.getByRole("img", { name: "Share solved within a budget of steps at N = 12" }).waitFor();
  for (const [bad, message] of [
    ["measure=speed", /must be one of evaluations, steps, time, solved, pairs/],
    ["at=x", /must be a whole number/],
  ]) {
    await page.follow(tab, `view=compare&${bad}`);
    assert.match(await tab.getByRole("alert").innerText(), message);
  }
});

test("the counts come before the times, and timing that is stopped invents none", async (t) => {
  const tab = await open(t, "view=compare&algorithm=hill-climbing,annealing&n=4,5,6&runs=4000&seed=1");
  await tab.locator(".transport").getByText("Timing the short runs").waitFor();
  await press(tab, "Stop");
  await tab.getByText("24,000 of 24,000 runs").waitFor();
  await tab.getByRole("cell", { name: "not timed" }).first().waitFor();
  const times = rows(`${await save(tab, "Export", "Every run as CSV")}`).map(
    ({ milliseconds }) => milliseconds,
  );
  assert.deepEqual([times.length, times.includes(""), times.includes("0.0000")], [24_000, true, false]);
});
