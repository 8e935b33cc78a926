// A held temperature, a crowd, Your turn and the textbook's puzzle, without a page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, init, solve } from "../www/dist/queens2n.mjs";
import { cli } from "./support/cli.mjs";
import { pairs } from "./support/recount.mjs";
import { frameLoop, player, source, told } from "./support/source.mjs";

await init();

const BOOK = "formulation=textbook&algorithm=hill-climbing&choice=steepest&seed=1&start=5,6,7,4,5,6,7,6";

test("holding a temperature keeps the board, drops later entries, and says when the list is full", () => {
  const holder = player("n=12&seed=1&heat=5:3,40:0", { step: 20 });
  const board = holder.timeline.run.columns("black");
  assert.equal(holder.hold(1.5), undefined);
  assert.deepEqual([holder.timeline.steps, holder.timeline.run.columns("black")], [20, board]);
  assert.deepEqual(holder.settings.entries.at(-1), ["heat", "5:3,20:1.5"]);
  const full = Array.from({ length: 500 }, (_, step) => `${step}:9`);
  assert.equal(player(`n=50&seed=1&heat=${full}`, { step: 600 }).hold(1).key, "error.heat-full");
  assert.throws(() => solve({ heat: "9:1,3:1" }), /rising steps/);
});

test("and so it does where a restart has laid that board out, or after a collision", () => {
  let atRestart = 0;
  for (let seed = 0; seed < 60; seed++) {
    for (const link of ["n=5", "n=6&algorithm=hill-climbing&choice=steepest"]) {
      const seeker = player(`${link}&seed=${seed}`, { step: 12 });
      const { best } = seeker.timeline.snapshot;
      do seeker.seek(best.step, best.restarts);
      while (seeker.playback.goal);
      assert.equal(pairs([...seeker.timeline.run.columns("black")]), best.cost, `${link}&seed=${seed}`);
      atRestart += best.step > 0 && !seeker.timeline.snapshot.step;
      seeker.release();
    }
  }
  assert.ok(atRestart > 0);
});

const black = ({ timeline }) => [...timeline.run.columns("black")];

test("the reader's turn has no crowd, and counts only the reader's own moves", () => {
  const reader = player("n=8&seed=1");
  reader.setCrowd(20);
  reader.takeTurn();
  assert.equal(reader.timeline.crowd, undefined);
  reader.moveQueen({ row: 0, column: (reader.timeline.run.column(0) + 1) % 8 });
  reader.seek(0);
  assert.equal(reader.timeline.crowdSize, 20);
  reader.takeTurn();
  assert.equal(reader.mode.count, 1);
  do reader.seek(9);
  while (reader.playback.goal);
  const board = black(reader);
  reader.takeTurn();
  assert.deepEqual(
    [black(reader), reader.mode.history.map((sample) => sample.pairs)],
    [board, [pairs(board)]],
  );
});

test("a board that the reader has solved replays the reader's moves", () => {
  const { lane, frames } = frameLoop();
  const reader = player("start=1,2,3,4&white=none&seed=1", { lane: lane(), turn: true });
  const boards = [black(reader)];
  for (const [row, column] of [1, 3, 0].entries()) {
    reader.moveQueen({ row, column });
    boards.push(black(reader));
  }
  assert.ok(reader.timeline.ended);
  reader.play();
  const seen = new Set();
  do seen.add(`${black(reader)}`);
  while (frames(1) > 0);
  assert.deepEqual([[...seen], reader.mode.kind, reader.timeline.ended], [boards.map(String), "turn", true]);
});

test("a drag does nothing once its run has ended, and a new one plays from the start", () => {
  const { lane, frames } = frameLoop();
  const steered = player("n=8&seed=1", { lane: lane() });
  const slider = new source.Steering(steered, () => {});
  steered.sight.set({ speed: "max" });
  slider.grab();
  slider.slideTo(0.4);
  steered.play();
  frames(1000);
  const solved = [steered.settings.entries, steered.timeline.steps];
  assert.equal(steered.timeline.snapshot.state.status, "solved");
  slider.slideTo(3);
  slider.letGo();
  assert.deepEqual([steered.settings.entries, steered.timeline.steps], solved);

  slider.grab();
  slider.slideTo(0.7);
  slider.letGo();
  assert.deepEqual([steered.settings.entries.at(-1), steered.playback.playing], [["heat", "0:0.7"], true]);
});

