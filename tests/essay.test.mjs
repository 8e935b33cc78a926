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
  compileEssay(readFileSync(new URL(`../www/texts/${language}/learn.md`, import.meta.url), "utf8")),
);

/** Each scene, and the text that closes a chapter as a scene with no figure. */
const passages = ({ opening, chapters }) => [
  opening,
  ...chapters.flatMap(({ scenes, closing }) => (closing ? [...scenes, { prose: closing }] : scenes)),
];

const OPTIONS = ["show", "knobs", "turn", "costs", "crowd", "speed", "autoplay"];
const runOf = (figure, changes = {}) =>
  solve({
    ...settings(new URLSearchParams(figure.filter(([name]) => !OPTIONS.includes(name))).toString()),
    ...changes,
  });
const startOf = (figure) => [...runOf(figure, { maxSteps: 0 }).black];
const runsOf = (figure, changes) => {
  const { seed, crowd } = Object.fromEntries(figure);
  return Array.from({ length: crowd }, (_, run) =>
    runOf(figure, { ...changes, seed: Number(seed) + 1 + run }),
  );
};
const crowdOf = (figure, changes) =>
  runsOf(figure, changes).filter(({ black }) => pairs([...black]) === 0).length;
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

const percent = (chance) => Number((100 * chance).toPrecision(2));

/** For each passage, from its figure: every number that its text may give, apart from the wrong guesses. */
const NUMBERS = [
  () => [],
  () => [],
  (figure) => [0, pairs(startOf(figure))],
  (figure) => [0, ...ends(startOf(figure))],
  (figure) => {
    const trapped = runsOf(figure).filter(({ black }) => pairs([...black]) === 1);
    assert.ok(trapped.length > 100);
    return [6, landscape.boards, 200, crowdOf(figure), 1];
  },
  (figure) => [8, crowdOf(figure, { sideways: 0 }), crowdOf(figure), 6, crowdOf(figure, { n: 6 })],
  () => [6, Math.round(100 * landscape.success), Math.round(1 / landscape.success)],
  (figure) => [
    runOf(figure).steps,
    runsOf(figure).filter(({ best }) => best === 0).length,
    ...[0, 0.3, 10].flatMap((temperature) => [temperature, crowdOf(figure, { temperature })]),
  ],
  () => {
    const around = solutions(6).flatMap((board) => neighbours(board, "swap"));
    const out = Math.min(...around.map(({ board }) => pairs(board)));
    return [10, 0.3, 1, percent(Math.exp(-1 / 0.3)), out, percent(Math.exp(-out / 0.3))];
  },
  (figure) => [200, 1, ...[0.9, 0.9999].flatMap((cooling) => [cooling, crowdOf(figure, { cooling })])],
  () => {
    for (let seed = 1; seed <= 20; seed++)
      assert.equal(solve({ n: 100, white: "none", seed, temperature: 0, restarts: 0 }).status, "solved");
    return [100, 0];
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

const numbersIn = (html) =>
  html
    .replace(/&#\d+;/g, "")
    .match(/\d+(,\d{3})*(\.\d+)?/g)
    ?.map((number) => Number(number.replaceAll(",", ""))) ?? [];

test("each number of the essay is the product's, in both languages", () => {
  assert.deepEqual([passages(en).length, passages(zh).length], [NUMBERS.length, NUMBERS.length]);
  const sorted = (numbers) => [...new Set(numbers)].sort((one, other) => one - other);
  for (const [index, work] of NUMBERS.entries()) {
    const [own, other] = [en, zh].map((essay) => passages(essay)[index]);
    const expected = sorted(work(own.figure?.attributes));
    assert.deepEqual([other.figure, other.question?.right], [own.figure, own.question?.right]);
    for (const { prose, question } of [own, other]) {
      const text = [prose, question?.asks, question?.guesses[question.right], question?.answer].join(" ");
      assert.deepEqual(sorted(numbersIn(text)), expected, text);
    }
  }
});

test("the essay gives each temperature its own count, and its slider stops there", () => {
  for (const { chapters } of [en, zh]) {
    const [{ figure, question }] = chapters.find(({ name }) => name === "uphill").scenes;
    const [hot, cold, warm] = [10, 0, 0.3].map((temperature) => crowdOf(figure.attributes, { temperature }));
    assert.deepEqual(numbersIn(question.answer), [hot, 200, 0, cold, 0.3, warm]);
    assert.ok(["0", "0.3", "10"].every((stop) => figure.dial.stops.includes(stop)));
  }
});

test("it keeps the released chapters, and its main path defines the textbook's words", () => {
  const released = [
    "four",
    "cost",
    "climb",
    "landscape",
    "sideways",
    "uphill",
    "cooling",
    "white",
    "million",
  ];
  for (const { chapters } of [en, zh])
    assert.deepEqual(
      chapters.map(({ name }) => name),
      released,
    );
  const main = JSON.stringify(en.chapters.filter(({ isExtra }) => !isExtra));
  const words = [
    "state",
    "objective function",
    "neighbour",
    "local minimum",
    "global minimum",
    "plateau",
    "restart",
    "temperature",
    "schedule",
  ];
  assert.deepEqual(
    words.filter((word) => !main.includes(`<strong>${word}</strong>`)),
    [],
  );
});
