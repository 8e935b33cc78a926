// The landscape's dots, frame by frame, and what is said of a plateau and of a run that goes on past a solution.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "../www/dist/queens2n.mjs";
import { neighbours, pairs } from "./support/recount.mjs";
import { player, source, told } from "./support/source.mjs";

await init();

const SIZES = { swap: [4, 5, 6, 7, 8], shift: [4, 5, 6] };
const RUNS = 60;
/** In pixels. */
const ROUNDING = 0.01;

function stage(n, move, runs, [width, height]) {
  const { timeline, environment } = player(`n=${n}`);
  const landscape = new timeline.engine.Landscape(Object.entries({ n: `${n}`, move }));
  while (!landscape.advance());
  const picture = landscape.picture(width, height, landscape.messages().map(environment.words.say));
  return { landscape, picture, swarm: new source.Swarm(picture, source.pitchFor(picture, runs)) };
}

/** Each run's board after a step, with its place and its recounted cost. */
function lookAt(crowd, step, landscape, n) {
  while (!crowd.advance_to(step, 100_000));
  const boards = crowd.boards();
  const cost = (run) => pairs([...boards.subarray(n * run, n * run + n)]);
  return Array.from(landscape.places(boards), (x, run) => ({ x, cost: cost(run) }));
}

function crowdOf(link, runs) {
  const { timeline, plan } = player(`seed=1&${link}`);
  return new timeline.engine.Crowd(plan.settings, runs);
}

/** How far down the ground is at a place. */
function groundAt({ outline }, x) {
  const after = outline.findIndex(([across]) => across > x);
  const [[left, from], [right, to]] = outline.slice(after - 1);
  return from + ((to - from) * (x - left)) / (right - left);
}

const bandOf = ({ levels }, cost) => levels[Math.min(cost, levels.length - 1)];

for (const [move, sizes] of Object.entries(SIZES)) {
  test(`no dot passes through rock, or goes higher than its run has been: ${move}`, () => {
    let crossings = 0;
    for (const n of sizes) {
      const { landscape, picture, swarm } = stage(n, move, RUNS, n % 2 ? [300, 240] : [640, 360]);
      const crowd = crowdOf(`n=${n}&move=${move}&until=steps&temperature=1&cooling=0.99`, RUNS);
      let places = lookAt(crowd, 0, landscape, n);
      let step = 0;
      swarm.aim(places);
      for (const stride of [1, 1, 2, 5, 10, 20, 40, 40, 80, 1, 200]) {
        const highest = places.map(({ cost }) => cost);
        const before = places;
        for (const end = step + stride; step < end; ) {
          places = lookAt(crowd, ++step, landscape, n);
          for (const [run, { cost }] of places.entries()) highest[run] = Math.max(highest[run], cost);
        }
        swarm.aim(places);
        while (swarm.isMoving) {
          swarm.advance(1 / 60);
          for (const [run, { x, y }] of swarm.dots.entries()) {
            const where = `N = ${n}, step ${step}, run ${run}`;
            assert.ok(y <= groundAt(picture, x) + ROUNDING, `in rock: ${where}`);
            assert.ok(y >= bandOf(picture, highest[run]).top - ROUNDING, `too high: ${where}`);
            crossings += y < bandOf(picture, Math.max(before[run].cost, places[run].cost)).top;
          }
        }
      }
    }
    assert.ok(crossings > 0, "some dot has had to go over a ridge");
  });
}

test("a dot at rest is within half a unit of its cost, however large its pile", () => {
  for (const runs of [200, 1000]) {
    const { landscape, picture, swarm } = stage(6, "swap", runs, [290, 250]);
    const places = lookAt(crowdOf("n=6&until=steps&temperature=0.3&cooling=1", runs), 1000, landscape, 6);
    swarm.aim(places);
    for (const [run, { y, isSolved }] of swarm.dots.entries()) {
      const { top, bottom } = bandOf(picture, places[run].cost);
      assert.ok(top <= y && y <= bottom);
      assert.equal(isSolved, places[run].cost === 0);
    }
    assert.equal(new Set(swarm.dots.map(({ x, y }) => `${x} ${y}`)).size, runs);
  }
});

