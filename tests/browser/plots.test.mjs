// Each plot of an experiment, and each answer, read back and held to the experiment's CSV.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { groups, sort } from "d3-array";
import { solve } from "../../www/dist/queens2n.mjs";
import { settings } from "../support/cli.mjs";
import { rows } from "../support/experiment.mjs";
import * as page from "../support/page.mjs";
import { marks, readPlot } from "../support/plots.mjs";
import { assertNear, COVERS, numbers, STATISTICS } from "../support/statistics.mjs";

const VARIANTS = { A: "hill-climbing;choice:steepest", B: "annealing;cooling:0.99", C: "tabu" };
const SIZES = [6, 8, 12];
const NAMED = Object.entries(VARIANTS).map(([name, variant]) => `variant=${variant};name:${name}`);
const LINK = `${NAMED.join("&")}&n=${SIZES}&formulation=textbook&restarts=0&max-steps=400&runs=40&seed=1`;
const COLUMNS = { evaluations: "evaluations", steps: "steps", time: "milliseconds", pairs: "conflicts" };
const PHONE = { viewport: { width: 390, height: 664 } };

async function finished(tab) {
  await tab.getByText(/^([\d,]+) of \1 runs?\s*$/).waitFor();
  return rows(`${await page.save(tab, "Export", "Every run as CSV")}`);
}

async function run(t, link, options) {
  const tab = await page.open(t, `view=compare&${link}`, options);
  return [tab, await finished(tab)];
}

const choose = (tab, name, value) => tab.getByRole("combobox", { name, exact: true }).selectOption(value);
const cell = (csv, variant, n) => csv.filter((run) => run.variant === variant && run.n === `${n}`);
const share = (runs) => (100 * runs.filter(COVERS.solved).length) / runs.length;
const column = (runs, name) => runs.map((run) => Number(run[name]));

/** A tenth of a pixel is all that a picture can tell. */
function assertDrawn(drawn, expected, context) {
  assert.equal(drawn.length, expected.length, context);
  for (const [index, value] of expected.entries())
    assert.ok(
      Math.abs(drawn[index] - value) <= 0.01 * Math.abs(value) + 0.004,
      `${context}: ${drawn} for ${expected}`,
    );
}

test("each measure against N has the CSV's points, and the spread of one line", async (t) => {
  const [tab, csv] = await run(t, LINK);
  await choose(tab, "Measure", "solved");
  const shares = await readPlot(tab, "x");
  for (const [name, variant] of Object.entries(VARIANTS))
    assertDrawn(
      shares(name).points.flat(),
      SIZES.flatMap((n) => [n, share(cell(csv, variant, n))]),
      name,
    );

  for (const [statistic, over] of [
    ["median", undefined],
    ["mean", "all"],
    ["mean", "solved"],
  ]) {
    for (const [measure, heading] of Object.entries(COLUMNS)) {
      await choose(tab, "Measure", measure);
      await choose(tab, "Statistic", statistic);
      await choose(tab, "Of", `${over}`);
      if (measure === "pairs" && over === "solved") continue;
      await choose(tab, "Spread of", "B");
      const line = await readPlot(tab, measure === "pairs" ? "x" : "xy");
      for (const [name, variant] of Object.entries(VARIANTS)) {
        const context = `${name}: the ${statistic} of ${measure} over ${over}`;
        const covers = COVERS[over ?? (measure === "pairs" ? "all" : "solved")];
        const cells = SIZES.map((n) => [n, cell(csv, variant, n)]).filter(([, runs]) => runs.some(covers));
        const figures = cells.map(([n, runs]) => [
          n,
          ...STATISTICS[statistic](column(runs.filter(covers), heading)),
        ]);
        const { points, bars, hollow } = line(name);
        assertDrawn(
          points.flat(),
          figures.flatMap((figure) => figure.slice(0, 2)),
          context,
        );
        const failing = cells.filter(([, runs]) => measure !== "pairs" && share(runs) < 100);
        assertDrawn(
          hollow,
          failing.map(([n]) => n),
          context,
        );
        const spreads = figures.filter(([, , low, high]) => name === "B" && low < high);
        assertDrawn(
          bars.flatMap(({ at, high }) => [at, high]),
          spreads.flatMap(([n, , , high]) => [n, high]),
          context,
        );
        for (const [index, { low, isArrow }] of bars.entries()) {
          if (isArrow) assert.ok(spreads[index][2] < low, context);
          else assertDrawn([low], [spreads[index][2]], context);
        }
      }
    }
  }
});

