// Time and memory for a class's zip, on the command line and in the page.

import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { zipSync } from "fflate";
import { run as print } from "../tests/students/programs.mjs";
import { launchChromium, onDisk } from "../xtask/browsers.mjs";
import { root, run } from "../xtask/shell.mjs";
import { figure, row, table, whole } from "./report.mjs";

const TASKS = { check: { white: "none", answers: "last" }, audit: { algorithm: "annealing" } };

/** As Moodle gives it. Each student has a run of up to 1,000 steps, a program and a report of 200 KB. */
function download(students) {
  const files = {};
  for (let id = 1; id <= students; id++) {
    const folder = `Student ${id}_${id}_assignsubmission_file`;
    const { text } = print("annealing", id, { n: 8, steps: 1000, printsRejected: true });
    files[`${folder}/output.txt`] = Buffer.from(text);
    files[`${folder}/queens.py`] = Buffer.from("print()");
    files[`${folder}/report.pdf`] = [randomBytes(200_000), { level: 0 }];
  }
  const path = join(root, `target/class-${students}.zip`);
  writeFileSync(path, zipSync(files));
  return path;
}

async function megabytes(processes) {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", `${processes}`]).catch((it) => it);
  return stdout.split("\n").reduce((sum, kilobytes) => sum + kilobytes / 1000, 0);
}

/** The seconds until `work` is done, and the most memory that the processes had meanwhile. */
async function watch(work, processes) {
  const started = performance.now();
  let seconds;
  let peak = 0;
  const done = work.finally(() => {
    seconds = (performance.now() - started) / 1000;
  });
  while (seconds === undefined) {
    peak = Math.max(peak, await megabytes(processes));
    await pause(100);
  }
  return { seconds, peak, result: await done };
}

async function byCommand(task, path, students) {
  const flags = Object.entries(TASKS[task]).map(([name, value]) => `--${name}=${value}`);
  const words = [task, "--by=student", "--format=csv", ...flags, path];
  const running = promisify(execFile)(join(root, "target/release/queens2n"), words);
  // The exit code is not 0 where a student is wrong.
  const { seconds, peak, result } = await watch(
    running.catch((it) => it),
    [running.child.pid],
  );
  if (result.stdout.split("\r\n").length !== students + 2) throw new Error("A student is lost");
  return [seconds, peak];
}

async function inPage(task, path, students) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(onDisk(`view=${task}&${new URLSearchParams(TASKS[task])}`));
  await page.getByLabel("Choose files").waitFor({ state: "attached" });
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const processes = processInfo.map(({ id }) => id);
  const before = await megabytes(processes);
  const longestGap = page.locator("queens-2n").evaluate(async ({ shadowRoot }) => {
    let gap = 0;
    let last = await new Promise(requestAnimationFrame);
    for (let after = 0; after < 3; after += Boolean(shadowRoot.querySelector(".counts"))) {
      const now = await new Promise(requestAnimationFrame);
      gap = Math.max(gap, now - last);
      last = now;
    }
    return gap;
  });
  await page.getByLabel("Choose files").setInputFiles(path);
  const { seconds, peak, result } = await watch(longestGap, processes);
  if ((await page.locator(".verdicts tbody tr").count()) !== students) throw new Error("A student is lost");
  await browser.close();
  return [seconds, peak - before, result];
}

export async function classes() {
  run("cargo", ["build", "-q", "--release"]);
  const heads = ["Command, s", "Its peak MB", "Page, s", "Its added MB", "Longest gap between frames, ms"];
  table("A class", "Students", "Zip, MB", "Work", ...heads);
  for (const students of [100, 1000]) {
    const path = download(students);
    for (const task of Object.keys(TASKS)) {
      const figures = [...(await byCommand(task, path, students)), ...(await inPage(task, path, students))];
      row(whole(students), figure(statSync(path).size / 1e6), `\`${task}\``, ...figures.map(figure));
    }
  }
}