test("on a phone, no two of 200 piled dots touch, so that they can be counted", () => {
  const { landscape, swarm } = stage(6, "swap", 200, [290, 250]);
  const places = lookAt(crowdOf("n=6&until=steps&temperature=0.3&cooling=1", 200), 1000, landscape, 6);
  swarm.aim(places);
  const piled = swarm.dots.filter((_, run) => places[run].cost < 2);
  const gaps = piled.flatMap((one, index) =>
    piled.slice(0, index).map(({ x, y }) => Math.hypot(x - one.x, y - one.y)),
  );
  assert.ok(piled.length > 150 && Math.min(...gaps) > swarm.pitch - ROUNDING);
});

function hasWayDown(start, move) {
  const plateau = new Map([[`${start}`, start]]);
  for (const own of plateau.values()) {
    for (const { board } of neighbours(own, move)) {
      if (pairs(board) < pairs(start)) return true;
      if (pairs(board) === pairs(start)) plateau.set(`${board}`, board);
    }
  }
  return false;
}

test("sideways moves are advised just where the plateau has a way down", () => {
  const met = new Set();
  for (const [n, move] of [
    [6, "swap"],
    [6, "shift"],
    [8, "swap"],
  ]) {
    for (let seed = 1; seed <= 25; seed++) {
      const climb = `algorithm=hill-climbing&choice=steepest&restarts=0&white=none&n=${n}&move=${move}&seed=${seed}`;
      const { timeline, environment } = player(climb, { step: 100 });
      if ((timeline.snapshot.deadEnd?.kind ?? "minimum") === "minimum") continue;
      const helps = hasWayDown([...timeline.run.columns("black")], move);
      const said = environment.words.say(timeline.run.ending());
      const claims = [/Allow more sideways/.test(said), !/flat local minimum/.test(said)];
      assert.deepEqual(
        [...claims, timeline.snapshot.deadEnd.kind === "plateau"],
        [helps, helps, helps],
        climb,
      );
      met.add(helps);
    }
  }
  assert.equal(met.size, 2);
});

test("a run that goes on past a solution says so there, and is judged by its last board", () => {
  const link = "n=6&seed=1&until=steps&temperature=1&cooling=1";
  const settings = { n: 6, seed: 1, temperature: 1, cooling: 1 };
  const first = solve({ ...settings, pick: "any", white: "none" }).steps;
  const passing = player(link, { step: first });
  assert.equal(pairs([...passing.timeline.run.columns("black")]), 0);
  assert.match(told(passing).join(" "), /a solution, but the run goes on/);
  assert.equal(solve({ ...settings, until: "steps", maxSteps: first }).status, "solved");

  const { timeline, plan, environment } = player(link, { step: 5000 });
  assert.ok(pairs([...timeline.run.columns("black")]) > 0);
  assert.match(
    environment.words.say(timeline.run.ending()),
    /after 1,000 steps, its last board is not a solution/,
  );
  const code = source.pseudocode(plan, timeline.snapshot).lines.map(({ key }) => environment.words.t(key));
  assert.doesNotMatch(code.join("\n"), /no conflict|long been below/);
});

test("it refuses a second colour, and a pick of attacked queens", () => {
  for (const other of [{ white: "symmetry" }, { white: "search" }, { pick: "attacked" }])
    assert.throws(() => solve({ until: "steps", ...other }), RegExp(`Leave ${Object.keys(other)} out`));
  assert.throws(() => solve({ until: "steps", algorithm: "tabu" }), /does not use until/);
  assert.equal(solve({ until: "steps", n: 1 }).status, "solved");
});

test("nor does a dot pass through rock when it is sent on in the middle of a flight", () => {
  const { landscape, picture, swarm } = stage(6, "swap", RUNS, [640, 360]);
  const crowd = crowdOf("n=6&until=steps&temperature=1&cooling=0.99", RUNS);
  for (let step = 0; step < 300; step += 3) {
    swarm.aim(lookAt(crowd, step, landscape, 6));
    for (let frame = 0; frame < 4; frame++) {
      swarm.advance(1 / 60);
      assert.ok(
        swarm.dots.every(({ x, y }) => y <= groundAt(picture, x) + ROUNDING),
        `step ${step}`,
      );
    }
  }
});
