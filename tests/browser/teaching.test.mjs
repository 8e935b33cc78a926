// Embeds of one idea, notes on paper, and the lecture mode.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, init, solve } from "../../www/dist/queens2n.mjs";
import * as page from "../support/page.mjs";

await init();

const SCRIPT = '<!doctype html><script src="/notes/www/dist/queens2n.js"></script>';
const notes = async (t, body, options) =>
  page.visit(t, `${await page.serve(t, { "/": [SCRIPT + body] })}/`, options);

test("an element has just the parts and the knobs that it names, in their order", async (t) => {
  const tab = await notes(
    t,
    '<queens-2n seed="1" show="code, board,counters" knobs="cooling,play"></queens-2n>',
  );
  await tab.locator("canvas").waitFor();
  const shown = () =>
    tab
      .locator("ol.code, canvas, .counters, .explanation, input, button.primary, select")
      .evaluateAll((all) => all.map((it) => it.name || it.className));
  assert.deepEqual(await shown(), ["code", "board", "counters", "cooling", "primary"]);
  await page.element(tab, (queens) => queens.removeAttribute("show"));
  assert.deepEqual(await shown(), ["board", "cooling", "primary"]);
  await page.element(tab, (queens) => queens.setAttribute("show", "bord"));
  await tab
    .getByRole("alert")
    .getByText(/“bord”/)
    .waitFor();
});

test("in a figure, a cell or a float it has a sensible size, and takes `width` as its own", async (t) => {
  const element = (more = "") => `<queens-2n controls="minimal" ${more}></queens-2n>`;
  const places = [
    `<figure style="display:table">${element()}</figure>`,
    `<table><tr><td>${element()}</table>`,
    `<div style="float:left">${element()}</div>`,
  ];
  const tab = await notes(t, places.join("") + element('width="400"'));
  await tab.locator("canvas").nth(3).waitFor({ state: "attached" });
  const widths = await tab.locator("queens-2n").evaluateAll((all) => all.map((queens) => queens.offsetWidth));
  assert.deepEqual([widths, await tab.getByRole("alert").count()], [[560, 560, 560, 400], 0]);
});

test("a baked page keeps its run under a link with only options, or an anchor", async (t) => {
  const address = await page.serve(t, {
    "/": [`${SCRIPT}<queens-2n data-page n="11" seed="5" autoplay="false"></queens-2n>`],
  });
  for (const link of ["#lang=zh", "#theme=dark", "#top"]) {
    const tab = await page.visit(t, `${address}/${link}`);
    const { n, seed } = await page.until(tab, () => true);
    assert.deepEqual([n, seed, await tab.getByRole("alert").count()], [11, "5", 0], link);
  }
});

test("a board below the fold is painted for paper, in the light theme", async (t) => {
  const tab = await notes(
    t,
    '<div style="height:3000px"></div><queens-2n seed="1" theme="dark" controls="basic"></queens-2n>',
  );
  await page.element(tab, (queens) => queens.ready);
  const printed = await page.element(tab, ({ shadowRoot }) => {
    dispatchEvent(new Event("beforeprint"));
    const [red, , , alpha] = shadowRoot
      .querySelector("canvas")
      .getContext("2d")
      .getImageData(30, 3, 1, 1).data;
    return [alpha, red > 150, shadowRoot.querySelector(".app").classList.contains("light")];
  });
  assert.deepEqual(printed, [255, true, true]);
});

test("the host hears nothing of a key in a field or a dialog", async (t) => {
  const listen =
    'self.heard = []; for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => heard.push(key));';
  const tab = await notes(t, `<queens-2n seed="1"></queens-2n><script>${listen}</script>`);
  await tab.locator("input[name=n]").pressSequentially("1s");
  await tab.locator("input[name=n]").fill("8");
  await page.choose(tab, "Share", "Share and embed");
  await tab.keyboard.press("Escape");
  await tab.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await tab.evaluate(() => heard), []);
});

test("the Chinese solution has Chinese labels, which read back", async (t) => {
  const tab = await page.open(t, "seed=1&speed=max&lang=zh");
  await page.press(tab, "复制或保存");
  const text = await tab.locator("dialog textarea").inputValue();
  assert.match(text, /^黑后： \d.*\n白后： \d/);
  assert.ok(check(text).valid);
});

