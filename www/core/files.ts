// Reads a file that the user has given.

import type { Engine } from "./engine";

export interface GivenFile {
  /** It begins with the name of the folder that was chosen, if any. A folder's own ends with `/`. */
  path: string;
  /** None for a folder, or if the browser could not open it. */
  file: File | undefined;
}

/** FileReader follows a byte order mark, where `Blob.text` takes everything for UTF-8. */
export async function readText(file: Blob, engine: Engine): Promise<string> {
  engine.check_length(file.size);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject({ key: "error.unopened" });
    reader.readAsText(file);
  });
}
