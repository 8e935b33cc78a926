// The audit, through audit() and the command line.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit, init, solve } from "../www/dist/queens2n.mjs";
import { run } from "./students/programs.mjs";
import { cli, settings } from "./support/cli.mjs";
import { boardsOf, CLIMB, print, trace } from "./support/printed.mjs";
import { neighbours, pairs } from "./support/recount.mjs";

await init();

const found = (text, options) => audit(text, options).findings.map(({ kind, line }) => `${line} ${kind}`);
const STEEPEST = { algorithm: "hill-climbing", choice: "steepest" };

test("the notes say what the costs were recounted as", () => {
  assert.match(audit(print(...CLIMB), STEEPEST).notes.join(" "), /costs were recounted as attacking pairs\./);
});

test("a temperature is quoted with the digits that were printed", () => {
  const hot = readFileSync("tests/stored/audits/never-cools.txt", "utf8");
  const text = hot.replace(/(T\W*)[\d.]+/g, (_, label) => `${label}99.96`);
  assert.match(audit(text, { formulation: "textbook" }).findings[0].message, /never falls below 99\.96\./);
});

test("our own traces pass, for every single-board algorithm and both moves", () => {
  const climbs = ["first", "steepest", "stochastic"].map((choice) => ({
    algorithm: "hill-climbing",
    choice,
  }));
  for (const meant of [
    ...climbs,
    ...["annealing", "min-conflicts", "tabu"].map((algorithm) => ({ algorithm })),
  ]) {
    for (const move of ["swap", "shift"]) {
      for (let seed = 1; seed <= 8; seed++) {
        const n = [4, 5, 6, 8, 8, 9, 20, 60][seed - 1];
        const link = new URLSearchParams({ ...meant, move, n, seed, white: "none", "max-steps": 20_000 });
        const text = trace(link);
        const { findings, solved, ...report } = audit(text, meant);
        assert.deepEqual(
          [findings, report.n, solved],
          [[], n, pairs(boardsOf(text).at(-1)) === 0],
          `${link}`,
        );
        assert.equal(report.restarts, text.match(/^restart/gm)?.length ?? 0, `${link}`);
        if (report.steps > 20) assert.equal(report.move, move, `${link}`);
      }
    }
  }
});

test("a climb that ends gives up, unless its steps ran out or it is first choice", () => {
  const short = CLIMB.slice(0, 2);
  assert.deepEqual(found(print(...CLIMB), STEEPEST), []);
  assert.deepEqual(found(print(...short), STEEPEST), ["2 stopped-early"]);
  assert.deepEqual(found(print(CLIMB[0]), STEEPEST), ["1 stopped-early"]);
  assert.deepEqual(found(print(...short, "Reached the maximum number of steps"), STEEPEST), []);
  assert.deepEqual(found(print(...short), { ...STEEPEST, choice: "first" }), []);
});

test("a jump is a restart after a dead end, the word, or a step count that starts again", () => {
  const again = (text, options) => [audit(text, options).restarts, ...found(text, options)];
  const short = CLIMB.slice(0, 3);
  const counted = short.map((board, step) => `step ${step} [${board}]`);
  assert.deepEqual(again(print(...CLIMB, ...CLIMB), STEEPEST), [1]);
  assert.deepEqual(again(print(...short, "RESTART", ...short)), [1]);
  assert.deepEqual(again(print(...counted, ...counted)), [1]);
  assert.deepEqual(again(print(...short, ...short)), [0, "4 not-a-move"]);
});

test("where only some steps were printed, the moves are not judged", () => {
  const some = trace("n=12&seed=1&white=none")
    .split("\n")
    .filter((_, line) => line % 10 === 0);
  assert.match(audit(some.join("\n"), STEEPEST).notes.join(" "), /the single moves were not judged/);
  assert.deepEqual(found(some.join("\n"), STEEPEST), []);
  assert.deepEqual(found(some.with(2, some[2].replace("cost ", "cost 9")).join("\n")), ["3 wrong-cost"]);
});

