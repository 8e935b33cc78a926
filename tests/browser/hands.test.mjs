// Hands on: the live temperature, the landscape and its crowd, Your turn, and the textbook's puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "../../www/dist/queens2n.mjs";
import { cli, flags, settings } from "../support/cli.mjs";
import * as page from "../support/page.mjs";
import { neighbours, pairs } from "../support/recount.mjs";
import { player } from "../support/source.mjs";

const { element, ended, link, open, press, square, until } = page;
await init();

const BOOK = "formulation=textbook&algorithm=hill-climbing&choice=steepest&seed=1&start=5,6,7,4,5,6,7,6";
const black = (tab) => element(tab, (queens) => [...queens.black()]);

test("a run whose slider was moved by hand replays from its link, and on the command line", async (t) => {
  const tab = await open(t, "n=30&seed=1&speed=100&temperature=9&cooling=1&max-steps=700");
  const slider = tab.getByRole("slider", { name: "Temperature" });
  for (const [steps, notch] of [
    [20, "23"],
    [120, "16"],
    [160, "19"],
  ]) {
    await until(tab, `({ steps, status }) => steps > ${steps} || status !== "running"`);
    await slider.fill(notch);
  }
  const end = await ended(tab);
  const { speed: _, step, ...given } = await link(tab);
  assert.match(given.heat, /^\d+:7,.*\d+:2\.5$/);
  assert.ok(step >= end.steps);
  const query = `${new URLSearchParams(given)}`;
  const { black: __, white: ___, ...replayed } = solve(settings(query));
  assert.deepEqual(end, replayed);
  assert.equal(JSON.parse(cli(["solve", "--format=json", ...flags(query)]).out).uphill, end.uphill);
});

test("the chances and the share taken are as a recount gives them", async (t) => {
  const at = (maxSteps) => solve({ n: 12, seed: 2, heat: "0:2", maxSteps });
  const tab = await open(t, "n=12&seed=2&heat=0:2&step=30&knobs=temperature");
  const [one, two, three] = [1, 2, 3].map((delta) => Math.round(100 * Math.exp(-delta / 2)));
  const { uphill, steps, accepted } = at(30);
  const text = await tab.locator(".heat").innerText();
  assert.match(text, new RegExp(`by 1: ${one}%, by 2: ${two}%, by 3: ${three}%`));
  assert.match(text, new RegExp(`accepted ${uphill} of the last ${uphill + steps - accepted} worse`));
});

test("the best cost is a counter, whose click goes to that board", async (t) => {
  const tab = await open(t, "n=30&seed=1&temperature=5&cooling=1&max-steps=2000&speed=max");
  const { best, conflicts } = await ended(tab);
  assert.deepEqual([best, conflicts, solve({ algorithm: "backtracking" }).best], [4, 12, null]);
  await tab.locator(".tallies button").click();
  await until(tab, ({ conflicts }) => conflicts === 4);
  assert.equal(pairs(await black(tab)), 4);
});

test("a stuck climb goes on with annealing from its board", async (t) => {
  const tab = await open(t, "lesson=minimum&speed=max", { reducedMotion: "reduce" });
  await press(tab, "Play");
  await ended(tab);
  const stuck = await black(tab);
  await press(tab, "Go on from here with annealing");
  const { algorithm, move, white } = await link(tab);
  assert.deepEqual([await black(tab), algorithm, move, white], [stuck, "annealing", "shift", "none"]);
  await tab.getByText("the run before").waitFor();
});

test("the neighbours are sorted as a recount sorts them, and at a dead end none is better", async (t) => {
  for (const [settings, moves] of [
    ["n=7&seed=3&step=4", "swap"],
    ["lesson=plateau&step=4", "shift"],
  ]) {
    const tab = await open(t, `${settings}&panel=neighbours`);
    const board = await black(tab);
    const signs = neighbours(board, moves).map((move) => Math.sign(pairs(move.board) - pairs(board)));
    const counts = [-1, 0, 1].map((sign) => `${signs.filter((own) => own === sign).length}`);
    assert.deepEqual(await tab.locator(".kind > p > b").allInnerTexts(), counts);
    assert.equal(counts[0] === "0", moves === "shift");
  }
});

