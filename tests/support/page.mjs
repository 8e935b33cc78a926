// Pages in real Chromium. A test fails if its page throws, or asks for anything from outside.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { launchChromium } from "../../xtask/browsers.mjs";
import { root } from "../../xtask/shell.mjs";

export const INDEX = pathToFileURL(join(root, "index.html")).href;

const PATIENCE = 120_000;

let launched;
const others = [];
after(async () => Promise.all([await launched, ...others].map((browser) => browser?.close())));

/** `options` are Playwright's for a context, and `before` is a script that runs ahead of the page's. */
export async function visit(t, url, { before, browser, ...options } = {}) {
  launched ??= launchChromium(["--js-flags=--expose-gc"]);
  const context = await (browser ?? (await launched)).newContext({
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.STEP_TIMEOUT ?? 60_000));
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    if (!/^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
  });
  // A page that never answers fails its test, and does not hold up the rest.
  const watchdog = setTimeout(() => context.close(), PATIENCE);
  t.after(async () => {
    clearTimeout(watchdog);
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (before) await page.addInitScript(before);
  await page.goto(url);
  return page;
}

export async function ownBrowser(args) {
  const browser = await launchChromium(args);
  others.push(browser);
  return browser;
}

/** index.html from file://, with no network. */
export async function open(t, link = "", options = {}) {
  const page = await visit(t, `${INDEX}#${link}`, { offline: true, ...options });
  await element(page, (queens) => queens.ready);
  return page;
}

/** Follows a link in a page that is open, which is much quicker than opening another. */
export const follow = (page, link) =>
  page.evaluate(
    (link) =>
      new Promise((followed) => {
        addEventListener("hashchange", () => followed(), { once: true });
        location.hash = link;
      }),
    link,
  );

/** Serves the repository under /notes/, as GitHub Pages would, beside `pages` of `[html, headers]`. */
export async function serve(t, pages = {}) {
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) => {
    const [html, headers] = pages[request.url] ?? [];
    if (html)
      return response.writeHead(200, { "content-type": "text/html;charset=utf-8", ...headers }).end(html);
    if (!request.url.startsWith("/notes/")) return response.writeHead(404).end();
    request.url = request.url.slice("/notes".length);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const element = (page, work, argument) => page.locator("queens-2n").first().evaluate(work, argument);

export const state = (page) => element(page, (queens) => queens.state());

/** Waits until the run's state passes a test, and returns it. */
export async function until(page, passes) {
  const current = "document.querySelector('queens-2n')?.state?.()";
  await page.waitForFunction(`${current} && (${passes})(${current})`, null, {
    polling: 20,
  });
  return state(page);
}

export const ended = (page) => until(page, ({ status }) => status !== "running");

export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

export async function enter(page, name, text) {
  const field = page.locator(`input[name="${name}"]`).first();
  await field.fill(text);
  await field.press("Enter");
}

export const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** The middle of a square as it is drawn, both counted from 1. */
export async function square(page, row, column) {
  const { x, y, width } = await page.locator("canvas.board").boundingBox();
  const { n } = await state(page);
  return [x + ((column - 0.5) * width) / n, y + ((row - 0.5) * width) / n];
}

export const address = (page) => page.evaluate(() => location.href);

export const link = (page) =>
  page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.slice(1))));

/** Does something that starts a download, and returns the file's bytes. */
export async function download(page, start) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

/** Drops files and folders from the disk, as a reader's file manager would. */
export async function drop(tab, selector, files) {
  const { x, y } = await tab.locator(selector).first().boundingBox();
  const browser = await tab.context().newCDPSession(tab);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: x + 9,
      y: y + 9,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

/** Opens Settings, and the rarer ones in it. */
export async function allSettings(page) {
  await press(page, "Settings");
  await page.getByText("More", { exact: true }).click();
}

export async function choose(page, menu, item) {
  await page.locator(".menu summary", { hasText: menu }).click();
  await press(page, item);
}

/** The file that an item of a menu saves, on a page or in a part of one. */
export const save = (page, menu, item) => download(page.page?.() ?? page, () => choose(page, menu, item));

/** For `before`: keeps a weak hold on each wasm memory, so that `memory` can add up those alive. */
export function trackMemory() {
  self.memories = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts);
      self.memories.push(new WeakRef(this.exports.memory));
    }
  };
}

export const memory = (page) =>
  page.evaluate(async () => {
    for (let round = 0; round < 3; round++) await gc({ type: "major", execution: "async" });
    return self.memories.reduce((sum, held) => sum + (held.deref()?.buffer.byteLength ?? 0), 0);
  });

/** The browser may hold on to what is no longer used for a few collections, as while it compiles. */
export async function memoryFallsTo(page, most) {
  for (let tries = 0; tries < 30 && (await memory(page)) > most; tries++) await frames(page, 5);
  const left = await memory(page);
  assert.ok(left <= most, `${left} bytes are still held`);
}

/** For `before`: a host that allows no workers. */
export const refuseWorkers = () => {
  self.Worker = class {
    constructor() {
      throw new DOMException("Refused", "SecurityError");
    }
  };
};