test("a lecture is large, is driven by keys, and holds the random number back", async (t) => {
  const tab = await page.open(t, "n=8&seed=1&present=true", { viewport: { width: 1920, height: 1080 } });
  await tab.locator(".hall:focus").waitFor();
  const after = (maxSteps) => solve({ n: 8, seed: 1, maxSteps });
  const uphill = [...Array(50).keys()].filter(
    (step) => step > 0 && after(step).uphill > after(step - 1).uphill,
  );
  const said = tab.locator(".explanation");
  for (const step of uphill.slice(0, 3)) {
    await tab.keyboard.press("u");
    await said.getByText("The next step").waitFor();
    assert.equal((await page.state(tab)).steps, step - 1);
    assert.match(
      await said.innerText(),
      new RegExp(
        `would make it worse .*from ${after(step - 1).conflicts} .* to ${after(step).conflicts}\\.$`,
      ),
    );
    await tab.locator("canvas.board").hover();
    await tab.mouse.move(0, 0);
    await tab.keyboard.press("PageDown");
    assert.match(await said.innerText(), /its chance is .*%\.$/);
    await tab.keyboard.press("ArrowRight");
    assert.match(await said.innerText(), new RegExp(`^Step ${step}\\b.*accepted`, "s"));
  }
  await tab.keyboard.press("PageUp");
  assert.equal((await page.state(tab)).steps, uphill[2] - 1);
  const [smallest, spare] = await tab.locator(".hall").evaluate((hall) => {
    const texts = [...hall.querySelectorAll("p, button, label, .pairs, .plot")].filter(
      (it) => it.offsetHeight > 0,
    );
    return [
      Math.min(...texts.map((it) => Number.parseFloat(getComputedStyle(it).fontSize))),
      innerHeight - document.documentElement.scrollHeight,
    ];
  });
  assert.ok(smallest >= 28 && spare >= 0, `${smallest} px, ${spare} to spare`);
  await tab.keyboard.press("Space");
  await page.until(tab, ({ steps }) => steps > 20);
  await tab.keyboard.press("Escape");
  await tab.getByRole("button", { name: "Settings" }).waitFor();
});

test("a lecture's landscape stays above the controls on a low screen", async (t) => {
  const viewport = { width: 1280, height: 600 };
  const tab = await page.open(t, "n=6&seed=1&present=true&panel=landscape", { viewport });
  await tab.locator(".terrain").waitFor();
  const [panel, controls] = await Promise.all(
    [".tab", ".transport"].map((name) => tab.locator(name).boundingBox()),
  );
  assert.ok(panel.y + panel.height <= controls.y);
});

test("in a lecture, each press changes the temperature, and Space plays from its slider", async (t) => {
  const tab = await page.open(t, "n=6&seed=1&until=steps&temperature=30&cooling=1&speed=1&present=true");
  const slider = tab.getByRole("slider", { name: "Temperature" });
  const shown = async () => Number(await slider.getAttribute("aria-valuetext"));
  await slider.press("Home");
  const temperatures = [await shown()];
  while (temperatures.at(-1) < 30) {
    await slider.press("ArrowRight");
    assert.ok((await shown()) > temperatures.at(-1), `after ${temperatures}`);
    temperatures.push(await shown());
  }
  assert.deepEqual([temperatures[0], temperatures[6]], [0, 0.3]);
  for (const label of ["Pause", "Play"]) {
    await slider.press("Space");
    await tab.getByRole("button", { name: label, exact: true }).waitFor();
  }
});

test("a lecture cuts no line of pseudocode in half, and on a phone its buttons are in sight", async (t) => {
  const tab = await page.open(t, "n=5000&seed=1&present=true", { viewport: { width: 1280, height: 720 } });
  const halves = () =>
    tab.locator(".tab.code").evaluate((box) => {
      const { top, bottom } = box.getBoundingClientRect();
      const text = new Range();
      text.selectNodeContents(box);
      const lines = [...text.getClientRects()].filter(({ height }) => height < 30);
      if (lines.length === 0) throw new Error("No line was measured.");
      return lines.filter((line) =>
        [top, bottom].some((edge) => line.top + 2 < edge && edge < line.bottom - 2),
      ).length;
    });
  assert.equal(await halves(), 0);
  await page.element(tab, (queens) => queens.play());
  await tab.locator("[aria-current=step]", { hasText: "check the solution" }).waitFor();
  assert.equal(await halves(), 0);

  await tab.setViewportSize({ width: 390, height: 664 });
  const { y, height } = await tab.locator(".transport").boundingBox();
  assert.ok(y + height <= 664);
});

test("one key skips to a dead end", async (t) => {
  const tab = await page.open(
    t,
    "n=6&white=none&algorithm=hill-climbing&choice=steepest&seed=8&present=true",
  );
  await tab.locator(".hall:focus").waitFor();
  await tab.keyboard.press("u");
  await tab
    .getByText(/Step 3.*Stuck on a plateau/s)
    .first()
    .waitFor();
});

test("in a lecture, a clicker starts a huge board, whose scale stays clear of the buttons", async (t) => {
  const tab = await page.open(t, "n=1000000&seed=1&present=true");
  const isClear = async () => {
    const [scale, buttons] = await Promise.all(
      [".scale", ".transport"].map((part) => tab.locator(part).boundingBox()),
    );
    return scale.y + scale.height <= buttons.y;
  };
  await tab.locator(".hall:focus").waitFor();
  await tab.keyboard.press("PageDown");
  await tab.getByText("the centre has fewer").waitFor();
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1920, 1080],
  ]) {
    await tab.setViewportSize({ width, height });
    await page.frames(tab, 2);
    assert.ok(await isClear(), `${width} by ${height}`);
  }
});
