// The files in tests/stored.

import { readFileSync } from "node:fs";

export const read = (name) => readFileSync(new URL(`../stored/${name}`, import.meta.url), "utf8");
export const rows = (name) =>
  read(name)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
