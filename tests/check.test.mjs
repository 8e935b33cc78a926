// Checking and counting the files in tests/inputs: on the command line, in JavaScript and in the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, count, init, solve } from "../www/dist/queens2n.mjs";
import { root } from "../xtask/shell.mjs";
import { cli } from "./support/cli.mjs";
import * as page from "./support/page.mjs";

await init();

const path = (name) => join(root, "tests/inputs", name);
const text = (name) => readFileSync(path(name), name.includes("utf16") ? "utf16le" : "utf8");
const EXPECTED = text("expected.tsv")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));
const ANSWERS = EXPECTED.filter(([, command]) => command === "check");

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

test("the page marks chosen and dropped files, whose names stay text", async (t) => {
  const tab = await page.open(t, "view=check");
  await tab.getByLabel("Choose files").setInputFiles(ANSWERS.map(([name]) => path(name)));
  await tab.getByText("11 valid, 4 invalid, 1 unreadable").waitFor();
  const { black, white } = solve({ n: 200_000, algorithm: "greedy-repair" });
  const dataTransfer = await tab.evaluateHandle((large) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([large], "<img src=x>.txt"));
    transfer.items.add(new File([new Uint8Array(32_000_001)], "too-long.txt"));
    return transfer;
  }, `${black}\n${white}`);
  await tab.locator(".marking").dispatchEvent("drop", { dataTransfer });
  await tab.getByText("12 valid, 4 invalid, 2 unreadable").waitFor();
  assert.match(await tab.locator(".marking").innerText(), /Valid <img src=x>\.txt[\s\S]*larger than 32 MB/);
});

test("a pasted answer is drawn, and repaired from its black", async (t) => {
  const tab = await page.open(t, "view=check&autoplay=false&speed=max");
  await tab.getByLabel("Paste your").fill("1 1 3 4 2\n5 4 1 2 3");
  await tab.getByRole("img", { name: /5 by 5 board, with \d+ faults/ }).waitFor();
  await page.press(tab, "Repair from here");
  assert.deepEqual(await page.element(tab, (queens) => [...queens.black()]), [0, 0, 2, 3, 1]);
  await page.press(tab, "Play");
  assert.equal((await page.ended(tab)).status, "solved");
});
