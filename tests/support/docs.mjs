// The pages of the manual.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../xtask/shell.mjs";

export const read = (path) => readFileSync(join(root, path), "utf8");
export const PAGES = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
