// Nothing is cut off, scrolls inside or changes its height: in each view and snippet, narrow and wide, in a wide font.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lookForClipping } from "../support/clipping.mjs";
import * as page from "../support/page.mjs";
import { read } from "../support/stored.mjs";

const WIDTHS = [320, 360, 680, 1366];
const LANGUAGES = ["en", "zh"];

/** Looks at the start, at each of the first steps, and at the end. */
const throughRun = (place) =>
  place.evaluate(async () => {
    const queens = document.querySelector("queens-2n");
    const faults = new Set();
    const heights = new Set();
    const look = async () => {
      await Promise.resolve();
      await Promise.resolve();
      for (const fault of cutOff()) faults.add(fault);
      heights.add(queens.offsetHeight);
    };
    const isTurn = location.hash.includes("turn=");
    await queens.ready;
    if (!isTurn) queens.reset();
    // A chart is laid out in the frame after the one in which its size has changed.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    await look();
    if (!queens.state() || isTurn) return [...faults];
    for (let step = 0; step < 6; step++) {
      queens.step();
      await look();
    }
    queens.play();
    while (queens.state().status === "running") await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await look();
    return [...faults, ...(heights.size > 1 ? [`its height changes: ${[...heights]}`] : [])];
  });

async function atEachWidth(tab, height, look, widths = WIDTHS) {
  const faults = [];
  for (const width of widths) {
    await tab.setViewportSize({ width, height });
    faults.push(...(await look()).map((fault) => `${width} px: ${fault}`));
  }
  return faults;
}

const ALL_PARTS =
  "show=board,counters,step,chart,code&knobs=play,stepping,speed,costs,turn,n,algorithm,temperature,cooling";

/** Each has its link, and what has to be done or awaited before it is looked at. */
const VIEWS = [
  ["n=9&seed=6&cooling=0.98"],
  ["lesson=plateau"],
  ["n=8&algorithm=min-conflicts&seed=1&blocked=1:2&white=none"],
  ["n=8&algorithm=genetic&seed=1"],
  ["n=8&algorithm=genetic&breeding=textbook&formulation=textbook&seed=1&step=3"],
  ["n=6&seed=1&panel=landscape&crowd=20", (tab) => tab.locator(".terrain").waitFor()],
  ["n=30000&seed=1"],
  ["formulation=textbook&seed=1&turn=true"],
  ["start=3,1,2,4&white=none&turn=true", solveByKeys],
  ["n=8&seed=1&present=true"],
  [`n=8&seed=1&${ALL_PARTS}`],
  ["view=learn", (tab) => tab.locator(".scene canvas").first().waitFor()],
  ["view=compare"],
  [
    "view=compare&n=8,12&runs=2&seed=1&autoplay=true",
    (tab) => tab.locator(".running:not(:has(progress)) .menu").waitFor(),
  ],
  ["view=compare&race=time&seed=1"],
  [
    "view=compare&race=time&seed=1&n=4&autoplay=true",
    (tab) => tab.locator(".lane .verdict").nth(2).waitFor(),
  ],
  ["view=check", (tab) => fill(tab, "1 2 3 4\n4 3 2 1", ".faults")],
  [
    "view=audit&algorithm=hill-climbing",
    (tab) => fill(tab, "cost 6 [0,1,2,3]\ncost 9 [1,0,2,3]", ".findings"),
  ],
  ["n=8&seed=2", (tab) => tab.locator(".settings-button").click(), "still"],
  ["n=8&seed=3", openShare, "still"],
];

async function solveByKeys(tab) {
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"])
    await tab.locator("canvas.board").press(key);
  await page.ended(tab);
}

async function fill(tab, text, result) {
  await tab.locator("textarea").first().fill(text);
  await tab.locator(result).waitFor();
}

/** Chooses a level, or else one of the ideas by its index. */
async function openShare(tab, choice = 1) {
  await tab.locator(".exports summary").click();
  await tab.locator(".exports button").first().click();
  if (typeof choice === "string") await tab.locator(".choices select").first().selectOption(choice);
  else await tab.locator(".idea").nth(choice).click();
  if (choice !== "full") await tab.locator(".preview canvas").first().waitFor();
}

