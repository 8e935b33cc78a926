// One child of the latest generation, and how it was cut from its parents.

import { html, nothing } from "lit/html.js";
import type { Content } from "../ui/parts";
import type { RunWith } from "./widget";

export function birth({ timeline, environment }: RunWith): Content {
  const born = timeline?.run.birth();
  if (!born) return nothing;
  const { t, join } = environment.words;
  const { mother, father, child, start, end, mutation } = born;
  const inherited = new Set(mother.slice(start, end));
  const line = (name: string, columns: number[], kind: (column: number) => string) =>
    html`<tr><th scope="row">${t(`birth.${name}`)}</th>${columns.map((column) => html`<td class=${kind(column)}>${column + 1}</td>`)}</tr>`;
  const [row = 0, other = 0] = mutation ?? [];
  const mutant = child.with(row, child[other] ?? 0).with(other, child[row] ?? 0);
  const parent = (column: number) => (inherited.has(column) ? "mother" : "father");
  const cut = t(end - start > 1 ? "birth" : "birth.one", { first: start + 1, last: end });
  return html`<table class="birth">
      ${line("mother", mother, (column) => (inherited.has(column) ? "mother" : "unused"))}
      ${line("father", father, (column) => (inherited.has(column) ? "unused" : "father"))}
      ${line("child", child, parent)} ${line("mutant", mutant, mutation ? parent : () => "absent")}
    </table>
    <p class="muted">${join([cut, t(mutation ? "birth.mutated" : "birth.unmutated", { row: row + 1, other: other + 1 })])}</p>`;
}
