// A class's verdicts: a row for each student or file, with the summary above them.

import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { Grade, Row } from "../../core/types";
import type { Words } from "../../core/words";
import type { Exporter } from "../../ui/exporter";
import { button, type Content, notice, reveal } from "../../ui/parts";
import { arrangement, byWhat } from "./arrangement";
import { type Classwork, lineOf, type Marker, type Results } from "./classwork";
import { type Line, nameOf, noteOf, titleOf, verdictOf } from "./submission";

/** A longer table would make the page slow. The CSV has every row. */
const MOST_ROWS = 2000;
/** So many of a student's files are listed. */
const MOST_LISTED = 30;

/** Scrolls the table, but not the page, to a selected row that is out of its sight. */
function showRow(row?: Element): void {
  queueMicrotask(() => {
    const box = row?.closest(".verdicts");
    if (!row || !box) return;
    const top = row.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (top < 0 || top + row.clientHeight > box.clientHeight) box.scrollBy(0, top - box.clientHeight / 2);
  });
}

const picker = (marker: Marker, line: Line | undefined) => async (event: Event) => {
  const root = (event.target as Node).getRootNode() as ParentNode;
  await marker.show(line);
  await new Promise(requestAnimationFrame);
  const board = marker.task === "audit" ? ".columns" : ".stage";
  reveal(root.querySelector(line?.figures ? board : ".selected"));
};

/** The lines of all the files of a row's student. */
function studentLines({ students, lines }: Results, { student }: Row): Line[][] {
  return student === undefined ? [] : (students[student]?.files ?? []).map((file) => lines[file] ?? []);
}

function isCurrent({ shown }: Marker, results: Results, row: Row): boolean {
  if (!shown) return false;
  const line = lineOf(results, row);
  if (row.student === undefined) return line?.submission === shown.submission && line.index === shown.index;
  return studentLines(results, row).some(([first]) => first?.submission === shown.submission);
}

/** A file's name, without its folders. */
const ownName = ({ submission }: Line): string => submission.name.replace(/.*\/(?=.)/, "");

/** The figures of an answer or a run with its mistakes, or why there is none. */
function details({ task, words }: Marker, { remark, student }: Row, line: Line | undefined): Content {
  if (!line) return remark && words.say(remark);
  if (!line.figures) {
    const cause = noteOf(line, words);
    return student === undefined ? cause : words.t("class.file-says", { name: ownName(line), cause });
  }
  const [n, count] = line.figures;
  const figures = words.t(task === "audit" ? "class.steps" : count > 0 ? "class.faults" : "class.size", {
    n,
    count,
  });
  const mistakes = words.list([...new Set(line.kinds)].map((kind) => words.t(`finding.${kind}`)));
  return html`${mistakes ? html`<span class="kinds">${mistakes}</span>` : nothing} <span class="amounts">${figures}</span>`;
}

function tableRow(marker: Marker, results: Results, row: Row): Content {
  const { words } = marker;
  const line = lineOf(results, row);
  const student = results.students[row.student ?? -1];
  const current = isCurrent(marker, results, row);
  const name = student?.name ?? (line && nameOf(line, words)) ?? "";
  const remarks = [
    row.twin !== undefined && words.t("class.twin", { other: titleOf(row.twin, words) }),
    line && row.grade !== "mixed" && row.remark && words.t("class.has-unsure"),
  ];
  return html`<tr class=${row.grade} aria-current=${current} ${ref(current ? showRow : undefined)} @click=${picker(marker, line)}>
    <th scope="row">
      <button type="button" class="link">${titleOf(name, words)}</button>
      ${student?.id ? html`<span class="id">${student.id}</span>` : nothing}
      ${remarks.map((remark) => (remark ? html`<p class="remark">${remark}</p>` : nothing))}
    </th>
    <td class="verdict">${words.t(verdictOf(row.grade, line?.submission))}</td>
    <td class="details">${details(marker, row, line)}</td>
  </tr>`;
}

function skippedLast<Item extends { grade: Grade }>(items: Item[]): Item[] {
  return items.toSorted((one, other) => Number(one.grade === "skipped") - Number(other.grade === "skipped"));
}

