// What leaves the page: links, snippets, the baked file and figures.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { cli } from "../support/cli.mjs";
import * as page from "../support/page.mjs";

const { ended, open, press, save, state, until, visit } = page;
const share = (tab) => page.choose(tab, "Share", "Share and embed");
const field = (tab, name) => tab.getByRole("textbox", { name, exact: true }).inputValue();

test("the link and both snippets bring back the step on screen", async (t) => {
  const pages = {};
  const address = await page.serve(t, pages);
  const tab = await visit(t, `${address}/notes/#n=11&seed=4&cooling=0.99&step=7`);
  const shown = await until(tab, ({ steps }) => steps === 7);
  await share(tab);
  assert.deepEqual(await until(await visit(t, await field(tab, "Link")), () => true), shown);

  for (const controls of ["full", "basic", "minimal"]) {
    await tab.getByRole("combobox", { name: "Show" }).selectOption(controls);
    pages["/"] = [`${await field(tab, "Script tag")}${await field(tab, "Iframe")}`];
    const notes = await visit(t, `${address}/`);
    const frame = notes.frames()[1];
    assert.deepEqual([await until(notes, () => true), await until(frame, () => true)], [shown, shown]);
  }
});

test("from file:// it leads with the baked file, which solves there and in a data: frame", async (t) => {
  const tab = await open(t, "n=13&algorithm=tabu&seed=9007199254740993&speed=max");
  const solved = await ended(tab);
  await share(tab);
  assert.match(
    await tab.getByRole("dialog").innerText(),
    /One HTML file[\s\S]*Iframe[\s\S]*A link needs a host/,
  );
  await tab.getByLabel("Start by itself").check();
  const bake = (tab) => page.download(tab, () => press(tab.getByRole("dialog"), "Download"));
  const baked = await bake(tab);

  const folder = mkdtempSync(join(tmpdir(), "queens2n-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "queens.html"), baked);
  const copy = await visit(t, pathToFileURL(join(folder, "queens.html")).href, { offline: true });
  assert.deepEqual(await ended(copy), solved);
  await share(copy);
  assert.ok((await bake(copy)).equals(baked), "a baked file bakes itself again");
  for (const licence of [/Google LLC.*Redistributions in binary form/s, /Mike Bostock.*Permission to use/s])
    assert.match(`${baked}`, licence);

  const framed = `<iframe width="900" height="700" src="data:text/html;base64,${baked.toString("base64")}"></iframe>`;
  writeFileSync(join(folder, "notes.html"), framed);
  const notes = await visit(t, pathToFileURL(join(folder, "notes.html")).href, { offline: true });
  assert.deepEqual(await ended(notes.frames()[1]), solved);
});

test("markup in a setting stays text in a snippet", async (t) => {
  const tab = await open(t, `view=check&board=${encodeURIComponent('"><img src=x>\n1')}`);
  await press(tab, "Share");
  assert.match(await field(tab, "Script tag"), / board="&#34;&#62;&#60;img src=x&#62;&#10;1"/);
});

test("the page's figures are the command line's, and a large board is refused", async (t) => {
  const tab = await open(t, "n=9&seed=2&step=5");
  for (const [item, format] of [
    ["Board as SVG", "svg"],
    ["Board as TikZ", "tikz"],
  ]) {
    assert.equal(
      `${await save(tab, "Share", item)}`,
      cli(`solve --n 9 --seed 2 --max-steps 5 --format ${format}`).out,
    );
  }
  assert.equal((await save(tab, "Share", "Board as PNG")).readUInt32BE(16), 1600);
  assert.ok((await save(tab, "Share", "Chart as PNG")).length > 10_000);
  await page.enter(tab, "n", "101");
  await tab.locator(".menu summary", { hasText: "Share" }).click();
  assert.ok(await tab.getByRole("button", { name: "Board as SVG: up to N = 100" }).isDisabled());
  assert.deepEqual([(await state(tab)).n, cli("solve --n 101 --format svg").code], [101, 2]);
});

test("an idea goes when a level is chosen, and what is changed in the preview is in the snippets", async (t) => {
  const tab = await open(t, "n=8&seed=1&step=3");
  await share(tab);
  const dialog = tab.getByRole("dialog");
  await press(dialog, "Your turn");
  assert.match(await field(tab, "Script tag"), /turn="true"/);
  await dialog.getByRole("combobox", { name: "Show" }).selectOption("full");
  assert.doesNotMatch(await field(tab, "Script tag"), /turn=/);

  assert.match(await field(tab, "Iframe"), /step=3.* height="1060"/);
  await press(dialog, "Hold the temperature");
  await dialog.getByRole("slider", { name: "Temperature" }).fill("24");
  for (const way of ["Script tag", "Iframe"]) assert.match(await field(tab, way), /heat="?3:10/);
  assert.equal((await page.link(tab)).heat, undefined);

  await press(dialog, "Costs of moves");
  await dialog.locator(".preview").getByLabel("Costs of moves").uncheck();
  assert.doesNotMatch(await field(tab, "Script tag"), /costs="true"/);

  await tab.keyboard.press("Escape");
  await tab.locator(".menu summary:focus").waitFor();
});

test("only parts that suit the run are offered, one always stays, and an embed says what it cannot show", async (t) => {
  const tab = await open(t, "algorithm=backtracking&autoplay=false");
  await share(tab);
  await tab.getByRole("combobox", { name: "Show" }).selectOption("parts");
  await tab.getByText("Choose its parts one by one").click();
  const parts = tab.getByRole("group", { name: "Parts" });
  assert.deepEqual(await parts.locator("label").allInnerTexts(), [
    "Board",
    "Counters",
    "The step",
    "Pseudocode",
  ]);
  await parts.getByLabel("Board").click();
  assert.ok(await parts.getByLabel("Board").isChecked());
  await tab.keyboard.press("Escape");

  await page.follow(tab, "algorithm=backtracking&show=chart&knobs=temperature");
  assert.deepEqual(await tab.locator(".unsuited").allInnerTexts(), [
    "Chart: nothing to show for Backtracking at N = 8.",
    "Temperature: nothing to show for Backtracking at N = 8.",
  ]);
  await page.follow(tab, "show=&knobs=play");
  await tab.locator("canvas.board").waitFor();
});

test("a PNG shows the whole board as the SVG does, however the page is zoomed", async (t) => {
  const tab = await open(t, "n=40&seed=1&step=5");
  await press(tab, "Zoom in");
  const [svg, png] = [await save(tab, "Share", "Board as SVG"), await save(tab, "Share", "Board as PNG")];
  const difference = await tab.evaluate(
    async (sources) => {
      const [one, other] = await Promise.all(
        sources.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const context = new OffscreenCanvas(800, 800).getContext("2d");
          context.drawImage(image, 0, 0, 800, 800);
          return context.getImageData(0, 0, 800, 800).data;
        }),
      );
      return one.filter((part, at) => Math.abs(part - other[at]) > 128).length / one.length;
    },
    [
      `data:image/svg+xml;base64,${svg.toString("base64")}`,
      `data:image/png;base64,${png.toString("base64")}`,
    ],
  );
  assert.ok(difference < 0.001, `${difference}`);
});
