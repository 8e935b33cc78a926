// npm run bench: prints every figure of docs/performance.md, as Markdown.
// `npm run bench -- speed frames` runs only the sections named.

import { cpus } from "node:os";
import { firefoxPath, installBrowsers, launchChromium, launchFirefox, onDisk } from "../xtask/browsers.mjs";
import { installPackages } from "../xtask/shell.mjs";
import { bundleIfStale } from "../xtask/stamp.mjs";
import { figure, inTurns, row, table, whole } from "./report.mjs";

installPackages();
installBrowsers();
bundleIfStale();
const { baseline, buildBaseline, fresh, inBrowser, inNode } = await import("./timing.mjs");
const { classes } = await import("./classes.mjs");
const { opening, working } = await import("./waits.mjs");

const ours = (host, algorithm, n) => async (seed) => (await host({ algorithm, n, seed })).milliseconds;

/** Times runs in Node, and keeps the most bytes that one of them has taken. */
function withPeak(algorithm, n) {
  let peak = 0;
  const time = async (seed) => {
    const { milliseconds, bytes } = await inNode({ algorithm, n, seed });
    peak = Math.max(peak, bytes);
    return milliseconds;
  };
  return { time, peak: () => peak };
}

async function classroom() {
  table("Against `baseline rescan`, N = 1,000", "Work", "ms", "Times as fast");
  const names = ["annealing", "hill-climbing"];
  const [yardstick, ...times] = await inTurns(3, [
    (seed) => baseline("rescan", 1000, seed),
    ...names.map((name) => ours(inNode, name, 1000)),
  ]);
  row("`baseline rescan`", figure(yardstick), 1);
  for (const [index, time] of times.entries())
    row(`\`${names[index]}\``, figure(time), figure(yardstick / time));
}

async function speed() {
  const chromium = await launchChromium();
  const firefox = firefoxPath() && (await launchFirefox());
  const hosts = { Node: inNode, Chromium: await inBrowser(await chromium.newPage()) };
  if (firefox) hosts.Firefox = await inBrowser(await firefox.newPage());
  table("Against `baseline greedy`", "Work", "N", "Yardstick", ...Object.keys(hosts));
  for (const [algorithm, n, count] of [
    ["greedy-repair", 1e6, 11],
    ["greedy-repair", 1e7, 5],
    ["greedy-repair", 1e7 + 1, 5],
    ["annealing", 1e6, 5],
    ["annealing", 1e7, 3],
    ["hill-climbing", 1e7, 3],
    ["formula", 1e6, 11],
  ]) {
    const [yardstick, ...times] = await inTurns(count, [
      (seed) => baseline("greedy", n, seed),
      ...Object.values(hosts).map((host) => ours(host, algorithm, n)),
    ]);
    const ratio = (time) =>
      time < yardstick
        ? `${(yardstick / time).toFixed(1)}× as fast`
        : `${(time / yardstick).toFixed(1)}× the time`;
    const cells = times.map((time) => `${figure(time)} ms, ${ratio(time)}`);
    row(`\`${algorithm}\``, whole(n), `${figure(yardstick)} ms`, ...cells);
  }
  await Promise.all([chromium.close(), firefox?.close()]);
}

async function scaling() {
  const heads = ["`greedy-repair`, ms", "ns a row", "Peak MB", "Bytes a row", "Floor, ns a row"];
  table("Time and memory by N, in Node", "N", ...heads);
  for (const n of [1e3, 1e4, 1e5, 1e6, 1e7, 1e8 - 1, 1e8]) {
    const search = withPeak("greedy-repair", n);
    const [time, floor] = await inTurns(n > 1e7 ? 3 : 5, [search.time, ours(inNode, "formula", n)]);
    const peak = search.peak();
    row(whole(n), ...[time, (time * 1e6) / n, peak / 1e6, peak / n, (floor * 1e6) / n].map(figure));
  }
}

async function annealing() {
  table("Annealing by N, in Node", "N", "ms", "ns a row", "Peak MB");
  for (const n of [1e3, 1e4, 1e5, 1e6, 1e7]) {
    const search = withPeak("annealing", n);
    const [time] = await inTurns(n > 1e6 ? 3 : 5, [search.time]);
    const peak = search.peak();
    row(whole(n), ...[time, (time * 1e6) / n, peak / 1e6].map(figure));
  }
}

async function watching() {
  table("Annealing in the page, in Chromium", "Work", "ms", "Against the bare run");
  const browser = await launchChromium();
  const page = await browser.newPage();
  const bare = await inBrowser(await browser.newPage());
  const open = async (link, work, argument) => {
    await page.goto("about:blank");
    await page.goto(onDisk(link));
    await page.bringToFront();
    await page.waitForTimeout(1500);
    return page.locator("queens-2n").evaluate(work, argument);
  };
  const solve = async (queens, seed) => {
    const started = performance.now();
    location.hash = `n=4000000&seed=${seed}&speed=max`;
    while (queens.state().n < 4e6 || queens.state().status !== "solved")
      await new Promise(requestAnimationFrame);
    return performance.now() - started;
  };
  const back = async ({ shadowRoot }) => {
    const started = performance.now();
    const button = [...shadowRoot.querySelectorAll("button")].find((it) => /Back/.test(it.textContent));
    button.click();
    while (!/1,499,999$/.test(shadowRoot.querySelector(".explanation .caption").textContent))
      await new Promise(requestAnimationFrame);
    return performance.now() - started;
  };
  const [alone, watched] = await inTurns(5, [
    ours(bare, "annealing", 4e6),
    (seed) => open("autoplay=false", solve, seed),
  ]);
  row(
    "N = 4,000,000 at `speed=max`, with its check",
    figure(watched),
    `${(watched / alone).toFixed(2)}× the time`,
  );
  const [press] = await inTurns(5, [(seed) => open(`n=1000000&seed=${seed}&step=1500000`, back)]);
  row("Back, at step 1,500,000 of N = 1,000,000", figure(press), "");
  await browser.close();
}

