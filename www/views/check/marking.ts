// The Check view's state: the options for reading what was handed in, and the answer on show.

import { Camera } from "../../core/camera";
import { changed, lookUp } from "../../core/entries";
import { type GivenFile, readText } from "../../core/files";
import { formulationOf, wordsFor } from "../../core/formulation";
import type { Details, Input, Outcome, PictureOrder } from "../../core/jobs";
import type { Part } from "../../core/part";
import type { Refusal } from "../../core/refusal";
import type { Entries, Formulation } from "../../core/types";
import type { Words } from "../../core/words";
import { JobQueue } from "../../core/workers";
import { boardText } from "../../ui/board-field";
import { Classwork, type Marker } from "../class/classwork";
import type { Line, Submission } from "../class/submission";
import type { Host } from "../view";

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

export class Marking implements Marker {
  readonly task = "check";
  readonly work: Classwork;
  options: Entries = [];
  /** Why the latest options were refused. Until they are mended, no verdict is shown. */
  refusal: Refusal | undefined;
  /** What stands in the field. */
  typed = "";
  selection: Selection | undefined;

  /** The selection that was asked for last, which is shown once its details have come. */
  #wanted: Selection | undefined;
  #queue: JobQueue | undefined;
  /** The submission whose text the queue has open. */
  #open: { submission: Submission; outcome: Promise<Outcome> } | undefined;

  constructor(readonly host: Host) {
    this.work = new Classwork(this);
  }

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

  get canMark(): boolean {
    return !this.refusal;
  }

  get shown(): Line | undefined {
    return this.selection?.line;
  }

  get isEmpty(): boolean {
    return !this.work.pasted && this.work.pile.isEmpty;
  }

  /** Whether the pasted text is too long to stand in the field. */
  get hasLongPaste(): boolean {
    return this.work.pasted !== undefined && this.typed === "";
  }

  /** Bad options leave the old ones as they are. */
  setOptions(options: Entries, place: Omit<Refusal, "message"> = {}): void {
    try {
      const engine = this.host.engines.get();
      engine.check_options(engine.other_options(options));
      this.options = options;
      this.refusal = undefined;
    } catch (error) {
      this.refusal = { ...place, message: this.host.engines.explain(error) };
    }
    void this.work.update();
    this.host.redraw();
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
      void this.work.update();
    }
  }

  type(text: string): void {
    this.typed = text;
    this.#replacePasted(text.trim() ? async () => text : undefined);
  }

  pasteLong(content: Blob): void {
    this.typed = "";
    this.#replacePasted(() => readText(content, this.host.engines.get()));
  }

  #replacePasted(text: Submission["text"]): void {
    const pasted = text && { name: "", text, choices: [] };
    this.work.pasted = pasted;
    void this.work.update((submission) => submission === pasted);
  }

  clear(): void {
    this.type("");
    this.work.clear();
  }

  /** Reads one submission with options of its own. */
  choose(chosen: Submission, choices: Entries): void {
    chosen.choices = choices;
    chosen.outcome = undefined;
    void this.work.update((submission) => submission === chosen);
  }

  /** Reads only a part of one submission, or all of it again. */
  narrow(submission: Submission, part: Part | undefined): void {
    submission.part = part;
    this.choose(submission, []);
  }

  mark(submission: Submission): Promise<Outcome> {
    this.#queue ??= new JobQueue(this.host.engines);
    const options = changed(this.work.options, Object.fromEntries(submission.choices));
    const reading = submission.text?.() ?? Promise.resolve("");
    const outcome = this.#queue.ask(
      "mark",
      reading.then((text): Input<"mark"> => [text, options, submission.part]),
    );
    this.#open = { submission, outcome };
    return outcome;
  }

  /** Has the queue open a submission's text, for the job that is asked for next. */
  #reopen(submission: Submission): Promise<Outcome> {
    return this.#open?.submission === submission ? this.#open.outcome : this.mark(submission);
  }

  async show(line: Line | undefined): Promise<void> {
    const selection: Selection | undefined = line && { line, camera: new Camera(line.report?.n ?? 1) };
    this.#wanted = selection;
    if (selection && line?.submission.text) {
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
    if (!selection) return;
    selection.fault = fault;
    const view = fault === undefined ? undefined : selection.details?.faultViews[fault];
    if (view) selection.camera.centre(view.x + view.span / 2, view.y + view.span / 2, view.span);
    else selection.camera.showWhole();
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
    this.work.release();
    this.#queue?.close();
    this.#queue = undefined;
    this.#open = undefined;
    this.#wanted = undefined;
  }
}