test("the plots of one size have the CSV's runs", async (t) => {
  const [tab, csv] = await run(t, `${LINK}&at=12&statistic=mean`);
  const cells = Object.entries(VARIANTS).map(([name, variant]) => [name, cell(csv, variant, 12)]);

  await page.press(tab, "Budget");
  const budget = await readPlot(tab, "x");
  for (const [name, runs] of cells) {
    const within = (most) => share(runs.map((run) => (run.evaluations <= most ? run : {})));
    const { points } = budget(name);
    assert.ok(points.length > 100);
    for (const [most, drawn] of points)
      assert.ok(within(0.995 * most) < drawn + 0.1 && drawn < within(1.005 * most) + 0.1);
  }

  await page.press(tab, "Convergence");
  const convergence = await readPlot(tab, "x");
  for (const [name, runs] of cells) {
    const { points, band } = convergence(name);
    const first = runs.map((run) => solve({ ...settings(run.settings), maxSteps: 0 }).conflicts);
    const [[start], [end]] = [first, column(runs, "conflicts")].map(STATISTICS.mean);
    if (name !== "B") assertDrawn([points[0][1]], [start], name);
    assertDrawn([points.at(-1)[1]], [end], name);
    assert.equal(band.length > 0, name === "A");
  }

  await page.press(tab, "Pairs left");
  const counts = (await marks(tab)).filter(({ anchor, fill }) => anchor === "middle" && fill !== "#565f67");
  const expected = cells.flatMap(([, runs]) =>
    sort(
      groups(runs, (run) => Number(run.conflicts)),
      ([cost]) => cost,
    ).map(([, own]) => own),
  );
  assert.deepEqual(column(counts, "text"), column(expected, "length"));
});

test("a saved plot is named after what it shows, and counts the runs that it covers", async (t) => {
  const [tab] = await run(t, LINK);
  for (const [plot, measure, name, count] of [
    ["Overview", "solved", "overview-solved", "360 runs in all"],
    ["Overview", "time", "overview-time", "360 runs in all"],
    ["Budget", "steps", "share-steps-n8", "120 runs at N = 8"],
    ["Convergence", undefined, "convergence-n8", "120 runs at N = 8"],
    ["Pairs left", undefined, "histogram-n8", "120 runs at N = 8"],
  ]) {
    await page.press(tab, plot);
    if (measure) await choose(tab, "Measure", measure);
    const [file, svg] = await Promise.all([
      tab.waitForEvent("download"),
      page.save(tab.locator(".figure"), "Save", "SVG"),
    ]);
    assert.equal(file.suggestedFilename(), `queens-${name}.svg`);
    assert.match(`${svg}`.replace(/<[^>]+>/g, " ").replace(/\s+/g, " "), new RegExp(`There were ${count}`));
  }
});

test("each logarithmic axis says so, and no other does", async (t) => {
  const [tab] = await run(t, LINK);
  const logAxes = async () =>
    (await marks(tab)).flatMap(({ text }) => text.match(/^(.*), on a log scale$/)?.[1] ?? []);
  assert.deepEqual(await logAxes(), ["N", "Evaluations"]);
  await choose(tab, "Measure", "solved");
  assert.deepEqual(await logAxes(), ["N"]);
  for (const plot of ["Convergence", "Budget"]) {
    await page.press(tab, plot);
    assert.deepEqual(await logAxes(), ["Evaluations"], plot);
  }
});

