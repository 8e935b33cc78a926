// The table of results, in words that the page shows and exports alike.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { CellRow, FigureChoice, Spread, Summary, TableCell } from "../../core/types";
import type { Words } from "../../core/words";
import { type Content, iconButton } from "../../ui/parts";
import { cellName } from "./names";
import { lacking } from "./subject";
import type { Trials } from "./trials";

const COLUMNS = [
  "variant",
  "n",
  "solved",
  "unsolved",
  "steps",
  "evaluations",
  "time",
  "restarts",
  "conflicts",
];
export const NONE = "–";

/** A cell's figure, and what qualifies it. */
type Entry = [text: string, detail?: string];

export const percent = ({ percentSolved }: Summary, { number }: Words): string =>
  percentSolved === undefined ? NONE : `${number(percentSolved)}%`;

/** Whether some of its runs were too short for the clock, and have not been timed over repeats. */
export const isUntimed = ({ time, steps }: Summary): boolean => steps !== undefined && !time;

function entries({ cell, summary }: CellRow, { statistic }: FigureChoice, words: Words): Entry[] {
  const { t, number, short, time } = words;
  const { finished, solved, failures, restarts } = summary;
  const spread = (spread: Spread | undefined, word: (value: number) => string): Entry => {
    if (!spread) return [NONE];
    const { low, middle, high } = spread;
    const detail = statistic === "mean" ? `± ${word(high - middle)}` : `${word(low)}–${word(high)}`;
    return [word(middle), low === high ? undefined : detail];
  };
  const unsolved = words.list(failures.map(([status, count]) => `${number(count)} ${t(`status.${status}`)}`));
  return [
    [cellName(cell, words)],
    [number(cell.n)],
    [percent(summary, words), finished > 0 ? `${number(solved)}/${number(finished)}` : undefined],
    [lacking({ cell, summary }, words) ?? (unsolved || NONE)],
    spread(summary.steps, short),
    spread(summary.evaluations, short),
    isUntimed(summary) ? [t("plot.untimed")] : spread(summary.time, time),
    [restarts === undefined ? NONE : number(restarts)],
    spread(summary.conflicts, short),
  ];
}

/** The heading and the rows, for an export. A row that is still waiting for its runs is left out. */
export function grid({ rows, figures }: Trials, words: Words): TableCell[][] {
  return [
    COLUMNS.map((name) => ({ text: words.t(`column.${name}`) })),
    ...rows
      .filter(({ cell, summary }) => summary.finished > 0 || cell.limit !== undefined)
      .map((row) => entries(row, figures, words).map(([text, detail]) => ({ text, detail }))),
  ];
}

export function table(
  { rows, figures }: Trials,
  words: Words,
  list: (cell: number) => void,
  listing: (cell: number) => Content,
): TemplateResult {
  const headings = COLUMNS.map((name) => words.t(`column.${name}`));
  const line = (row: CellRow, index: number) => {
    const [[name] = [""], ...others] = entries(row, figures, words);
    const before = rows[index - 1]?.cell;
    const first = before?.series !== row.cell.series || `${before.swept}` !== `${row.cell.swept}`;
    const figure = ([text, detail]: Entry, column: number) =>
      html`<td class=${text === NONE ? "none" : ""} data-label=${headings[column + 1]}>${text} <small>${detail}</small></td>`;
    const listed = listing(index);
    const label = words.t("compare.list", { name, n: row.cell.n });
    return html`<tr class=${first ? "first" : ""}>
        <th scope="row"><span class=${first ? "" : "unseen"}>${name}</span></th>
        ${others.map(figure)}
        <td>${row.summary.finished > 0 ? iconButton("list", label, () => list(index)) : nothing}</td>
      </tr>
      ${listed === nothing ? nothing : html`<tr class="listing"><td colspan=${headings.length + 1}>${listed}</td></tr>`}`;
  };
  return html`<table class="results">
    <thead><tr>${[...headings, words.t("view.watch")].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table>`;
}
