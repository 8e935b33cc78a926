// Each number of Learn's essay, against the product.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { count, init, solve } from "../www/dist/queens2n.mjs";
import { compileEssay } from "../xtask/essay.mjs";
import { cli, settings } from "./support/cli.mjs";
import { neighbours, pairs } from "./support/recount.mjs";

await init();

const [en, zh] = ["en", "zh"].map((language) =>
  compileEssay(readFileSync(new URL(`../www/texts/${language}/learn.md`, import.meta.url), "utf8")).flatMap(
    ({ scenes }) => scenes,
  ),
);

const OPTIONS = ["show", "knobs", "turn", "costs", "crowd", "speed"];
const runOf = (figure, changes = {}) =>
  solve({
    ...settings(new URLSearchParams(figure.filter(([name]) => !OPTIONS.includes(name))).toString()),
    ...changes,
  });
const startOf = (figure) => [...runOf(figure, { maxSteps: 0 }).black];
const crowdOf = (figure, changes) => {
  const { seed, crowd = 200 } = Object.fromEntries(figure);
  const runs = Array.from({ length: crowd }, (_, run) =>
    runOf(figure, { ...changes, seed: Number(seed) + 1 + run }),
  );
  return runs.filter(({ status }) => status === "solved").length;
};
const landscape = JSON.parse(cli("landscape --n 6 --format json").out);

/** Where each path of best moves ends. */
function ends(board) {
  const near = neighbours(board, "swap").map((move) => move.board);
  const best = Math.min(...near.map(pairs));
  return best < pairs(board) ? near.filter((next) => pairs(next) === best).flatMap(ends) : [pairs(board)];
}

function solutions(n, board = []) {
  if (board.length === n) return pairs(board) === 0 ? [board] : [];
  return [...Array(n).keys()].flatMap((column) =>
    board.includes(column) ? [] : solutions(n, [...board, column]),
  );
}

const held = (figure, temperature, more) => crowdOf(figure, { heat: `0:${temperature}`, ...more });

/** For each scene, from its figure: every number that its text may give, apart from the wrong guesses. */
const NUMBERS = [
  () => [],
  (figure) => [0, pairs(startOf(figure)), neighbours(startOf(figure), "swap").length],
  (figure) => [0, ...ends(startOf(figure))],
  (figure) => {
    const { steps, evaluations, accepted } = runOf(figure, { restarts: 0 });
    return [steps, evaluations / steps, accepted];
  },
  (figure) => [6, landscape.boards, 200, crowdOf(figure, { maxSteps: 0 }), crowdOf(figure)],
  (figure) => [8, crowdOf(figure, { sideways: 0 }), crowdOf(figure), 100, 6, crowdOf(figure, { n: 6 })],
  (figure) => [
    6,
    Math.round(100 * landscape.success),
    Math.round(1 / landscape.success),
    runOf(figure).restarts + 1,
  ],
  (figure) => {
    const [before, after] = [0, 1].map((maxSteps) => runOf(figure, { maxSteps }).conflicts);
    assert.deepEqual([ends(startOf(figure)), after], [[before], before + 1]);
    return [before, Math.round(100 * Math.exp(-1)), 0, 10, Math.round(100 * Math.exp(-1 / 10))];
  },
  (figure) => [200, 100, ...[0, 1, 10].flatMap((temperature) => [temperature, held(figure, temperature)])],
  (figure) => [0.5, crowdOf(figure, { cooling: 0.5 }), 200, 0.995, crowdOf(figure)],
  (figure) => {
    const eight = [0, 0.5].flatMap((temperature) => [temperature, held(en[8].figure, temperature, { n: 8 })]);
    return [6, 8, 200, 100, ...eight, runOf(figure).steps, runOf(figure, { temperature: undefined }).steps];
  },
  (figure) => {
    assert.equal(runOf(figure).steps, runOf(figure, { white: "none" }).steps);
    return [];
  },
  (figure) => {
    const survivors = solutions(7).filter((board) =>
      board.every((column, row) => board[6 - row] !== 6 - column),
    );
    return [
      7,
      survivors.length,
      count({ n: 7, white: "none" }),
      runOf(figure, { white: "none" }).steps,
      runOf(figure).steps,
    ];
  },
  (figure) => [
    8,
    runOf(figure, { n: 8 }).steps,
    28,
    runOf(figure).steps,
    runOf(figure, { algorithm: "annealing" }).steps,
  ],
  (figure) => {
    assert.ok(runOf(figure).steps < 6e6);
    return [];
  },
];

test("each number of the essay is the product's, in both languages", () => {
  assert.equal(en.length, NUMBERS.length);
  const sorted = (numbers) => [...new Set(numbers)].sort((one, other) => one - other);
  for (const [index, work] of NUMBERS.entries()) {
    const expected = sorted(work(en[index].figure));
    assert.deepEqual(
      [zh[index].figure, zh[index].question?.right],
      [en[index].figure, en[index].question?.right],
    );
    for (const { prose, question } of [en[index], zh[index]]) {
      const text = [prose, question?.asks, question?.guesses[question.right], question?.answer]
        .join(" ")
        .replace(/&#\d+;/g, "");
      const stated = text.match(/\d+(,\d{3})*(\.\d+)?/g)?.map((number) => Number(number.replaceAll(",", "")));
      assert.deepEqual(sorted(stated), expected, text);
    }
  }
});

test("the essay gives each temperature its own count", () => {
  const { figure, question } = en[8];
  const told = [...question.answer.matchAll(/At T = (\d+)\D+(\d+) are solved/g)].map(([, ...pair]) =>
    pair.map(Number),
  );
  assert.deepEqual(
    told,
    [0, 1, 10].map((temperature) => [temperature, held(figure, temperature)]),
  );
});
