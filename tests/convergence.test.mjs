// An experiment's convergence, worked out again from its single runs.

import assert from "node:assert/strict";
import { test } from "node:test";
import xz from "xz-decompress";
import { init, solve } from "../www/dist/queens2n.mjs";
import { instantiate, packed } from "../www/dist/wasm.js";
import { assertNear, LINK, SINGLE, STATISTICS, VARIANTS } from "./support/statistics.mjs";

await init();

test("convergence is the pairs of each run's last step within so many evaluations", async () => {
  const bytes = await new Response(
    new xz.XzReadableStream(new Response(Buffer.from(packed, "base64")).body),
  ).arrayBuffer();
  const engine = instantiate(await WebAssembly.compile(bytes));
  const experiment = new engine.Experiment(engine.read_design([...new URLSearchParams(LINK)]));
  for (let jobs = experiment.next_jobs(); jobs.length > 0; jobs = experiment.next_jobs())
    for (const job of jobs) {
      const run = new engine.Run(experiment.settings(job), true);
      while (run.converge(100));
      experiment.record(job, {
        state: run.state(),
        milliseconds: 1,
        isRough: false,
        convergence: [...run.convergence()],
      });
    }
  for (const [cell, runs] of SINGLE.entries()) {
    const steps = runs.map(({ given, steps }) =>
      Array.from({ length: steps + 1 }, (_, maxSteps) => solve({ ...given, maxSteps })),
    );
    for (const [statistic, work] of Object.entries(STATISTICS)) {
      const curve = experiment.convergence(cell, { statistic });
      assert.ok(curve.at(-1).evaluations >= Math.max(...runs.map((run) => run.evaluations)));
      for (const { evaluations, pairs } of curve) {
        const values = steps.map(
          (states) => states.findLast((state) => state.evaluations <= evaluations).conflicts,
        );
        assertNear(
          [pairs.middle, pairs.low, pairs.high],
          work(values),
          `${VARIANTS[cell]} at ${evaluations}`,
          1e-9,
        );
      }
    }
  }
});
