// Runs the command line that `cargo build` made.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../xtask/shell.mjs";

export const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug/queens2n");

/** `args` is a list, or words with spaces between them. */
export function cli(args, input = "") {
  const words = Array.isArray(args) ? args : args.split(" ");
  const result = spawnSync(PROGRAM, words, { cwd: root, input, encoding: "utf8", maxBuffer: 2 ** 28 });
  return { code: result.status, out: result.stdout, err: result.stderr };
}

/** The flags for the settings of a link. */
export const flags = (link) =>
  [...new URLSearchParams(link)].flatMap(([name, value]) => [`--${name}`, value]);

/** The JavaScript settings for those of a link. */
export const settings = (link) =>
  Object.fromEntries([...new URLSearchParams(link.replace("max-steps", "maxSteps"))]);
