// A text or a file that was handed in, and the lines that it makes in the table.

import { lookUp } from "../../core/entries";
import { wordsFor } from "../../core/formulation";
import type { Outcome } from "../../core/jobs";
import type { Part } from "../../core/part";
import type { Entries, Grade, Mark, MarkedFile, Message, Report } from "../../core/types";
import type { Words } from "../../core/words";

export interface Submission {
  /** A file's path. Pasted text has none. */
  name: string;
  /** None for a file that is skipped or cannot be opened. Such a file is never marked again. */
  text: (() => Promise<string>) | undefined;
  /** The options that the reader has chosen for it alone, where it could be read in several ways. */
  choices: Entries;
  /** The part of its text that the reader has selected as the answer. */
  part?: Part | undefined;
  /** None until it has been marked. */
  outcome?: Outcome | undefined;
}

/** Pasted text gets its name only when that is shown, as the language can change. */
export const titleOf = (name: string, { t }: Words): string => name || t("check.pasted");

export const unmarked = (cause: Message): Outcome =>
  cause.key.startsWith("skipped.") ? { kind: "skipped", cause } : { kind: "unreadable", cause, choices: [] };

/** One answer or run, or a submission that has none. */
export interface Line extends Omit<Mark, "note"> {
  submission: Submission;
  /** Which of the submission's answers, from 0. */
  index: number;
  /** Only an answer has one. */
  report?: Report;
  /** The first fault or finding, a remark on a valid answer, or why there is no verdict. */
  notes: Message[];
}

/** Whether the reader has chosen to check it as one colour. */
const isTakenForOneColour = ({ choices }: Submission): boolean => lookUp(choices, "white") === "none";

function answerLine(submission: Submission, report: Report, index: number): Line {
  const remarks = [
    ...(isTakenForOneColour(submission) ? [{ key: "check.one-colour-only" }] : []),
    ...(submission.part ? [{ key: "check.part-only" }] : []),
  ];
  return {
    submission,
    index,
    report,
    grade: report.valid ? "valid" : "invalid",
    figures: [report.n, report.faultCount],
    kinds: report.faults.map(({ fact }) => fact.kind),
    notes: report.faults[0] ? [report.faults[0].sentence] : remarks,
  };
}

export function linesOf(submission: Submission): Line[] {
  const { outcome } = submission;
  if (!outcome) return [];
  if (outcome.kind === "marked")
    return outcome.reports.map((report, index) => answerLine(submission, report, index));
  if (outcome.kind === "audited") {
    const { verdict, n, steps, findings, gist } = outcome.report;
    const kinds = findings.map(({ kind }) => kind);
    return [{ submission, index: 0, grade: verdict, figures: [n, steps], kinds, notes: gist }];
  }
  return [{ submission, index: 0, grade: outcome.kind, kinds: [outcome.cause.key], notes: [outcome.cause] }];
}

/** A run shows by itself which way its board is turned. */
export function noteOf({ submission: { outcome }, notes }: Line, words: Words): string {
  const { join, say } = outcome?.kind === "audited" ? wordsFor(outcome.report.formulation, words) : words;
  return join(notes.map(say));
}

/** As the core takes it. Only a CSV needs the notes in words. */
export function markedFile(submission: Submission, name: string, note: (line: Line) => string): MarkedFile {
  const { outcome } = submission;
  const marks = linesOf(submission).map((line) => {
    return { grade: line.grade, figures: line.figures, kinds: line.kinds, note: note(line) };
  });
  return { name, marks, fingerprint: outcome?.kind === "marked" ? outcome.fingerprint : undefined };
}

/** A line's file, and which of its answers it is if there are several. */
export function nameOf({ submission: { name, outcome }, index }: Line, { t }: Words): string {
  const several = outcome?.kind === "marked" && outcome.reports.length > 1;
  return [name, several ? t("check.which", { number: index + 1 }) : ""].filter(Boolean).join(" · ");
}

/** The key of a verdict. */
export function verdictOf(grade: Grade, submission?: Submission): string {
  if (grade !== "valid" || !submission) return `grade.${grade}`;
  if (isTakenForOneColour(submission)) return "check.valid-one";
  return submission.part ? "check.valid-part" : "grade.valid";
}
