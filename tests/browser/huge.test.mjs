// Huge boards in the page: zoom, offers, downloads and memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, init, solve } from "../../www/dist/queens2n.mjs";
import * as page from "../support/page.mjs";

const { element, ended, enter, memory, open, press, state, trackMemory } = page;
await init();

test("the view zooms and pans by keys, wheel, drag and pinch, goes to a row, and comes back", async (t) => {
  const tab = await open(t, "n=1000&algorithm=formula");
  await ended(tab);
  const board = tab.locator("canvas.board");
  const rows = async () => {
    const [, top, bottom] = (await tab.locator(".stage").innerText()).match(/Rows (\d+)–([\d,]+)/) ?? [];
    return top && [Number(top), Number(bottom.replace(",", ""))];
  };
  await enter(tab, "row", "500");
  assert.deepEqual(await rows(), [488, 512]);
  await board.press("ArrowDown");
  assert.deepEqual(await rows(), [493, 517]);
  await board.press("-");
  assert.deepEqual(await rows(), [481, 529]);

  const { x, y, width } = await board.boundingBox();
  await tab.mouse.move(x + width / 2, y + width / 4);
  await tab.mouse.down();
  await tab.mouse.move(x + width / 2, y + (3 * width) / 4);
  await tab.mouse.up();
  assert.deepEqual(await rows(), [457, 505]);
  await press(tab, "Whole board");
  assert.equal(await rows(), undefined);

  await board.hover();
  await tab.mouse.wheel(0, -150);
  await tab.getByText(/Rows 2[45]\d–7[45]\d/).waitFor();
  await board.evaluate((canvas) => {
    const { left, top } = canvas.getBoundingClientRect();
    const touch = (type, pointerId, x) =>
      canvas.dispatchEvent(new PointerEvent(type, { pointerId, clientX: left + x, clientY: top }));
    for (const event of [
      ["pointerdown", 8, 0],
      ["pointerdown", 9, 50],
      ["pointermove", 9, 250],
    ])
      touch(...event);
  });
  const [top, bottom] = await rows();
  assert.ok(Math.abs(bottom - top - 100) <= 1);
});

test("an N that is too large or too slow for the algorithm offers the one that fits", async (t) => {
  const tab = await open(t, "algorithm=backtracking&seed=1");
  await enter(tab, "n", "40");
  assert.match(await tab.getByRole("note").innerText(), /can take minutes/);
  await enter(tab, "n", "5000");
  assert.match(await tab.getByRole("alert").innerText(), /from 1 to 64/);
  await press(tab, "Switch to Greedy repair");
  const { n, status } = await ended(tab);
  assert.deepEqual([n, status], [5000, "solved"]);
});

test("a large solution downloads in each layout, and reads back", async (t) => {
  const tab = await open(t, "n=100001&algorithm=greedy-repair");
  await ended(tab);
  await press(tab, "Copy or save it");
  for (const layout of ["One line for each colour", "One line for each queen (lab)", "Spreadsheet (CSV)"]) {
    const { valid, boards } = check(`${await page.download(tab, () => press(tab, layout))}`);
    assert.deepEqual([valid, boards[0].n], [true, 100_001]);
  }
});

test("a link waits for a click before it takes more than 128 MB, and a small N gives them back", async (t) => {
  const tab = await open(t, "n=40000000&algorithm=formula", { before: trackMemory });
  assert.ok((await state(tab)) === null && (await memory(tab)) < 5e6);
  await press(tab, "Start it");
  assert.ok((await ended(tab)).status === "solved" && (await memory(tab)) > 160e6);
  await enter(tab, "n", "8");
  await page.memoryFallsTo(tab, 5e6);
});