test("queens that only ever move one square have only those neighbours", () => {
  const boards = [Array(10).fill(4)];
  for (;;) {
    const here = boards.at(-1);
    const near = neighbours(here, "shift").filter(
      ({ rows: [row], board }) => Math.abs(board[row] - here[row]) === 1,
    );
    const { board } = near.reduce((best, next) => (pairs(next.board) < pairs(best.board) ? next : best));
    if (pairs(board) >= pairs(here)) break;
    boards.push(board);
  }
  assert.ok(neighbours(boards.at(-1), "shift").some(({ board }) => pairs(board) < pairs(boards.at(-1))));
  assert.deepEqual(found(print(...boards), STEEPEST), []);
});

test("the better move of a finding gives the cost that it names", () => {
  const lazy = neighbours(CLIMB[0], "shift").find(({ board }) => pairs(board) === pairs(CLIMB[0]) - 1).board;
  const [{ kind, message }] = audit(print(CLIMB[0], lazy), STEEPEST).findings;
  const [row, column, cost] = message
    .match(/row (\d) to column (\d).* gives (\d+)/)
    .slice(1)
    .map(Number);
  assert.deepEqual(
    [kind, pairs(CLIMB[0].with(row - 1, column - 1)), cost],
    ["not-best", cost, pairs(CLIMB[1])],
  );
});

test("words and numbers around a right run are no mistake", () => {
  const lines = print(...CLIMB).split("\n");
  for (const text of [
    lines.map((line) => `set row 2 to value 0, ${line}`),
    lines.map((line) => `restart False ${line}`),
    [...lines, "Steps per try: [17, 6, 5, 4, 3, 12, 2, 1]", "restart", ...lines],
    [...lines.slice(0, 2), "No more steps"],
  ])
    assert.deepEqual(found(text.join("\n"), STEEPEST), [], text.join("\n"));
  assert.deepEqual(
    found(
      lines
        .slice(0, 2)
        .map((line) => `${line} limit 100`)
        .join("\n"),
      STEEPEST,
    ),
    ["2 stopped-early"],
  );
  assert.deepEqual(found("cost 0 [1,3,0,2]\ncost 99 [1,3,0,2]"), ["2 wrong-cost"]);
  assert.deepEqual(found(lines.join("\n"), { move: "swap" }), ["2 not-a-move"]);
});

test("a cost with fractions says nothing of the temperature", () => {
  const hot = trace("n=12&seed=1&white=none&temperature=9&cooling=1&max-steps=400").replaceAll(
    "T 9.",
    "T 0.01",
  );
  assert.deepEqual(
    audit(hot).findings.map(({ kind }) => kind),
    ["too-hot"],
  );
  assert.deepEqual(found(hot.replace(/cost (\d+)/g, (_, cost) => `cost ${cost / 900}`)), []);
});

test("a cost that stays behind its board gets a hint, but not after one slip", () => {
  const boards = boardsOf(trace("n=12&white=none&seed=5&temperature=5"));
  const isHinted = (isStale) => {
    const lines = boards.map((board, at) => `cost ${pairs(boards[isStale(at) ? at - 1 : at])} [${board}]`);
    const [{ kind, message }] = audit(lines.join("\n")).findings;
    assert.equal(kind, "wrong-cost");
    return /same as the one printed before/.test(message);
  };
  assert.deepEqual(
    [isHinted((at) => at % 3 === 2), isHinted((at) => at === boards.length - 1)],
    [true, false],
  );
});

test("only a run whose costs and moves were both judged is clean", () => {
  const verdict = (text, options) => audit(text, options).verdict;
  const bare = CLIMB.map((board) => `[${board}]`).join("\n");
  assert.equal(verdict(print(...CLIMB), STEEPEST), "clean");
  assert.equal(verdict(print(...CLIMB)), "unjudged");
  assert.equal(verdict(print(...CLIMB), { algorithm: "tabu" }), "unjudged");
  assert.equal(verdict(bare, STEEPEST), "unjudged");
  assert.equal(verdict(print(CLIMB[0]), STEEPEST), "mistakes");
});

