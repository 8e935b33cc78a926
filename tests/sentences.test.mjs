// What the page says of a step is true: each sentence is held to a recount of the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLAIMS } from "./support/claims.mjs";
import { cost, pairs } from "./support/recount.mjs";
import { ALGORITHMS, player, source, told } from "./support/source.mjs";

const BLOCKED = "blocked=1:2,3:3,5:1,6:6&white=none";
const SETTINGS = {
  annealing: [
    "",
    "move=shift&pick=any",
    "cooling=0.5",
    "temperature=0.05",
    "temperature=0",
    "schedule=linear&cooling=0.95",
    "schedule=logarithmic",
    "heat=3:0.5,40:0,60:4",
    "start=greedy&white=search",
    BLOCKED,
  ],
  "hill-climbing": [
    "",
    "sideways=3",
    "sideways=100&pick=any",
    "move=shift&sideways=2",
    "choice=steepest",
    "choice=steepest&move=shift&start=random&sideways=5",
    "choice=stochastic&sideways=1",
    BLOCKED,
  ],
  "min-conflicts": ["", "move=swap", "start=greedy", BLOCKED],
  tabu: ["", "move=shift&tenure=3", "tenure=60", `tenure=30&${BLOCKED}`],
  beam: ["", "width=1", `width=2&${BLOCKED}`, "move=shift", `move=shift&width=3&${BLOCKED}`],
  genetic: [
    "",
    "population=4&mutation=0.1",
    `population=6&${BLOCKED}`,
    "breeding=textbook&white=none",
    `breeding=textbook&mutation=1&${BLOCKED}`,
  ],
  backtracking: ["", "ordering=mrv", BLOCKED, `ordering=mrv&${BLOCKED}`],
  "greedy-repair": ["", "white=none", "white=search"],
  formula: ["", "white=none"],
};
const SIZES = [6, 7, 8, 9, 12, 21];
const MOST_STEPS_A_RUN = 160;
const FEWEST_STEPS = 2000;

test("every algorithm has settings here", () => {
  assert.deepEqual(Object.keys(SETTINGS).sort(), ALGORITHMS.toSorted());
});

/** The blocked squares of a link, as the core has them: with a queen in each row. */
function blockedIn(link) {
  return [...(new URLSearchParams(link).get("blocked") ?? "").matchAll(/(\d+):(\d+)/g)].map(
    ([, row, column]) =>
      link.includes("formulation=textbook")
        ? { row: column - 1, column: row - 1 }
        : { row: row - 1, column: column - 1 },
  );
}

const black = ({ timeline, plan }) =>
  Array.from(timeline.run.columns("black"), (column) => (column < plan.n ? column : undefined));
const figures = (groups = {}) =>
  Object.fromEntries(
    Object.entries(groups).map(([name, text]) => [name, /^[\d.]+$/.test(text) ? Number(text) : text]),
  );
const withoutGrouping = (sentence) => sentence.replace(/(?<=\d),(?=\d{3})/g, "");
const used = new Set();

function recount(scene, sentences) {
  for (const sentence of sentences) {
    const claim = CLAIMS.find(([pattern]) => pattern.test(sentence));
    assert.ok(claim, `no recount for: ${sentence}`);
    claim[1](scene, figures(sentence.match(claim[0]).groups));
    used.add(claim);
  }
  // A board never changes without a word.
  if (scene.from && !scene.newBoard && scene.snapshot.state.status !== "impossible")
    assert.deepEqual(scene.from, scene.previous);
  if (scene.snapshot.searching === "black") assert.equal(scene.snapshot.state.conflicts, pairs(scene.board));
  const { memory, made, before, after } = scene;
  if (scene.newBoard) memory.misses = 0;
  if (made) memory.sideways = after === before ? memory.sideways + 1 : 0;
  memory.misses = made ? 0 : memory.misses + 1;
}

/** Steps through black's search, and returns the number of steps. */
function walk(link) {
  const walker = player(link);
  const memory = { left: new Map(), lowest: Infinity, sideways: 0, misses: 0 };
  const { timeline, environment } = walker;
  const plan = { ...walker.plan, blocked: blockedIn(link) };
  let previous = black(walker);
  let earlier = timeline.snapshot.state;
  let best = Infinity;
  for (;;) {
    const { snapshot, steps } = timeline;
    const { state, temperature } = snapshot;
    const board = black(walker);
    const sentences = told(walker).map(withoutGrouping);
    if (state.best !== undefined && snapshot.searching === "black") {
      const afterCollision = earlier.restarts < state.restarts && pairs(previous) === 0;
      best = Math.min(afterCollision ? Infinity : best, cost(board, plan.blocked));
      // A board that a restart lays out counts too, and the next step may leave it at once.
      assert.ok(
        state.restarts > earlier.restarts ? state.best <= best : state.best === best,
        `${link}&step=${steps}`,
      );
      best = state.best;
    }
    const inWhite = snapshot.searching === "white";
    const scene = {
      ...{ plan, snapshot, steps, board, previous, memory, from: board },
      restarted: state.restarts > earlier.restarts,
      evaluations: state.evaluations - earlier.evaluations,
      temperatureBefore: earlier.temperature,
      temperatureShown:
        temperature === undefined ? undefined : Number(environment.words.temperature(temperature)),
    };
    try {
      // White's board cannot be seen from outside, so the walk ends where white's search begins.
      recount(scene, inWhite ? sentences.filter((sentence) => !/forbidden/.test(sentence)) : sentences);
      assert.equal(
        source.pseudocode(plan, snapshot).lines.filter(({ current }) => current).length > 0,
        !timeline.ended || Boolean(snapshot.step) || state.status === "solved",
      );
    } catch (error) {
      throw new Error(`${link}&step=${steps}: ${sentences.join(" ")}`, { cause: error });
    }
    if (timeline.ended || inWhite || steps >= MOST_STEPS_A_RUN) break;
    previous = board;
    earlier = state;
    do walker.seek(steps + 1);
    while (walker.playback.goal);
  }
  walker.release();
  return timeline.steps;
}