test("on the book's board the reader moves by taps, a drag and keys, and each move gets its answer", async (t) => {
  const tab = await open(t, `${BOOK}&turn=true`, { hasTouch: true });
  const said = () => tab.locator(".turn").innerText();
  for (const [row, column] of [
    [5, 1],
    [2, 1],
  ])
    await tab.touchscreen.tap(...(await square(tab, row, column)));
  assert.match(await said(), /1 move[\s\S]*a cost of 14\.\s+The best move would have given 12\./);
  await press(tab, "Undo");

  await tab.mouse.move(...(await square(tab, 6, 2)));
  await tab.mouse.down();
  await tab.mouse.move(...(await square(tab, 1, 2)));
  await tab.mouse.up();
  assert.match(await said(), /1 move[\s\S]*a cost of 12\.\s+It was a best move/);

  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await tab.locator("canvas.board").press(key);
  assert.deepEqual(await black(tab), [3, 0, 6, 3, 4, 5, 6, 5]);
  assert.match(await said(), new RegExp(`2 moves[\\s\\S]*a cost of ${pairs(await black(tab))}\\.`));

  await press(tab, "Let hill climbing go on");
  await until(tab, ({ steps }) => steps > 0);
  await press(tab, "Your turn");
  assert.match(await said(), /0 moves/);
});

test("in the reader's turn, Back and Reset take the reader's moves back", async (t) => {
  const tab = await open(t, `${BOOK}&turn=true`);
  const boards = [await black(tab)];
  for (const column of [1, 2, 3]) {
    for (const row of [boards[0][column - 1] + 1, 1])
      await tab.mouse.click(...(await square(tab, row, column)));
    boards.push(await black(tab));
  }
  assert.equal(new Set(boards.map(String)).size, 4);
  await press(tab, "Back");
  assert.deepEqual(await black(tab), boards[2]);
  await press(tab, "Reset");
  assert.deepEqual(await black(tab), boards[0]);
});

test("the reader is told of a dead end", async (t) => {
  const tab = await open(t, "lesson=minimum&step=4");
  await press(tab, "Your turn");
  assert.match(await tab.locator(".turn").innerText(), /stuck in a local minimum: all 56 moves are worse/);
});

test("the book's board has the book's costs along its top row", async (t) => {
  const tab = await open(t, "formulation=textbook&autoplay=false");
  await press(tab, "Settings");
  await press(tab, "Start from the book's board (h = 17)");
  const svg = `${await page.save(tab, "Share", "Board as SVG")}`;
  const topRow = [...svg.matchAll(/<text x="\d+" y="63"[^>]*>(\d+)/g)].map(([, cost]) => Number(cost));
  assert.deepEqual([topRow, svg.match(/fill="#fff">12</g).length], [[18, 12, 14, 13, 13, 12, 14, 14], 8]);
});

test("a child is cut from its parents", () => {
  const { mother, father, start, end, child } = player("n=12&algorithm=genetic&seed=4", {
    step: 1,
  }).timeline.run.birth();
  const kept = mother.slice(start, end);
  assert.deepEqual(child, father.filter((column) => !kept.includes(column)).toSpliced(start, 0, ...kept));
});

