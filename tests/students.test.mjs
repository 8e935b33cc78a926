// Audits programs that are written as students write them: right ones, and one with each slip.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { audit, init } from "../www/dist/queens2n.mjs";
import { root } from "../xtask/shell.mjs";

await init();

const folder = mkdtempSync(join(tmpdir(), "queens-"));
after(() => rmSync(folder, { recursive: true }));
const compiled = join(folder, "queens");
const skipC = spawnSync("cc", ["-O2", join(root, "tests/students/queens.c"), "-lm", "-o", compiled]).error;
const skipPython = spawnSync("python3", ["--version"]).error;

function runs(program, words) {
  const env = { ...process.env, PYTHONUTF8: "1" };
  const output = execFileSync(program, words.map(String), { encoding: "utf8", maxBuffer: 2 ** 28, env });
  return [...output.matchAll(/(.*?)^=== (\w+)\r?\n/gms)].map(([, text, word]) => ({
    text,
    shown: word === "shown",
  }));
}

const python = (...words) => runs("python3", [join(root, "tests/students/queens.py"), ...words]);

const options = (algorithm) =>
  ["steepest", "stochastic"].includes(algorithm)
    ? { algorithm: "hill-climbing", choice: algorithm }
    : { algorithm };

function assertClean(all, algorithm) {
  for (const { text } of all)
    assert.deepEqual(audit(text, options(algorithm)).findings, [], text.slice(0, 2000));
}

/** Wherever the run shows the slip it is found. Nothing else ever is, but the false success of a wrong count. */
function assertFound(all, algorithm, kind, says = /./) {
  assert.ok(all.filter(({ shown }) => shown).length >= all.length / 3);
  for (const { text, shown } of all) {
    const isOwn = (finding) => kind !== "wrong-cost" || finding.kind !== "false-success";
    const findings = audit(text, options(algorithm)).findings.filter(isOwn);
    const context = `${JSON.stringify(findings)}\n${text.slice(0, 2000)}`;
    assert.ok(
      findings.every((finding) => finding.kind === kind && (!shown || says.test(finding.message))),
      context,
    );
    if (shown) assert.equal(findings.length, 1, context);
  }
}

const MANY = Number(process.env.STUDENT_RUNS ?? 50);

for (const algorithm of ["annealing", "steepest", "stochastic", "min-conflicts"]) {
  test(`no right run of ${algorithm} in Python gets a finding`, { skip: skipPython?.message }, () => {
    const all = python(algorithm, "none", MANY);
    assert.equal(all.length, MANY);
    assertClean(all, algorithm);
  });
}

test("no right run of annealing in C gets a finding", { skip: skipC?.message }, () => {
  const all = runs(compiled, ["none", MANY]);
  assert.equal(all.length, MANY);
  assertClean(all, "annealing");
});

for (const [algorithm, slip, kind = slip, says] of [
  ["steepest", "no-rising", "wrong-cost", /like \//],
  ["steepest", "no-falling", "wrong-cost", /like \\/],
  ["annealing", "no-columns", "wrong-cost", /same (column|row)/],
  ["annealing", "no-last", "wrong-cost", /last queen/],
  ["stochastic", "uphill"],
  ["steepest", "not-best"],
  ["min-conflicts", "not-best"],
  ["steepest", "stopped-early"],
  ["annealing", "too-cold"],
  ["annealing", "too-hot"],
]) {
  test(`${algorithm} in Python with the slip ${slip}`, { skip: skipPython?.message }, () =>
    assertFound(python(algorithm, slip, 15), algorithm, kind, says),
  );
}

for (const kind of ["wrong-cost", "not-a-move", "too-cold", "too-hot"]) {
  test(`annealing in C with a slip that is ${kind}`, { skip: skipC?.message }, () =>
    assertFound(runs(compiled, [kind, 15]), "annealing", kind),
  );
}