for (const lang of LANGUAGES) {
  test(`each view fits, during a run and after it: ${lang}`, async (t) => {
    const tab = await page.open(t, "autoplay=false", { before: lookForClipping });
    const faults = [];
    for (const [link, prepare, isStill] of VIEWS) {
      await page.follow(tab, `autoplay=false&speed=max&lang=${lang}&${link}`);
      await prepare?.(tab);
      const look = isStill
        ? () => page.frames(tab, 2).then(() => tab.evaluate(() => cutOff()))
        : () => throughRun(tab);
      faults.push(...(await atEachWidth(tab, 768, look)).map((fault) => `${link}, ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}

/** The faults of each frame, on a page that has them all in sight. */
async function inFrames(t, pages, address, html, widths) {
  pages["/"] = [`<body style="margin:0 8px">${html}`];
  const host = await page.visit(t, `${address}/`, {
    before: lookForClipping,
    viewport: { width: 700, height: 800 },
  });
  const look = async () => {
    const faults = [];
    for (const frame of host.frames().slice(1)) {
      await (await frame.frameElement()).scrollIntoViewIfNeeded();
      faults.push(...(await throughRun(frame)).map((fault) => `${new URL(frame.url()).hash}: ${fault}`));
    }
    return faults;
  };
  return atEachWidth(host, 800, look, widths);
}

const SNIPPETS = [
  ["n=9&seed=6", "full"],
  ["n=9&seed=6", "basic"],
  ["lesson=plateau", "basic"],
  ["n=9&seed=6", "minimal"],
  ["n=9&seed=6", 0],
  ["n=9&seed=6", 1],
  ["n=9&seed=6", 2],
];

for (const lang of LANGUAGES) {
  test(`each snippet's frame fits, during a run and after it: ${lang}`, async (t) => {
    const pages = {};
    const address = await page.serve(t, pages);
    const tab = await page.visit(t, `${address}/notes/#autoplay=false`);
    await page.until(tab, () => true);
    let html = "";
    for (const [link, choice] of SNIPPETS) {
      await page.follow(tab, `${link}&autoplay=false&speed=max&lang=${lang}`);
      await openShare(tab, choice);
      await page.frames(tab, 2);
      html += await tab.locator(".way textarea").nth(1).inputValue();
      await tab.keyboard.press("Escape");
    }
    assert.deepEqual(await inFrames(t, pages, address, html, WIDTHS), []);
  });
}

test("the frames that people have stored still fit the columns that they were made for", async (t) => {
  const pages = {};
  const address = await page.serve(t, pages);
  const html = read("frames.txt").replaceAll('" title=', '&amp;speed=max" title=');
  assert.deepEqual(await inFrames(t, pages, address, html, [706, 1366]), []);
  const minimal = html.split("\n").find((frame) => frame.includes("minimal"));
  assert.deepEqual(await inFrames(t, pages, address, minimal, [316]), []);
});

test("on paper, an element shows its temperature and all its pseudocode, and no button", async (t) => {
  const element = '<queens-2n seed="1" show="code,step" knobs="play,temperature" step="3"></queens-2n>';
  const html = `<script src="/notes/www/dist/queens2n.js"></script>${element}`;
  const tab = await page.visit(t, `${await page.serve(t, { "/": [html] })}/`, { before: lookForClipping });
  await page.until(tab, ({ steps }) => steps === 3);
  await tab.emulateMedia({ media: "print" });
  assert.match(await tab.locator(".app").innerText(), /T × cooling[\s\S]*Temperature 1\.9/);
  assert.deepEqual([await tab.getByRole("button").count(), await tab.evaluate(() => cutOff())], [0, []]);
});

test("on paper, a control leaves only its value", async (t) => {
  const html = `<script src="/notes/www/dist/queens2n.js"></script>
    <queens-2n n="6" seed="1" controls="basic" panel="landscape" crowd="200"></queens-2n>
    <queens-2n seed="1" costs knobs="stepping,costs,temperature"></queens-2n>`;
  const tab = await page.visit(t, `${await page.serve(t, { "/": [html] })}/`);
  await tab.locator(".figures").waitFor();
  await tab.emulateMedia({ media: "print" });
  assert.equal(await tab.locator(":is(.glyph, [type=checkbox], [type=range]):visible").count(), 0);
  assert.match((await tab.getByRole("button").allInnerTexts()).join(), /^Landscape,lowest so far: \d+$/);
  const look = await tab.locator(".crowd select").evaluate((list) => {
    const { appearance, borderWidth } = getComputedStyle(list);
    return [appearance, borderWidth];
  });
  assert.deepEqual(look, ["none", "0px"]);
});
