// The player and the scheduler, in Node.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "../www/dist/queens2n.mjs";
import { frameLoop, player, source, told } from "./support/source.mjs";

await init();

const settingsOf = ({ settings: { entries } }) => `${new URLSearchParams(entries)}`.replaceAll("%3A", ":");
const black = ({ timeline }) => timeline.run.columns("black");

function playing(link, speed, loop = frameLoop()) {
  const played = player(link, { lane: loop.lane() });
  const events = [];
  played.subscribe((event) => events.push(event));
  played.sight.set({ speed });
  played.play();
  return { played, events, ...loop };
}

test("it plays at its speed to the end of the same run, reports that once, and then rests", () => {
  const { played, events, frames } = playing("n=8&seed=1", 30);
  frames(61);
  assert.ok(Math.abs(played.timeline.steps - 30) <= 1);
  assert.ok(frames(10_000) < 1000);
  assert.deepEqual(black(played), solve({ n: 8, seed: 1 }).black);
  assert.equal(events.filter((event) => event === "ended").length, 1);
});

test("steps and seeks are done by the time that they return, in both directions", () => {
  const stepper = player("n=12&seed=3");
  for (const [command, maxSteps] of [
    [() => stepper.step(1), 1],
    [() => stepper.seek(40), 40],
    [() => stepper.step(-1), 39],
    [() => stepper.seek(0), 0],
    [() => stepper.step(-1), 0],
  ]) {
    command();
    assert.deepEqual(
      [stepper.timeline.steps, black(stepper)],
      [maxSteps, solve({ n: 12, seed: 3, maxSteps }).black],
    );
  }
});

test("a restart at the very last step can be looked at, and left again", () => {
  const { played, frames } = playing("n=8&algorithm=hill-climbing&seed=36", "max");
  frames(100);
  const { steps, snapshot } = played.timeline;
  assert.equal(snapshot.lastSetback.step, steps);
  played.seek(steps);
  assert.match(told(played).join(" "), /^Stuck on a plateau/);
  played.step(1);
  assert.match(told(played).join(" "), /new board\. This board is a solution as it stands/);
});

test("refused input pauses the old run, and is kept for its field until other input is taken", () => {
  const { played, frames } = playing("n=30&seed=1", 60);
  frames(10);
  played.settings.type("cooling", "95");
  const { steps } = played.timeline;
  frames(10);
  assert.deepEqual([played.settings.refusalOf("cooling").text, played.timeline.steps], ["95", steps]);
  played.settings.type("cooling", "0.95");
  assert.deepEqual([played.settings.refusals, played.playback.playing], [[], true]);
});

test("a refused text outlasts a change elsewhere, and is taken as soon as it fits", () => {
  const { settings } = player("n=8&algorithm=backtracking&seed=1");
  settings.type("n", "100");
  settings.change("white", "none");
  assert.deepEqual([settings.refusalOf("n").text, settings.plan.white], ["100", "none"]);
  settings.change("algorithm", "tabu");
  assert.deepEqual([settings.refusals, settings.plan.n], [[], 100]);
});

test("a link with one bad value keeps the good ones, and does not play", () => {
  const { plan, settings, playback } = player("n=12&seed=5&cooling=95", { play: true });
  assert.deepEqual(
    [plan.n, plan.seed, settings.refusalOf().message.setting, playback.playing],
    [12, "5", "cooling", false],
  );
});

test("a task that throws is dropped, and the others go on", (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const { played, lane, frames } = playing("n=100&seed=1", 60);
  lane().wake({ show: () => assert.fail("broken") });
  frames(20);
  assert.deepEqual([played.timeline.steps > 10, logged.mock.callCount()], [true, 1]);
});

test("a message names settings and algorithms by their labels, in the reader's language", () => {
  for (const [link, name, text, expected] of [
    ["n=8", "cooling", "95", /^降温系数/],
    ["n=8", "max-steps", "x", /^最多步数/],
    ["algorithm=backtracking", "n", "65", /回溯法/],
    ["algorithm=tabu", "cooling", "0.9", /禁忌搜索.*降温系数/],
  ]) {
    const refuser = player(link, { language: "zh" });
    refuser.settings.change(name, text);
    const said = refuser.environment.words.say(refuser.settings.refusalOf().message);
    assert.match(said, expected);
    assert.doesNotMatch(said.replace("unlimited", ""), /[a-z]{3}/);
  }
});

test("every choice that is on offer is taken, and every other is refused", () => {
  for (const link of [
    "n=8",
    "n=4&algorithm=min-conflicts&start=1,1,2,3",
    "n=6&blocked=1:1",
    "n=700",
    "n=8&algorithm=formula",
    "n=3000&algorithm=min-conflicts",
  ]) {
    for (const { name, choices } of player(link).plan.fields) {
      for (const { name: choice, obstacle } of choices) {
        const chooser = player(link);
        chooser.settings.change(name, choice);
        assert.equal(chooser.settings.refusals.length > 0, Boolean(obstacle), `${link}: ${name}=${choice}`);
        chooser.release();
      }
    }
  }
});

