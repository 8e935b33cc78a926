// The links and embeds that users have stored open in every release.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/dist/queens2n.mjs";
import * as page from "../support/page.mjs";
import { read, rows } from "../support/stored.mjs";

await init();

test("each stored link opens whole", async (t) => {
  for (const [link, shown] of rows("links.tsv")) {
    const tab = await page.visit(t, page.INDEX + link);
    await tab.getByText(shown).first().waitFor();
    const kept = await page.link(tab);
    for (const [name, value] of new Map(new URLSearchParams(link.slice(1))))
      assert.equal(kept[name], value, link);
    assert.equal(await tab.getByRole("alert").count(), 0, link);
    await tab.close();
  }
});

test("each stored embed opens", async (t) => {
  const address = await page.serve(t, { "/": [read("embeds.txt")] });
  const tab = await page.visit(t, `${address}/`, { viewport: { width: 1280, height: 3000 } });
  await tab.getByText("Step 7", { exact: true }).waitFor();
  await tab.getByText("6 of 6 runs").waitFor();
  assert.equal((await page.until(tab.frames()[1], ({ steps }) => steps > 0)).seed, "4");
});

test("each stored embed of chosen parts opens", async (t) => {
  const address = await page.serve(t, { "/": [read("embeds-of-parts.txt")] });
  const tab = await page.visit(t, `${address}/`, { viewport: { width: 1280, height: 3000 } });
  for (const shown of ["Step 7", "Going uphill"]) await tab.getByText(shown, { exact: true }).waitFor();
  assert.equal((await page.until(tab.frames()[1], ({ steps }) => steps === 4)).seed, "4");
  assert.equal(await tab.getByRole("alert").count(), 0);
});
