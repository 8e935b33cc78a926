// The audit's state: the text that was handed in, what its program is meant to be, and what was found.

import { changed, lookUp } from "../../core/entries";
import type { GivenFile } from "../../core/files";
import { formulationOf, wordsFor } from "../../core/formulation";
import type { Outcome, PrintedRun } from "../../core/jobs";
import type { Refusal } from "../../core/refusal";
import type { Lane } from "../../core/scheduler";
import type { Entries, Message, NamedFinding } from "../../core/types";
import type { Words } from "../../core/words";
import { JobQueue } from "../../core/workers";
import { Player } from "../../player/player";
import { Classwork, type Marker } from "../class/classwork";
import type { Line, Submission } from "../class/submission";
import type { Host } from "../view";

/** A line is shown only so far. */
const LONGEST_LINE = 1500;
/** To stop an audit, its worker has to be replaced. So the next audit waits until typing has paused for so many milliseconds. */
const TYPING_PAUSE = 250;

export class Auditing implements Marker {
  readonly task = "audit";
  readonly work: Classwork;
  /** It plays the run back, once there is one. */
  readonly player: Player;
  options: Entries = [];
  refusal: Refusal | undefined;
  /** What stands in the field. */
  typed = "";
  /** A file has a name, and pasted text has none. */
  source: { name: string; text: () => Promise<string> } | undefined;
  /** The line of a class's table that the source belongs to. */
  shown: Line | undefined;
  /** It `isMeant` if its algorithm was said. Until then it gets no verdict. */
  run: (PrintedRun & { text: string; isMeant: boolean }) | undefined;
  /** Why there is no run. */
  error: Message | undefined;
  /** The share of the work that is done, while it is under way. */
  progress: number | undefined;

