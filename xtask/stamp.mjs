// What is built is stamped with a hash of its sources, and built again only when they differ.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

export const WASM = {
  file: "www/dist/wasm.js",
  sources: ["src", "Cargo.toml", "Cargo.lock", "xtask/src", "xtask/wasm.mjs", "package-lock.json"],
};

export const BUNDLE = {
  file: "www/dist/queens2n.js",
  sources: [...WASM.sources, "www", "LICENSE", "xtask/bundle.mjs", "xtask/essay.mjs", "xtask/notices.mjs"],
};

/** What is built, the command line, the tests, and hidden files. */
const NO_SOURCE = /^(www\/dist|src\/cli|src\/testing)|\/tests(\.rs$|\/)|\/\./;

function filesIn(path) {
  if (statSync(join(root, path)).isFile()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesIn(`${path}/${name}`));
}

export function stamp({ sources }) {
  const paths = sources.flatMap(filesIn).filter((path) => !NO_SOURCE.test(path));
  const hash = createHash("sha256");
  for (const path of paths.sort()) hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  return `sources ${hash.digest("hex").slice(0, 16)}`;
}

export function isStale(product) {
  const file = join(root, product.file);
  return !existsSync(file) || !readFileSync(file, "utf8").includes(stamp(product));
}

export function bundleIfStale() {
  if (!isStale(BUNDLE)) return;
  run(process.execPath, ["xtask/bundle.mjs"]);
  console.warn("Warning: www/dist was older than its sources, and has been rebuilt. Commit it.");
}
