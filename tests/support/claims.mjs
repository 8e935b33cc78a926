// Each English sentence about a step, with the recount that has to bear it out.
//
// A check gets the scene and the sentence's figures. In the scene, `board` is black as it stands,
// `from` is the board that the step began on, and `previous` is the board at the step before.

import assert from "node:assert/strict";
import * as count from "./recount.mjs";

const { equal, deepEqual, ok } = assert;

const costOf = ({ plan }, board) => count.cost(board, plan.blocked);
const options = (scene, board = scene.from) =>
  count
    .neighbours(board, scene.plan.walk.moves)
    .map((move) => ({ ...move, cost: costOf(scene, move.board) }));
const least = (moves) => Math.min(...moves.map(({ cost }) => cost));
const inConflict = ({ plan, from }, row) => !count.isSafe(from, plan.blocked, row, from[row]);
const placed = (board) => board.filter((column) => column !== undefined).length;
const noneBetter = (scene) => ok(least(options(scene, scene.board)) >= costOf(scene, scene.board));
const blackSolved = (scene) =>
  deepEqual([placed(scene.board), costOf(scene, scene.board)], [scene.plan.n, 0]);
const nothingToRecount = () => {};

function move(scene, { swap, row, other, column, would, effect = "same", by, unit, before, after = before }) {
  const { board, previous, plan } = scene;
  if (would) scene.from = board;
  else if (swap) scene.from = count.swapped(board, row - 1, other - 1);
  // After a restart, the sentence alone does not say where a shifted queen came from.
  else if (!scene.newBoard) scene.from = board.with(row - 1, previous[row - 1]);
  else {
    const origins = [...board.keys()].map((origin) => board.with(row - 1, origin));
    scene.from = origins.find((origin) => origin[row - 1] === scene.snapshot.step.action.hops[0].from.column);
  }
  scene.to = swap ? count.swapped(scene.from, row - 1, other - 1) : scene.from.with(row - 1, column - 1);
  Object.assign(scene, { made: !would, before, after, rows: swap ? [row - 1, other - 1] : [row - 1] });
  if (!would) deepEqual(scene.to, board);
  deepEqual([costOf(scene, scene.from), costOf(scene, scene.to)], [before, after]);
  equal({ worse: by, better: -by, same: 0 }[effect], after - before);
  equal(unit.startsWith("conflict"), plan.blocked.length > 0);
}

function survey(scene, { all, level = 0 }) {
  const moves = options(scene, scene.board);
  const now = costOf(scene, scene.board);
  scene.from = scene.board;
  noneBetter(scene);
  deepEqual([moves.length, moves.filter(({ cost }) => cost === now).length], [all, level]);
  return moves.filter(({ cost }) => cost === now);
}

function chance(scene, { delta, temperature, percent, less }) {
  equal(delta, scene.after - scene.before);
  equal(temperature, scene.temperatureShown);
  if (!scene.newBoard && !scene.reheated)
    ok(Math.abs(temperature - scene.temperatureBefore) <= 0.00051 * Math.max(temperature, 1));
  const recounted = 100 * Math.exp(-delta / temperature);
  ok(less ? recounted < percent : Math.abs(recounted - percent) <= 0.08, `${recounted}`);
  scene.chance = less ? 0 : percent;
}

function place(scene, row, column) {
  equal(scene.board[row - 1], column - 1);
  scene.from = scene.board.with(row - 1, undefined);
  const safe = count.safeColumns(scene.from, scene.plan.blocked, row - 1);
  ok(safe.includes(column - 1));
  return safe;
}

/** The tabu list is rebuilt from the moves that the sentences have told of. */
function tabuOptions(scene) {
  const { memory, plan, steps, from } = scene;
  const barred = ({ rows, board }) =>
    rows.some((row) => steps - memory.left.get(`${row}:${board[row]}`) <= plan.algorithm.tenure);
  const moves = options(scene).map((move) => ({ ...move, tabu: barred(move) }));
  const lowest = Math.min(memory.lowest, costOf(scene, from));
  const wasTabu = scene.made && barred({ rows: scene.rows, board: scene.to });
  for (const row of scene.made ? scene.rows : []) memory.left.set(`${row}:${from[row]}`, steps);
  memory.lowest = Math.min(lowest, costOf(scene, scene.board));
  return { allowed: moves.filter(({ tabu, cost }) => !tabu || cost < lowest), lowest, wasTabu };
}

