// The Watch view, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "../../www/dist/queens2n.mjs";
import { settings } from "../support/cli.mjs";
import * as page from "../support/page.mjs";

const { element, ended, enter, frames, link, open, press, state, until } = page;
await init();

const stateOf = (text) => {
  const { black: _, white: __, ...state } = solve(settings(text));
  return state;
};

test("index.html starts by itself, and its address replays the run", async (t) => {
  const tab = await open(t);
  await until(tab, ({ steps, status }) => steps > 0 || status === "solved");
  await tab.getByLabel("Speed", { exact: true }).selectOption("max");
  const { n, algorithm, seed } = await link(tab);
  assert.deepEqual(await ended(tab), stateOf(`n=${n}&algorithm=${algorithm}&seed=${seed}`));
  const black = await element(tab, (queens) => [...queens.black()].map((column) => column + 1).join(" "));
  await press(tab, "Copy or save it");
  assert.match(
    await tab.getByLabel("The column of each queen").inputValue(),
    new RegExp(`^Black: ${black}\nWhite`),
  );
});

test("it works over HTTP under a sub-path, with settings after ? beside a stranger's", async (t) => {
  const address = await page.serve(t);
  const tab = await page.visit(t, `${address}/notes/?utm_source=x&n=25&seed=9007199254740993&speed=max`);
  assert.deepEqual(await ended(tab), stateOf("n=25&seed=9007199254740993"));
  assert.match(await page.address(tab), /\?utm_source=x#n=25&algorithm=annealing&seed=9007199254740993/);
});

test("it waits for Play with autoplay=false, and under reduced motion", async (t) => {
  for (const tab of [
    await open(t, "n=20&autoplay=false"),
    await open(t, "n=20", { reducedMotion: "reduce" }),
  ]) {
    await frames(tab, 20);
    assert.equal((await state(tab)).steps, 0);
    await press(tab, "Play");
    await until(tab, ({ steps }) => steps > 0);
  }
});

test("the element's methods steer it, and every ending is one finish event", async (t) => {
  const tab = await open(t, "n=12&seed=1&autoplay=false&speed=max");
  const seen = await element(tab, async (queens) => {
    const endings = [];
    queens.addEventListener("finish", ({ detail }) => endings.push(detail));
    queens.step();
    queens.step();
    const stepped = queens.state().steps;
    queens.reset();
    const reset = queens.state().steps;
    queens.play();
    queens.play();
    await new Promise((done) => queens.addEventListener("finish", done));
    location.hash = "n=3";
    await new Promise((done) => queens.addEventListener("finish", done));
    return { stepped, reset, first: endings[0], statuses: endings.map(({ status }) => status) };
  });
  const expected = {
    stepped: 2,
    reset: 0,
    first: stateOf("n=12&seed=1"),
    statuses: ["solved", "impossible"],
  };
  assert.deepEqual(seen, expected);
  assert.match(await tab.locator(".ending").innerText(), /impossible: on a 3 × 3 board/);
});

test("a bad N gets a message and leaves the board, and a typed one is read as meant", async (t) => {
  const tab = await open(t, "n=9&seed=1&autoplay=false");
  for (const text of ["", "0", "-1", "4.5", "abc", "1e99", "<b>8</b>"]) {
    await enter(tab, "n", text);
    const message = `N must be a whole number from 1 to 100,000,000, not “${text}”.`;
    assert.equal(await tab.getByRole("alert").innerText(), message);
    assert.equal((await state(tab)).n, 9);
  }
  for (const [text, n] of Object.entries({
    "1,000": 1000,
    "１２": 12,
    "1 000": 1000,
    "1e6": 1e6,
    " 8 ": 8,
  })) {
    await enter(tab, "n", text);
    assert.deepEqual([(await state(tab)).n, await tab.getByRole("alert").count()], [n, 0]);
  }
});

test("a damaged link gets a message, beside a board", async (t) => {
  for (const [text, message] of [
    ["n=-1", /N must be/],
    ["colling=0.9", /no setting called “colling”/],
    ["speed=fast", /speed must be/],
    ["algorithm=%3Cimg src=x%3E", /not “<img src=x>”/],
    ["n=%E0%A4%A", /N must be/],
  ]) {
    const tab = await open(t, text);
    assert.match(await tab.getByRole("alert").innerText(), message);
    assert.equal((await state(tab)).n, 8);
  }
});

test("a new N in the middle of a run leaves one run", async (t) => {
  const tab = await open(t, "n=100&seed=5&speed=60");
  await until(tab, ({ steps }) => steps > 3);
  await enter(tab, "n", "10");
  await tab.getByLabel("Speed", { exact: true }).selectOption("max");
  assert.deepEqual(await ended(tab), stateOf("n=10&seed=5"));
});

test("a million rows are solved, even and odd", async (t) => {
  for (const n of [1_000_000, 1_000_001]) {
    const tab = await open(t, `n=${n}&algorithm=greedy-repair&seed=1`);
    assert.deepEqual(await ended(tab), stateOf(`n=${n}&algorithm=greedy-repair&seed=1`));
  }
});

test("Pause holds a million-row annealing run at once", async (t) => {
  const tab = await open(t, "n=1000000&seed=1&cooling=1&temperature=5");
  await until(tab, ({ steps }) => steps > 0);
  await press(tab, "Pause");
  const paused = await state(tab);
  await frames(tab, 10);
  assert.deepEqual([await state(tab), paused.status], [paused, "running"]);
});

test("a minute without frames makes no jump", async (t) => {
  const before = () => {
    const request = requestAnimationFrame;
    self.away = 0;
    self.requestAnimationFrame = (frame) => request((now) => frame(now + self.away));
  };
  const tab = await open(t, "n=100&seed=1&speed=10", { before });
  await until(tab, ({ steps }) => steps > 0);
  const gained = await element(tab, async (queens) => {
    const { steps } = queens.state();
    self.away = 60_000;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return queens.state().steps - steps;
  });
  assert.ok(gained <= 4, `${gained}`);
});

test("the canvas has a pixel for each of the screen's, up to the limit of iOS", async (t) => {
  for (const [deviceScaleFactor, width] of [
    [1.25, 1280],
    [3, 360],
    [3, 3000],
  ]) {
    const tab = await open(t, "autoplay=false", { deviceScaleFactor, viewport: { width, height: width } });
    await frames(tab, 4);
    const size = () => tab.locator("canvas.board").evaluate((board) => [board.width, board.clientWidth]);
    const [pixels, points] = await size();
    assert.ok(Math.abs(pixels - Math.min(points * deviceScaleFactor, 4000)) <= 2, `${pixels} for ${points}`);
    await frames(tab, 4);
    assert.deepEqual(await size(), [pixels, points]);
  }
});

test("black queens stay black in the dark theme", async (t) => {
  const tab = await open(t, "start=3,1,4,2", { colorScheme: "dark" });
  await frames(tab, 3);
  const colour = await tab.locator("canvas.board").evaluate((board) => {
    const side = board.width / 4;
    return [...board.getContext("2d").getImageData(2.5 * side, 0.6 * side, 1, 1).data];
  });
  assert.ok(colour[3] === 255 && Math.max(...colour.slice(0, 3)) < 40, `${colour}`);
});

test("a link that changes while the solver loads is the one that opens", async (t) => {
  const before = () => {
    const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => {
      location.hash = "n=3";
      return new Promise((changed) => addEventListener("hashchange", changed)).then(() => compile(bytes));
    };
  };
  assert.equal((await state(await open(t, "n=9", { before }))).n, 3);
});

test("the first screen has at most 24 controls, and another N is one of them", async (t) => {
  const tab = await open(t, "seed=1&step=6", { viewport: { width: 1366, height: 768 } });
  const controls = await tab
    .locator("button, input, select, summary, a, textarea")
    .evaluateAll(
      (all) =>
        all.filter((one) => one.checkVisibility() && one.getBoundingClientRect().top < innerHeight).length,
    );
  assert.ok(controls > 15 && controls <= 24, `${controls}`);
  await tab.getByRole("combobox", { name: "N", exact: true }).click();
  await tab.getByRole("option", { name: "25" }).click();
  assert.equal((await state(tab)).n, 25);
  for (const key of ["ArrowDown", "Enter"]) await tab.keyboard.press(key);
  assert.equal((await state(tab)).n, 4);
  await tab.locator("input[name=n]").fill("4");
  await tab.keyboard.press("Tab");
  await page.follow(tab, "n=6&autoplay=false");
  assert.equal(await tab.locator("input[name=n]").inputValue(), "6");
  await tab.getByLabel("Puzzle").selectOption("one");
  assert.deepEqual([(await link(tab)).white, await tab.locator(".chip").count()], ["none", 0]);
});

test("the rows that a step names have their numbers, on any board", async (t) => {
  const tab = await open(t, "autoplay=false", { viewport: { width: 390, height: 664 } });
  for (const n of [20, 25, 1000]) {
    await page.follow(tab, `n=${n}&seed=1&step=9`);
    const [, ...rows] = (await tab.locator(".lead").innerText()).match(/rows (\d+) and (\d+)/);
    assert.deepEqual((await tab.locator(".rows .named").allTextContents()).sort(), rows.sort());
  }
});

test("the pseudocode follows its marked line", async (t) => {
  const tab = await open(t, "n=8&seed=1&panel=code&step=188", { viewport: { width: 700, height: 650 } });
  const [line, box] = await Promise.all(
    ["[aria-current=step]", ".tab"].map((part) => tab.locator(part).boundingBox()),
  );
  assert.ok(line.y >= box.y && line.y + line.height <= box.y + box.height + 1);
  assert.ok(await tab.locator(".tab").evaluate(({ scrollTop }) => scrollTop > 0));
});
