// The landscape, on screen and on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cli } from "../support/cli.mjs";
import * as page from "../support/page.mjs";
import { pairs } from "../support/recount.mjs";

const { open, press } = page;

const CLIMBS = "algorithm=hill-climbing&choice=steepest&restarts=0&seed=1";

test("it states its figures, starts from the board that is pointed at, and exports", async (t) => {
  const tab = await open(t, "n=6&seed=1&autoplay=false&panel=landscape&crowd=30");
  await tab.getByText("720 boards: 4 solutions, and 0 where every neighbour is worse. On 68 more").waitFor();
  const terrain = tab.locator(".terrain");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft"]) await terrain.press(key);
  const [, columns, cost] = (await terrain.getAttribute("aria-valuetext")).match(
    /board ([\d ]+) costs (\d+)/,
  );
  await terrain.press("Enter");
  const board = await page.element(tab, (queens) => [...queens.black()]);
  assert.deepEqual([board.map((column) => column + 1).join(" "), pairs(board), cost], [columns, 3, "3"]);
  assert.equal(
    `${await page.download(tab, () => press(tab, "Save as SVG"))}`,
    cli("landscape --n 6 --format svg").out,
  );
  assert.match(`${await page.download(tab, () => press(tab, "Save as PNG"))}`, /^.PNG/);
});

test("at an odd N, the runs that are solved and those that collide add up to the exact chance", async (t) => {
  const tab = await open(t, `n=7&${CLIMBS}&crowd=1000&panel=landscape&step=50`);
  await tab.getByText("61.71% of the time. That counts black alone").waitFor();
  const tally = tab.getByText(/^482 of 1,000 solved, \d+ collide$/);
  const [, collided] = (await tally.innerText()).match(/(\d+) collide/);
  // The margin is 3 standard errors.
  assert.ok(Math.abs(482 + Number(collided) - 617) < 46);
});

test("figures that were worked out are still there after a look at another tab", async (t) => {
  const tab = await open(t, "n=7&move=shift&seed=1&autoplay=false&panel=landscape");
  await press(tab, "Work out the exact figures for one colour");
  await tab.getByText("823,543 boards").waitFor();
  await press(tab, "Chart");
  await press(tab, "Landscape");
  assert.match(await tab.locator(".tab.landscape").innerText(), /823,543 boards/);
});

test("a plateau with no way down gets no offer of sideways moves", async (t) => {
  const tab = await open(t, `n=6&white=none&${CLIMBS}&seed=8&step=9`);
  await tab.locator(".explanation").getByText("it is a flat local minimum").waitFor();
  assert.doesNotMatch(await tab.locator(".explanation").innerText(), /Allow[^.]*sideways/);
});

/** The texts that stick out of the landscape's box, or that run into each other. */
function spoiledTexts(box) {
  const outer = box.getBoundingClientRect();
  const texts = [...box.querySelectorAll("text, p")].filter(({ textContent }) => textContent.trim());
  const frameOf = (text) => {
    const range = document.createRange();
    range.selectNodeContents(text);
    return range.getBoundingClientRect();
  };
  const isInside = ({ left, right, top, bottom }) =>
    left >= outer.left - 1 && right <= outer.right + 1 && top >= outer.top - 2 && bottom <= outer.bottom + 1;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 4;
  const isSpoiled = (text) =>
    !isInside(frameOf(text)) ||
    texts.some((other) => other !== text && overlap(frameOf(text), frameOf(other)));
  return texts.filter(isSpoiled).map(({ textContent }) => textContent);
}

for (const lang of ["en", "zh"]) {
  test(`at 320 px no text is cut off, on screen or on paper, and a part keeps its height: ${lang}`, async (t) => {
    for (const look of ["show=landscape", "panel=landscape"]) {
      const tab = await open(t, "autoplay=false", { viewport: { width: 320, height: 664 } });
      for (const size of [
        "n=4",
        "n=5",
        "n=6",
        "n=7",
        "n=8",
        "n=4&move=shift",
        "n=5&move=shift",
        "n=6&move=shift",
      ]) {
        await page.follow(tab, `${size}&${CLIMBS}&crowd=1000&step=50&lang=${lang}&${look}`);
        await tab.locator(".tally", { hasText: "1,000" }).waitFor();
        await tab.locator(".terrain text").first().waitFor();
        await page.frames(tab, 3);
        const box = tab.locator(".tab.landscape");
        assert.deepEqual(await box.evaluate(spoiledTexts), [], `${size} ${look}`);
        if (look === "show=landscape") assert.equal((await box.boundingBox()).height, 290);
      }
      await tab.emulateMedia({ media: "print" });
      await page.frames(tab, 3);
      assert.deepEqual(await tab.locator(".tab.landscape").evaluate(spoiledTexts), [], `${look} on paper`);
    }
  });
}
