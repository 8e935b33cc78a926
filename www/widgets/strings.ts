// The population as the textbook draws it: strings of digits, each with its fitness and its chance to be a parent.

import { html, nothing } from "lit/html.js";
import type { Parent } from "../core/types";
import type { Words } from "../core/words";
import type { Content } from "../ui/parts";
import type { RunWith } from "./widget";

/** Of a larger population, only the best boards are written out. */
const MOST_DIGITS = 800;

export const chanceText = (chance: number, { number }: Words): string => `${number(100 * chance)}%`;

export function strings({ timeline, plan: { n }, environment: { words } }: RunWith): Content {
  if (!timeline?.snapshot.population) return nothing;
  const { population: count, countsTrespassers } = timeline.snapshot;
  const { t, join } = words;
  const parents = timeline.run.parents(Math.floor(MOST_DIGITS / n));
  const item = ({ columns, fitness, chance }: Parent) =>
    html`<li><code>${columns.map((column) => column + 1).join(n < 10 ? "" : " ")}</code> <b>${fitness}</b> <span>${chanceText(chance, words)}</span></li>`;
  const figures = { count, shown: parents.length, most: (n * (n - 1)) / 2 };
  const title = t(parents.length < count ? "strings.best" : "strings.all", figures);
  return html`<p class="muted">${join([title, countsTrespassers ? t("strings.forbidden") : ""])}</p>
    <ul class="strings ${n < 10 ? "" : "long"}">${parents.map(item)}</ul>`;
}
