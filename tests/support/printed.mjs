// Runs as a program prints them.

import { cli, flags } from "./cli.mjs";
import { pairs } from "./recount.mjs";

export const print = (...boards) =>
  boards.map((it) => (typeof it === "string" ? it : `cost ${pairs(it)} [${it}]`)).join("\n");
export const trace = (link) => cli(["solve", "--format=trace", ...flags(link)]).out;
export const boardsOf = (text) =>
  [...text.matchAll(/board (.*)/g)].map(([, list]) => list.split(" ").map((column) => column - 1));

export const CLIMB = boardsOf(
  trace("formulation=textbook&algorithm=hill-climbing&choice=steepest&restarts=0&seed=3"),
);
