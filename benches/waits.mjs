// What a user waits for, in Chromium, in turns with the earlier releases.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium, onDisk } from "../xtask/browsers.mjs";
import { root } from "../xtask/shell.mjs";
import { figure, inTurns, row, table } from "./report.mjs";

const FIRST_RELEASE = "d9223ce";
const SECOND_RELEASE = "2b79015";

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** The experiment of the second release's “Which local search does best?”, which has 8,000 runs. */
const EXPERIMENT = [
  ...["steepest", "stochastic", "first"].map((choice) => `variant=hill-climbing;choice:${choice}`),
  "variant=annealing&n=4,8,12,16&runs=500&seed=1&formulation=textbook&restarts=0&statistic=mean&over=all",
].join("&");

/** A release's page, from git. */
function release(commit) {
  const folder = join(root, "target", commit);
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync("git", ["archive", commit, "index.html", "www"], {
    cwd: root,
    maxBuffer: 1e8,
  });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  return folder;
}

/** Serves a folder as a web host does, packed with gzip. */
async function serve(folder) {
  const packed = new Map();
  const server = createServer(({ url }, response) => {
    const type = TYPES[extname(url)];
    if (!type) return response.writeHead(404).end();
    if (!packed.has(url)) packed.set(url, gzipSync(readFileSync(join(folder, url))));
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(packed.get(url));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  const url = `http://127.0.0.1:${server.address().port}`;
  await fetch(`${url}/www/dist/queens2n.js`);
  return `${url}/index.html`;
}

/** Runs ahead of the page's own scripts, and notes when things first happen. */
function takeTimes() {
  const element = () => document.querySelector("queens-2n");
  const when = (isSo) =>
    new Promise((resolve) => {
      const look = () => (isSo() ? resolve(performance.now()) : requestAnimationFrame(look));
      look();
    });
  self.times = {
    board: when(
      () =>
        (element()?.querySelector(".empty-board") ?? element()?.shadowRoot?.querySelector(".board"))
          ?.clientWidth,
    ),
    step: when(() => element()?.state?.()?.steps > 0),
    ready: customElements
      .whenDefined("queens-2n")
      .then(() => element().ready)
      .then(() => performance.now()),
  };
}

/** A new browser has nothing in its caches. */
async function inNewBrowser(work) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(takeTimes);
  const result = await work(page);
  await browser.close();
  return result;
}

const onSlowPhone = (url, event) => () =>
  inNewBrowser(async (page) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", SLOW_4G);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(`${url}#seed=1`, { waitUntil: "commit" });
    return page.evaluate((event) => self.times[event], event);
  });

const untilReady = (folder) => () =>
  inNewBrowser(async (page) => {
    await page.goto(onDisk("seed=1", folder));
    return page.evaluate(() => self.times.ready);
  });

/** From the press of a button until the page has a text. */
const fromPress = (folder, link, button, text) => () =>
  inNewBrowser(async (page) => {
    await page.goto(onDisk(link, folder));
    const pressed = page.getByRole("button", { name: button }).first();
    return pressed.evaluate(async (pressed, source) => {
      const shown = pressed.getRootNode();
      const started = performance.now();
      pressed.click();
      while (!RegExp(source).test(shown.textContent)) await new Promise((go) => setTimeout(go, 20));
      return performance.now() - started;
    }, text.source);
  });

async function compare(wait, count, theirs, ours, against = "release 2") {
  const [before, now] = await inTurns(count, [theirs, ours]);
  row(wait, `${figure(now)} ms`, `${figure(before)} ms, ${against}`, (now / before).toFixed(2));
}

export async function opening() {
  const theirs = await serve(release(SECOND_RELEASE));
  const ours = await serve(root);
  table("Opening the page, in Chromium", "Wait", "Now", "Against", "Ratio");
  await compare(
    "A board to look at, on a slow phone",
    3,
    onSlowPhone(theirs, "board"),
    onSlowPhone(ours, "board"),
  );
  await compare("The first step, there", 5, onSlowPhone(theirs, "step"), onSlowPhone(ours, "step"));
  await compare("`ready`, from disk", 11, untilReady(release(FIRST_RELEASE)), untilReady(root), "release 1");
}

export async function working() {
  const second = release(SECOND_RELEASE);
  const both = (...task) => [fromPress(second, ...task), fromPress(root, ...task)];
  table("Long work, in Chromium", "Wait", "Now", "Against", "Ratio");
  const experiment = (text) => both(`view=compare&autoplay=false&${EXPERIMENT}`, /^Run$/, text);
  await compare(
    "An experiment of 8,000 runs: its counts",
    3,
    ...experiment(/8,000 of 8,000|Timing the short/),
  );
  await compare("The same, with each run's time", 3, ...experiment(/8,000 of 8,000/));
  const textbook = "formulation=textbook&panel=landscape&autoplay=false";
  await compare(
    "The exact figures for the textbook's 8 queens",
    3,
    ...both(textbook, /exact figures/, /22,370/),
  );
}
