// Every reader: both languages, screen readers, keyboards, phones, and Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { init, solve } from "../../www/dist/queens2n.mjs";
import { firefoxPath, launchFirefox } from "../../xtask/browsers.mjs";
import { settings } from "../support/cli.mjs";
import * as page from "../support/page.mjs";

const { open, state } = page;
await init();

const VIEWS = {
  watch: ["n=8&seed=1&step=6"],
  solved: ["n=40&algorithm=genetic&seed=1&speed=max", ".ending"],
  compare: ["view=compare&n=8,70&runs=2&seed=1", ".running:not(:has(progress)) .menu"],
  landscape: ["n=6&seed=1&step=9&panel=landscape&crowd=50", ".terrain"],
  histogram: ["n=20&seed=1&step=9&panel=landscape&crowd=50", ".tab .plot"],
  turn: ["formulation=textbook&seed=1&turn=true&costs=true&panel=neighbours", ".kind"],
  code: ["algorithm=genetic&seed=1&step=1&panel=code", ".code"],
  settings: ["n=8&seed=1&step=6"],
  race: ["view=compare&race=time&autoplay=false", ".lane"],
  learn: ["view=learn&chapter=climb", ".scene canvas"],
  parts: [
    "seed=1&step=3&show=board,counters,step,chart,landscape,neighbours,code&knobs=play,stepping,speed,costs,turn,n,algorithm,temperature,cooling",
    ".parts",
  ],
  lecture: ["seed=1&step=3&present=true", ".hall"],
  questions: ["view=compare", ".questions"],
  invitation: ["view=audit", ".audit"],
  audit: ["view=audit&algorithm=hill-climbing", ".audit"],
  check: ["view=check"],
};

// Each width meets each theme and each language, and each theme meets each language.
for (const [width, theme, lang] of [
  [360, "light", "en"],
  [360, "dark", "zh"],
  [1280, "dark", "en"],
  [1280, "light", "zh"],
]) {
  test(`axe finds nothing, and nothing scrolls sideways: ${width} px, ${theme}, ${lang}`, async (t) => {
    const tab = await open(t, "autoplay=false", { viewport: { width, height: 800 } });
    await tab.evaluate(axe.source);
    const audit = async (name) => {
      await page.frames(tab, 2);
      const faults = await tab.evaluate(async () => {
        const { violations } = await axe.run({ resultTypes: ["violations"] });
        const wide = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
        return [...wide, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
      });
      assert.deepEqual(faults, [], name);
    };
    for (const [name, [link, ready = ".columns"]] of Object.entries(VIEWS)) {
      await tab.goto(`${page.INDEX}#${link}&theme=${theme}&lang=${lang}`);
      await tab.locator(ready).first().waitFor();
      if (name === "settings") await tab.locator(".settings-button").click();
      if (name === "check") await tab.locator("textarea").first().fill("1 2 3 4\n4 3 2 1");
      if (name === "audit") {
        await tab.locator("textarea").fill("cost 6 [0,1,2,3]\ncost 9 [1,0,2,3]");
        await tab.locator(".findings").waitFor();
      }
      await tab
        .locator("details:not(.menu)")
        .evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
      await audit(name);
    }
    await page.press(tab, { en: "Share", zh: "分享" }[lang]);
    await audit("share");
  });
}

test("by keyboard, a screen reader gets the board, single steps and the ending, and no flood", async (t) => {
  const tab = await open(t, "start=1,2,3,4,5,6&seed=1&autoplay=false&speed=60");
  await tab
    .getByRole("img", {
      name: "A board of 6 by 6 with 15 attacking pairs. Black's columns, from the top row: 1, 2, 3, 4, 5, 6.",
    })
    .waitFor();
  const voice = tab.locator(".app > [role=status]");
  await tab.getByRole("button", { name: "Play" }).focus();
  for (const key of ["Tab", "Tab", "Enter"]) await tab.keyboard.press(key);
  assert.match(await voice.textContent(), /^Swapping rows/);
  await voice.evaluate((region) => {
    self.heard = [];
    new MutationObserver(() => self.heard.push(region.textContent)).observe(region, {
      characterData: true,
      subtree: true,
    });
  });
  await tab.getByRole("button", { name: "Play" }).press("Space");
  await page.ended(tab);
  assert.deepEqual(await tab.evaluate(() => self.heard), [
    "Solved: 6 black and 6 white queens, confirmed by the checker.",
  ]);
});

test("by touch, a queen is dragged along its row", async (t) => {
  const tab = await open(t, "start=1,2,3,4&autoplay=false", {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 360, height: 740 },
  });
  const { x, y, width } = await tab.locator("canvas.board").boundingBox();
  const browser = await tab.context().newCDPSession(tab);
  const touch = (type, ...columns) =>
    browser.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: columns.map((column) => ({ x: x + (column * width) / 4, y: y + width / 8 })),
    });
  await touch("touchStart", 0.5);
  for (const column of [1, 2, 3.5]) await touch("touchMove", column);
  await touch("touchEnd");
  assert.deepEqual([(await page.link(tab)).start, (await state(tab)).steps], ["4,2,3,1", 0]);
});

test("Firefox gives the same runs, and experiments in workers", {
  skip: !firefoxPath() && "no Firefox",
}, async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const tab = await firefox.newPage();
  const shows = (text) =>
    tab.waitForFunction(
      (text) => document.querySelector("queens-2n")?.shadowRoot?.textContent.includes(text),
      {},
      text,
    );
  for (const [index, link] of [
    "n=25&schedule=logarithmic",
    "n=200",
    "n=12&algorithm=genetic",
    "n=100001&algorithm=greedy-repair",
  ].entries()) {
    await tab.goto(`${page.INDEX}?visit=${index}#${link}&seed=7&speed=max&lang=en`);
    await shows("Solved: ");
    const { black: _, white: __, ...expected } = solve(settings(`${link}&seed=7`));
    assert.deepEqual(await tab.$eval("queens-2n", (queens) => queens.state()), expected);
  }
  await tab.goto(`${page.INDEX}#view=compare&n=8,12&runs=5&lang=en`);
  await shows("30 of 30 runs");
});

test("a browser whose language is no valid tag gets English", async (t) => {
  const tab = await open(t, "n=3", {
    before: () => Object.defineProperty(navigator, "language", { value: "C" }),
  });
  assert.match(await tab.locator(".ending").innerText(), /This is impossible/);
});

test("the board's label names a new size while its run plays", async (t) => {
  const tab = await page.open(t, "n=9&seed=1&step=3");
  await tab.getByRole("img", { name: /9 by 9/ }).waitFor();
  await page.follow(tab, "n=20&seed=1&speed=1&autoplay=true");
  await tab.getByRole("img", { name: /20 by 20/ }).waitFor();
  assert.equal((await page.state(tab)).status, "running");
});