  #queue: JobQueue | undefined;
  /** A class has its own queue, which goes on while one of its runs is looked at. */
  #classQueue: JobQueue | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly host: Host,
    lane: Lane,
  ) {
    this.work = new Classwork(this);
    this.player = new Player(host, lane);
    this.player.subscribe((event) => event === "changed" && host.redraw());
  }

  given(name: string): string | undefined {
    return lookUp(this.options, name)?.trim().toLowerCase();
  }

  /** The algorithm, and after a space its choice. Empty if none was said. */
  get intent(): string {
    const choice = this.given("choice");
    return choice ? `hill-climbing ${choice}` : (this.given("algorithm") ?? "");
  }

  /** A class gets no verdicts until its algorithm is said. */
  get canMark(): boolean {
    return !this.refusal && this.intent !== "";
  }

  get showsOwn(): boolean {
    return this.source !== undefined && !this.shown;
  }

  /** The source, unless its text stands in the field. */
  get unseenSource(): Auditing["source"] {
    return this.typed ? undefined : this.source;
  }

  /** The finding whose better move is marked on the board. */
  get outlined(): NamedFinding | undefined {
    const { aim } = this.player.sight;
    return aim && this.run?.report.findings.find(({ better }) => better?.[1] === aim);
  }

  get words(): Words {
    return wordsFor(formulationOf(this.options), this.host.words);
  }

  get mayHaveHeat(): boolean {
    return ["", "annealing"].includes(this.intent);
  }

  /** Bad options leave the old ones as they are. */
  setOptions(options: Entries): void {
    try {
      const engine = this.host.engines.get();
      engine.audit_options(engine.other_options(options));
      this.options = options;
      this.refusal = undefined;
    } catch (error) {
      this.refusal = { message: this.host.engines.explain(error) };
    }
    this.resume();
  }

  change(changes: Record<string, string | undefined>): void {
    this.setOptions(changed(this.options, changes));
  }

  set(name: string, text: string): void {
    this.change({ [name]: text.trim() || undefined });
  }

  resume(): void {
    if (this.work.pile.isEmpty) void this.start();
    else void this.work.update();
    this.host.redraw();
  }

  type(text: string): void {
    this.typed = text;
    this.source = text.trim() ? { name: "", text: async () => text } : undefined;
    this.shown = undefined;
    clearTimeout(this.#typing);
    if (this.progress === undefined) void this.start();
    else this.#typing = setTimeout(() => this.start(), TYPING_PAUSE);
  }

  /** Removes the run, and the algorithm and the move that were chosen for it. */
  clear(): void {
    this.type("");
    this.work.clear();
    this.change({ algorithm: undefined, choice: undefined, move: undefined });
  }

  open(name: string, text: () => Promise<string>): Promise<void> {
    this.typed = "";
    this.source = { name, text };
    this.shown = undefined;
    return this.start();
  }

  /** One plain file is a run. Anything more is a class, and so is a file that is added to a class. */
  add(files: GivenFile[], mayLack = false): void {
    const { pile } = this.work;
    const isPlain = ({ path }: GivenFile) =>
      !path.includes("/") && !this.host.engines.get().is_zip(path, false);
    const run = files.length === 1 && pile.isEmpty ? files.find(isPlain) : undefined;
    if (run)
      void this.open(run.path, () => pile.opener.text(run.path, { path: "", size: 0, file: run.file }));
    else this.work.add(files, mayLack);
  }

  mark(submission: Submission): Promise<Outcome> {
    this.#classQueue ??= new JobQueue(this.host.engines);
    const { options } = this.work;
    const reading = submission.text?.() ?? Promise.resolve("");
    return this.#classQueue.ask(
      "judge",
      reading.then((text): [string, Entries] => [text, options]),
    );
  }

  /** With no line, a run that was typed or opened by itself stays. */
  async show(line: Line | undefined): Promise<void> {
    if (line) {
      const { name, text = () => Promise.reject(line.notes[0]) } = line.submission;
      this.source = { name, text };
      this.typed = "";
    } else if (this.shown) {
      this.source = undefined;
    }
    this.shown = line;
    // It may be dropped before it ends, so nothing waits for it.
    void this.start();
  }

  /** Audits the source anew. An audit that is under way is dropped. */
  async start(): Promise<void> {
    const { source, host } = this;
    clearTimeout(this.#typing);
    if (this.progress !== undefined) this.#closeQueue();
    if (!source || this.refusal) return this.#present(undefined);
    this.#queue ??= new JobQueue(host.engines, (share) => this.#advance(share));
    const queue = this.#queue;
    // A text that was typed meanwhile gets its own audit, after the pause.
    const isWanted = () => queue === this.#queue && source === this.source;
    this.#advance(0);
    try {
      const text = await source.text();
      const run = await queue.ask("audit", [text, this.work.options]);
      const isMeant = this.intent !== "";
      if (!isMeant) run.recording.band = [];
      if (isWanted()) this.#present({ ...run, text, isMeant });
    } catch (error) {
      if (isWanted()) this.#present(undefined, host.engines.explain(error));
    }
  }

  #advance(share: number): void {
    this.progress = share;
    this.host.redraw();
  }

  #present(run: Auditing["run"], error?: Message): void {
    this.run = run;
    this.error = error;
    this.progress = undefined;
    this.player.sight.aimAt(undefined);
    if (run) this.player.replay(run.report.n, run.report.formulation, run.recording);
    else this.player.release();
    this.host.redraw();
  }

  /** The number and the text of the line that a board was read from. */
  lineOf(index: number): { line: number; text: string } {
    const [from = 0, to = 0] = this.run?.places.subarray(2 * index) ?? [];
    const text = this.run?.text.slice(from, Math.min(to, from + LONGEST_LINE)).trimEnd() ?? "";
    return { line: this.run?.lines[index] ?? 0, text: to > from + LONGEST_LINE ? `${text} …` : text };
  }

  goTo({ at }: NamedFinding): void {
    this.player.seek(at);
  }

  /** Goes to the board that had the better move, and marks that move. */
  showBetter({ better }: NamedFinding): void {
    if (!better) return;
    this.player.seek(better[0]);
    this.player.sight.aimAt(better[1]);
  }

  #closeQueue(): void {
    this.#queue?.close();
    this.#queue = undefined;
  }

  release(): void {
    clearTimeout(this.#typing);
    this.#closeQueue();
    this.#classQueue?.close();
    this.#classQueue = undefined;
    this.work.release();
    this.#present(undefined);
  }
}
