// The ways in which files come in: a picker, and a drop.

import { html, type TemplateResult } from "lit/html.js";
import type { GivenFile } from "../core/files";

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

/** A file or a folder, in whichever way the browser gives it. */
interface Node {
  name: string;
  file?(): Promise<File>;
  children?(): Promise<Node[]>;
}

function ofEntry(entry: FileSystemEntry): Node {
  const { name } = entry;
  if (entry.isFile)
    return { name, file: () => new Promise((give, fail) => (entry as FileSystemFileEntry).file(give, fail)) };
  const children = async () => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const all: Node[] = [];
    for (;;) {
      // A folder's entries come in batches.
      const batch = await new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
      if (batch.length === 0) return all;
      all.push(...batch.map(ofEntry));
    }
  };
  return { name, children };
}

function ofHandle(handle: FileSystemHandle): Node {
  const { name } = handle;
  if (handle.kind === "file") return { name, file: () => (handle as FileSystemFileHandle).getFile() };
  const children = async () => {
    const all: Node[] = [];
    for await (const child of (handle as FileSystemDirectoryHandle).values()) all.push(ofHandle(child));
    return all;
  };
  return { name, children };
}

export interface Dropped {
  files: GivenFile[];
  /** Whether the browser may have left some names out. */
  mayLack: boolean;
}

/** Whether to list what is in a folder, when so many files have been listed. */
type Enters = (path: string, count: number) => boolean;

async function walk(node: Node, path: string, enters: Enters, files: GivenFile[]): Promise<void> {
  try {
    if (node.file) {
      files.push({ path, file: await node.file() });
      return;
    }
    const children = enters(path, files.length) ? await node.children?.() : [];
    files.push({ path: `${path}/`, file: undefined });
    for (const child of children ?? []) await walk(child, `${path}/${child.name}`, enters, files);
  } catch {
    files.push({ path, file: undefined });
  }
}

type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

/**
 * It takes hold of the item at once, as that is gone after the first `await`. On a page from `file://`,
 * Chromium cannot list an entry. It can list a handle, but leaves out names that Windows would refuse.
 */
async function hold(item: Item): Promise<{ node: Node; isHandle?: boolean } | undefined> {
  const entry = item.webkitGetAsEntry();
  const file = item.getAsFile();
  if (!entry?.isDirectory) return file ? { node: { name: file.name, file: async () => file } } : undefined;
  const handling = item.getAsFileSystemHandle?.().catch(() => null);
  const node = ofEntry(entry);
  const canList = await node.children?.().catch(() => false);
  const handle = canList ? undefined : await handling;
  return handle ? { node: ofHandle(handle), isHandle: true } : { node };
}

/** For `drop`: the files, with all that is in the folders that it enters. */
export async function droppedFiles(event: DragEvent, enters: Enters = () => false): Promise<Dropped> {
  const dropped: Dropped = { files: [], mayLack: false };
  if (!allowFiles(event)) return dropped;
  event.stopPropagation();
  for (const held of await Promise.all([...(event.dataTransfer?.items ?? [])].map(hold))) {
    if (held) await walk(held.node, held.node.name, enters, dropped.files);
    if (held?.isHandle) dropped.mayLack = true;
  }
  return dropped;
}
