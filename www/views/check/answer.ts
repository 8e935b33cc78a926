// The selected answer: its verdict, its faults, and the text that was read.

import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { Piece } from "../../core/excerpt";
import { hasLostCharacters } from "../../core/part";
import type { Fault, Report } from "../../core/types";
import type { Words } from "../../core/words";
import { button, type Content, nearby, notice, reveal } from "../../ui/parts";
import { type Line, nameOf, noteOf, verdictOf } from "../class/submission";
import type { Marking, Selection } from "./marking";
import { takeLast } from "./options";
import { selectField, selectLinks } from "./selecting";

/** These faults have no place on the board. */
const UNPLACED: Fault["kind"][] = ["size", "no-such-row", "missing"];
/** In pixels. */
const AROUND_MARKS = 8;

function faults(marking: Marking, { fault: picked }: Selection, report: Report): Content {
  const { t, say } = marking.words;
  const pick = (fault: number) => (event: Event) => {
    marking.pickFault(fault === picked ? undefined : fault);
    reveal(nearby(event, ".stage"));
  };
  const more = report.faultCount - report.faults.length;
  return html`${report.faults.some(({ fact }) => !UNPLACED.includes(fact.kind)) ? html`<p class="muted">${t("check.pick")}</p>` : nothing}
    <ul class="faults">
      ${report.faults.map(({ sentence }, fault) => html`<li><button type="button" aria-pressed=${fault === picked} @click=${pick(fault)}>${say(sentence)}</button></li>`)}
      ${more > 0 ? html`<li class="muted">${t("faults.more", { count: more })}</li>` : nothing}
    </ul>`;
}

/** Scrolls the text, but not the page, no further than it takes to show what was read. Its beginning comes first. */
function showMarks(box?: Element): void {
  queueMicrotask(() => {
    const marks = [...(box?.querySelectorAll("mark") ?? [])];
    const first = marks[0]?.getBoundingClientRect();
    const last = marks.at(-1)?.getBoundingClientRect();
    if (!box || !first || !last) return;
    const { top, bottom } = box.getBoundingClientRect();
    box.scrollTop = Math.min(first.top - top - AROUND_MARKS, last.bottom - bottom + AROUND_MARKS);
  });
}

function excerpt(pieces: Piece[], { t }: Words, title: string): Content {
  const piece = ({ text, colour }: Piece) => (colour ? html`<mark class=${colour}>${text}</mark>` : text);
  const colours = [...new Set(pieces.flatMap(({ colour }) => colour ?? []))].sort();
  const key = colours.map((colour) => html` <mark class=${colour}>${t(`check.as-${colour}`)}</mark>`);
  const box = html`<pre tabindex="0" role="group" aria-label=${t(title)} ${ref(showMarks)}>${pieces.map(piece)}</pre>`;
  return html`<div class="excerpt">
    <p class="muted">${t(title)}${key}</p>
    ${keyed(pieces, box)}
  </div>`;
}

/** The text with what was read in it, or the field in which the answer is selected. */
function source(marking: Marking, selection: Selection): Content {
  const { line, details, selecting } = selection;
  if (selecting) return selectField(marking, selection, selecting);
  const { name, part } = line.submission;
  const isInField = !name && !marking.hasLongPaste;
  // With nothing to mark, the field's whole text would only stand there twice.
  const isShown = details && (line.report || part || !isInField);
  const unmarkedTitle = part ? "check.part-text" : "check.text";
  const title = line.report ? "check.read" : unmarkedTitle;
  return html`${isShown ? excerpt(details.pieces, marking.host.words, title) : nothing} ${selectLinks(marking, selection)}`;
}

function marked(marking: Marking, selection: Selection, report: Report): Content {
  const { host } = marking;
  const { t, say } = marking.words;
  const { details, line } = selection;
  const { outcome, part } = line.submission;
  const hint = outcome?.kind === "marked" ? outcome.hint : undefined;
  const repair = report.valid ? undefined : details?.repair;
  const hasLostWords = part && details?.pieces.some(({ text }) => hasLostCharacters(text));
  const reading = [
    ...[report.reading, ...report.remarks].map(say),
    marking.onlyLast ? t("check.last-marked") : "",
    part ? t("check.part-only") : "",
    hasLostWords ? t("check.part-lost") : "",
  ];
  const takeOneColour = button(t("check.take-one-colour"), () => marking.set("white", "none"));
  return html`<p class="muted">${marking.words.join(reading)}</p>
    ${hint && notice(say(hint), takeOneColour, "advice")}
    ${report.valid ? nothing : faults(marking, selection, report)} ${source(marking, selection)}
    ${
      repair &&
      html`<div class="heading">
        <p class="muted">${say(repair.sentence)}</p>
        ${button(t(repair.work === "only-white" ? "check.replace-white" : "check.repair"), () => host.watch(repair.settings))}
      </div>`
    }`;
}

/** Why there is no verdict. Where the text can be read in several ways, each is a click. */
function unmarked(marking: Marking, selection: Selection): Content {
  const { submission } = selection.line;
  const { say } = marking.words;
  const choices = submission.outcome?.kind === "unreadable" ? submission.outcome.choices : [];
  return html`<p>${noteOf(selection.line, marking.words)}</p>
    <div class="choices-of-form">
      ${choices.map(({ name, value, description }) => button(say(description), () => marking.choose(submission, [...submission.choices, [name, value]])))}
    </div>
    ${source(marking, selection)}`;
}

function runOffer(marking: Marking, { submission }: Line): Content {
  const { host, onlyLast, work } = marking;
  const { name, outcome, text } = submission;
  if (!outcome?.isRun || !text || onlyLast) return nothing;
  const { t } = host.words;
  // For a file among several, it is offered above their table.
  const isAlone = submission === work.pasted || work.results?.submissions.length === 1;
  const last = isAlone ? takeLast(marking, 1) : nothing;
  const audit = button(t("audit.offer-go"), () => host.audit({ name, text }));
  return notice(t("audit.offer"), html`<div class="row">${last} ${audit}</div>`, "advice");
}

export function answer(marking: Marking): Content {
  const { selection, host } = marking;
  if (!selection) return nothing;
  const { t } = host.words;
  const { line } = selection;
  const { report, grade, submission } = line;
  const verdict =
    grade === "invalid"
      ? t("check.invalid-count", { count: report?.faultCount ?? 0 })
      : t(verdictOf(grade, submission));
  return html`<div class="card answer ${grade}" tabindex="-1">
    <div class="heading">
      <p role="status"><span class="verdict">${verdict}</span> ${nameOf(line, host.words)}</p>
      ${submission.choices.length > 0 ? button(t("check.rechoose"), () => marking.choose(submission, []), "link") : nothing}
    </div>
    ${runOffer(marking, line)} ${report ? marked(marking, selection, report) : unmarked(marking, selection)}
  </div>`;
}
