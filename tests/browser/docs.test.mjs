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

test("each link for teachers opens whole, and the lecture shows what is said of it", async (t) => {
  const links = [...read("docs/teaching.md").matchAll(/\(\.\.\/index\.html#(.+?)\)/g)].map(
    ([, link]) => link,
  );
  const tab = await page.open(t, "autoplay=false");
  for (const link of links) {
    await page.follow(tab, link);
    assert.equal(await tab.getByRole("alert").count(), 0, link);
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
