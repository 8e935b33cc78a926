// A text or a file that was handed in, and the rows that it makes in the table.

import type { Engine } from "../../core/engine";
import { lookUp } from "../../core/entries";
import type { Outcome } from "../../core/jobs";
import type { Part } from "../../core/part";
import type { Entries, Message, Report } from "../../core/types";
import type { Words } from "../../core/words";
import type { GivenFile } from "../../ui/files";

export interface Submission {
  /** A file's path. Text in the field has none. */
  name: string;
  /** The same for a folder's file that is given again, unchanged. */
  origin?: string | undefined;
  /** None for a file that is skipped or cannot be opened. Such a file is never marked again. */
  content: Blob | undefined;
  /** The options that the reader has chosen for it alone, where it could be read in several ways. */
  choices: Entries;
  /** The part of its text that the reader has selected as the answer. */
  part?: Part | undefined;
  /** None until it has been marked. */
  outcome?: Outcome;
}

export const fileOf = ({ name }: Submission, { t }: Words): string => name || t("check.pasted");

export const unreadable = (cause: Message): Outcome => ({ kind: "unreadable", cause, choices: [] });

/** Tells a folder's file when it is given again. A loose file has no origin, as two students' `output.txt` can agree in size and time. */
export const originOf = ({ path, file }: GivenFile): string | undefined =>
  path.includes("/") ? [path, file?.size, file?.lastModified].join("\n") : undefined;

/** Another file of the same name is kept too, and numbered. */
export function submitted(given: GivenFile, taken: Set<string>, engine: Engine): Submission {
  const { path, file } = given;
  const origin = originOf(given);
  let name = path;
  for (let copy = 2; taken.has(name); copy++) name = `${path} (${copy})`;
  taken.add(name);
  const below = path.indexOf("/") + 1;
  const skip = engine.skip_by_name(path.slice(below), below > 0);
  if (skip)
    return { name, origin, content: undefined, choices: [], outcome: { kind: "skipped", cause: skip } };
  return {
    name,
    origin,
    content: file,
    choices: [],
    outcome: file ? undefined : unreadable({ key: "error.unopened" }),
  };
}

export type Grade = "valid" | "invalid" | "unreadable" | "skipped";

/** One answer, or a submission that has none. */
export interface Line {
  submission: Submission;
  /** Which of the submission's answers, from 0. */
  index: number;
  grade: Grade;
  report?: Report;
  /** The first fault, or why there is no verdict. */
  note: Message | undefined;
  /** Only a submission's last answer has one. */
  fingerprint?: bigint | undefined;
}

export function linesOf(submission: Submission): Line[] {
  const { outcome } = submission;
  if (!outcome) return [];
  if (outcome.kind !== "marked") return [{ submission, index: 0, grade: outcome.kind, note: outcome.cause }];
  return outcome.reports.map((report, index) => {
    return {
      submission,
      index,
      grade: report.valid ? "valid" : "invalid",
      report,
      note: report.faults[0]?.sentence,
      fingerprint: index === outcome.reports.length - 1 ? outcome.fingerprint : undefined,
    };
  });
}

/** For each line that is a submission's last answer, another submission that ends with the same queens. */
export function twinsOf(lines: Line[], engine: Engine): Map<Line, Submission | undefined> {
  const endings = lines.filter(({ fingerprint }) => fingerprint !== undefined);
  const twins = engine.twins(BigUint64Array.from(endings, ({ fingerprint = 0n }) => fingerprint));
  return new Map(endings.map((line, at) => [line, endings[twins[at] ?? -1]?.submission]));
}

/** Whether the reader has chosen to check it as one colour. */
export const isTakenForOneColour = ({ choices }: Submission): boolean => lookUp(choices, "white") === "none";

/** The key of a line's verdict. */
export function verdictOf({ grade, submission }: Line): string {
  if (grade !== "valid") return `check.${grade}`;
  if (isTakenForOneColour(submission)) return "check.valid-one";
  return submission.part ? "check.valid-part" : "check.valid";
}