test("a size at which no run was solved is a cross above the plot, and no point", async (t) => {
  const [tab, csv] = await run(
    t,
    "variant=backtracking;name:A|tabu;name:B&n=8,16,20,23&max-steps=30000&runs=2&seed=1",
  );
  assert.deepEqual(
    [8, 16, 20].map((n) => share(cell(csv, "backtracking", n))),
    [100, 100, 0],
  );
  const { points, crosses } = (await readPlot(tab, "xy"))("A");
  const sizes = (keep) => [8, 16, 20, 23].filter((n) => keep(share(cell(csv, "backtracking", n))));
  assertDrawn(
    points.map(([n]) => n),
    sizes((share) => share > 0),
    "points",
  );
  assertDrawn(
    crosses.map(({ at }) => at),
    sizes((share) => share === 0),
    "crosses",
  );
  assert.ok(crosses.every(({ isAbove }) => isAbove));
  const drawn = await marks(tab);
  const lastCross = Math.max(...drawn.filter(({ width }) => width === "1.8").map(({ box }) => box.right));
  const gap = drawn.find(({ text }) => text === "none solved").box.left - lastCross;
  assert.ok(gap > 0 && gap < 10, "the crosses have their name beside them");
  assert.match(await tab.locator(".figure > .muted").innerText(), /A, at N = 20.*: no run was solved/);
});

test("no two texts of a plot overprint, and none sticks out, with many long names on a phone", async (t) => {
  const variants =
    "annealing;cooling:0.9|hill-climbing;sideways:100;choice:steepest|backtracking|tabu|beam|genetic|min-conflicts";
  const [tab] = await run(
    t,
    `variant=${variants}&n=8,20,21,22,70&max-steps=300&restarts=0&runs=3&seed=1`,
    PHONE,
  );
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
  const assertClear = async () => {
    const texts = (await marks(tab)).filter(({ text }) => text);
    const clashes = texts.filter(
      ({ box }, index) =>
        box.left < 0 || box.right > 390 || texts.slice(0, index).some((other) => overlap(box, other.box)),
    );
    assert.deepEqual(
      clashes.map(({ text }) => text),
      [],
    );
    assert.ok(texts.length > 15);
  };
  for (const measure of ["evaluations", "solved", "pairs"]) {
    await choose(tab, "Measure", measure);
    await assertClear();
  }
  for (const plot of ["Convergence", "Budget"]) {
    await page.press(tab, plot);
    await assertClear();
  }
});

const PRESETS = JSON.parse(readFileSync(new URL("../../www/views/compare/presets.json", import.meta.url)));
const variantsOf = (csv) => [...new Set(csv.map(({ variant }) => variant))];
const conclusion = (tab) => tab.locator(".conclusion").innerText();

async function assertAnswerInSight(tab) {
  await tab.getByText(/^([\d,]+) of \1 runs\s*$/).waitFor();
  await page.frames(tab, 3);
  const [sentence, plot] = await Promise.all(
    [".conclusion", ".plot"].map((name) => tab.locator(name).boundingBox()),
  );
  assert.ok(
    sentence.y >= 0 && plot.y + plot.height <= PHONE.viewport.height,
    "the answer and its plot are in sight",
  );
}

async function ask(t, question) {
  const tab = await page.open(t, "view=compare", PHONE);
  await tab.getByRole("button", { name: question }).click();
  await assertAnswerInSight(tab);
  assert.doesNotMatch(await tab.locator(".app").innerText(), /[a-z]:\S/);
  return [tab, await finished(tab)];
}

test("a link to a question shows its answer on a phone", async (t) => {
  const link = PRESETS.assignment.join("&").replace("runs=500", "runs=5");
  await assertAnswerInSight(await page.open(t, `view=compare&${link}`, PHONE));
});