function verdicts(marker: Marker, results: Results): Content {
  const { t } = marker.words;
  const headings = [
    results.roll?.by === "student" ? "class.students" : "check.file",
    "check.verdict",
    "class.details",
  ];
  const rows = skippedLast(results.rows);
  return html`<div class="verdicts">
      <table>
        <thead><tr>${headings.map((key) => html`<th scope="col">${t(key, { count: results.rows.length })}</th>`)}</tr></thead>
        <tbody>${rows.slice(0, MOST_ROWS).map((row) => tableRow(marker, results, row))}</tbody>
      </table>
    </div>
    ${rows.some(({ twin }) => twin !== undefined) ? html`<p class="muted">${t("class.twins")}</p>` : nothing}
    ${rows.length > MOST_ROWS ? html`<p class="muted">${t("check.more-rows", { max: MOST_ROWS })}</p>` : nothing}`;
}

/** The files of the student who is shown, if they have several. */
function otherFiles(marker: Marker, results: Results): Content {
  const { t } = marker.words;
  const row = results.rows.find((row) => row.student !== undefined && isCurrent(marker, results, row));
  const { name = "", files = [] } = results.students[row?.student ?? -1] ?? {};
  if (files.length < 2) return nothing;
  const leading = files.flatMap((file) => results.lines[file]?.[results.leading[file] ?? 0] ?? []);
  const item = (
    line: Line,
  ) => html`<li class=${line.grade} aria-current=${line.submission === marker.shown?.submission}>
    <span class="verdict">${t(verdictOf(line.grade, line.submission))}</span>
    <button type="button" class="link" @click=${picker(marker, line)}>${ownName(line)}</button>
  </li>`;
  return html`<div class="their-files">
    <p class="muted">${t("class.their-files", { name, count: files.length })}</p>
    <ul>${skippedLast(leading).slice(0, MOST_LISTED).map(item)}</ul>
  </div>`;
}

function summary({ tally, common }: Results, { t, say, list }: Words): Content {
  const counts = tally.map(([grade, count]) => t(`tally.${grade}`, { count }));
  return html`<p class="counts" role="status">${list(counts)}</p>
    ${common.length > 0 ? html`<p class="muted">${t("class.common", { mistakes: list(common.map(say)) })}</p>` : nothing}`;
}

function progress({ progress, marker, pile }: Classwork): Content {
  if (!progress || !marker.canMark || pile.isEmpty) return nothing;
  const said = marker.words.t(progress.all > 0 ? "class.progress" : "class.listing", progress);
  return html`<label class="class-progress">
    <progress max=${progress.all || 1} value=${progress.all > 0 ? progress.done : nothing}></progress>
    <span class="muted">${said}</span>
  </label>`;
}

/** One row is no table, unless it stands for a student or for files that were not read. */
const isTable = ({ rows, roll }: Results): boolean =>
  rows.length > 1 || roll?.by === "student" || (roll?.files.length ?? 0) > 1;

/** `advice` stands above the rows. */
export function classTable(work: Classwork, exporter: Exporter, advice: Content = nothing): Content {
  const { results, marker } = work;
  if (!results || !marker.canMark || !isTable(results)) return progress(work);
  const { words, shown } = marker;
  const { roll, unread } = results;
  const save = () =>
    void exporter.save(
      `queens-${marker.task === "audit" ? "audits" : "verdicts"}.csv`,
      work.csv(results),
      "text/csv",
    );
  const isBusy = work.progress !== undefined;
  const hasClass = roll && roll.students.length > 0;
  return html`${progress(work)}
    <div class="class-table" aria-busy=${isBusy}>
      <div class="heading">
        ${hasClass ? byWhat(marker, roll) : html`<span></span>`} ${button(words.t("check.csv"), save, "", isBusy)}
      </div>
      ${summary(results, words)} ${unread && notice(words.say(unread), nothing, "advice")} ${advice}
      ${exporter.render(words)}
      ${guard([results, shown, words], () => html`${verdicts(marker, results)} ${otherFiles(marker, results)}`)}
      ${roll && arrangement(marker, roll)}
    </div>`;
}
