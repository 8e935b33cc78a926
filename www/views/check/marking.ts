// The Check view's state: what was handed in, the options for reading it, and the answer on show.

import { Camera } from "../../core/camera";
import { changed, lookUp } from "../../core/entries";
import { readText } from "../../core/files";
import { formulationOf, wordsFor } from "../../core/formulation";
import type { Details, Input, Outcome, PictureOrder } from "../../core/jobs";
import type { Part } from "../../core/part";
import type { Refusal } from "../../core/refusal";
import { RedrawTimer } from "../../core/scheduler";
import type { Entries, Formulation } from "../../core/types";
import type { Words } from "../../core/words";
import { JobQueue } from "../../core/workers";
import { boardText } from "../../ui/board-field";
import type { GivenFile } from "../../ui/files";
import type { Host } from "../view";
import { type Line, linesOf, originOf, type Submission, submitted, unreadable } from "./submission";

export const MOST_FILES = 2000;
/** A short text is marked sooner than this, and the page should not flicker meanwhile. In milliseconds. */
const QUIET_WAIT = 200;

const byName = new Intl.Collator("en", { numeric: true });

export interface Selecting {
  text: string;
  /** Where that begins in the whole text. */
  from: number;
  /** Whether a check was asked for while nothing was selected. */
  wasEmpty?: boolean;
}

/** The line that the reader is looking at. */
export interface Selection {
  line: Line;
  camera: Camera;
  /** None for a file that is not opened, and until they have been worked out. */
  details?: Details;
  /** The fault that is picked, as an index into the report's. */
  fault?: number;
  /** Its text, while the reader is selecting the answer in it. */
  selecting?: Selecting | undefined;
}

export class Marking {
  options: Entries = [];
  /** Why the latest options were refused. Until they are mended, no verdict is shown. */
  refusal: Refusal | undefined;
  /** Why the latest files were not taken. */
  filesRefused: Refusal | undefined;
  text = "";
  selection: Selection | undefined;
  /** Whether the verdicts, as they stand, were saved as CSV. */
  isSaved = false;

  /** The selection that was asked for last, which is shown once its details have come. */
  #wanted: Selection | undefined;
  #typed: Submission | undefined;
  #files: Submission[] = [];
  #queue: JobQueue | undefined;
  /** The submission whose text the queue has open. */
  #open: { submission: Submission; outcome: Promise<Outcome> } | undefined;
  /** Counts the rounds of marking. A round stops when it sees that a newer one has begun. */
  #round = 0;

  constructor(readonly host: Host) {}

  get formulation(): Formulation {
    return formulationOf(this.options);
  }

  get onlyLast(): boolean {
    return lookUp(this.options, "answers")?.trim().toLowerCase() === "last";
  }

  /** The words that suit the board. */
  get words(): Words {
    return wordsFor(this.formulation, this.host.words);
  }

  get submissions(): Submission[] {
    return this.#typed ? [this.#typed, ...this.#files] : this.#files;
  }

  /** Skipped files come last. */
  get lines(): Line[] {
    const lines = this.refusal ? [] : this.submissions.flatMap(linesOf);
    return lines.sort((one, other) => Number(one.grade === "skipped") - Number(other.grade === "skipped"));
  }

  get hasFiles(): boolean {
    return this.#files.length > 0;
  }

  get busy(): boolean {
    return !this.refusal && this.submissions.some(({ outcome }) => !outcome);
  }

  /** Bad options leave the old ones as they are. */
  setOptions(options: Entries, place: Omit<Refusal, "message"> = {}): void {
    try {
      this.host.engines.get().check_options(options);
      this.options = options;
      this.refusal = undefined;
    } catch (error) {
      this.refusal = { ...place, message: this.host.engines.explain(error) };
    }
    this.markAgain();
  }

  /** `typed` says that the text came from the option's own field. */
  set(name: string, text: string, typed = false): void {
    this.setOptions(
      changed(this.options, { [name]: text.trim() || undefined }),
      typed ? { field: name, text } : {},
    );
  }

  /** Turns a board's file into the options `n` and `blocked`, which make a shorter link. */
  async openBoard(files: GivenFile[]): Promise<void> {
    const { engines } = this.host;
    try {
      const { n, fields } = engines.get().plan([["board", await boardText(files, this.host)]]);
      const blocked = fields.find(({ name }) => name === "blocked")?.given || undefined;
      this.setOptions(changed(this.options, { board: undefined, n: `${n}`, blocked }), { field: "board" });
    } catch (error) {
      this.refusal = { message: engines.explain(error), field: "board" };
      this.markAgain();
    }
  }

  type(text: string): void {
    this.text = text;
    this.#typed = text.trim() ? { name: "", content: new Blob([text]), choices: [] } : undefined;
    void this.#markAll(this.#typed);
  }