test("a wrong rule that meets a solution while it is still hot gets no tick", () => {
  for (const bug of ["reversed-sign", "always-accepts"]) {
    const habits = { bug, n: 6, move: "swap", first: 100, steps: 1000 };
    const all = Array.from({ length: 20 }, (_, seed) => run("annealing", seed, habits));
    const verdicts = all.filter(({ isSolved }) => isSolved).map(({ text }) => audit(text).verdict);
    assert.ok(verdicts.length >= 8 && !verdicts.includes("clean"), `${verdicts}`);
  }
});

test("temperatures in a climb get a remark", () => {
  const isRemarked = (text) => /prints temperatures/.test(audit(text, STEEPEST).notes.join(" "));
  const heated = print(...CLIMB).replaceAll("[", "T 0.5 [");
  assert.deepEqual([heated, print(...CLIMB)].map(isRemarked), [true, false]);
});

test("a slip is named only where many different boards bear it out", () => {
  const isNamed = (boards) => {
    const lines = boards.map((board) => `cost ${pairs(board) + 50} [${board}]`);
    return /off by 50/.test(audit(lines.join("\n")).findings[0].message);
  };
  const plateau = neighbours(CLIMB[0], "shift").filter(({ board }) => pairs(board) === pairs(CLIMB[0]));
  const level = plateau.flatMap(({ board }) => [CLIMB[0], board]);
  assert.ok(CLIMB.length >= 4 && plateau.length >= 4);
  assert.deepEqual([CLIMB, CLIMB.slice(0, 3), level].map(isNamed), [true, false, false]);
});

test("a cost of 0 is a false success, unless one move solves its board", () => {
  const solution = [0, 4, 7, 5, 2, 6, 1, 3];
  const far = solution.with(0, 1).with(1, 1).with(2, 1);
  const boards = [far, far.with(2, 7), solution.with(0, 1), solution];
  const ahead = boards.slice(0, 3).map((board, at) => `cost ${pairs(boards[at + 1])} [${board}]`);
  assert.deepEqual(found(ahead.join("\n")), []);
  const { message } = audit(`${ahead[0]}\ncost 0 [${boards[1]}]`).findings.at(-1);
  assert.match(message, new RegExp(`this board has ${pairs(boards[1])} attacking pairs`));
});

test("standing still is a mistake only where right runs get out, or stop", () => {
  const isTrap = (program) =>
    neighbours(program.board, "shift").every(
      ({ rows, board }) =>
        !program.attackedRows(program.board).includes(rows[0]) || pairs(board) > pairs(program.board),
    );
  const seeds = Array.from({ length: 50 }, (_, seed) => seed);
  const trap = seeds
    .map((seed) => run("minConflicts", seed, { n: 6 }))
    .find((it) => !it.isSolved && isTrap(it));
  const still = (board) => print(...Array(900).fill(board));
  const meant = { algorithm: "min-conflicts", move: "shift" };
  const { findings, verdict } = audit(still(trap.board), meant);
  assert.deepEqual([findings, verdict], [[], "unjudged"]);
  assert.deepEqual(found(still(CLIMB[0]), meant), ["1 stuck"]);
  assert.deepEqual(found(still(CLIMB[0]), { algorithm: "hill-climbing" }), ["1 stuck"]);
  assert.match(
    audit(still(trap.board), { ...STEEPEST, move: "shift" }).findings[0].message,
    /for 899 printed steps/,
  );
});

const HABITS = { n: 8, move: "swap", pick: "any", printsRejected: true, mayStay: true, base: 0, steps: 300 };
const numbersIn = (text, pattern) => text.match(pattern).slice(1).map(Number);

