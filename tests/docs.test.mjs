// Holds the docs to the product, and runs their examples.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import * as api from "../www/dist/queens2n.mjs";
import { root } from "../xtask/shell.mjs";
import { cli, PROGRAM } from "./support/cli.mjs";
import { PAGES, read } from "./support/docs.mjs";

await api.init();

const examples = (language) =>
  PAGES.flatMap((path) =>
    [...read(path).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code),
  );
const quoted = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, word]) => word);

/** The rows of the first table under a heading. */
function table(path, heading) {
  const [lines] = read(path)
    .split(`# ${heading}\n`)[1]
    .match(/(^\|.*\n)+/m);
  return lines
    .trim()
    .split("\n")
    .slice(2)
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}

test("the reference and the types have each setting, with its choices and the algorithms that use it", () => {
  const help = cli("solve --help").out.split("Settings:")[1].split(/^ +--/m).slice(1);
  const settings = help.map((text) => [
    text.match(/^\S+/)[0],
    text.match(/\[([^\]]+)\]/)?.[1].split(/,\s+/) ?? [],
  ]);
  const rows = table("docs/reference.md", "Settings");
  assert.deepEqual(
    rows.map(([name, values]) => [quoted(name)[0], quoted(values)]),
    settings,
  );

  const algorithms = Object.fromEntries(settings).algorithm;
  const samples = { blocked: "1:1", board: "11\n10", heat: "0:1" };
  for (const [index, [name, choices]] of settings.entries()) {
    const camel = name.replace(/-./, ([, letter]) => letter.toUpperCase());
    const uses = (algorithm) => {
      try {
        return Boolean(
          new api.Run({
            [camel]: samples[name] ?? choices[0] ?? (/cooling|mutation/.test(name) ? 1 : 4),
            algorithm,
          }),
        );
      } catch {
        return false;
      }
    };
    const users = algorithms.filter(uses);
    assert.equal(rows[index][2], users.length === algorithms.length ? "all" : users.join(", "), name);
    for (const word of [`  ${camel}?:`, ...choices]) assert.ok(read("www/public.d.ts").includes(word), word);
  }
});

test("the limits on N are the solvers'", () => {
  for (const [variant, largest] of table("docs/algorithms.md", "Limits")) {
    const [algorithm, ...own] = quoted(variant)[0].split(";");
    const settings = {
      algorithm,
      n: Number(largest.replaceAll(",", "")) + 1,
      ...Object.fromEntries(own.map((pair) => pair.split(":"))),
    };
    assert.throws(() => new api.Run(settings), new RegExp(`from 1 to ${largest}\\b`), variant);
  }
});

test("the module exports what the reference shows, and its example gives what it says", async () => {
  assert.deepEqual(Object.keys(api), ["Run", "audit", "check", "count", "init", "solve"]);
  const [code] = examples("js");
  const checked = code
    .replace(/^import (.*) from .*/, "const $1 = api;")
    .replace(/^(.*); \/\/ → (.*)$/gm, "assert.equal($1, $2);");
  await new Function("api", "assert", `return (async () => {${checked}})()`)(api, assert);
});

test("the commands print what the docs show", { skip: process.platform === "win32" }, () => {
  const env = { ...process.env, PATH: dirname(PROGRAM) + delimiter + process.env.PATH };
  for (const example of examples("console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...expected] = example.trim().split("\n");
    assert.equal(`${execSync(command, { env, stdio: "pipe" })}`.trim(), expected.join("\n"));
  }
});

test("each example of a format is read", () => {
  const forms = examples("answer").map((text) => api.check(text).valid && api.check(text).boards[0].form);
  assert.deepEqual(forms, ["lines", "lines", "lab", "table", "picture"]);
  const runs = examples("run").map((text) => api.audit(text));
  assert.deepEqual(
    runs.map(({ solved, findings }) => [solved, findings]),
    [[true, []]],
  );
  assert.deepEqual(
    examples("board").map((board) => api.count({ board })),
    [2],
  );
});

test("the docs' links lead somewhere", () => {
  for (const path of PAGES) {
    for (const [, file, heading] of read(path).matchAll(/\]\(([\w/.]+)(?:#([\w-]+))?\)/g)) {
      const target = join(dirname(path), file);
      assert.ok(existsSync(join(root, target)), `${path}: ${file}`);
      if (heading) assert.match(read(target), new RegExp(`^#+ ${heading.replaceAll("-", " ")}$`, "im"));
    }
  }
});
