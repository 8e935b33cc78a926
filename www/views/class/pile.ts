// The files, folders and zips that have been handed in, and the submissions that they make.

import type { Engines } from "../../core/engine";
import type { GivenFile } from "../../core/files";
import { type Choice, type ListedFile, Opener } from "../../core/opener";
import type { Enrolled, Entries, Message, Roll } from "../../core/types";
import { type Submission, unmarked } from "./submission";

/** The files in a zip do not count, and a hidden folder counts as one. */
export const MOST_FILES = 200_000;

interface Held extends Choice {
  listing?: Promise<ListedFile[]> | undefined;
}

export interface Enrolment {
  roll: Roll;
  /** One for each of the roll's files. */
  submissions: Submission[];
}

export class Pile {
  readonly opener: Opener;
  /** Those that the latest choices took the place of. */
  replaced: Held[] = [];

  #held: Held[] = [];
  /** A file that comes again unchanged keeps its verdict, and what the reader has chosen for it. */
  #known = new Map<string | ListedFile, Submission>();

  constructor(private readonly engines: Engines) {
    this.opener = new Opener(engines);
  }

  get choices(): Choice[] {
    return this.#held.map(({ name, given }) => ({ name, given }));
  }

  get isEmpty(): boolean {
    return this.#held.length === 0;
  }

  /** Gathers the files of each folder. Throws a message if they are too many. */
  gather(files: GivenFile[]): Choice[] {
    const engine = this.engines.get();
    const loose: Choice[] = [];
    const folders = new Map<string, Map<string, GivenFile>>();
    for (const { path, file } of files) {
      const slash = path.indexOf("/");
      if (slash < 0) {
        loose.push({ name: path, given: [{ path: "", file }] });
        continue;
      }
      const name = path.slice(0, slash);
      // All the files in a hidden folder make one entry, which has that folder's path.
      const shown = engine.up_to_hidden(path.slice(slash));
      const below = shown === path.slice(slash) ? shown : `${shown}/`;
      const inside = folders.get(name) ?? new Map();
      folders.set(name, inside.set(below, { path: below, file }));
    }
    const choices = [
      ...loose,
      ...[...folders].map(([name, inside]) => ({ name, given: [...inside.values()] })),
    ];
    if (choices.reduce((sum, { given }) => sum + given.length, 0) > MOST_FILES)
      throw { key: "error.files", values: { max: MOST_FILES } };
    if (choices.length === 0) throw { key: "error.empty-folder" };
    return choices;
  }

  /** Each choice takes the place of an earlier one of its name. */
  add(choices: Choice[]): void {
    const names = new Set(choices.map(({ name }) => name));
    this.replaced = this.#held.filter(({ name }) => names.has(name));
    this.#hold([...this.#held.filter(({ name }) => !names.has(name)), ...choices]);
  }

  /** Brings back what was replaced. */
  keepBoth(): void {
    this.#hold([...this.replaced, ...this.#held]);
    this.replaced = [];
  }

  /** Of two with one name, the second is numbered. */
  #hold(all: Held[]): void {
    const names = new Set<string>();
    const named = all.map((held) => {
      let { name } = held;
      for (let copy = 2; names.has(name); copy++) name = this.engines.get().numbered(held.name, copy);
      names.add(name);
      return { ...held, name };
    });
    this.#held = named.sort((one, other) => (one.name < other.name ? -1 : 1));
  }

  clear(): void {
    this.release();
    this.#held = [];
    this.replaced = [];
    this.#known.clear();
  }

  /** Drops every verdict. */
  forget(): void {
    for (const submission of this.#known.values()) submission.outcome = undefined;
  }

  async enrol(options: Entries): Promise<Enrolment> {
    const chosen: { name: string; files: ListedFile[] }[] = [];
    for (const held of this.#held) {
      held.listing ??= this.opener.list(held);
      chosen.push({ name: held.name, files: await held.listing });
    }
    const roll = await this.opener.roll(chosen, options);
    const submissions = roll.files.map((enrolled) => {
      const { name = "", files = [] } = chosen[enrolled.place[0]] ?? {};
      return this.#submission(enrolled, name, files[enrolled.place[1]] as ListedFile);
    });
    return { roll, submissions };
  }

  #submission({ name, skipped, refusal }: Enrolled, choice: string, listed: ListedFile): Submission {
    const cause: Message | undefined = skipped ? { key: `skipped.${skipped}` } : (refusal ?? listed.failure);
    if (cause) return { name, text: undefined, choices: [], outcome: unmarked(cause) };
    // Two students' loose `output.txt` can agree in size and time, so such a file is always new.
    const { path, file, zipped } = listed;
    const stamp = path ? [choice, path, file?.size, file?.lastModified, zipped?.index].join("\n") : listed;
    const submission = this.#known.get(stamp) ?? { name, text: undefined, choices: [] };
    submission.name = name;
    submission.text = () => this.opener.text(name, listed);
    this.#known.set(stamp, submission);
    return submission;
  }

  /** A listing that is under way gets no answer, so all are made again. */
  release(): void {
    this.opener.release();
    for (const held of [...this.#held, ...this.replaced]) held.listing = undefined;
  }
}