test("the share of right runs is that of programs with the same start and temperatures", () => {
  const start = [0, 2, 1, 3, 5, 4, 7, 6];
  const habits = { ...HABITS, first: 3, last: 0.5, newBoard: () => start };
  const all = Array.from({ length: 600 }, (_, seed) => run("annealing", seed, habits));
  const { text } = all.find(({ isSolved }) => !isSolved);
  const [percent] = numbersIn(audit(text).notes.join(" "), /([\d.]+)% of 200 right runs/);
  const recount = all.filter(({ isSolved }) => isSolved).length / 6;
  assert.ok(recount > 20 && Math.abs(percent - recount) < 10, `${percent} and ${recount}`);
});

test("a better schedule solves the share that it names, and so does its run", () => {
  const { text, boards } = run("annealing", 1, { ...HABITS, move: "shift", first: 50, last: 20 });
  const { out } = cli("audit", text);
  const [temperature, cooling, percent] = numbersIn(
    out,
    /T = ([\d.]+) and multiply it by ([\d.]+).* ([\d.]+)%/,
  );
  const flags = [...out.matchAll(/--(\S+) (\S+)/g)].map(([, name, value]) => `${name}=${value}`);
  const offered = settings(flags.join("&"));
  assert.deepEqual(
    [offered.temperature, offered.cooling, offered.maxSteps, offered.start],
    [temperature, cooling, 300, boards[0].map((column) => column + 1)].map(String),
  );
  const isSolved = (seed) => solve({ ...offered, seed }).status === "solved";
  assert.ok(isSolved(offered.seed));
  assert.equal(Array.from({ length: 200 }, (_, seed) => seed + 1).filter(isSolved).length / 2, percent);
});

test("a run that is off course has the mean cost that is named, and the same findings each time", () => {
  const { text, boards } = run("annealing", 2, { ...HABITS, first: 10, bug: "reversed-sign" });
  const [{ kind, line, message }] = audit(text).findings;
  const [last, mean, highest] = numbersIn(
    message,
    /line (\d+), its boards have ([\d.]+) .* have ([\d.]+) or/,
  );
  const costs = boards.slice(line - 1, last).map(pairs);
  assert.equal(kind, "off-course");
  assert.ok(
    Math.abs(costs.reduce((sum, cost) => sum + cost) / costs.length - mean) <= 0.05 && highest < mean,
  );
  assert.deepEqual(audit(text), audit(text));
});

test("a large run is sampled, and says so", () => {
  const { findings, notes } = audit(trace("n=1000&seed=1&white=none&max-steps=300"));
  assert.deepEqual(findings, []);
  assert.match(notes.join(" "), /only a sample/);
});

test("the command exits with 0, 1 or 2", () => {
  const command = (text) => cli("audit --algorithm hill-climbing --choice steepest", text);
  assert.deepEqual(
    [print(...CLIMB), print(CLIMB[0]), "hello"].map((text) => command(text).code),
    [0, 1, 2],
  );
  assert.match(command(print(CLIMB[0])).out, /gives up at a cost of \d+/);
  assert.throws(() => audit("hello"), /no board here/);
  assert.throws(() => audit(print(...CLIMB), { algorithm: "beam" }), /annealing/);
  assert.equal(cli("solve --format trace --n 1001").code, 2);
});

test("each example has its bug", () => {
  const examples = JSON.parse(readFileSync(new URL("../www/views/audit/examples.json", import.meta.url)));
  const kinds = examples.map(({ lines, ...meant }) => audit(lines.join("\n"), meant).findings[0].kind);
  assert.deepEqual(kinds, ["wrong-cost", "not-best", "too-hot"]);
});

test("our own trace with forbidden squares gets no verdict", () => {
  for (const link of ["n=8&white=search&seed=2", "n=8&blocked=1:2&white=none&seed=2"])
    assert.throws(() => audit(trace(link)), /only one colour on an open board/);
});

const DESCENT = [
  [5, 7, 5, 7, 4, 5, 2, 5],
  [5, 7, 5, 7, 4, 6, 2, 5],
  [5, 0, 5, 7, 4, 6, 2, 5],
  [2, 0, 5, 7, 4, 6, 2, 5],
  [2, 0, 5, 7, 4, 6, 3, 5],
];
const stepLine = (board, step) => `step ${step} cost ${pairs(board)} board [${board}]`;