test("memory levels off between 8 and a million rows", async (t) => {
  const tab = await open(t, "algorithm=greedy-repair&speed=max", { before: trackMemory });
  const swing = (times) =>
    element(
      tab,
      async (queens, times) => {
        for (let time = 0; time < 2 * times; time++) {
          location.hash = `n=${time % 2 ? 8 : 1e6}&algorithm=greedy-repair&speed=max`;
          await new Promise((next) => addEventListener("hashchange", next, { once: true }));
          if (queens.black().length !== (time % 2 ? 8 : 1e6))
            throw new Error("The board is not the new one.");
        }
      },
      times,
    );
  await swing(5);
  const early = await memory(tab);
  await swing(95);
  // A new run is made before the old one goes, so the free space may come to be split once.
  const late = await memory(tab);
  assert.ok(late <= 2 * early, `${early}, then ${late}`);
});

test("memory that is refused gets a message, and the page goes on", async (t) => {
  const browser = await page.ownBrowser(["--js-flags=--wasm-max-mem-pages=1000"]);
  const tab = await open(t, "n=12&algorithm=greedy-repair&speed=max", { browser });
  await enter(tab, "n", "1e8");
  assert.match(await tab.getByRole("alert").innerText(), /not enough memory/);
  assert.equal((await state(tab)).n, 12);
  await enter(tab, "n", "1000");
  assert.equal((await ended(tab)).status, "solved");
});

const inView = async (tab) =>
  (await tab.locator(".whereabouts").innerText())
    .match(/Rows ([\d,]+)–([\d,]+), columns ([\d,]+)–([\d,]+)/)
    ?.slice(1)
    .map((number) => Number(number.replaceAll(",", "")));

test("the wheel ends on a queen, and a row that is asked for names its column", async (t) => {
  const tab = await open(t, "n=10000000&algorithm=greedy-repair&seed=3");
  await ended(tab);
  const { black, white } = solve({ n: 1e7, algorithm: "greedy-repair", seed: 3 });
  const { x, y, width } = await tab.locator("canvas.board").boundingBox();
  for (const [across, down] of [
    [0.2, 0.3],
    [0.5, 0.5],
    [0.85, 0.6],
  ]) {
    await tab.mouse.move(x + across * width, y + down * width);
    for (let turn = 0; turn < 30; turn++) await tab.mouse.wheel(0, -200);
    await page.frames(tab, 15);
    const [top, bottom, left, right] = await inView(tab);
    const columns = [black, white].flatMap((colour) => [...colour.subarray(top - 1, bottom)]);
    assert.ok(bottom - top < 30 && columns.some((column) => column >= left - 1 && column < right));
    await press(tab, "Whole board");
  }
  await enter(tab, "row", "1234567");
  await tab
    .getByText(`Row 1,234,567 has its black queen in column ${(black[1234566] + 1).toLocaleString("en")}.`)
    .waitFor();
});

test("the sentence about a solved board's pattern agrees with a recount", async (t) => {
  for (const algorithm of ["annealing", "greedy-repair"]) {
    const tab = await open(t, `n=1000000&algorithm=${algorithm}&seed=1`);
    const n = 1e6;
    await ended(tab);
    await tab.getByText(/Queens in each cell, compared|A dot has the colour/).waitFor();
    const { black } = solve({ n, algorithm, seed: 1 });
    const density = (top, left) =>
      black
        .subarray(top * n, (top + 0.1) * n)
        .filter((column) => column >= left * n && column < (left + 0.1) * n).length /
      (n / 100);
    const hasFewer = density(0.45, 0.45) < 0.95;
    assert.equal(await tab.getByText(/the centre has fewer/).count(), Number(algorithm === "annealing"));
    if (algorithm === "annealing") assert.ok(hasFewer);
  }
});

