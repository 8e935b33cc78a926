// An experiment that the page and the command line both make.

import { cli, flags } from "./cli.mjs";

export const EXPERIMENT =
  "variant=hill-climbing;restarts:0&variant=annealing;cooling:0,99;blocked:1:2,3:4&algorithm=backtracking&n=9,70&runs=9&seed=5&max-steps=600";

export function rows(csv) {
  const cells = (line) => line.match(/(?<=^|,)("[^"]*"|[^,]*)/g).map((cell) => cell.replaceAll('"', ""));
  const [heading, ...lines] = csv.trim().split("\n").map(cells);
  return lines.map((line) => Object.fromEntries(heading.map((name, index) => [name, line[index]])));
}

export const native = cli(["compare", "--format=csv", ...flags(EXPERIMENT)]);