for (const [algorithm, variants] of Object.entries(SETTINGS)) {
  test(`thousands of steps of ${algorithm} are as they are told`, () => {
    for (let [seed, steps] = [0, 0]; steps < FEWEST_STEPS || seed < 3 * SIZES.length; seed++) {
      for (const more of variants)
        steps += walk(`n=${SIZES[seed % SIZES.length]}&algorithm=${algorithm}&seed=${seed}&${more}`);
    }
  });
}

test("those walks, and one for a rare plateau, meet every kind of sentence", () => {
  walk("n=8&seed=243&algorithm=hill-climbing&sideways=100&white=none");
  assert.deepEqual(
    CLAIMS.filter((claim) => !used.has(claim)).map(([pattern]) => `${pattern}`),
    [],
  );
});

test("steps that are easily told wrongly", () => {
  for (const [link, step, expected] of [
    [
      "n=8&algorithm=hill-climbing&seed=21",
      81,
      /^Stuck on a plateau: none of the 28 neighbours is better, but \d+ (is|are) as good/,
    ],
    ["n=8&algorithm=greedy-repair&seed=1", 10, /from 2 attacking pairs to 5/],
    ["n=8&algorithm=greedy-repair&seed=1", 7, /the last 2 rows took the columns left over/],
    ["lesson=cold", 1, /−\d\/1\.5\)|no worse/],
    ["n=9&seed=6", 52, /= 56\.\d+%\. A random number, 56\.\d+%, is lower/],
    ["n=9&algorithm=backtracking", 42, /collided .* 4 queens are taken back/],
    ["n=9&seed=6", 41, /^It has started again from a new board, at its first temperature of 2\./],
    [
      "n=8&temperature=0.05&seed=2",
      89,
      /^It has started again from a new board, at its first temperature of 0\.05\./,
    ],
    ["n=8&seed=2&white=search", 73, /from 1 attacking pair to 0.* the search for white has begun/],
    ["n=8&seed=1", 188, /^Swapping rows \d and \d makes it better .* to 0\./],
    ["n=8&seed=1&cooling=0.001", 15, /^(?!.*\de[−-])/],
  ]) {
    assert.match(told(player(link, { step })).join(" "), expected, `${link}&step=${step}`);
  }
});

test("in white's search, a move's costs agree with the counters", () => {
  let checked = 0;
  for (let seed = 0; seed < 20; seed++) {
    const walker = player(`n=8&seed=${seed}&white=search`);
    while (!walker.timeline.ended) {
      walker.step(1);
      const { searching, state, trespassers, after } = walker.timeline.snapshot;
      const [, would, before, now] =
        told(walker)
          .join(" ")
          .match(/(would )?makes? it \w+ by \d+: from (\d+) conflicts? to (\d+)/) ?? [];
      if (searching === "black" || after.length > 0 || !now) continue;
      assert.equal(Number(would ? before : now), state.conflicts + trespassers);
      checked++;
    }
  }
  assert.ok(checked > 500);
});

test("the pseudocode is that of the settings in force, with every line in both languages", () => {
  const code = (link, language) => {
    const { plan, timeline, environment } = player(link, { language });
    const { lines, note } = source.pseudocode(plan, timeline.snapshot);
    return [...lines.map(({ key }) => key), ...(note ? [note] : [])]
      .map((key) => environment.words.t(key))
      .join("\n");
  };
  for (const [link, has, lacks] of [
    ["n=8", /those in conflict[\s\S]*swap its column[\s\S]*T × cooling[\s\S]*mirrored/, /4,096/],
    [
      "n=9&pick=any&move=shift&schedule=linear",
      /of them all[\s\S]*other column[\s\S]*T − T₀[\s\S]*half a turn/,
      /in conflict/,
    ],
    ["n=5000&white=none", /Above 4,096 rows/, /white/],
    ["n=5000&pick=any", /of them all/, /4,096/],
    ["algorithm=hill-climbing", /last look/, /sideways/],
    ["algorithm=hill-climbing&choice=steepest&sideways=3", /the best[\s\S]*sideways/, /last look/],
    ["algorithm=greedy-repair&n=5000", /window[\s\S]*one evaluation/, /shuffled/],
    ["algorithm=genetic", /linear order crossover/, /tabu/],
    [
      "algorithm=genetic&breeding=textbook",
      /in proportion to its fitness[\s\S]*random cut/,
      /restart|best two/,
    ],
    ["algorithm=beam&move=shift", /every move of a queen along its row/, /swap|shuffled/],
  ]) {
    assert.match(code(link, "en"), has);
    assert.doesNotMatch(code(link, "en"), lacks);
  }
  for (const [algorithm, variants] of Object.entries(SETTINGS)) {
    for (const more of variants) assert.doesNotMatch(code(`algorithm=${algorithm}&${more}`, "zh"), /code\./);
  }
});
