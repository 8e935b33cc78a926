// Each part uses only those above it, so no imports go round in a circle.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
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

/** The Rust of the product, without its tests, which may use any part. */
const rust = new Map(
  sources("src", /^(?!testing\/|lib\.rs|main\.rs)(?!.*tests(\.rs|\/)).*\.rs$/).map(([path, text]) => [
    path,
    text.split(/^#\[cfg\(test\)\]\nmod \w+ \{/m)[0],
  ]),
);

/** The uses that lie on a circle, or lead to one. */
function circular(uses) {
  const importers = new Set(uses.map(([file]) => file));
  const left = uses.filter(([, target]) => importers.has(target));
  return left.length === uses.length ? left : circular(left);
}

test("the parts of src/ use only those above them", () => {
  const uses = [...rust].flatMap(([path, code]) => {
    assert.doesNotMatch(code, /crate::\{/, `${path}: name one part in each use`);
    return [...code.matchAll(/crate::(\w+)/g)].map(([, part]) => [path, part]);
  });
  assert.ok(uses.length > 200);
  assert.deepEqual(upward(uses, RUST), []);
});

test("no file of src/ imports itself by way of others in its folder", () => {
  const uses = [...rust].flatMap(([path, code]) => {
    if (path.endsWith("mod.rs")) return [];
    const folder = posix.dirname(path);
    const names = [...code.matchAll(/super::(\w+|\{[^;]*\})/g)].flatMap(([, list]) => list.match(/\w+/g));
    // A name is that of a file, or one that mod.rs hands on from a file.
    const fileOf = (name) =>
      rust.get(`${folder}/mod.rs`).match(RegExp(`use (\\w+)::[^;]*\\b${name}\\b`))?.[1] ?? name;
    return names
      .map((name) => [path, `${folder}/${fileOf(name)}.rs`])
      .filter(([, target]) => rust.has(target));
  });
  assert.ok(uses.length > 150);
  assert.deepEqual(circular(uses), []);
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
  assert.deepEqual(circular(pageUses), []);
});

test("no two types that cross from Rust share a name, as TypeScript would merge them", () => {
  const names = readFileSync(`${root}/www/dist/glue.d.ts`, "utf8").match(
    /(?<=^export (interface|type|class) )\w+/gm,
  );
  assert.deepEqual(
    names.filter((name, index) => names.indexOf(name) < index),
    [],
  );
});

test("nothing that the page calls in wasm takes or returns `any`", () => {
  const [api] = readFileSync(`${root}/www/dist/glue.d.ts`, "utf8").split("export type InitInput");
  assert.deepEqual(api.match(/^.*[:<|] ?any\b.*$/gm), null);
});

test("the script is at most 830 KB gzipped, and all ASCII", () => {
  const script = readFileSync(`${root}/www/dist/queens2n.js`);
  assert.ok(gzipSync(script).length <= 830_000);
  assert.ok(script.every((byte) => byte < 128));
});