test("a crowd that outlasts the run on the board has the temperature of its own runs", () => {
  const settings = { n: 8, white: "none", restarts: 0, temperature: 2, cooling: 0.999 };
  const step = solve({ ...settings, seed: 1 }).steps + 40;
  const { timeline } = player(`${new URLSearchParams(settings)}&seed=1`, { crowd: 200, step });
  assert.ok(!timeline.ended && timeline.snapshot.ending);
  assert.ok(Math.abs(timeline.temperature - 2 * 0.999 ** (step - 1)) < 1e-9);
});

test("a lecture holds back every step that may go uphill, also the first after a restart", () => {
  let afterRestart = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { lane, frames } = frameLoop();
    const shown = player(`n=5&seed=${seed}`, { lane: lane() });
    const lecture = new source.Lecture(shown);
    while (!shown.timeline.ended && shown.timeline.steps < 40) {
      const { steps, snapshot } = shown.timeline;
      const beats = [];
      let board;
      while (shown.timeline.steps === steps && !shown.timeline.ended) {
        board = black(shown);
        lecture.next();
        frames(1000);
        if (lecture.said) beats.push(lecture.said.length);
      }
      const { step, state } = shown.timeline.snapshot;
      const isGamble = step?.decision.kind === "gamble";
      assert.deepEqual(beats, isGamble ? [1, 2] : [], `seed ${seed}, step ${steps + 1}`);
      if (isGamble) assert.equal(step.action.before, pairs(board));
      afterRestart += isGamble && state.restarts > snapshot.state.restarts;
    }
  }
  assert.ok(afterRestart > 0);
});

test("a crowd shares one count of steps until its last run ends, and follows the slider", () => {
  const { lane, frames } = frameLoop();
  const leader = player("n=6&seed=1&pick=any&white=none&max-steps=300", { lane: lane() });
  leader.setCrowd(40);
  const goTo = (step) => {
    leader.seek(step);
    frames(1000);
  };
  goTo(30);
  leader.hold(0.7);
  const alone = (maxSteps) =>
    Array.from({ length: 41 }, (_, index) =>
      solve({ n: 6, seed: 1 + index, pick: "any", white: "none", heat: "30:0.7", maxSteps }),
    );
  for (const step of [100, 50]) {
    goTo(step);
    assert.deepEqual(
      [leader.timeline.steps, [...leader.timeline.crowd.costs()]],
      [
        step,
        alone(step)
          .slice(1)
          .map((run) => run.conflicts),
      ],
    );
  }
  goTo(1e6);
  assert.deepEqual(
    [leader.timeline.ended, leader.timeline.steps],
    [true, Math.max(...alone(300).map((run) => run.steps))],
  );
});

test("the command gives the landscape's figures, and refuses what it cannot draw", () => {
  const { success, ...counts } = JSON.parse(cli("landscape --n 4 --move shift --format json").out);
  assert.deepEqual(
    [counts, success.toFixed(6)],
    [{ boards: 256, solutions: 2, minima: 0, plateaus: 16 }, "0.419320"],
  );
  assert.deepEqual(
    ["--n 9", "--n 7 --move shift --format svg"].map((args) => cli(`landscape ${args}`).code),
    [2, 2],
  );
});

test("the textbook's puzzle has its defaults, its words, and its squares as they are drawn", () => {
  const plain = solve({ seed: 1, white: "none", move: "shift", start: "random", pick: "any" });
  assert.deepEqual(solve({ seed: 1, formulation: "textbook" }), plain);
  assert.match(
    told(player(BOOK, { step: 1 }))[0],
    /^Moving the queen of column \d to row \d makes it better by 5/,
  );
  const options = { formulation: "textbook", blocked: "2:1" };
  assert.deepEqual([...solve({ ...options, n: 4, algorithm: "backtracking" }).black], [2, 0, 3, 1]);
  for (const text of ["2 4 1 3", ". . Q .\nQ . . .\n. . . Q\n. Q . .", "(2,1) (4,2) (1,3) (3,4)"]) {
    assert.deepEqual(check(text, options).boards[0].faults, [
      "Black's queen in column 1, row 2 is on a blocked square.",
    ]);
  }
  assert.match(
    cli("check --formulation textbook", "1 1 2 3").out,
    /column 1, row 1 and column 2, row 1 attack/,
  );
});

test("the textbook's spreadsheet reads back as the board that was written", () => {
  for (const white of ["none", "search"]) {
    const puzzle = `--formulation textbook --n 7 --white ${white} --blocked 1:2,1:3,1:4,1:5,1:6`;
    const { out } = cli(`solve ${puzzle} --seed 1 --format csv`);
    assert.match(out, /^column,/);
    assert.equal(cli(`check ${puzzle}`, out).code, 0, out);
  }
});
