// A class's verdicts: a table, and its CSV.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { CheckedFile } from "../../core/types";
import type { Words } from "../../core/words";
import type { Exporter } from "../../ui/exporter";
import { button, type Content, nearby, notice, reveal } from "../../ui/parts";
import { nameOf } from "./answer";
import type { Marking } from "./marking";
import {
  fileOf,
  type Grade,
  isTakenForOneColour,
  type Line,
  type Submission,
  twinsOf,
  verdictOf,
} from "./submission";

const GRADES: Grade[] = ["valid", "invalid", "unreadable", "skipped"];
/** A longer table would make the page slow. The CSV has every row. */
const MOST_ROWS = 2000;

/** Puts what became of a submission into words, for the CSV. */
function inWords(submission: Submission, words: Words): CheckedFile[] {
  const { outcome } = submission;
  if (!outcome) return [];
  const name = fileOf(submission, words);
  if (outcome.kind === "skipped") return [{ name, outcome: { skipped: words.say(outcome.cause) } }];
  if (outcome.kind === "unreadable") return [{ name, outcome: { unreadable: words.say(outcome.cause) } }];
  const remark = words.join([
    isTakenForOneColour(submission) ? words.t("check.one-colour-only") : "",
    submission.part ? words.t("check.part-only") : "",
  ]);
  const marked = outcome.reports.map(({ n, faultCount, faults: [first] }) => {
    return { n, faultCount, note: first ? words.say(first.sentence) : remark };
  });
  return [{ name, outcome: { marked }, fingerprint: outcome.fingerprint }];
}

function saveCsv(marking: Marking, exporter: Exporter): void {
  const { lines, words, host } = marking;
  marking.isSaved = true;
  const inTableOrder = new Set(lines.map(({ submission }) => submission));
  const files = [...inTableOrder].flatMap((submission) => inWords(submission, words));
  const csv = new Uint8Array(host.engines.get().verdicts_csv(files));
  void exporter.save("queens-verdicts.csv", csv, "text/csv");
}

/** Scrolls the table, but not the page, to a selected row that is out of its sight. */
function showRow(row?: Element): void {
  queueMicrotask(() => {
    const box = row?.closest(".verdicts");
    if (!row || !box) return;
    const top = row.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (top < 0 || top + row.clientHeight > box.clientHeight) box.scrollBy(0, top - box.clientHeight / 2);
  });
}

function row(marking: Marking, line: Line, twin: Submission | undefined): Content {
  const { words } = marking;
  const { grade, report, note, submission, index } = line;
  const selected = marking.selection?.line;
  const current = selected?.submission === submission && selected.index === index;
  const name = nameOf(line, words) || words.t("check.pasted");
  const pick = async (event: Event) => {
    const shown = nearby(event, report ? ".stage" : ".selected");
    await marking.select(line);
    reveal(shown);
  };
  return html`<tr class=${grade} aria-current=${current} ${ref(current ? showRow : undefined)} @click=${pick}>
    <th scope="row"><button type="button" class="link">${name}</button>${twin && html`<p class="twin">${words.t("check.twin", { file: fileOf(twin, words) })}</p>`}</th>
    <td class="verdict">${words.t(verdictOf(line))}</td>
    ${
      report
        ? html`<td>${words.number(report.n)}</td><td>${words.number(report.faultCount)}</td>`
        : html`<td colspan="2" class="cause" title=${note ? words.say(note) : ""}>${note && words.say(note)}</td>`
    }
  </tr>`;
}

function unreadFolders({ submissions, host }: Marking): Content {
  const paths = (skipped: boolean) =>
    submissions
      .filter(({ outcome }) => (outcome?.kind === "skipped") === skipped)
      .map(({ name }) => name.slice(name.indexOf("/") + 1));
  const unread = host.engines.get().unread_folders(paths(true), paths(false));
  return unread && notice(host.words.say(unread), nothing, "advice");
}

/** Each step of a printed run gets a verdict, which is seldom what a teacher wants for a class. */
function lastOffer(marking: Marking): Content {
  const { t } = marking.words;
  const runs = marking.submissions.filter(({ outcome }) => outcome?.isRun);
  if (runs.length === 0 || marking.onlyLast || marking.submissions.length === 1) return nothing;
  const offer = button(t("check.take-last"), () => marking.set("answers", "last"));
  return notice(t("check.runs", { count: runs.length }), offer, "advice");
}

export function table(marking: Marking, exporter: Exporter): Content {
  const { lines, busy, host } = marking;
  const { t } = host.words;
  const counts = GRADES.map((grade) => [grade, lines.filter((line) => line.grade === grade).length]);
  const tally = Object.fromEntries(counts);
  const summary = busy
    ? t("check.busy")
    : t(tally.skipped > 0 ? "check.tally-skipped" : "check.tally", tally);
  if (lines.length <= 1) return busy ? html`<p class="caption" role="status">${summary}</p>` : nothing;
  const headings = [t("check.file"), t("check.verdict"), "N", t("check.faults")];
  const twins = twinsOf(lines, host.engines.get());
  return html`<div class="heading">
      <p class="caption" role="status">${summary}</p>
      ${button(t("check.csv"), () => saveCsv(marking, exporter), "", busy)}
    </div>
    ${busy ? nothing : [unreadFolders(marking), lastOffer(marking)]} ${exporter.render(host.words)}
    <div class="verdicts">
      <table>
        <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
        <tbody>${lines.slice(0, MOST_ROWS).map((line) => row(marking, line, twins.get(line)))}</tbody>
      </table>
    </div>
    ${[...twins.values()].some(Boolean) ? html`<p class="muted">${t("check.twins")}</p>` : nothing}
    ${lines.length > MOST_ROWS ? html`<p class="muted">${t("check.more-rows", { max: MOST_ROWS })}</p>` : nothing}`;
}
