// Each part uses only those above it, so no imports go round in a circle.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { root } from "../xtask/shell.mjs";

const RUST = [
  "work",
  "problem",
  "board",
  "search",
  "solvers",
  "run",
  "analysis",
  "text",
  "formats",
  "sentences",
  "settings",
  "tasks",
  "picture",
  "cli",
  "web",
];
const PAGE = [
  "dist",
  "texts",
  "styles",
  "public",
  "core",
  "player",
  "ui",
  "widgets",
  "views",
  "element",
  "api",
  "main",
];

/** Each file's text, by its path from the folder. */
function sources(folder, pattern) {
  const paths = readdirSync(`${root}/${folder}`, { recursive: true }).map((path) =>
    path.replaceAll("\\", "/"),
  );
  return paths
    .filter((path) => pattern.test(path))
    .map((path) => [path, readFileSync(`${root}/${folder}/${path}`, "utf8")]);
}

const partOf = (path) => path.split(/[/.]/)[0];

/** The uses, as "file → target", that go to a later part or to one that is not in the list. */
function upward(uses, order) {
  const rank = (path) => order.indexOf(partOf(path));
  return uses
    .filter(([file, target]) => rank(target) < 0 || rank(target) > rank(file))
    .map((use) => use.join(" → "));
}

test("the parts of src/ use only those above them", () => {
  const uses = sources("src", /^(?!testing\/|lib\.rs|main\.rs)(?!.*tests(\.rs|\/)).*\.rs$/).flatMap(
    ([path, text]) => {
      // A test may use any part.
      const [code] = text.split(/^#\[cfg\(test\)\]\nmod \w+ \{/m);
      assert.doesNotMatch(code, /crate::\{/, `${path}: name one part in each use`);
      return [...code.matchAll(/crate::(\w+)/g)].map(([, part]) => [path, part]);
    },
  );
  assert.ok(uses.length > 200);
  assert.deepEqual(upward(uses, RUST), []);
});

const pageUses = sources("www", /^(?!dist\/).*\.ts$/).flatMap(([path, text]) =>
  [...text.matchAll(/(?:from |require\()"(\.[^"]+)"/g)].map(([, target]) => [
    path.replace(/\.ts$/, ""),
    posix.join(posix.dirname(path), target),
  ]),
);

test("the parts of www/ use only those above them", () => {
  assert.ok(pageUses.length > 200);
  assert.deepEqual(
    upward(
      pageUses.filter(([, target]) => !target.endsWith(".css")),
      PAGE,
    ),
    [],
  );
});

test("no file of www/ imports itself by way of others, not even for a type", () => {
  let left = pageUses;
  for (let before; left.length !== before; ) {
    const importers = new Set(left.map(([file]) => file));
    before = left.length;
    left = left.filter(([, target]) => importers.has(target));
  }
  assert.deepEqual(left, []);
});

test("nothing that the page calls in wasm takes or returns `any`", () => {
  const [api] = readFileSync(`${root}/www/dist/glue.d.ts`, "utf8").split("export type InitInput");
  assert.deepEqual(api.match(/^.*[:<|] ?any\b.*$/gm), null);
});