test("on a phone, a huge board has its key right below it, in full, and no numbers overprint", async (t) => {
  const tab = await open(t, "n=1000000&seed=1&step=421273", { viewport: { width: 320, height: 568 } });
  const rows = tab.locator(".rows .named");
  await rows.getByText("749,724").waitFor();
  const [upper, lower] = await rows.evaluateAll((all) => all.map((text) => text.getBBox().y));
  assert.ok(lower - upper >= 11.5, `${lower - upper} px apart`);
  await press(tab, "Play");
  await tab.getByText("the centre has fewer").waitFor();
  for (const width of [320, 390]) {
    await tab.setViewportSize({ width, height: 664 });
    await page.frames(tab, 2);
    const [board, key] = await Promise.all(
      [".ruled", ".scale"].map((part) => tab.locator(part).boundingBox()),
    );
    assert.ok(Math.abs(key.y - board.y - board.height) < 10);
    const [size, cut] = await tab
      .locator(".scale > div")
      .evaluate((box) => [
        getComputedStyle(box.querySelector("p")).fontSize,
        box.scrollHeight - box.clientHeight,
      ]);
    assert.ok(Number.parseFloat(size) >= 11.5 && cut === 0, `${width}: ${size}, ${cut} px cut off`);
  }
});

test("a download shows its progress, and outlives a change of N", async (t) => {
  const tab = await open(t, "n=4000000&algorithm=greedy-repair");
  await ended(tab);
  await press(tab, "Copy or save it");
  await tab.getByText("Above 2,000 rows it is too long to copy.").waitFor();
  const saved = await page.download(tab, async () => {
    await Promise.all([tab.getByRole("progressbar").waitFor(), press(tab, "One line for each colour")]);
    await page.follow(tab, "n=8");
  });
  const counts = `${saved}`
    .trim()
    .split("\n")
    .map((line) => line.split(" ").length - 1);
  assert.deepEqual(counts, [4e6, 4e6]);
});

test("the elements of a page share the 128 MB that need no click", async (t) => {
  const elements =
    '<queens-2n n="12000000" algorithm="formula" controls="minimal" width="230" autoplay></queens-2n>'.repeat(
      10,
    );
  const html = `<script src="/notes/www/dist/queens2n.js"></script><div style="display:flex;flex-wrap:wrap">${elements}</div>`;
  const tab = await page.visit(t, `${await page.serve(t, { "/": [html] })}/`, { before: trackMemory });
  await tab
    .getByText(/^Solved/)
    .first()
    .waitFor();
  assert.ok((await tab.getByRole("button", { name: "Start it" }).count()) >= 7);
  assert.ok((await memory(tab)) < 150e6);
});

test("a run that is left in its middle gives its memory back", async (t) => {
  const tab = await open(t, "n=8&algorithm=greedy-repair&seed=1", { before: trackMemory });
  for (const wait of [1, 4, 12]) {
    await enter(tab, "n", "1e8");
    await page.frames(tab, wait);
    await enter(tab, "n", "8");
    await page.memoryFallsTo(tab, 5e6);
  }
});

test("a link that has waited for a click still pauses at its step", async (t) => {
  const tab = await open(t, "n=40000000&algorithm=greedy-repair&seed=1&step=1000");
  await press(tab, "Start it");
  await page.until(tab, ({ steps }) => steps >= 1000);
  await page.frames(tab, 5);
  assert.equal((await state(tab)).steps, 1000);
});

test("attacked queens are marked at each zoom that is too close for the heat", async (t) => {
  const tab = await open(t, "n=1000000&seed=1&step=1000");
  await page.until(tab, ({ steps }) => steps === 1000);
  await tab.getByText("in each cell that are attacked").waitFor();
  for (let zoom = 0; zoom < 2; zoom++) await press(tab, "Zoom in");
  await tab.getByText("A dot has the colour").waitFor();
  await tab.waitForFunction(() => {
    const board = document.querySelector("queens-2n").shadowRoot.querySelector(".board");
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    const isRed = (at) => data[at] > 180 && data[at + 1] < 90 && data[at + 2] < 40;
    return (
      data.some((_, at) => at % 4 === 0 && isRed(at)) && data.some((part, at) => at % 4 === 2 && part > 180)
    );
  });
});
