// The marking of all that was handed in, and the table that comes of it. Check and the audit each have one.

import { sameEntries } from "../../core/entries";
import type { GivenFile } from "../../core/files";
import type { Outcome } from "../../core/jobs";
import type { Choice } from "../../core/opener";
import { RedrawTimer } from "../../core/scheduler";
import type { Entries, MarkedClass, Message, Roll, Table, Task } from "../../core/types";
import type { Words } from "../../core/words";
import type { Host } from "../view";
import { type Enrolment, Pile } from "./pile";
import { type Line, linesOf, markedFile, noteOf, type Submission, titleOf, unmarked } from "./submission";

/** A short text is marked sooner than this, and the page should not flicker meanwhile. In milliseconds. */
const QUIET_WAIT = 200;

/** What a view does with the submissions. */
export interface Marker {
  readonly task: Task;
  readonly host: Host;
  readonly options: Entries;
  /** Whether the options are good, and enough to mark by. */
  readonly canMark: boolean;
  /** The words that suit the board. */
  readonly words: Words;
  /** The line that is shown beside the table. */
  readonly shown: Pick<Line, "submission" | "index"> | undefined;
  /** Whether it shows a text that is not in the table. That stays until a row is picked. */
  readonly showsOwn?: boolean;
  set(name: string, text: string): void;
  mark(submission: Submission): Promise<Outcome>;
  show(line: Line | undefined): Promise<void>;
}

export interface Results extends Table {
  /** None if no file was given. */
  roll: Roll | undefined;
  submissions: Submission[];
  /** Those of each submission. */
  lines: Line[][];
  students: Roll["students"];
}

export const lineOf = ({ lines }: Results, { shows }: Table["rows"][number]): Line | undefined =>
  shows && lines[shows[0]]?.[shows[1]];

export class Classwork {
  readonly pile: Pile;
  /** The text that was typed or pasted last. */
  pasted: Submission | undefined;
  /** They are out of date while `progress` is there. */
  results: Results | undefined;
  /** How many files have been marked, and of how many. With none to mark, they are still being listed. */
  progress: { done: number; all: number } | undefined;
  /** Why the latest files were not taken. */
  refusal: Message | undefined;
  /** Whether the browser may have left out some of the latest files. */
  mayLack = false;
  /** Whether the verdicts, as they stand, were saved as CSV. */
  isSaved = false;

  /** The options of the verdicts so far, without those that only arrange them. */
  #markedWith: Entries = [];
  #enrolment: { options: Entries; made: Promise<Enrolment> } | undefined;
  /** Counts the rounds of marking. A round stops when it sees that a newer one has begun. */
  #round = 0;

  constructor(readonly marker: Marker) {
    this.pile = new Pile(marker.host.engines);
  }

  /** The options for reading and marking one text. */
  get options(): Entries {
    return this.marker.host.engines.get().other_options(this.marker.options);
  }

  /** Files are not kept over a reload, as a copy would go on showing a file that has since been corrected. */
  get hasUnsavedFiles(): boolean {
    return !this.pile.isEmpty && !this.isSaved;
  }

  get hasUnsavedTable(): boolean {
    return (this.results?.submissions.length ?? 0) > 1 && !this.isSaved;
  }

  add(files: GivenFile[], mayLack = false): void {
    try {
      this.take(this.pile.gather(files));
      this.mayLack = mayLack;
    } catch (error) {
      this.refusal = this.marker.host.engines.explain(error);
    }
    this.marker.host.redraw();
  }

  take(choices: Choice[]): void {
    this.refusal = undefined;
    this.pile.add(choices);
    this.#enrolment = undefined;
    const only = choices.length === 1 ? choices[0]?.name : undefined;
    void this.update(({ name }) => name === only);
  }

  keepBoth(): void {
    this.pile.keepBoth();
    this.#enrolment = undefined;
    void this.update();
  }

  clear(): void {
    this.pile.clear();
    this.#enrolment = undefined;
    this.refusal = undefined;
    this.mayLack = false;
    void this.update();
  }

