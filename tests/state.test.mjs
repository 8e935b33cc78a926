// What you see is all there is: after any commands, the address brings the same run back, and the chips name its settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALGORITHMS, frameLoop, player, source } from "./support/source.mjs";

const SEQUENCES = Number(process.env.SEQUENCES ?? 2000);
const MOST_COMMANDS = 8;

/** A seeded source of random choices. */
function dice(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, among: (items) => items[below(items.length)] };
}

const LINKS = [
  "",
  "n=5",
  "n=6&algorithm=hill-climbing",
  "formulation=textbook",
  "n=7&algorithm=tabu",
  "n=6&algorithm=beam",
  "n=6&algorithm=genetic",
];
const LESSONS = ["minimum", "plateau", "restarts", "odd"];

/** Defaults, other values, and some that are refused. */
const TEXTS = {
  n: ["4", "5", "6", "8", "9", "x"],
  algorithm: ALGORITHMS,
  seed: ["1", "2", "3"],
  temperature: ["2", "0.3", "-1"],
  cooling: ["0.9", "95"],
  schedule: ["geometric", "linear"],
  choice: ["first", "steepest"],
  sideways: ["0", "3"],
  breeding: ["permutation", "textbook"],
  move: ["swap", "shift"],
  start: ["shuffle", "random", "greedy"],
  pick: ["attacked", "any"],
  restarts: ["unlimited", "0", "2"],
  white: ["symmetry", "search", "none"],
  "max-steps": ["30", "200"],
  blocked: ["1:2", "2:2,4:1", "9:9"],
};

const square = ({ plan }, { below }) => ({ row: below(plan.n), column: below(plan.n) });

const COMMANDS = {
  type(played, { among }) {
    const name = among(Object.keys(TEXTS));
    played.settings.type(name, among(TEXTS[name]));
  },
  removeChip({ plan, settings }, { among }) {
    const chip = among(source.unusualFields(plan));
    if (chip) settings.change(chip.name, undefined);
  },
  puzzle: ({ settings }, { among }) => settings.choosePuzzle(among(["each", "one", "textbook"])),
  defaults: ({ settings }) => settings.useDefaults(),
  leaveLesson({ settings }) {
    settings.leaveLesson();
    assert.equal(settings.lesson, undefined);
  },
  lessonRun(played, { among }) {
    const { lesson } = played.settings;
    if (!lesson) return;
    played.show([...among(lesson.runs), ["lesson", lesson.name]], false);
    assert.ok(played.settings.lessonRun >= 0);
  },
  reopen: (played) => played.reopen(),
  undoLoss: ({ settings }) => settings.loss && settings.replace(settings.loss.before),
  play(played, { below }, frames) {
    played.play();
    frames(1 + below(12));
  },
  pause: (played) => played.pause(),
  forwards: (played) => played.step(1),
  back: (played) => played.step(-1),
  scrub: (played, { below }) => played.scrub(below(Math.min(played.progress.length, 300) + 1)),
  hold: (played, { among }) => "temperature" in played.plan.algorithm && played.hold(among([0, 0.5, 3])),
  anneal: (played) => played.continueWith("annealing"),
  crowd: (played, { among }) => played.setCrowd(among([0, 3])),
  turn: (played) => played.takeTurn(),
  move: (played, random) => played.moveQueen(square(played, random)),
  block(played, random) {
    played.setBlocking(true);
    const { row, column } = square(played, random);
    if (played.mode.kind === "blocking")
      played.settings.change("blocked", played.timeline.run.toggled(row, column));
  },
  hideAndShow(played) {
    played.release();
    played.resume();
  },
};

const seen = ({ timeline }) => ({
  state: timeline.snapshot.state,
  board: [...timeline.run.columns("black")],
  crowd: [...(timeline.crowd?.costs() ?? [])],
  steps: timeline.steps,
  ended: timeline.ended,
});

/** The defaults as docs/reference.md has them. */
function defaults(given) {
  const isTextbook = given.formulation === "textbook";
  const shifts = (isTextbook && given.algorithm !== "beam") || given.algorithm === "min-conflicts";
  const move = shifts ? "shift" : "swap";
  const usualWhite = given.blocked ? "search" : "symmetry";
  return {
    temperature: "2",
    schedule: "geometric",
    choice: "first",
    sideways: "0",
    breeding: "permutation",
    move,
    start: (given.move ?? move) === "shift" ? "random" : "shuffle",
    pick: isTextbook ? "any" : "attacked",
    restarts: "unlimited",
    white: isTextbook ? "none" : usualWhite,
  };
}

function expectedChips(entries) {
  const given = Object.fromEntries(entries);
  const isInSentence = (name) =>
    ["n", "algorithm", "seed", "formulation", "lesson"].includes(name) || given[name] === "none";
  return Object.keys(given).filter((name) => !isInSentence(name) && given[name] !== defaults(given)[name]);
}

/** As the page opens it. */
function openAddress(address, { engines }, lane) {
  const entries = source.fromQuery(address.slice(1));
  const { options } = source.readOptions(entries, source.DEFAULTS, engines);
  const settings = new URLSearchParams(entries.filter(([name]) => !source.isOption(name)));
  return player(`${settings}`, { ...source.openingOf(options, true, false), lane });
}

function playSequence(seed, modes) {
  const random = dice(seed);
  const { lane, frames } = frameLoop();
  const settle = (one) => {
    while (one.playback.goal) frames(1);
  };
  const link =
    random.below(4) > 0 ? `${random.among(LINKS)}&seed=${seed}` : `lesson=${random.among(LESSONS)}`;
  const played = player(link, { lane: lane() });
  played.sight.set({ speed: 240 });
  const names = Array.from({ length: 1 + random.below(MOST_COMMANDS) }, () =>
    random.among(Object.keys(COMMANDS)),
  );
  for (const name of names) {
    COMMANDS[name](played, random, frames);
    if (!played.playback.playing) settle(played);
  }
  if (played.progress.isGoing) played.pause();
  settle(played);

  const { entries } = played.settings;
  const address = source.toHash(source.linkTo(entries, source.withPlayer(source.DEFAULTS, played)));
  const story = `${link}: ${names.join(", ")} → ${address}`;
  const opened = openAddress(address, played.environment, lane());
  modes.add(played.mode.kind);
  assert.deepEqual([opened.standing, opened.playback.playing], [played.standing, false], story);
  assert.deepEqual(
    source
      .unusualFields(played.plan)
      .map(({ name }) => name)
      .sort(),
    expectedChips(entries).sort(),
    story,
  );
  for (let more = 0; more < 4; more++) {
    assert.deepEqual(seen(opened), seen(played), story);
    for (const one of [played, opened]) {
      one.seek(one.timeline.steps + 1);
      settle(one);
    }
  }
  played.release();
  opened.release();
}

test("after thousands of random sequences of commands, the address and the chips say all", (t) => {
  // A clock that goes a millisecond with each look makes the frames the same on every machine.
  let now = 0;
  const { now: real } = performance;
  performance.now = () => now++;
  t.after(() => {
    performance.now = real;
  });
  const modes = new Set();
  for (let seed = 0; seed < SEQUENCES; seed++) playSequence(seed, modes);
  assert.deepEqual([...modes].sort(), ["blocking", "run", "turn"]);
});
