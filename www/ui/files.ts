// The ways in which files come in: a picker, and a drop.

import { html, type TemplateResult } from "lit/html.js";

export interface GivenFile {
  /** It begins with the name of the folder that was chosen, if any. An empty folder's ends with `/`. */
  path: string;
  /** None for an empty folder, or if the browser could not open it. */
  file: File | undefined;
}

export function filePicker(
  label: string,
  kind: "one" | "many" | "folder",
  take: (files: GivenFile[]) => void,
): TemplateResult {
  const choose = (event: Event) => {
    const field = event.target as HTMLInputElement;
    take([...(field.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
    field.value = "";
  };
  return html`<label class="file">${label}<input class="unseen" type="file" ?multiple=${kind === "many"} ?webkitdirectory=${kind === "folder"} @change=${choose} /></label>`;
}

/** For `dragover`: a drop lands only where this was called. */
export function allowFiles(event: DragEvent): boolean {
  const hasFiles = event.dataTransfer?.types.includes("Files") ?? false;
  if (hasFiles) event.preventDefault();
  return hasFiles;
}

/** What is in a folder, or else the folder itself. */
async function* orEmpty(path: string, inside: AsyncIterable<GivenFile>): AsyncGenerator<GivenFile> {
  let isEmpty = true;
  for await (const given of inside) {
    isEmpty = false;
    yield given;
  }
  if (isEmpty) yield { path: `${path}/`, file: undefined };
}

async function* walk(entry: FileSystemEntry): AsyncGenerator<GivenFile> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    yield {
      path,
      file: await new Promise((give) => (entry as FileSystemFileEntry).file(give, () => give(undefined))),
    };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    // A folder's entries come in batches.
    const batch = await new Promise<FileSystemEntry[] | undefined>((give) =>
      reader.readEntries(give, () => give(undefined)),
    );
    if (!batch) yield { path, file: undefined };
    if (!batch?.length) return;
    for (const child of batch) yield* orEmpty(child.fullPath.slice(1), walk(child));
  }
}

async function* walkHandle(handle: FileSystemHandle, path = handle.name): AsyncGenerator<GivenFile> {
  try {
    if (handle.kind === "file") yield { path, file: await (handle as FileSystemFileHandle).getFile() };
    else
      for await (const child of (handle as FileSystemDirectoryHandle).values())
        yield* orEmpty(`${path}/${child.name}`, walkHandle(child, `${path}/${child.name}`));
  } catch {
    yield { path, file: undefined };
  }
}

/** Chromium's newer way into a folder. Its older one, which other browsers share, fails on a page from `file://`. */
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

/** It takes hold of the item at once, as that is gone after the first `await`. */
async function contents(item: Item): Promise<AsyncIterable<GivenFile> | GivenFile[]> {
  const entry = item.webkitGetAsEntry();
  const file = item.getAsFile();
  if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
  const handle = await item.getAsFileSystemHandle?.().catch(() => null);
  return orEmpty(entry.name, handle ? walkHandle(handle) : walk(entry));
}

/** For `drop`: the files, with all that is in any folder. It stops once it has more than `most`. */
export async function droppedFiles(event: DragEvent, most: number): Promise<GivenFile[]> {
  if (!allowFiles(event)) return [];
  event.stopPropagation();
  const files: GivenFile[] = [];
  for (const item of [...(event.dataTransfer?.items ?? [])].map(contents)) {
    for await (const given of await item) if (files.push(given) > most) return files;
  }
  return files;
}
