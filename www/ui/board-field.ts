// The field for a board of blocked squares, which can be typed, opened or dropped.

import { html, type TemplateResult } from "lit/html.js";
import type { Environment } from "../core/environment";
import { type GivenFile, readText } from "../core/files";
import { type TextField, textArea } from "./fields";
import { allowFiles, droppedFiles, filePicker } from "./files";

/** The text of the one file that was given. Throws a message if there is none to read. */
export async function boardText(files: GivenFile[], { engines }: Environment): Promise<string> {
  const [given] = files;
  if (files.length > 1) throw { key: "error.one-board" };
  if (!given?.file) throw { key: "error.unopened" };
  const skip = engines.get().skip_by_name(given.path);
  if (skip) throw skip;
  return readText(given.file, engines.get());
}

/** A listener for `drop`, which does not look into folders. */
export const onBoardDrop = (open: (files: GivenFile[]) => void) => async (event: DragEvent) => {
  const { files } = await droppedFiles(event);
  if (files.length > 0) open(files);
};

export function boardField(
  field: TextField,
  open: (files: GivenFile[]) => void,
  { words }: Environment,
): TemplateResult {
  return html`<div class="stacked" @dragover=${allowFiles} @drop=${onBoardDrop(open)}>
    <label class="stacked">${words.t("board.text")} ${textArea(field)}</label>
    <div class="row">${filePicker(words.t("board.open"), "one", open)}</div>
  </div>`;
}