  /** Marks what has no verdict under the options as they are now, and then shows a line of the `wanted` submission. */
  async update(isWanted: (submission: Submission) => boolean = () => false): Promise<void> {
    const round = ++this.#round;
    const { marker } = this;
    const shown = marker.shown;
    this.isSaved = false;
    this.progress = { done: 0, all: 0 };
    const slow = setTimeout(() => marker.host.redraw(), QUIET_WAIT);
    const results = await this.#work(round).catch((error) => {
      this.refusal = marker.host.engines.explain(error);
      return undefined;
    });
    if (round !== this.#round) return;
    await marker.show(results && !marker.showsOwn ? firstToShow(results, isWanted, shown) : undefined);
    if (round !== this.#round) return;
    this.results = results;
    this.progress = undefined;
    clearTimeout(slow);
    marker.host.redraw();
  }

  async #work(round: number): Promise<Results | undefined> {
    if (!this.marker.canMark) return undefined;
    this.#forgetOutdated();
    const { roll, submissions: files = [] } = (await this.#enrol()) ?? {};
    const submissions = this.pasted ? [...files, this.pasted] : files;
    const waiting = submissions.filter(({ outcome }) => !outcome);
    const timer = new RedrawTimer(QUIET_WAIT);
    for (const [done, submission] of waiting.entries()) {
      if (round !== this.#round) return undefined;
      this.progress = { done, all: waiting.length };
      if (timer.isDue()) this.marker.host.redraw();
      const outcome = await this.marker
        .mark(submission)
        .catch((error) => unmarked(this.marker.host.engines.explain(error)));
      if (round === this.#round) submission.outcome = outcome;
    }
    if (round !== this.#round || submissions.length === 0) return undefined;
    const typist = { name: "", id: "", files: [files.length] };
    const students = [...(roll?.students ?? []), ...(this.pasted ? [typist] : [])];
    const marked = this.#marked(
      { roll, submissions, students },
      (name) => name,
      () => "",
    );
    const table = this.marker.host.engines.get().class_table(marked);
    return { ...table, roll, submissions, students, lines: submissions.map(linesOf) };
  }

  #forgetOutdated(): void {
    if (sameEntries(this.options, this.#markedWith)) return;
    this.#markedWith = this.options;
    this.pile.forget();
    if (this.pasted) this.pasted.outcome = undefined;
  }

  #enrol(): Promise<Enrolment> | undefined {
    const { options } = this.marker;
    if (this.pile.isEmpty) return undefined;
    if (!this.#enrolment || !sameEntries(options, this.#enrolment.options))
      this.#enrolment = { options, made: this.pile.enrol(options) };
    return this.#enrolment.made;
  }

  #marked(
    { roll, submissions, students }: Pick<Results, "roll" | "submissions" | "students">,
    title: (name: string) => string,
    note: (line: Line) => string,
  ): MarkedClass {
    return {
      task: this.marker.task,
      by: roll?.by ?? "file",
      files: submissions.map((submission) => markedFile(submission, title(submission.name), note)),
      students: students.map((student) => ({ ...student, name: title(student.name) })),
    };
  }

  csv(results: Results): Uint8Array<ArrayBuffer> {
    const { host, words } = this.marker;
    this.isSaved = true;
    const marked = this.#marked(
      results,
      (name) => titleOf(name, words),
      (line) => noteOf(line, words),
    );
    return new Uint8Array(host.engines.get().class_csv(marked, words.say));
  }

  release(): void {
    this.#round++;
    this.pile.release();
    this.#enrolment = undefined;
  }
}

/** Of the wanted submission, else the line that was shown, else of the whole table: the first that needs a look. */
function firstToShow(
  results: Results,
  isWanted: (submission: Submission) => boolean,
  shown: Marker["shown"],
): Line | undefined {
  const linesWhere = (test: (submission: Submission) => boolean) =>
    results.lines[results.submissions.findIndex(test)];
  const wanted = linesWhere(isWanted);
  const kept = linesWhere((submission) => submission === shown?.submission)?.[shown?.index ?? 0];
  if (kept && !wanted) return kept;
  const lines = wanted ?? results.rows.flatMap((row) => lineOf(results, row) ?? []);
  const isWrong = ({ grade }: Line) => grade === "invalid" || grade === "mistakes";
  return lines.find(isWrong) ?? lines.find(({ figures }) => figures) ?? lines[0];
}
