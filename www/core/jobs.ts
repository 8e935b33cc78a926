// Work that goes to a worker where there is one, and is done in the page where there is none.
// No job takes or gives a Blob, as WebKit's workers cannot use one on a page from file://.

import { compileFrom, type Engine, Engines, free } from "./engine";
import { excerpt, NOTHING_READ, type Piece } from "./excerpt";
import { offscreen } from "./offscreen";
import { onlyPart, type Part, withPlainLineEnds } from "./part";
import { type StripOrder, strip } from "./strip";
import { type Batch, finish, timeRuns } from "./timing";
import type {
  AuditReport,
  BandPoint,
  Chosen,
  Entries,
  Marked,
  Message,
  MoveKind,
  Repair,
  Report,
  Roll,
  Theme,
  Trial,
  Unreadable,
  View,
  Zip,
  Zipped,
} from "./types";

/** What a text comes to. `isRun` says that it looks like a printed run, and not like answers. */
export type Outcome = { isRun?: boolean } & (
  | { kind: "marked"; reports: Report[]; fingerprint: bigint | undefined; hint: Message | undefined }
  | { kind: "audited"; report: AuditReport }
  | ({ kind: "unreadable" } & Unreadable)
  | { kind: "skipped"; cause: Message }
);

/** The boards of a printed run, one after another, with a temperature or NaN for each. */
export interface Recording {
  move: MoveKind;
  columns: Uint16Array;
  temperatures: Float32Array;
  /** Where right runs are, if there are any. */
  band: BandPoint[];
}

export interface PrintedRun {
  report: AuditReport;
  recording: Recording;
  /** For each board, the number of its line, and where its text begins and ends. */
  lines: Uint32Array;
  places: Uint32Array;
  /** The indices of the boards that begin a try. */
  starts: Uint32Array;
}

/** More about one answer of a text, or about a text that has none. */
export interface Details {
  pieces: Piece[];
  /** For each of its listed faults, a part of the board that holds it. */
  faultViews: View[];
  repair: Repair | undefined;
}

export interface PictureOrder {
  index: number;
  view: View;
  fault: number | undefined;
  theme: Theme;
  /** In device pixels, of which `ratio` make a CSS pixel. */
  width: number;
  ratio: number;
}

/** So many characters from the start of a text show whether it is a printed run. */
const TELLS_A_RUN = 50_000;

export class Jobs {
  /** The text that was marked last. `details` and `picture` are about its answers. */
  #open: { text: string; part: Part | undefined; engine: Engine; marked: Marked } | undefined;
  /** The zip that was opened last, which `unzip` reads from. */
  #zip: Zip | undefined;

  /** `progress` hears the share of a long job that is done. */
  constructor(
    private readonly engines: Engines,
    private readonly progress: (share: number) => void = () => {},
  ) {}

  trials(batch: Batch): Trial[] {
    return finish(timeRuns(this.engines.get(), batch));
  }

  trace(settings: Entries): Uint8Array<ArrayBuffer> {
    return this.engines.get().trace(settings) as Uint8Array<ArrayBuffer>;
  }

  strip(order: StripOrder): string | ImageBitmap {
    return strip(this.engines.get(), order);
  }

  audit([text, options]: [string, Entries]): PrintedRun {
    const engine = this.engines.get();
    const audited = new engine.Audited(text, options, this.progress);
    const report = audited.report();
    const recording = {
      move: report.move,
      columns: audited.columns(),
      temperatures: audited.temperatures(),
      band: report.band,
    };
    const run = {
      report,
      recording,
      lines: audited.lines(),
      places: audited.places(),
      starts: audited.starts(),
    };
    audited.free();
    return run;
  }

  judge([text, options]: [string, Entries]): Outcome {
    return { kind: "audited", report: this.engines.get().judge_run(text, options) };
  }

  openZip([bytes, inFolder]: [ArrayBuffer, boolean]): Zipped[] {
    this.close();
    this.#zip = new (this.engines.get().Zip)(new Uint8Array(bytes), inFolder);
    return this.#zip.items();
  }

  unzip(index: number): Uint8Array<ArrayBuffer> {
    if (!this.#zip) throw { key: "error.unopened" };
    return this.#zip.read(index) as Uint8Array<ArrayBuffer>;
  }

  unwrap([name, text]: [string, string]): string {
    return this.engines.get().unwrap(name, text);
  }

  roll(input: [Chosen[], options: Entries, nameLists: string[]]): Roll {
    return this.engines.get().roll(...input);
  }

  mark([given, options, part]: [string, Entries, Part | undefined]): Outcome {
    this.close();
    const whole = part ? withPlainLineEnds(given) : given;
    const text = part ? onlyPart(whole, part) : whole;
    const engine = this.engines.get();
    const marked = new engine.Marked(text, options);
    this.#open = { text: whole, part, engine, marked };
    const unreadable = marked.unreadable();
    const isRun = engine.looks_like_run(text.slice(0, TELLS_A_RUN));
    if (unreadable) return { kind: "unreadable", ...unreadable, isRun };
    return {
      kind: "marked",
      reports: marked.reports(),
      fingerprint: marked.fingerprint(),
      hint: marked.hint(),
      isRun,
    };
  }

  details([index, faults]: [index: number, faults: number]): Details | undefined {
    if (!this.#open) return undefined;
    const { text, part = [], marked } = this.#open;
    if (marked.unreadable())
      return { pieces: excerpt(text.slice(...part), NOTHING_READ), faultViews: [], repair: undefined };
    const faultViews = Array.from({ length: faults }, (_, fault) => marked.view_of(index, fault));
    return { pieces: excerpt(text, marked.spans(index)), faultViews, repair: marked.repair(index) };
  }

  picture({ index, view, fault, theme, width, ratio }: PictureOrder): ImageBitmap | undefined {
    if (!this.#open) return undefined;
    const { engine, marked } = this.#open;
    const canvas = new OffscreenCanvas(width, width);
    marked.paint(index, offscreen(engine, canvas, theme, ratio), view, fault);
    return canvas.transferToImageBitmap();
  }

  close(): void {
    free(this.#open?.marked);
    free(this.#zip);
    this.#open = undefined;
    this.#zip = undefined;
  }
}

export type JobName = Exclude<keyof Jobs, "close">;
export type Input<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type Output<Name extends JobName> = ReturnType<Jobs[Name]>;

/** A worker of any other name is somebody else's, who has only loaded the library. */
export const WORKER_NAME = "queens2n jobs";

/** A worker's life: it is given the unpacked wasm, says that it is ready, and then answers each job with a result or an error. */
export function serve(): void {
  const engines = new Engines();
  const jobs = new Jobs(engines, (progress) => postMessage({ progress }));
  const answer = async (work: () => unknown) => {
    try {
      postMessage({ result: await work() });
    } catch (error) {
      postMessage({ error: engines.explain(error) });
    }
  };
  self.onmessage = ({ data: wasm }: MessageEvent<ArrayBuffer>) => {
    self.onmessage = ({ data: [name, input] }: MessageEvent<[JobName, never]>) =>
      answer(() => jobs[name](input));
    void answer(() => compileFrom(wasm));
  };
}