test("two refused fields each keep their text, and only a refused link holds the address", () => {
  const { settings } = player("n=8&seed=1");
  settings.type("cooling", "95");
  settings.type("restarts", "x");
  settings.change("seed", "2");
  assert.deepEqual(
    [settings.refusals.map(({ text }) => text), settings.isLinkRefused, settings.plan.seed],
    [["95", "x"], false, "2"],
  );
  const linked = player("n=8&cooling=95").settings;
  assert.ok(linked.isLinkRefused);
  linked.dismiss(linked.refusalOf());
  assert.deepEqual([linked.refusals, linked.isLinkRefused], [[], false]);
});

test("a lesson's settings go with it, and the reader's own stay", () => {
  const pupil = player("lesson=minimum");
  assert.ok(pupil.sight.display.costs);
  pupil.settings.change("max-steps", "99");
  assert.match(settingsOf(pupil), /white=none/);
  pupil.settings.change("n", "25");
  assert.equal(settingsOf(pupil), "n=25&algorithm=hill-climbing&seed=35&max-steps=99");
});

test("they go too after annealing has taken over, by a new N or by the defaults", () => {
  for (const leave of [
    ({ settings }) => settings.change("n", "25"),
    ({ settings }) => settings.useDefaults(),
  ]) {
    const pupil = player("lesson=minimum", { step: 9 });
    pupil.continueWith("annealing");
    assert.match(settingsOf(pupil), /move=shift.*lesson=minimum/);
    leave(pupil);
    assert.match(settingsOf(pupil), /^n=\d+&algorithm=annealing&seed=35$/);
  }
});

test("a lesson lasts through its offers, and knows which of its runs is on", () => {
  const { settings } = player("lesson=plateau");
  const runs = [settings.lessonRun];
  for (const [name, text] of [
    ["sideways", "100"],
    ["seed", "1"],
  ]) {
    settings.change(name, text);
    runs.push(settings.lessonRun);
  }
  assert.deepEqual([settings.lesson.name, runs], ["plateau", [0, 1, -1]]);
});

test("blocked squares that a new N takes away are named, and can be brought back", () => {
  const blocker = player("n=8&seed=1&blocked=8:8");
  blocker.settings.change("n", "6");
  assert.deepEqual(blocker.settings.loss.names, ["blocked"]);
  blocker.settings.replace(blocker.settings.loss.before);
  assert.deepEqual(
    [settingsOf(blocker), blocker.settings.loss],
    ["n=8&algorithm=annealing&seed=1&blocked=8:8", undefined],
  );
});

test("the defaults keep the blocked squares", () => {
  const blocker = player("n=6&seed=1&blocked=1:2&cooling=0.5");
  blocker.settings.useDefaults();
  assert.equal(settingsOf(blocker), "n=6&algorithm=annealing&seed=1&blocked=1:2");
});

test("a released run comes back where it was", () => {
  const sleeper = player("n=20&seed=3", { step: 30 });
  sleeper.release();
  assert.equal(sleeper.timeline, undefined);
  sleeper.resume();
  assert.equal(sleeper.timeline.steps, 30);
});

test("all tasks share one frame's time, and none goes without a turn", (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const { lane, frames } = frameLoop();
  const turns = Array(30).fill(0);
  for (const index of turns.keys()) {
    const work = () => {
      turns[index]++;
      now++;
      return true;
    };
    lane().wake({ work, show: () => true });
  }
  frames(30);
  assert.deepEqual([now, new Set(turns)], [30 * 11, new Set([11])]);
});

test("a closed lane rests, and goes on when it is opened", () => {
  const loop = frameLoop();
  const seen = playing("n=100&seed=1", 60, loop).played;
  const unseen = playing("n=100&seed=1", 60, loop).played;
  unseen.lane.setOpen(false);
  loop.frames(20);
  assert.deepEqual([seen.timeline.steps > 10, unseen.timeline.steps], [true, 0]);
  unseen.lane.setOpen(true);
  loop.frames(20);
  assert.ok(unseen.timeline.steps > 10);
});

test("a temperature never shows as a power of ten", () => {
  const { temperature } = new source.Words("en");
  assert.deepEqual([2e-30, 0, 0.0625, 1.98765, 1234.5].map(temperature), [
    "≈\u00a00",
    "0",
    "0.063",
    "1.988",
    "1,235",
  ]);
});

test("a lesson can be left with a board of the reader's own, and says what that cost", () => {
  const pupil = player("lesson=minimum", { turn: true });
  pupil.moveQueen({ row: 0, column: pupil.timeline.run.column(1) });
  const { settings } = pupil;
  settings.leaveLesson();
  assert.deepEqual([settings.lesson, settings.refusals, settings.loss.names], [undefined, [], ["start"]]);
});
