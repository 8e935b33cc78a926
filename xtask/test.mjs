// npm test: installs what it needs, and runs every check.
// npm run test:quick: every check that needs no browser.
// npm test -- NAME: one file of tests, such as `player` or `browser/watch`.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installBrowsers } from "./browsers.mjs";
import { installPackages, installWasmTarget, root, run, tool, WASM_TARGET } from "./shell.mjs";
import { bundleIfStale } from "./stamp.mjs";

const IN_NODE = "tests";
const IN_BROWSERS = "tests/browser";
const ENDING = ".test.mjs";

function filesIn(folder) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(ENDING));
  return names.map((name) => `${folder}/${name}`);
}

/** A file's path, or its name in one of the two folders. */
function fileCalled(name) {
  const places = [name, `${IN_NODE}/${name}${ENDING}`, `${IN_BROWSERS}/${name}${ENDING}`];
  const file = places.find((path) => path.endsWith(ENDING) && existsSync(join(root, path)));
  if (file) return file;
  const names = [IN_NODE, IN_BROWSERS]
    .flatMap(filesIn)
    .map((path) => path.slice("tests/".length, -ENDING.length));
  console.error(`No file of tests is called “${name}”. Choose from: ${names.join(", ")}.`);
  process.exit(2);
}

function installComponent(command, component) {
  if (spawnSync("cargo", [command, "--version"]).status !== 0) run("rustup", ["component", "add", component]);
}

function lint() {
  installWasmTarget();
  installComponent("clippy", "clippy");
  installComponent("fmt", "rustfmt");
  run("cargo", ["fmt", "--all", "--check"]);
  tool("biome", "ci", "--error-on-warnings");
  tool("tsc");
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  run("cargo", ["clippy", "--lib", `--target=${WASM_TARGET}`, "--", "-D", "warnings"]);
}

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});
const chosen = positionals.map(fileCalled);
const folders = values.quick ? [IN_NODE] : [IN_BROWSERS, IN_NODE];
const files = chosen.length > 0 ? chosen : folders.flatMap(filesIn);

installPackages();
if (files.some((file) => file.startsWith(IN_BROWSERS))) installBrowsers();
bundleIfStale();
if (chosen.length === 0) lint();
// Built with its tests, the command line shares their build of the library.
run("cargo", ["build", "--all-targets"]);
if (chosen.length === 0) run("cargo", ["test"]);
run(process.execPath, ["--test", "--test-concurrency=2", "--test-reporter=spec", ...files]);
