// One timed run of the shipped bundle, or of a native yardstick.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isSolution } from "../tests/support/valid.mjs";
import { output, root, run } from "../xtask/shell.mjs";

const BASELINE = join(root, "target/baseline");
const BUNDLE = readFileSync(join(root, "www/dist/queens2n.js"), "utf8");

export function buildBaseline() {
  mkdirSync(join(root, "target"), { recursive: true });
  run("cc", ["-O3", "-march=native", "benches/baseline.c", "-o", BASELINE]);
}

export const baseline = (method, n, seed) => Number(output(BASELINE, [method, `${n}`, `${seed}`]));

/** The bundle's API on a new instance, whose memory is as cold as the yardstick's. */
async function load(bundle) {
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = class extends Instance {
    constructor(...parts) {
      super(...parts);
      memory = this.exports.memory;
    }
  };
  const scope = {};
  new Function("scope", bundle.replace("globalThis.Queens2N", "scope.api"))(scope);
  await scope.api.init();
  new scope.api.Run({ n: 1 }).free();
  WebAssembly.Instance = Instance;
  return { api: scope.api, memory };
}

export const fresh = () => load(BUNDLE);

/** Times `new Run` until `solved`. Boards too small for a browser's clock are timed `repeats` times over. */
async function timeRun(loading, isSolution, settings, repeats) {
  const { api, memory } = await loading;
  let run;
  const started = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) {
    run?.free();
    run = new api.Run(settings);
    while (run.advance(1_000_000) === "running");
  }
  const milliseconds = (performance.now() - started) / repeats;
  const bytes = memory.buffer.byteLength;
  const valid = run.white() && isSolution(settings.n, run.black(), run.white());
  if (!valid) throw new Error(`Not a solution: ${JSON.stringify(settings)}`);
  return { milliseconds, bytes };
}

const repeatsFor = (n) => (n <= 10_000 ? 20 : 1);

export const inNode = (settings) => timeRun(fresh(), isSolution, settings, repeatsFor(settings.n));

/** The same in a browser's page, of Playwright or of Puppeteer. */
export async function inBrowser(page) {
  await page.evaluate(`void (self.bundle = ${JSON.stringify(BUNDLE)})`);
  return (settings) =>
    page.evaluate(
      `(${timeRun})((${load})(bundle), ${isSolution}, ${JSON.stringify(settings)}, ${repeatsFor(settings.n)})`,
    );
}
