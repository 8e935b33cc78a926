// Each number of a lesson, against its runs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, solve } from "../www/dist/queens2n.mjs";
import { settings } from "./support/cli.mjs";

const json = (path) => JSON.parse(readFileSync(new URL(`../www/${path}`, import.meta.url)));
await init();

const LESSONS = json("player/lessons.json");

/** For each lesson, from its runs: how they end, and the numbers that its text has to give. */
const CLAIMS = {
  minimum: ([run], [start]) => [["stuck"], [run.accepted, start.conflicts, run.conflicts]],
  plateau: ([stuck, run]) => [
    ["stuck", "solved"],
    [stuck.accepted, stuck.conflicts, run.accepted],
  ],
  restarts: ([run]) => [["solved"], [1, run.restarts, run.accepted]],
  cold: ([fast, slow]) => [
    ["stuck", "solved"],
    [fast.uphill, fast.conflicts, slow.uphill, slow.steps],
  ],
  hot: ([hot, cool]) => [
    ["out-of-steps", "solved"],
    [hot.temperature, hot.steps, hot.conflicts, cool.steps],
  ],
  odd: ([both, one]) => [
    ["solved", "solved"],
    [one.steps, both.steps],
  ],
  explosion: (runs) => [["solved", "solved", "solved"], runs.flatMap(({ n, steps }) => [n, steps])],
  scoring: (runs) => [
    ["solved", "solved"],
    [...runs.map(({ steps }) => steps), (600 * 599) / 2, 8],
  ],
};

test("each lesson's runs do what its text says, in each language", () => {
  for (const { name, runs } of LESSONS) {
    const results = runs.map((run) => solve(settings(run)));
    const [statuses, numbers] = CLAIMS[name](results, [solve({ ...settings(runs[0]), maxSteps: 0 })]);
    assert.deepEqual(
      results.map(({ status }) => status),
      statuses,
      name,
    );
    for (const language of ["en", "zh"]) {
      const stated = json(`texts/${language}/lessons.json`)[`lesson.${name}.text`].match(/\d+(,\d{3})*/g);
      assert.deepEqual(
        new Set(stated.map((text) => Number(text.replaceAll(",", "")))),
        new Set(numbers),
        name,
      );
    }
  }
});
