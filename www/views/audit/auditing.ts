// The audit's state: the text that was handed in, what its program is meant to be, and what was found.

import { changed, lookUp } from "../../core/entries";
import { readText } from "../../core/files";
import type { PrintedRun } from "../../core/jobs";
import type { Refusal } from "../../core/refusal";
import type { Lane } from "../../core/scheduler";
import type { Entries, Message, NamedFinding } from "../../core/types";
import { JobQueue } from "../../core/workers";
import { Player } from "../../player/player";
import type { Host } from "../view";

/** A line is shown only so far. */
const LONGEST_LINE = 1500;
/** To stop an audit, its worker has to be replaced. So the next audit waits until typing has paused for so many milliseconds. */
const TYPING_PAUSE = 250;

export class Auditing {
  /** It plays the run back, once there is one. */
  readonly player: Player;
  options: Entries = [];
  refusal: Refusal | undefined;
  /** What stands in the field. */
  typed = "";
  /** A file has a name, and typed text has none. */
  source: { content: Blob; name?: string } | undefined;
  /** It `isMeant` if its algorithm was said. Until then it gets no verdict. */
  run: (PrintedRun & { text: string; isMeant: boolean }) | undefined;
  /** Why there is no run. */
  error: Message | undefined;
  /** The share of the work that is done, while it is under way. */
  progress: number | undefined;

  #queue: JobQueue | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly host: Host,
    lane: Lane,
  ) {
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

  get mayHaveHeat(): boolean {
    return ["", "annealing"].includes(this.intent);
  }

  /** Bad options leave the old ones as they are. */
  setOptions(options: Entries): void {
    try {
      this.host.engines.get().audit_options(options);
      this.options = options;
      this.refusal = undefined;
    } catch (error) {
      this.refusal = { message: this.host.engines.explain(error) };
    }
    void this.start();
  }

  set(changes: Record<string, string | undefined>): void {
    this.setOptions(changed(this.options, changes));
  }

  type(text: string): void {
    this.typed = text;
    this.source = text.trim() ? { content: new Blob([text]) } : undefined;
    clearTimeout(this.#typing);
    if (this.progress === undefined) void this.start();
    else this.#typing = setTimeout(() => this.start(), TYPING_PAUSE);
  }

  /** Removes the run, and the algorithm and the move that were chosen for it. */
  clear(): void {
    this.type("");
    this.set({ algorithm: undefined, choice: undefined, move: undefined });
  }

  open(content: Blob, name: string): void {
    this.typed = "";
    this.source = { content, name };
    void this.start();
  }

  /** Audits the source anew. An audit that is under way is dropped. */
  async start(): Promise<void> {
    const { source, host } = this;
    clearTimeout(this.#typing);
    if (this.progress !== undefined) this.#closeQueue();
    if (!source || this.refusal) return this.#show(undefined);
    this.#queue ??= new JobQueue(host.engines, (share) => this.#advance(share));
    const queue = this.#queue;
    this.#advance(0);
    try {
      const text = await readText(source.content, host.engines.get());
      const run = await queue.ask("audit", [text, this.options]);
      const isMeant = this.intent !== "";
      if (!isMeant) run.recording.band = [];
      if (queue === this.#queue) this.#show({ ...run, text, isMeant });
    } catch (error) {
      if (queue === this.#queue) this.#show(undefined, host.engines.explain(error));
    }
  }

  #advance(share: number): void {
    this.progress = share;
    this.host.redraw();
  }

  #show(run: Auditing["run"], error?: Message): void {
    this.run = run;
    this.error = error;
    this.progress = undefined;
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
    this.#show(undefined);
  }
}