test("the best local search is the slow annealing, by the CSV", async (t) => {
  const [tab, csv] = await ask(t, /Which local search does best/);
  const shares = variantsOf(csv).map((variant) => share(cell(csv, variant, 16)));
  const [fast, slow] = shares.slice(-2);
  assert.ok(fast < 10 && slow > 90);
  assert.match(await conclusion(tab), /^Slow annealing solves the most/);
  assertNear(numbers(await conclusion(tab)), [16, slow, Math.max(...shares.slice(0, -1))], "shares");
  await tab.getByRole("img", { name: "Share solved against N" }).waitFor();
});

test("sideways moves are answered by three bars", async (t) => {
  const [tab, csv] = await ask(t, /Do sideways moves help/);
  const shares = variantsOf(csv).map((variant) => share(cell(csv, variant, 8)));
  assertNear(numbers(await conclusion(tab)), [shares[1], shares[0]], "shares");
  const lengths = (await marks(tab)).flatMap(({ path }) => (path ? Number(path.match(/h([\d.]+)/)[1]) : []));
  assertNear(
    lengths.map((length) => (shares[2] * length) / lengths[2]),
    shares,
    "bars",
  );
});

test("the cooling question opens where both too fast and too slow happen", async (t) => {
  const [tab, csv] = await ask(t, /How fast should annealing cool/);
  const rates = variantsOf(csv).map((variant) => Number(variant.split(":")[1]));
  const check = async (n) => {
    const shares = variantsOf(csv).map((variant) => share(cell(csv, variant, n)));
    const best = Math.max(...shares);
    assert.deepEqual(numbers(await conclusion(tab)), [
      n,
      50_000,
      ...rates.filter((_, index) => shares[index] === best),
      best,
      shares[0],
      shares.at(-1),
    ]);
    const { points } = (await readPlot(tab, ""))("annealing");
    assertDrawn(
      points.map(([, drawn]) => drawn),
      shares,
      `N = ${n}`,
    );
    return [best - shares[0], best - shares.at(-1)];
  };
  assert.ok((await check(Number((await page.link(tab)).at))).every((loss) => loss > 25));
  assert.match(await conclusion(tab), /the best rate is/);
  await choose(tab, "The plot's N", "8");
  await check(8);
  assert.match(await conclusion(tab), /several rates are best/);
});

test("the answers about growth and time follow the statistic", async (t) => {
  const link = (preset) => PRESETS[preset].join("&").replace(/&runs=\d+/, "&runs=2");
  const [growth, ofGrowth] = await run(t, link("scaling").replace("runs=2", "runs=3"));
  const [classic, ofClassic] = await run(t, link("classic"));
  for (const [statistic, work] of Object.entries(STATISTICS)) {
    const figure = (runs, name) => work(column(runs.filter(COVERS.solved), name))[0];
    for (const tab of [growth, classic]) {
      await choose(tab, "Statistic", statistic);
      assert.match(await conclusion(tab), new RegExp(statistic));
    }
    const factors = variantsOf(ofGrowth).map(
      (variant) =>
        figure(cell(ofGrowth, variant, 1e6), "steps") / figure(cell(ofGrowth, variant, 1e5), "steps"),
    );
    assertNear(
      numbers(await conclusion(growth)),
      [1e5, 1e6, 10, Math.min(...factors), Math.max(...factors)],
      statistic,
    );

    const n = Math.max(
      ...column(
        ofClassic.filter((run) => run.algorithm === "backtracking" && COVERS.solved(run)),
        "n",
      ),
    );
    const [backtracking, ...local] = variantsOf(ofClassic).map((variant) =>
      figure(cell(ofClassic, variant, n), "milliseconds"),
    );
    const said = await conclusion(classic);
    const times = [...said.matchAll(/([\d,.]+)\s(µs|ms|s)\b/g)].map(
      ([, time, unit]) => numbers(time)[0] * { µs: 1e-3, ms: 1, s: 1e3 }[unit],
    );
    assertNear([numbers(said)[0], ...times], [n, backtracking, Math.min(...local)], said, 0.02);
  }
});
