// A class as each platform would give it, on disk or as a zip.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";

export const RIGHT = "Black: 3 1 4 2\nWhite: 2 4 1 3\n";
export const WRONG = "Black: 1 2 3 4\nWhite: 2 4 1 3\n";

/** A name that ends with `/` is an empty folder. */
export const zip = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)]))),
  );

export const notebook = (text) =>
  JSON.stringify({
    cells: [
      { source: [WRONG], outputs: [{ output_type: "stream", name: "stdout", text: text.split(/^/m) }] },
    ],
  });

export const typed = (text) =>
  `<!DOCTYPE html><title>Lab 2</title><script>alert(1)</script><img src="http://127.0.0.1:1/" onerror="alert(1)">${text.replace(/.+/g, "<p>$&</p>")}`;

/** Each student with their verdict, and what they hand in. The last one has typed their answer. */
const STUDENTS = [
  ["Ann Lee", "valid", { "output.txt": RIGHT, "notes.txt": "It was fun.", "queens.py": "print(1, 2, 3, 4)" }],
  ["Bo", "invalid", { "output.txt": WRONG, "README.md": RIGHT }],
  ["Con", "nothing", { "report.pdf": "%PDF", "queens.c": "" }],
  ["Di", "mixed", { "first.txt": RIGHT, "second.txt": WRONG }],
  [
    "Ed",
    "valid",
    { "lab.zip": zip({ "lab/out.txt": RIGHT, "__MACOSX/lab/._out.txt": "\0", "lab/venv/a.txt": WRONG }) },
  ],
  ["Flo", "valid", { "lab.ipynb": notebook(RIGHT) }],
  ["Gus", "unreadable", { "lab.zip": "PK\x03\x04 cut short" }],
  ["Mary K.", "nothing", { "README.md": RIGHT }],
  ["张三", "invalid", { "typed.html": typed(WRONG) }],
];

const user = (name) => name.toLowerCase().replace(/[ .]/g, "");
const isTyped = (file) => file === "typed.html";
const LATEST = "attempt_2026-10-05-14-23-11";

/** How it calls a student, whether it has their number, where it puts a file, and what it adds. */
const PLATFORMS = {
  Canvas: {
    call: user,
    hasId: true,
    path: (name, id, file) =>
      `${user(name)}_${id % 2 ? "LATE_" : ""}${id}_${isTyped(file) ? "text.html" : `77${id}_${file}`}`,
  },
  Moodle: {
    hasId: true,
    path: (name, id, file) =>
      `${name}_${id}_assignsubmission_${isTyped(file) ? "onlinetext/onlinetext.html" : `file${id % 2 ? "_" : ""}/${file}`}`,
  },
  Blackboard: {
    call: user,
    path: (name, _, file) => `Lab_2_${user(name)}_${LATEST}_${file}`,
    adds: (name) => ({
      [`Lab_2_${user(name)}_${LATEST}.txt`]: `Name: ${name}\nComments: ${RIGHT}`,
      [`Lab_2_${user(name)}_attempt_2026-10-04-23-59-59_old.txt`]: name === "Ann Lee" ? WRONG : RIGHT,
    }),
  },
  Gradescope: {
    hasId: true,
    path: (_, id, file) => `assignment_9_export/submission_${id}/${file}`,
    adds: () => ({
      "assignment_9_export/submission_metadata.yml": STUDENTS.map(
        ([name], index) => `submission_${100 + index}:\n  :submitters:\n  - :name: ${name}\n  :score: 0.0\n`,
      ).join(""),
    }),
  },
  "GitHub Classroom": {
    call: user,
    path: (name, _, file) => `lab-2-${user(name)}/${file}`,
    adds: (name) => ({
      [`lab-2-${user(name)}/.git/refs/heads/main`]: WRONG,
      [`lab-2-${user(name)}/example_output.txt`]: RIGHT,
    }),
  },
  "": {
    path: (name, _, file) => `${name}/lab/2/${file}`,
    adds: () => ({ ".DS_Store": "\0", "README.md": RIGHT }),
  },
};

/** For each platform: its name, its files, and the first cells of each student's row. */
export const CLASSES = Object.entries(PLATFORMS).map(([platform, { call = String, hasId, path, adds }]) => {
  const files = {};
  const rows = [];
  for (const [index, [name, verdict, own]] of STUDENTS.entries()) {
    for (const [file, content] of Object.entries(own)) files[path(name, 100 + index, file)] = content;
    Object.assign(files, adds?.(name));
    rows.push([call(name), hasId ? `${100 + index}` : "", verdict]);
  }
  return { platform, files, rows };
});

/** A folder called `class` with these files, which is removed after the test. */
export function folder(t, files) {
  const top = mkdtempSync(join(tmpdir(), "queens2n-"));
  t.after(() => rmSync(top, { recursive: true }));
  mkdirSync(join(top, "class"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(top, "class", name)), { recursive: true });
    writeFileSync(join(top, "class", name), content);
  }
  return join(top, "class");
}

export const zipFile = (t, files) => join(folder(t, { "download.zip": zip(files) }), "download.zip");

/** The rows of a CSV, each with its cells by their headings. */
export function cells(csv) {
  const cell = /(?<=^|,)("([^"]|"")*"|[^,]*)/g;
  const split = (line) => line.match(cell).map((text) => text.replace(/^"|"$/g, "").replaceAll('""', '"'));
  const [headings, ...rows] = csv
    .replace(/^\ufeff/, "")
    .trimEnd()
    .split("\r\n")
    .map(split);
  return rows.map((row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]])));
}
