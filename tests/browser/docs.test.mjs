// The docs' elements and links, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../www/dist/queens2n.mjs";
import { PAGES, read } from "../support/docs.mjs";
import * as page from "../support/page.mjs";

await api.init();

test("each element in the docs solves", async (t) => {
  const elements = new Set(PAGES.flatMap((path) => read(path).match(/<queens-2n .*<\/queens-2n>/g) ?? []));
  const html = `<script src="/notes/www/dist/queens2n.js" defer></script>${[...elements].join("").replaceAll(" n=", ' speed="max" n=')}`;
  const tab = await page.visit(t, `${await page.serve(t, { "/": [html] })}/`, {
    viewport: { width: 900, height: 3000 },
  });
  await tab.waitForFunction(() =>
    [...document.querySelectorAll("queens-2n")].every((queens) => queens.state?.()?.status === "solved"),
  );
  assert.deepEqual(
    [await tab.locator("queens-2n").count(), await tab.getByRole("alert").count()],
    [elements.size, 0],
  );
});

test("each link for teachers opens whole, also in the one HTML file, and the lecture shows what is said of it", async (t) => {
  const links = [...read("docs/teaching.md").matchAll(/\(\.\.\/index\.html#(.+?)\)/g)].map(
    ([, link]) => link,
  );
  const tab = await page.open(t, "n=13&algorithm=tabu&autoplay=false");
  await page.choose(tab, "Share", "Share and embed");
  const baked = await page.download(tab, () => page.press(tab.getByRole("dialog"), "Download"));
  const hosted = await page.visit(t, `${await page.serve(t, { "/": [baked] })}/`);
  await tab.keyboard.press("Escape");
  for (const link of links) {
    for (const copy of [tab, hosted]) {
      await page.follow(copy, link);
      assert.equal(await copy.getByRole("alert").count(), 0, link);
      assert.notEqual((await page.link(copy)).algorithm, "tabu", link);
    }
  }
  const run = (link, more) => {
    const given = [...new URLSearchParams(link)].filter(
      ([name]) => !/costs|present|autoplay|crowd|speed|panel/.test(name),
    );
    return api.solve({ ...Object.fromEntries(given), ...more });
  };
  assert.equal(run(links[0], { maxSteps: 0 }).conflicts, 17);
  assert.equal(run(links[1]).status, "stuck");
  assert.ok(run(links[3], { maxSteps: 10 }).uphill > 0);
});
