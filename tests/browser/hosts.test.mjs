// The element as a guest, on small pages that do what real hosts do.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as page from "../support/page.mjs";

const { element, ended, frames, press, state, until } = page;

const SCRIPT = '<script src="/notes/www/dist/queens2n.js"></script>';
const QUICK = '<queens-2n n="12" seed="1" speed="max" autoplay></queens-2n>';
const SLOW = '<queens-2n n="100" seed="1" speed="60" autoplay></queens-2n>';

async function host(t, body, { headers, ...options } = {}) {
  const address = await page.serve(t, {
    "/": [`<!doctype html><html lang="en"><title>Notes</title>${body}`, headers],
  });
  return page.visit(t, `${address}/`, options);
}

const policy = (text) => ({ headers: { "content-security-policy": text } });

test("ten elements work on a page with the script twice, and leave its address and styles alone", async (t) => {
  const small = QUICK.replace("n=", 'controls="minimal" data-x="1" class="demo" n=');
  const style =
    "<style>main{display:grid;grid-template-columns:repeat(5,230px)}p,button,canvas{color:red;display:none}</style>";
  const tab = await host(t, `${SCRIPT}${style}<main>${small.repeat(10)}</main>${SCRIPT}`);
  await tab.waitForFunction(() =>
    [...document.querySelectorAll("queens-2n")].every((queens) => queens.state()?.status === "solved"),
  );
  const seen = await tab.evaluate(() => [
    location.hash,
    scrollY,
    document.styleSheets.length,
    document.adoptedStyleSheets.length,
    document.title,
  ]);
  assert.deepEqual(seen, ["", 0, 1, 0, "Notes"]);
  assert.equal((await tab.locator("queens-2n").last().boundingBox()).width, 230);
  assert.equal(await tab.locator("canvas.board:visible").count(), 10);
});

test("it follows its attributes, and a bad one leaves the board", async (t) => {
  const tab = await host(t, SCRIPT + QUICK);
  await ended(tab);
  const set = (name, value) =>
    element(tab, (queens, pair) => queens.setAttribute(...pair) ?? queens.state(), [name, value]);
  assert.equal((await set("theme", "dark")).status, "solved");
  assert.equal((await set("n", "1,000")).n, 1000);
  assert.equal((await set("n", "-1")).n, 1000);
  assert.match(await tab.getByRole("alert").innerText(), /N must be/);
  await set("lang", "zh-CN");
  assert.match(await tab.getByRole("alert").innerText(), /N ?必须是/);
});

test("the language comes from the host, or from the browser", async (t) => {
  await (await host(t, `${SCRIPT}<div lang="zh-Hans">${QUICK}</div>`))
    .getByText(/^已解出/)
    .first()
    .waitFor();
  const tab = await page.open(t, "n=0", { locale: "zh-CN" });
  assert.match(await tab.getByRole("alert").innerText(), /N ?必须是/);
  await press(tab, "English");
  assert.match(await tab.getByRole("alert").innerText(), /N must be/);
});

test("as under instant navigation, it frees its memory when removed, and comes back where it was", async (t) => {
  const tab = await host(t, SCRIPT + SLOW, { before: page.trackMemory });
  await until(tab, ({ steps }) => steps > 5);
  const steps = await element(tab, (queens) => {
    self.kept = queens;
    queens.remove();
    return queens.state().steps;
  });
  await page.memoryFallsTo(tab, 0);
  await tab.evaluate(() => document.body.append(self.kept));
  assert.ok((await until(tab, () => true)).steps >= steps);
  await until(tab, ({ steps }) => steps > 40);
  await tab.evaluate((html) => void document.body.setHTMLUnsafe(html), QUICK);
  assert.equal((await ended(tab)).status, "solved");
});

test("as on slides, it starts at width 0, rests while unseen, and lets PageDown through", async (t) => {
  const tab = await host(t, `${SCRIPT}<section hidden>${SLOW}</section><div style="height:4000px"></div>`);
  await until(tab, () => true);
  await frames(tab, 10);
  assert.equal((await state(tab)).steps, 0);
  await tab.evaluate(() => document.querySelector("section").removeAttribute("hidden"));
  await until(tab, ({ steps }) => steps > 0);
  assert.ok((await tab.locator("canvas.board").evaluate(({ width }) => width)) > 300);
  await tab.evaluate(() => scrollTo(0, 3000));
  await frames(tab, 5);
  const resting = await state(tab);
  await frames(tab, 10);
  assert.deepEqual(await state(tab), resting);
});

test("as in a book that turns on arrow keys, it keeps only the keys that it uses", async (t) => {
  const tab = await host(
    t,
    `${SCRIPT}${QUICK}<script>keys=[];document.addEventListener("keydown",({key})=>keys.push(key))</script>`,
  );
  const { steps } = await ended(tab);
  await tab.getByLabel("Go to a step").press("ArrowLeft");
  assert.equal((await state(tab)).steps, steps - 1);
  for (const key of ["ArrowRight", "PageDown"]) await tab.getByRole("button", { name: "Play" }).press(key);
  assert.deepEqual(await tab.evaluate(() => self.keys), ["ArrowRight", "PageDown"]);
});

