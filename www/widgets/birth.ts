// One child of the latest generation, and how it was cut from its parents.

import { html, nothing } from "lit/html.js";
import type { Birth, Parent } from "../core/types";
import type { Words } from "../core/words";
import type { Content } from "../ui/parts";
import { chanceText } from "./strings";
import type { RunWith } from "./widget";

/** A board as its digits. `kind` gives each one's class. */
function line(label: string, columns: number[], kind: (row: number) => string, more: Content = nothing) {
  const digits = columns.map((column, row) => html`<td class=${kind(row)}>${column + 1}</td>`);
  return html`<tr><th scope="row">${label}</th>${digits}${more}</tr>`;
}

function byOrder(born: Birth & { kind: "order" }, { t, join }: Words): Content {
  const { mother, father, child, start, end, mutation } = born;
  const inherited = new Set(mother.slice(start, end));
  const marked = (name: string, columns: number[], ofMother: string, others: string) =>
    line(t(`birth.${name}`), columns, (row) => (inherited.has(columns[row] ?? 0) ? ofMother : others));
  const [row = 0, other = 0] = mutation ?? [];
  const mutant = child.with(row, child[other] ?? 0).with(other, child[row] ?? 0);
  const cut = t(end - start > 1 ? "birth" : "birth.one", { first: start + 1, last: end });
  return html`<table class="birth">
      ${marked("mother", mother, "mother", "unused")} ${marked("father", father, "unused", "father")}
      ${marked("child", child, "mother", "father")}
      ${mutation ? marked("mutant", mutant, "mother", "father") : marked("mutant", mutant, "absent", "absent")}
    </table>
    <p class="muted">${join([cut, t(mutation ? "birth.mutated" : "birth.unmutated", { row: row + 1, other: other + 1 })])}</p>`;
}

function byCut({ mother, father, child, cut, mutation }: Birth & { kind: "cut" }, words: Words): Content {
  const { t, join } = words;
  const sides = (before: string, after: string) => (row: number) => {
    if (row === cut) return `${after} cut`;
    return row < cut ? before : after;
  };
  const parent = (name: string, { columns, fitness, chance }: Parent, kind: (row: number) => string) =>
    line(
      t(`birth.${name}`),
      columns,
      kind,
      html`<td class="score"><b>${fitness}</b> <span>${chanceText(chance, words)}</span></td>`,
    );
  const [row = 0, column = 0] = mutation ?? [];
  const inherited = sides("mother", "father");
  const redrawn = (at: number) => (at === row ? "redrawn" : inherited(at));
  const mutant = mutation
    ? line(t("birth.mutant"), child.with(row, column), redrawn)
    : line(t("birth.mutant"), child, () => "absent");
  const redraw = child[row] === column ? "birth.redrawn-same" : "birth.redrawn";
  const mutated = mutation ? t(redraw, { row: row + 1, column: column + 1 }) : t("birth.unmutated");
  return html`<table class="birth">
      ${parent("mother", mother, sides("mother", "unused"))} ${parent("father", father, sides("unused", "father"))}
      ${line(t("birth.child"), child, inherited)} ${mutant}
    </table>
    <p class="muted born">${join([t("birth.cut", { cut }), mutated])}</p>`;
}

export function birth({ timeline, environment: { words } }: RunWith): Content {
  const born = timeline?.run.birth();
  if (!born) return nothing;
  return born.kind === "cut" ? byCut(born, words) : byOrder(born, words);
}
