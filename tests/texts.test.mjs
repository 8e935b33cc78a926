// The texts, in both languages.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init } from "../www/dist/queens2n.mjs";
import { root } from "../xtask/shell.mjs";
import { ALGORITHMS, player, source } from "./support/source.mjs";

await init();

const files = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => pattern.test(name) && !name.startsWith("dist"))
    .map((name) => readFileSync(join(root, folder, name), "utf8"));
const texts = (language) =>
  Object.assign({}, ...files(`www/texts/${language}`, /json$/).map((text) => JSON.parse(text)));
const [en, zh] = [texts("en"), texts("zh")];

test("each text is in both languages, with the same blanks and marks", () => {
  const blanks = (text) => [...new Set(text.match(/\{[\w@.-]+(?=\})|\^\(/g))].sort();
  const shapes = (table) => Object.entries(table).map(([key, text]) => [key, blanks(text)]);
  assert.deepEqual(shapes(zh), shapes(en));
});

test("each word in square brackets has its counterpart on the textbook's board", () => {
  const marked = [en, zh].flatMap(Object.values).flatMap((text) => text.match(/(?<=\[).+?(?=\])/g) ?? []);
  assert.deepEqual(
    marked.filter((word) => !(`transposed.${word}` in en)),
    [],
  );
});

test("each text that the code names exists", () => {
  const families = new Set(Object.keys(en).map((key) => key.split(".")[0]));
  const code = [...files("src", /\.rs$/), ...files("www", /\.ts$/)].join("\n");
  const dotted = code.match(/(?<=")[a-z]+\.[a-z.-]+(?=")/g).filter((key) => families.has(key.split(".")[0]));
  const named = [...dotted, ...code.match(/(?<=\bt\(")[^"]+/g)];
  assert.deepEqual(
    named.filter((key) => !(key in en) && !/\.$/.test(key)),
    [],
  );
});

test("each algorithm has the texts for its name, its settings, their choices and its pseudocode", () => {
  for (const algorithm of ALGORITHMS) {
    const { plan, timeline } = player(`algorithm=${algorithm}`);
    const fields = plan.fields.filter(({ name }) => !["n", "algorithm"].includes(name));
    const keys = [
      `algorithm.${algorithm}`,
      `about.${algorithm}`,
      ...fields.flatMap(({ name }) => [`setting.${name}`, `help.${name}`]),
      ...fields.flatMap(({ choices }) => choices.map(({ name }) => `choice.${name}`)),
      ...source.pseudocode(plan, timeline.snapshot).lines.map(({ key }) => key),
    ];
    assert.deepEqual(
      keys.filter((key) => !(key in en)),
      [],
    );
  }
});