test("under a strict content security policy it solves, is styled, and experiments in frames", async (t) => {
  const experiment =
    '<queens-2n view="compare" variant="tabu|beam;width:2" runs="3" controls="minimal" autoplay></queens-2n>';
  const tab = await host(t, SCRIPT + QUICK + experiment, {
    ...policy("default-src 'self' 'wasm-unsafe-eval'"),
    viewport: { width: 1280, height: 1600 },
  });
  await tab.getByText("6 of 6 runs").waitFor();
  await tab
    .getByText(/^Solved: 12 black/)
    .first()
    .waitFor();
  assert.equal(
    await tab
      .locator(".app")
      .first()
      .evaluate((app) => getComputedStyle(app).display),
    "flex",
  );
});

test("a policy that forbids wasm gets a message", async (t) => {
  const tab = await host(t, SCRIPT + QUICK, policy("default-src 'self'"));
  assert.match(await tab.getByRole("alert").innerText(), /not allowed to run WebAssembly/);
});

test("in a sandboxed frame it solves, and offers text for what the frame refuses", async (t) => {
  const tab = await host(
    t,
    '<iframe sandbox="allow-scripts" width="1100" height="760" src="/notes/#n=8&seed=1&speed=max"></iframe>',
  );
  const frame = tab.frameLocator("iframe");
  await press(frame, "Copy or save it");
  await press(frame, "Copy");
  assert.match(await frame.getByLabel("may not use the clipboard").inputValue(), /^Black: /);
  await frame.getByRole("dialog").press("Escape");
  await page.choose(frame, "Share", "Board as TikZ");
  assert.match(await frame.getByLabel("If no download began").inputValue(), /tikzpicture/);
});

test("a frame on a slide gives the presenter's keys back", async (t) => {
  const frame =
    '<iframe width="460" height="520" src="/notes/#controls=minimal&autoplay=false&seed=1"></iframe>';
  const tab = await host(t, `${frame}<script>addEventListener("keydown",({key})=>self.heard=key)</script>`);
  await press(tab.frameLocator("iframe"), "Play");
  await tab.keyboard.press("PageDown");
  assert.equal(await tab.evaluate(() => self.heard), "PageDown");
});

test("an element that is put back takes a call at once, and does not finish twice", async (t) => {
  const tab = await host(t, `${SCRIPT}<queens-2n n="20" seed="3" step="30" speed="max"></queens-2n>`);
  await until(tab, ({ steps }) => steps === 30);
  const seen = await element(tab, async (queens) => {
    // The element lets go in a microtask, and tells of an ending in a task. Two frames come after both.
    const settle = async () => {
      await new Promise(requestAnimationFrame);
      await new Promise((resume) => setTimeout(resume));
      await new Promise(requestAnimationFrame);
    };
    const putBack = async () => {
      queens.remove();
      await settle();
      document.body.append(queens);
    };
    let endings = 0;
    queens.addEventListener("finish", () => endings++);
    await putBack();
    const { steps } = queens.state();
    queens.play();
    await new Promise((finished) => queens.addEventListener("finish", finished));
    await putBack();
    await settle();
    return [steps, queens.state().status, endings];
  });
  assert.deepEqual(seen, [30, "solved", 1]);
});

test("an old browser is told that it is too old, and a page without the script shows the snippet's text", async (t) => {
  const before = () => {
    for (const name of ["toSorted", "toReversed", "with", "findLast", "at"]) delete Array.prototype[name];
    delete Document.prototype.adoptedStyleSheets;
    delete CSSStyleSheet.prototype.replaceSync;
    delete Object.hasOwn;
  };
  const said = (tab) => element(tab, ({ shadowRoot }) => shadowRoot.textContent);
  assert.match(await said(await page.visit(t, page.INDEX, { before })), /needs a newer browser/);
  assert.match(await said(await host(t, `${SCRIPT}<p lang="zh">${QUICK}</p>`, { before })), /较新的浏览器/);

  const tab = await page.open(t, "seed=1");
  await page.choose(tab, "Share", "Share and embed");
  const snippet = await tab.getByLabel("Script tag").inputValue();
  assert.match(await (await host(t, snippet)).innerText("body"), /It needs its script/);
});

test("removed while its board waits to be painted, it frees its memory too", async (t) => {
  const tab = await host(t, SCRIPT + SLOW, { before: page.trackMemory });
  await until(tab, ({ steps }) => steps > 5);
  await element(tab, async (queens) => {
    self.kept = queens;
    queens.step();
    // The step's words are drawn in a microtask, and its board only in the next frame.
    await Promise.resolve();
    queens.remove();
  });
  await page.memoryFallsTo(tab, 0);
});

test("the page shows a board before its script comes, and says what it needs if that never does", async (t) => {
  const waiting = await page.visit(t, "about:blank");
  const script = new Promise((asked) => waiting.route("**/queens2n.js", asked));
  await waiting.goto(`${await page.serve(t)}/notes/index.html`, { waitUntil: "commit" });
  await waiting.locator(".empty-board").waitFor();
  await (await script).continue();
  await waiting.locator("canvas.board").waitFor();
  assert.equal(await waiting.locator(".empty-board").isVisible(), false);

  const without = await page.visit(t, page.INDEX, { javaScriptEnabled: false });
  await without.getByText("This page needs JavaScript").waitFor();
});
