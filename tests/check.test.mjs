// Checking and counting the files in tests/inputs: on the command line and in JavaScript.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, count, init } from "../www/dist/queens2n.mjs";
import { cli } from "./support/cli.mjs";
import { ANSWERS, EXPECTED, path, text } from "./support/inputs.mjs";
import { source } from "./support/source.mjs";

await init();

test("every answer gets its verdict", () => {
  for (const [name, , result] of ANSWERS) {
    assert.equal(cli(["check", path(name)]).code, ["valid", "invalid", "unreadable"].indexOf(result), name);
    if (result === "unreadable") assert.throws(() => check(text(name)), /line 2 there are 7 columns where 8/);
    else assert.equal(check(text(name)).valid, result === "valid", name);
  }
});

test("a verdict says how the text was read, and names its faults", () => {
  const faults = ["The square in row 4, column 3 holds both colours."];
  const boards = [{ n: 5, form: "lines", base: 1, valid: false, faults, faultCount: 1 }];
  assert.deepEqual(check(text("odd-mirror.txt")), { valid: false, boards });
  assert.equal(check(text("python-lists.txt")).boards[0].base, 0);
  assert.deepEqual(
    check(text("lab-appended.txt")).boards.map(({ n }) => n),
    [4, 5, 8],
  );
  assert.deepEqual(
    ["same-twice.txt", "diagonals.txt"].map((name) => check(text(name)).boards[0].faultCount),
    [8, 12],
  );
  assert.match(check(text("one-colour.txt")).boards[0].faults[0], /valid with white=none/);
  assert.ok(check(text("one-colour.txt"), { white: "none" }).valid);
  assert.match(
    check(text("two-lines.txt"), { board: text("board-8.txt") }).boards[0].faults[0],
    /row 1, column 1 is on a blocked/,
  );
  assert.throws(() => check("1", { from: "lab" }), /“from” is not one of the options/);
});

test("many files get a verdict each, and the worst decides the exit code", () => {
  const { code, out, err } = cli([
    "check",
    ...["short-row.txt", "none.txt", "sheet.csv", "odd-mirror.txt"].map(path),
  ]);
  assert.equal(code, 2);
  assert.match(cli(["check", path("")]).out, /two-lines.txt: valid/);
  assert.match(out, /sheet.csv: valid.*\n.*odd-mirror.txt: invalid, 1 fault/);
  assert.match(err, /short-row.txt: unreadable.*\n.*none.txt: unreadable/);
});

test("all that solve prints as data reads back", () => {
  for (const format of ["text", "json", "lab", "csv"]) {
    for (const size of ["--n 1 --white none", "--n 4", "--n 9 --white none", "--n 20001"]) {
      const options = size.includes("none") ? " --white none" : "";
      const { code, out } = cli(`check${options}`, cli(`solve ${size} --format ${format}`).out);
      assert.ok(
        code === 0 && out.includes(`N = ${Number(size.split(" ")[1]).toLocaleString("en")},`),
        `${format} ${size}: ${out}`,
      );
    }
  }
});

test("every board gets its count, alone on standard output", () => {
  for (const [name, , result] of EXPECTED.filter(([, command]) => command === "count")) {
    const { code, out, err } = cli("count", text(name));
    if (result === "unreadable") assert.ok(code === 2 && /line 3/.test(err), err);
    else assert.deepEqual([out, count({ board: text(name) })], [`${result}\n`, Number(result)], name);
  }
  assert.deepEqual(
    [count({ n: 8 }), cli("count --n 8").out, cli(["count", path("board-8.txt")]).out],
    [3252, "3252\n", "810\n"],
  );
  assert.throws(() => count({ board: "1".repeat(4_000_001) }), /larger than 4 MB/);
  assert.throws(() => count({ n: 15 }), /up to N = 14/);
});

test("a board reads the same with a title, other separators and line ends", () => {
  const board = text("board-8.txt");
  const saved = [
    `Board A\n\n${board}\nend`,
    board.replace(/[01]/g, "$&.000e+00"),
    `\ufeff${board.replaceAll("\n", "\r\n")}`,
    ...[",", ";", "\t", "，"].map((mark) => board.replaceAll(" ", mark)),
  ];
  for (const board of saved) assert.equal(count({ board }), 810, board);
});

test("n demands a size, a question names its options, and many boards get a hint", () => {
  const answer = "3 1 4 2\n2 4 1 3";
  assert.deepEqual(
    [4, 8].map((n) => check(answer, { n }).valid),
    [true, false],
  );
  assert.throws(
    () => check("(2, 1), (1, 3), (4, 2), (3, 4)"),
    /more than one way[\s\S]*\nwhite=none: Each pair/,
  );
  assert.match(check(`${answer}\n${answer}`).hint, /white=none/);
});

test("an answer in doubt gets its cause or a question, and no fault is invented", () => {
  const one = { white: "none" };
  const black = "1 5 8 6 3 7 2 4";
  const white = "8 4 1 3 6 2 7 5";
  assert.ok(check(`Black: ${black}, 14 swaps\nWhite: ${white}, 14 swaps`).valid);
  assert.ok(check(`Solution: ${black}\nh values: 7 5 4 2 2 2 1 0`, one).valid);
  assert.throws(() => check(`Random board:\n8 7 6 5 4 3 2 1\nSolution:\n${black}`, one), /line 2 or line 4/);
  assert.throws(() => check("3252", one), /may be a count/);
  assert.throws(() => check("1 5 8 6 3 7 2 0", one), /\nbase=1: .*\nbase=0: /);
  const faults = (text, options) => check(text, options).boards.flatMap((board) => board.faults);
  assert.deepEqual(faults(`1 5 8 6 3 7 2 0\n${white}`), [
    "Black's queen in row 8 is off the board: 0 is not from 1 to 8.",
  ]);
  assert.deepEqual(faults("(1,1), (2,5), (3,8), (4,6), (5,3), (7,2), (8,4)", { ...one, n: 8 }), [
    "Row 6 has no black queen.",
  ]);
});

test("labels that are not UTF-8 never send a fault to the wrong colour", () => {
  const [white, black] = ["\xb0\xd7", "\xba\xda"];
  const inGbk = (list) => cli("check", Buffer.from(`${white}: ${list}\n${black}: 3 1 4 2`, "latin1"));
  assert.match(inGbk("2 4 1 3").out, /: valid\. .*characters could not be read/);
  assert.match(inGbk("1 2 3 4").err, /: unreadable\. .*Save the file as UTF-8/);
});

test("a selected part is checked without the words that could not be read", () => {
  const given = "title\n\ufffd\u05d0: 1 2 3 4\n\ufffd\ufffd: 2 4 1 3";
  assert.throws(() => check(given), /Save the file as UTF-8/);
  const part = source.onlyPart(given, [6, given.length]);
  assert.deepEqual([part.length, check(part).boards[0].faultCount], [given.length, 6]);
});
