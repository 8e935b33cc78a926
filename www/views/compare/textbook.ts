// Russell and Norvig's figures for steepest descent on 8 queens, beside those of the same three variants.

import { html, nothing } from "lit/html.js";
import type { CellRow, Summary } from "../../core/types";
import type { Words } from "../../core/words";
import type { Content } from "../../ui/parts";
import { NONE, percent } from "./table";

const HEADINGS = ["textbook.title", "textbook.published", "textbook.measured"];

type Line = [key: string, published: string, measured: string];

export function textbook(rows: CellRow[], words: Words): Content {
  const { t, number } = words;
  const [plain, sideways, restarting] = rows.map(({ summary }) => summary);
  if (!plain || !sideways || !restarting) return nothing;
  const figures = (...values: (number | undefined)[]) =>
    values.map((value) => (value === undefined ? NONE : number(value))).join(", ");
  const moves = ({ movesWhenSolved, movesWhenUnsolved }: Summary) =>
    figures(movesWhenSolved, movesWhenUnsolved);
  const tries = restarting.restarts === undefined ? undefined : restarting.restarts + 1;
  const lines: Line[] = [
    ["textbook.plain", "14%", percent(plain, words)],
    ["textbook.moves", "4, 3", moves(plain)],
    ["textbook.sideways", "94%", percent(sideways, words)],
    ["textbook.moves", "21, 64", moves(sideways)],
    ["textbook.restarts", "7, 22", figures(tries, restarting.movesWhenSolved)],
  ];
  const line = ([key, published, measured]: Line) =>
    html`<tr class="first"><th scope="row">${t(key)}</th><td>${published}</td><td>${measured}</td></tr>`;
  return html`<table>
      <thead><tr>${HEADINGS.map((key) => html`<th scope="col">${t(key)}</th>`)}</tr></thead>
      <tbody>${lines.map(line)}</tbody>
    </table>
    <p class="muted">${t("textbook.source")}</p>`;
}
