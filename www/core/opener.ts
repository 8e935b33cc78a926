// Lists what a teacher has chosen, with all that is in its zips, and gets each file's text.

import type { Engines } from "./engine";
import { type GivenFile, readText } from "./files";
import type { Entries, Listed, Message, Roll, Zipped } from "./types";
import { JobQueue } from "./workers";

/** A zip is read into memory whole, and browsers give no larger piece of it. */
const LARGEST_ZIP = 2e9;

/** A file, a folder or a zip that was chosen. The paths begin below it, as a `Listed`'s does. */
export interface Choice {
  name: string;
  given: GivenFile[];
}

export interface ListedFile extends Omit<Listed, "failed"> {
  /** The file itself, or the zip that it is in. */
  file?: File | undefined;
  /** Its index in that zip. */
  zipped?: { index: number; inFolder: boolean };
  /** Why it could not even be listed. */
  failure?: Message | undefined;
}

function asListed(path: string, file: File | undefined): ListedFile {
  if (file) return { path, size: file.size, file };
  const isFolder = path.endsWith("/");
  return { path, size: 0, failure: isFolder ? undefined : { key: "error.unopened" } };
}

export class Opener {
  #made: JobQueue | undefined;
  /** The zip that the queue has open. */
  #zip: { file: File; items: Promise<Zipped[]> } | undefined;

  constructor(private readonly engines: Engines) {}

  get #queue(): JobQueue {
    this.#made ??= new JobQueue(this.engines);
    return this.#made;
  }

  async list({ name, given }: Choice): Promise<ListedFile[]> {
    const lists: ListedFile[][] = [];
    for (const { path, file } of given) {
      const isZip = file && this.engines.get().is_zip(path || name, path !== "");
      lists.push(isZip ? await this.#listZip(path, file) : [asListed(path, file)]);
    }
    return lists.flat();
  }

  async #listZip(path: string, file: File): Promise<ListedFile[]> {
    const inFolder = path !== "";
    try {
      if (file.size > LARGEST_ZIP) throw { key: "error.zip-large", values: { gigabytes: LARGEST_ZIP / 1e9 } };
      const inside = (await this.#open(file, inFolder)).map((item, index) => {
        const zipped = { index, inFolder };
        return { path: path + item.path, size: item.size, file, zipped, failure: item.refusal };
      });
      return [{ path: `${path}/`, size: 0 }, ...inside];
    } catch (error) {
      return [{ path, size: 0, failure: this.engines.explain(error) }];
    }
  }

  /** Has the queue open a zip, for the job that is asked for next. */
  #open(file: File, inFolder: boolean): Promise<Zipped[]> {
    if (this.#zip?.file === file) return this.#zip.items;
    const input = file.arrayBuffer().then(
      (bytes): [ArrayBuffer, boolean] => [bytes, inFolder],
      () => Promise.reject({ key: "error.unopened" }),
    );
    this.#zip = { file, items: this.#queue.ask("openZip", input) };
    return this.#zip.items;
  }

  async #content({ file, zipped, size }: ListedFile): Promise<Blob> {
    if (!file) throw { key: "error.unopened" };
    if (!zipped) return file;
    this.engines.get().check_length(size);
    const opening = this.#open(file, zipped.inFolder);
    const [, bytes] = await Promise.all([opening, this.#queue.ask("unzip", zipped.index)]);
    return new Blob([bytes]);
  }

  /** Throws a message if there is no text, as in a picture or a damaged zip. */
  async text(name: string, listed: ListedFile): Promise<string> {
    const engine = this.engines.get();
    const text = await readText(await this.#content(listed), engine);
    const skip = engine.skip_by_content(text.slice(0, 1000));
    if (skip) throw skip;
    return engine.is_wrapped(name) ? this.#queue.ask("unwrap", [name, text]) : text;
  }

  async roll(chosen: { name: string; files: ListedFile[] }[], options: Entries): Promise<Roll> {
    const plain = chosen.map(({ name, files }) => ({
      name,
      files: files.map(({ path, size, failure }) => ({ path, size, failed: failure !== undefined })),
    }));
    const roll = await this.#queue.ask("roll", [plain, options, []]);
    const nameLists: string[] = [];
    for (const index of roll.nameLists) {
      const [at, within] = roll.files[index]?.place ?? [0, 0];
      const listed = chosen[at]?.files[within];
      // Without its list, a student is still known by their folder.
      if (listed) nameLists.push(await this.text(listed.path, listed).catch(() => ""));
    }
    return nameLists.length > 0 ? this.#queue.ask("roll", [plain, options, nameLists]) : roll;
  }

  /** It starts again when it is next used. */
  release(): void {
    this.#made?.close();
    this.#made = undefined;
    this.#zip = undefined;
  }
}