test("the book's breeding is drawn with each string's fitness and chance, the cut and the mutation", async (t) => {
  const tab = await open(t, "formulation=textbook&seed=3&autoplay=false");
  await tab.getByLabel("Algorithm").selectOption("genetic");
  assert.deepEqual([(await link(tab)).breeding, await tab.getByRole("note").count()], ["textbook", 0]);
  const boards = async () =>
    (await tab.locator(".strings li").allInnerTexts()).map((text) => text.split(/\s+/));
  const fitness = (digits) => 28 - pairs([...digits].map(Number));
  const shown = new Set();
  for (let step = 0; step < 25; step++) {
    const parents = await boards();
    const total = parents.reduce((sum, [digits]) => sum + fitness(digits), 0);
    const recounted = (digits) => [
      digits,
      `${fitness(digits)}`,
      `${Number(((100 * fitness(digits)) / total).toPrecision(3))}%`,
    ];
    assert.deepEqual(
      parents,
      parents.map(([digits]) => recounted(digits)),
    );
    assert.equal(parents.length, 48);

    await element(tab, (queens) => queens.step());
    await tab.getByText(`Step ${step + 1}`, { exact: true }).waitFor();
    const [mother, father, [child], [mutant]] = await tab.locator(".birth tr").evaluateAll((rows) =>
      rows.map((row) => {
        const texts = (selector) => [...row.querySelectorAll(selector)].map((cell) => cell.textContent);
        return [texts("td:not(.score)").join(""), ...texts(".score > *")];
      }),
    );
    for (const parent of [mother, father]) assert.ok(parents.some((board) => `${board}` === `${parent}`));
    const [cut, place, digit] = (await tab.locator(".born").innerText()).match(/\d/g).map(Number);
    assert.equal(child, mother[0].slice(0, cut) + father[0].slice(cut));
    assert.equal(mutant, place ? [...child].with(place - 1, digit).join("") : child);
    assert.ok((await boards()).some(([digits]) => digits === mutant));
    shown.add(place ? "mutated" : "plain");
  }
  assert.equal(shown.size, 2);
});

test("a link of the textbook's puzzle says where its beam search is not the book's", async (t) => {
  const tab = await open(t, "algorithm=beam&formulation=textbook&seed=1&autoplay=false");
  assert.match(await tab.getByRole("note").innerText(), /the book's moves one queen along its column/);
  await press(tab, "Use shifts");
  assert.deepEqual([(await link(tab)).move, await tab.getByRole("note").count()], ["shift", 0]);
});

test("a phone shows the sentence, the board, Play and the step, and nothing changes height while it plays", async (t) => {
  const tab = await open(t, "n=9&seed=6&speed=60&panel=landscape", {
    viewport: { width: 390, height: 664 },
  });
  const { y, height } = await tab.locator(".explanation").boundingBox();
  assert.ok(y + height <= 664);
  const heights = await element(tab, async (queens) => {
    const seen = new Set();
    for (let frame = 0; frame < 100; frame++) {
      seen.add(queens.shadowRoot.querySelector(".app").offsetHeight);
      await new Promise(requestAnimationFrame);
    }
    return seen.size;
  });
  assert.equal(heights, 1);
});

test("the board keeps the keys through the reader's turn, whose counters are the reader's", async (t) => {
  const tab = await open(t, `${BOOK}&autoplay=false`);
  await tab.getByRole("button", { name: "Your turn" }).press("Enter");
  for (const key of ["ArrowUp", ...Array(4).fill("ArrowUp"), "Enter"]) await tab.keyboard.press(key);
  assert.deepEqual(await black(tab), [0, 5, 6, 3, 4, 5, 6, 5]);
  assert.deepEqual(await tab.locator(".tallies li").allInnerTexts(), [
    "18 attacking pairs",
    "lowest so far: 17",
    "1 move",
  ]);
  assert.match(await tab.locator(".scrubber [aria-label]").getAttribute("aria-label"), /17\D+18/);
});

test("only a search that moves queens on one board counts moves", async (t) => {
  const tab = await open(t, "autoplay=false");
  for (const [algorithm, count] of Object.entries({
    tabu: 1,
    beam: 0,
    genetic: 0,
    backtracking: 0,
    formula: 0,
  })) {
    await page.follow(tab, `algorithm=${algorithm}&seed=1&step=2`);
    await until(tab, ({ steps }) => steps > 0);
    assert.equal(await tab.locator(".tallies").getByText(/move/).count(), count, algorithm);
  }
});

test("the slider shows the held temperature while a crowd goes on without the board's run", async (t) => {
  const tab = await open(t, "n=8&seed=1&crowd=100&heat=212:7.3&step=258");
  await tab.locator(".heat").getByText("Temperature 7.3").waitFor();
  await press(tab, "Remove: Temperature set by hand");
  assert.equal((await link(tab)).heat, undefined);
});

test("the textbook's switch holds in every view", async (t) => {
  const tab = await open(t, "formulation=textbook&autoplay=false");
  for (const view of ["Compare", "Check"]) {
    await press(tab, view);
    assert.equal((await link(tab)).formulation, "textbook");
  }
});