function bestNotTabu(scene) {
  const { allowed, wasTabu } = tabuOptions(scene);
  deepEqual([wasTabu, least(allowed)], [false, scene.after]);
}

function generation(scene, { before, after }) {
  scene.from = undefined;
  equal(after, costOf(scene, scene.board));
  if (!scene.newBoard) equal(before, costOf(scene, scene.previous));
}

function restart(scene, { temperature }) {
  scene.newBoard = true;
  Object.assign(scene.memory, { left: new Map(), lowest: Infinity, sideways: 0 });
  if (temperature !== undefined) equal(temperature, scene.plan.algorithm.temperature);
  ok(scene.restarted);
}

const MOVE =
  /^(?:(?<swap>Swapping) rows (?<row>\d+) and (?<other>\d+)|Moving the queen of row (?<shifted>\d+) to column (?<column>\d+)) (?<would>would )?(?:makes? it (?<effect>worse|better) by (?<by>\d+): from|keeps? it at) (?<before>\d+) (?<unit>[a-z ]+?)(?: to (?<after>\d+))?\.$/;

export const CLAIMS = [
  [MOVE, (scene, said) => move(scene, { ...said, row: said.row ?? said.shifted })],
  [/^It is no worse, so it is accepted/, ({ made, before, after }) => ok(made && after <= before)],
  [
    /^At this temperature, its chance(?: is|,) e\^\(−(?<delta>\d+)\/(?<temperature>[\d.]+)\)(?: =|, is (?<less>less) than) (?<percent>[\d.]+)%\.$/,
    chance,
  ],
  [
    /^A random number, (?<draw>[\d.]+)%, is lower, so it is accepted/,
    (scene, { draw }) => ok(scene.made && draw < scene.chance),
  ],
  [
    /^A random number, (?<draw>[\d.]+)%, is higher, so it is rejected/,
    (scene, { draw }) => ok(!scene.made && draw > scene.chance),
  ],
  [
    /^At a temperature of 0, .* rejected/,
    (scene) => ok(!scene.made && scene.after > scene.before && scene.temperatureShown === 0),
  ],
  [
    /^At a temperature of almost 0, .* rejected/,
    (scene) => ok(!scene.made && scene.snapshot.temperature < 0.001),
  ],

  [
    /^It is better, so it is accepted\. First-choice/,
    ({ plan, made, before, after }) => ok(plan.algorithm.choice === "first" && made && after < before),
  ],
  [
    /^It is no better, so it is rejected\. First-choice/,
    ({ plan, made, before, after }) => ok(plan.algorithm.choice === "first" && !made && after >= before),
  ],
  [/This kind is called first choice/, ({ plan }) => equal(plan.algorithm.choice, "first")],
  [
    /^It is accepted as sideways move (?<number>\d+) of at most (?<limit>\d+) in a row/,
    (scene, { number, limit }) => {
      deepEqual(
        [scene.after, number, limit],
        [scene.before, scene.memory.sideways + 1, scene.plan.algorithm.sideways],
      );
      ok(scene.made && number <= limit);
    },
  ],
  [
    /^Of (?<all>\d+) neighbours, it is (?<among>among )?the best/,
    (scene, { all, among }) => {
      const moves = options(scene);
      deepEqual([moves.length, least(moves)], [all, scene.after]);
      equal(moves.filter(({ cost }) => cost === scene.after).length > 1, Boolean(among));
    },
  ],
  [
    /^Of (?<all>\d+) neighbours, (?<better>\d+) (?:is|are) better/,
    (scene, { better, all }) => {
      const moves = options(scene);
      deepEqual([moves.length, moves.filter(({ cost }) => cost < scene.before).length], [all, better]);
      ok(scene.after < scene.before);
    },
  ],
  [
    /^After (?<misses>\d+) random moves that did not help, it looked at every move of the attacked queens/,
    (scene, { misses }) => {
      equal(misses, scene.memory.misses);
      ok(scene.after < scene.before && scene.rows.some((row) => inConflict(scene, row)));
    },
  ],
  [/^Stuck in a local minimum: all (?<all>\d+) neighbours are worse/, survey],
  [
    /^Stuck on a plateau: none of the (?<all>\d+) neighbours is better, but (?<level>\d+) (?:is|are) as good\. It has no sideways move/,
    (scene, said) => {
      survey(scene, said);
      equal(scene.memory.sideways, scene.plan.algorithm.sideways);
    },
  ],
  [
    /^Stuck on a plateau: none of the (?<all>\d+) neighbours is better, but (?<level>\d+) (?:is|are) as good\. It looks only/,
    (scene, said) => ok(survey(scene, said).every(({ rows }) => !rows.some((row) => inConflict(scene, row)))),
  ],

  [
    /^The queen of row (?<row>\d+) was picked at random from those in conflict\. (?:This is (?<among>one of )?its best move|(?<stays>Even) this, its best move, is worse, so it stays)/,
    (scene, { row, among, stays }) => {
      const own = options(scene).filter(({ rows }) => rows.includes(row - 1));
      ok(inConflict(scene, row - 1) && scene.rows.includes(row - 1));
      deepEqual([least(own), scene.made, scene.after > scene.before], [scene.after, !stays, Boolean(stays)]);
      if (!stays) equal(own.filter(({ cost }) => cost === scene.after).length > 1, Boolean(among));
    },
  ],

  [
    /^It is the best move that is not tabu\. A square that is left is tabu for (?<tenure>\d+) steps?/,
    (scene, { tenure }) => {
      equal(tenure, scene.plan.algorithm.tenure);
      bestNotTabu(scene);
    },
  ],
  [
    /^It is worse, but it is the best move that is not tabu/,
    (scene) => {
      ok(scene.after > scene.before);
      bestNotTabu(scene);
    },
  ],
  [
    /^It is tabu, but it beats the best board since the last start \((?<best>\d+)\)/,
    (scene, { best }) => {
      const { lowest, wasTabu } = tabuOptions(scene);
      ok(wasTabu && lowest === best && scene.after < best);
    },
  ],
  [/^Every move is tabu/, (scene) => deepEqual(tabuOptions(scene).allowed, [])],

  [
    /^(?<scored>\d+) neighbours were scored, and the best (?<kept>\d+) kept\. The best board's cost: (?<before>\d+) → (?<after>\d+)/,
    (scene, said) => {
      const { n, algorithm } = scene.plan;
      generation(scene, said);
      if (algorithm.moves === "shift") equal(said.scored, algorithm.width * n * (n - 1));
      ok(said.scored % ((n * (n - 1)) / 2) === 0 && said.kept <= algorithm.width);
      if (!scene.newBoard) equal(said.scored, scene.evaluations);
    },
  ],
  [
    /^The best (?<elite>\d+) boards are kept, beside (?<children>\d+) child\w*, of which (?<mutants>\d+) mutated\. The best board's cost: (?<before>\d+) → (?<after>\d+)/,
    (scene, said) => {
      generation(scene, said);
      ok(
        said.elite + said.children === scene.plan.algorithm.population &&
          said.mutants <= said.children &&
          said.after <= said.before,
      );
    },
  ],
  [
    /^(?<children>\d+) children take the place of all the old boards, and (?<mutants>\d+) of them had a digit drawn anew\. The best board's cost: (?<before>\d+) → (?<after>\d+)/,
    (scene, said) => {
      const { population, mutation } = scene.plan.algorithm;
      generation(scene, said);
      deepEqual([said.children, scene.evaluations], [population, population]);
      ok(mutation === 1 ? said.mutants === population : said.mutants < population / 2);
    },
  ],

  [
    /^Row (?<row>\d+) takes column (?<column>\d+), its first safe one/,
    (scene, { row, column }) => equal(place(scene, row, column)[0], column - 1),
  ],
  [
    /^(?:That was a (?<dead>dead) end, so|For that,) (?<undone>\d+) queens? (?:is|are) taken back\. Row (?<row>\d+) takes its next safe column, (?<column>\d+)/,
    (scene, { dead, undone, row, column }) => {
      const { previous, plan } = scene;
      const safe = place(scene, row, column);
      equal(placed(previous) - placed(scene.from), undone);
      equal(placed(previous) < plan.n, Boolean(dead));
      if (plan.algorithm.ordering === "rows")
        equal(
          safe.find((free) => free > previous[row - 1]),
          column - 1,
        );
      scene.from = undefined;
    },
  ],
  [
    /^Row (?<row>\d+) has the fewest squares left, and takes the first: column (?<column>\d+)/,
    (scene, { row, column }) => {
      const safe = place(scene, row, column);
      const empty = [...scene.from.keys()].filter((other) => scene.from[other] === undefined);
      const fewest = Math.min(
        ...empty.map((other) => count.safeColumns(scene.from, scene.plan.blocked, other).length),
      );
      deepEqual([safe.length, safe[0]], [fewest, column - 1]);
    },
  ],
  [/^Crosses mark the squares/, ({ board }) => ok(board.includes(undefined))],
  [
    /^Only row (?<row>\d+) can still use column (?<column>\d+)/,
    (scene, { row, column }) => {
      place(scene, row, column);
      const can = (other) =>
        scene.from[other] === undefined && count.isSafe(scene.from, scene.plan.blocked, other, column - 1);
      deepEqual([...scene.from.keys()].filter(can), [row - 1]);
    },
  ],

  [
    /^Row (?<row>\d+) takes column (?<column>\d+)\. It is the next safe one in a shuffled list/,
    (scene, { row, column }) => place(scene, row, column),
  ],
  [
    /^It found no safe column for the next row, so the last (?:(?<rows>\d+) rows|row) took the columns? left over/,
    (scene, { rows = 1 }) => {
      const { previous, plan } = scene;
      equal(plan.n - placed(previous), rows);
      deepEqual(count.safeColumns(previous, plan.blocked, plan.n - rows), []);
      scene.newBoard = true;
    },
  ],
  [
    /^Both queens are safe there, so it is accepted/,
    ({ made, rows, to }) => ok(made && rows.every((row) => count.isSafe(to, [], row, to[row]))),
  ],
  [
    /^One of the two would not be safe/,
    ({ made, rows, to }) => ok(!made && rows.some((row) => !count.isSafe(to, [], row, to[row]))),
  ],
  [
    /^The formula puts the queen of row (?<row>\d+) in column (?<column>\d+)/,
    (scene, { row, column }) => place(scene, row, column),
  ],

  [
    /^Stuck: the (?:board has frozen|cost has not reached a new low .*), and no neighbour is better/,
    noneBetter,
  ],
  [/^Stuck: the best board has not improved/, (scene) => ok(costOf(scene, scene.board) > 0)],
  [
    /^Stuck: too many swaps in a row have failed/,
    ({ memory, made, plan }) => ok(!made && memory.misses + 1 >= 3 * plan.n),
  ],
  [
    /^Black is solved, but its queen on the centre/,
    (scene) => {
      blackSolved(scene);
      equal(scene.board[(scene.plan.n - 1) / 2], (scene.plan.n - 1) / 2);
    },
  ],
  [
    /^Black is solved, but its queens in rows (?<row>\d+) and (?<other>\d+) are opposite/,
    (scene, { row, other }) => {
      blackSolved(scene);
      deepEqual(
        [row + other - 2, scene.board[row - 1] + scene.board[other - 1]],
        [scene.plan.n - 1, scene.plan.n - 1],
      );
    },
  ],
  [
    /^Black is solved, and the search for white has begun|^This board is a solution as it stands/,
    blackSolved,
  ],
  [
    /^It has started again from (?:a new board|new boards)(?:, at its first temperature of (?<temperature>[\d.]+))?\.$/,
    restart,
  ],
  [
    /^It has kept its board, and been reheated to (?<temperature>[\d.]+)\.$/,
    (scene, { temperature }) => {
      scene.reheated = true;
      ok(
        scene.restarted &&
          temperature === scene.plan.algorithm.temperature &&
          temperature > scene.temperatureBefore,
      );
    },
  ],
  [
    /^To end the collision, the queen of row (?<row>\d+) has to move/,
    ({ previous, plan }, { row }) => equal(previous[row - 1] + previous[plan.n - row], plan.n - 1),
  ],
  [
    /^Black was solved but collided with its half turn/,
    ({ previous, plan }) =>
      ok(
        count.pairs(previous) === 0 &&
          previous.some((column, row) => column + previous[plan.n - 1 - row] === plan.n - 1),
      ),
  ],
  [
    /^(?<queens>\d+) queens? stands? on (?:a )?forbidden squares?\. .* makes (?<total>\d+) conflict/,
    (scene, { queens, total }) =>
      deepEqual(
        [queens, total],
        [count.trespassers(scene.board, scene.plan.blocked), costOf(scene, scene.board)],
      ),
  ],
  [/^It (?:tries|never moves|places|gives|picks|always moves|keeps) |^This does no search/, nothingToRecount],
];