test("a result that repeats the last board is no step, with or without step numbers", () => {
  const steps = ["h=6 [0, 1, 2, 3]", "h=2 [1, 0, 2, 3]", "h=1 [1, 3, 2, 0]", "h=0 [1, 3, 0, 2]"];
  for (const lines of [steps, steps.map((line, step) => `step ${step} ${line}`)])
    assert.equal(audit([...lines, "Black: [1, 3, 0, 2]"].join("\n")).steps, 3);
});

test("a result in other words belongs to a run in the recommended form", () => {
  const lines = DESCENT.map(stepLine);
  const end = DESCENT.at(-1);
  const result = `Final board [${end}] cost ${pairs(end)}`;
  for (const steps of [lines.slice(0, -1), lines]) {
    const report = audit([...steps, result].join("\n"), STEEPEST);
    assert.deepEqual([report.verdict, report.steps], ["clean", 4]);
  }
  const boast = [...lines, `Solved! cost 0 board [${end}]`].join("\n");
  assert.ok(found(boast, STEEPEST).includes("6 false-success"));
});

test("the board of a recommended line is the one after the word, or after an arrow", () => {
  const withTry = DESCENT.map((board, step) => `${stepLine(board, step)} tried [0,1,2,3,4,5,6,7]`);
  const withArrow = DESCENT.slice(1).map(
    (board, step) => `step ${step} cost ${pairs(board)} board [${DESCENT[step]}] -> [${board}]`,
  );
  for (const lines of [withTry, withArrow]) assert.equal(audit(lines.join("\n"), STEEPEST).verdict, "clean");
});

test("one cost among many boards earns no tick", () => {
  const lines = DESCENT.map((board, step) => (step ? `[${board}]` : `cost ${pairs(board)} [${board}]`));
  const { verdict, notes } = audit(lines.join("\n"), STEEPEST);
  assert.equal(verdict, "unjudged");
  assert.match(notes.join(" "), /Most boards have no cost/);
});

test("a step count that stands still does not hide a stall", () => {
  const lines = [...DESCENT.slice(0, 2).map(stepLine), ...Array(900).fill(stepLine(DESCENT[1], 1))];
  const { findings } = audit(lines.join("\n"), { algorithm: "hill-climbing", choice: "first" });
  assert.deepEqual(
    findings.map(({ kind }) => kind),
    ["stuck"],
  );
});

test("a bracket that stays open is held to the limit of a line", () => {
  for (const filling of ["1\n", "a\n"])
    assert.throws(() => audit(`hello\n[${filling.repeat(2_100_000)}`), /Line 2 is longer than 4 MB/);
});

test("a solution that is claimed in words is recounted, and a denial is no claim", () => {
  const end = DESCENT.at(-1);
  const ending = (words) => found([...DESCENT.map(stepLine), `${words} [${end}]`].join("\n"), STEEPEST);
  for (const claim of ["Solution found!", "found a solution:", "找到解："])
    assert.deepEqual(ending(claim), ["6 false-success"], claim);
  for (const denial of ["No solution found", "Best solution found:", "Solution:", "未找到解："])
    assert.deepEqual(ending(denial), [], denial);
});

test("a climb is told of its dead end only where it has one, and of a reversed sign", () => {
  const meant = { algorithm: "hill-climbing", choice: "first" };
  for (const length of [4, 5]) {
    const boards = DESCENT.slice(0, length);
    const isDeadEnd = neighbours(boards.at(-1), "shift").every(
      (it) => pairs(it.board) >= pairs(boards.at(-1)),
    );
    const { notes } = audit(boards.map(stepLine).join("\n"), meant);
    assert.deepEqual([isDeadEnd, /No neighbour/.test(notes.join(" "))], [length === 5, length === 5]);
  }
  const [uphill] = audit(DESCENT.toReversed().map(stepLine).join("\n"), meant).findings;
  assert.match(uphill.message, /Every move goes uphill/);
});