  /** A folder can be chosen again when it has more: its files that are here already are passed over. */
  add(given: GivenFile[]): void {
    const here = new Set<string | undefined>(this.#files.flatMap(({ origin }) => origin ?? []));
    const files = given.filter((file) => !here.has(originOf(file)));
    const tooMany = this.#files.length + files.length > MOST_FILES;
    const key = tooMany ? "error.files" : given.length === 0 ? "error.empty-folder" : undefined;
    this.filesRefused = key ? { message: { key, values: { max: MOST_FILES } } } : undefined;
    if (key) {
      this.host.redraw();
      return;
    }
    const taken = new Set(this.#files.map(({ name }) => name));
    const engine = this.host.engines.get();
    const added = files
      .toSorted((one, other) => byName.compare(one.path, other.path))
      .map((file) => submitted(file, taken, engine));
    const isFilled = ({ name }: Submission) =>
      name.endsWith("/") && files.some(({ path }) => path.startsWith(name));
    this.#files = [...this.#files.filter((file) => !isFilled(file)), ...added];
    void this.#markAll(added.length === 1 ? added[0] : undefined);
  }

  clear(): void {
    this.#files = [];
    this.filesRefused = undefined;
    this.type("");
  }

  /** Reads one submission with options of its own. */
  choose(submission: Submission, choices: Entries): void {
    Object.assign(submission, { choices, outcome: undefined });
    void this.#markAll(submission);
  }

  /** Reads only a part of one submission, or all of it again. */
  narrow(submission: Submission, part: Part | undefined): void {
    submission.part = part;
    this.choose(submission, []);
  }

  markAgain(): void {
    for (const submission of this.submissions) {
      if (submission.content) submission.outcome = undefined;
    }
    const wanted = this.selection?.line.submission;
    this.selection = undefined;
    void this.#markAll(wanted);
  }

  async #markAll(wanted: Submission | undefined): Promise<void> {
    const round = ++this.#round;
    this.isSaved = false;
    const timer = new RedrawTimer(QUIET_WAIT);
    const selected = this.#wanted;
    const slow = setTimeout(() => this.host.redraw(), this.refusal ? 0 : QUIET_WAIT);
    for (const submission of this.refusal ? [] : this.submissions.filter(({ outcome }) => !outcome)) {
      const outcome = await this.#mark(submission).catch((error) =>
        unreadable(this.host.engines.explain(error)),
      );
      if (round !== this.#round) return;
      submission.outcome = outcome;
      if (timer.isDue()) this.host.redraw();
    }
    // Unless the reader has picked one meanwhile, show the first answer that needs a look.
    const lines = wanted?.outcome && !this.refusal ? linesOf(wanted) : this.lines;
    const first = (grade: Line["grade"]) => lines.find((line) => line.grade === grade);
    if (this.#wanted === selected) await this.select(first("invalid") ?? first("valid") ?? lines[0]);
    this.host.redraw();
    clearTimeout(slow);
  }

  #mark(submission: Submission): Promise<Outcome> {
    this.#queue ??= new JobQueue(this.host.engines);
    const options = changed(this.options, Object.fromEntries(submission.choices));
    const reading = readText(submission.content ?? new Blob(), this.host.engines.get());
    const outcome = this.#queue.ask(
      "mark",
      reading.then((text): Input<"mark"> => [text, options, submission.part]),
    );
    this.#open = { submission, outcome };
    return outcome;
  }

  /** Has the queue open a submission's text, for the job that is asked for next. */
  #reopen(submission: Submission): Promise<Outcome> {
    return this.#open?.submission === submission ? this.#open.outcome : this.#mark(submission);
  }

  async select(line: Line | undefined): Promise<void> {
    const selection: Selection | undefined = line && { line, camera: new Camera(line.report?.n ?? 1) };
    this.#wanted = selection;
    if (selection && line?.submission.content) {
      const opening = this.#reopen(line.submission);
      const details = this.#queue?.ask("details", [line.index, line.report?.faults.length ?? 0]);
      // A file that has changed on disk cannot be opened again. Its verdict stands, with no board.
      selection.details = await Promise.all([details, opening]).then(
        ([details]) => details,
        () => undefined,
      );
    }
    if (this.#wanted !== selection) return;
    this.selection = selection;
    this.host.redraw();
  }

  /** Picks a fault and brings it into view, or with none shows all of them. */
  pickFault(fault: number | undefined): void {
    const { selection } = this;
    const view = fault === undefined ? undefined : selection?.details?.faultViews[fault];
    if (selection) selection.fault = fault;
    if (view) selection?.camera.centre(view.x + view.span / 2, view.y + view.span / 2, view.span);
    else selection?.camera.showWhole();
    this.host.redraw();
  }

  /** The selected answer's board. None if another has been asked for meanwhile. */
  async picture(order: Pick<PictureOrder, "theme" | "width" | "ratio">): Promise<ImageBitmap | undefined> {
    if (!this.selection?.details || this.selection !== this.#wanted) return undefined;
    const { line, camera, fault } = this.selection;
    const opening = this.#reopen(line.submission);
    const picture = this.#queue?.ask("picture", { ...order, index: line.index, view: camera.view, fault });
    return Promise.all([picture, opening]).then(
      ([picture]) => picture,
      () => undefined,
    );
  }

  release(): void {
    this.#round++;
    this.#queue?.close();
    this.#queue = this.#open = this.#wanted = undefined;
  }
}