/** From the moment N is entered until the page says that it is solved. */
async function frames() {
  table("The page at N = 10,000,000, in Chromium", "Algorithm", "Seconds", "Longest gap between frames, ms");
  const browser = await launchChromium();
  for (const algorithm of ["greedy-repair", "annealing"]) {
    const page = await browser.newPage();
    await page.goto(onDisk(`algorithm=${algorithm}&seed=1`));
    await page.waitForTimeout(1500);
    const [seconds, gap] = await page.locator("queens-2n").evaluate(async (queens) => {
      const field = queens.shadowRoot.querySelector("input[name=n]");
      await new Promise(requestAnimationFrame);
      const times = [performance.now()];
      field.value = "1e7";
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
      await new Promise(requestAnimationFrame);
      if (queens.state().n !== 1e7) throw new Error("N was not taken");
      for (let after = 0; after < 10; after += queens.state().status === "solved") {
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
      }
      const gaps = times.slice(1).map((time, index) => time - times[index]);
      return [(times.at(-10) - times[0]) / 1000, Math.max(...gaps)];
    });
    row(`\`${algorithm}\``, figure(seconds), figure(gap));
    await page.close();
  }
  await browser.close();
}

async function crowd() {
  table(
    "A crowd of 1,000 at N = 8, in Chromium",
    "Speed",
    "Seconds until the landscape is there",
    "Longest gap between frames, ms",
  );
  const browser = await launchChromium();
  for (const speed of ["auto", "max"]) {
    const page = await browser.newPage();
    await page.goto(onDisk("autoplay=false"));
    await page.waitForTimeout(1500);
    const [seconds, gap] = await page.locator("queens-2n").evaluate(async (queens, speed) => {
      await new Promise(requestAnimationFrame);
      const times = [performance.now()];
      let drawn;
      location.hash = `n=8&seed=1&panel=landscape&crowd=1000&speed=${speed}`;
      while (times.at(-1) - times[0] < 6000) {
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
        if (queens.shadowRoot.querySelector(".terrain")) drawn ??= times.at(-1);
      }
      return [
        (drawn - times[0]) / 1000,
        Math.max(...times.slice(1).map((time, index) => time - times[index])),
      ];
    }, speed);
    row(`\`${speed}\``, figure(seconds), figure(gap));
    await page.close();
  }
  await browser.close();
}

/** A printed run of about `length` characters, which is so hot that it makes every swap. */
function hotRun(n, length) {
  const board = Array.from({ length: n }, (_, row) => row);
  const lines = [];
  for (let used = 0; used < length - 10 * n; used += lines.at(-1).length + 1) {
    const [one, other] = [0, 0].map(() => Math.floor(Math.random() * n));
    [board[one], board[other]] = [board[other], board[one]];
    lines.push(`T 1000.0 [${board}]`);
  }
  return lines.join("\n");
}

async function marking() {
  const timed = async (work) => {
    let peak = 0;
    const [time] = await inTurns(3, [
      async () => {
        const { api, memory } = await fresh();
        const started = performance.now();
        if (!work(api)) throw new Error("A wrong result");
        peak = memory.buffer.byteLength;
        return performance.now() - started;
      },
    ]);
    return [figure(time), figure(peak / 1e6)];
  };
  table("Checking, auditing and counting, in Node", "Work", "ms", "Peak MB");
  for (const n of [1e5, 1e6]) {
    const { black, white } = (await fresh()).api.solve({ n, algorithm: "greedy-repair", seed: 1 });
    for (const [form, between] of [
      ["lines", " "],
      ["lab", "\n"],
    ]) {
      const text = `${black.join(between)}\n${white.join(between)}`;
      row(`\`check\`, the ${form} form, N = ${whole(n)}`, ...(await timed(({ check }) => check(text).valid)));
    }
  }
  for (const n of [8, 100, 1000]) {
    const text = hotRun(n, 32e6);
    row(
      `\`audit\`, 32 MB of annealing, N = ${whole(n)}`,
      ...(await timed(({ audit }) => audit(text).n === n)),
    );
  }
  row("`count`, N = 13", ...(await timed(({ count }) => count({ n: 13 }) === 2_054_853_832)));
}

const SECTIONS = {
  opening,
  working,
  classroom,
  speed,
  scaling,
  annealing,
  watching,
  frames,
  crowd,
  marking,
  classes,
};
const wanted = process.argv.slice(2);
buildBaseline();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const [name, section] of Object.entries(SECTIONS)) {
  if (wanted.length === 0 || wanted.includes(name)) await section();
}
