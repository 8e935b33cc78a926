// A class on the command line: by file and by student, in folders and in zips.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { audit, init, solve } from "../www/dist/queens2n.mjs";
import { CLASSES, cells, folder, notebook, RIGHT, typed, WRONG, zip, zipFile } from "./support/classes.mjs";
import { cli } from "./support/cli.mjs";
import { CLIMB, print } from "./support/printed.mjs";

await init();

const table = (command, ...more) => cells(cli([command, "--format=csv", ...more]).out);
const students = (...more) => table("check", "--by=student", ...more);
const verdicts = (...more) => students(...more).map(({ student, verdict }) => `${student} ${verdict}`);

for (const { platform, files, rows } of CLASSES) {
  test(`each student of ${platform || "plain folders"} is there once, zipped or not`, (t) => {
    const wrapped = Object.fromEntries(Object.entries(files).map(([name, it]) => [`Lab 2/${name}`, it]));
    const [unzipped, zipped] = [folder(t, files), zipFile(t, files)];
    for (const path of [unzipped, zipped, zipFile(t, wrapped), join(zipped, "..")]) {
      const found = students(path).map(({ student, id, verdict }) => [student, id, verdict]);
      assert.deepEqual(found, rows, path);
    }
    assert.deepEqual(students(zipped), students(unzipped));
    assert.deepEqual(table("check", zipped), table("check", unzipped));
    const { code, out } = cli(["check", "--by=student", zipped]);
    assert.equal(code, 2);
    assert.match(
      out,
      RegExp(`^.*${platform || "Each folder"}.*\n3 valid, 2 invalid, 1 mixed, 1 unreadable, 2 nothing`),
    );
    assert.match(out, /Most common mistakes: attack \(3\)\./);
  });
}

test("a class of one keeps its student", (t) => {
  for (const path of ["Ann_7_assignsubmission_file/lab/out.txt", "Ann_7_8_out.txt", "Ann.txt"])
    assert.deepEqual(verdicts(zipFile(t, { [path]: RIGHT })), ["Ann valid"]);
});

test("names that only look like a platform's merge nobody", (t) => {
  for (const names of [
    ["ann/run_8_100_out.txt", "bo/run_8_100_out.txt"],
    ["ann/submission_1/out.txt", "bo/submission_1/out.txt"],
    ["ann.lee", "ann.wu"],
    ["Li.m/out.txt", "Li.R/out.txt"],
    ["hw_1_2026001_ann/out.txt", "hw_1_2026002_bo/out.txt"],
    ["readme_lee.txt", "~bo/out.txt"],
    ["Li_1_assignsubmission_file/out.txt", "Li_2_assignsubmission_file/out.txt"],
  ]) {
    const found = students(folder(t, { [names[0]]: RIGHT, [names[1]]: WRONG }));
    assert.deepEqual(
      found.map(({ verdict }) => verdict),
      ["valid", "invalid"],
      names[0],
    );
  }
  const plain = folder(t, { "student-10/out.txt": RIGHT, "student-9/out.txt": RIGHT });
  assert.deepEqual(verdicts(plain), ["student-9 valid", "student-10 valid"]);
});

test("a late file joins the class, and a mended one takes the place of the old", (t) => {
  const plain = { "ann/out.txt": RIGHT, "cy/out.txt": WRONG };
  const beside = { "Bo.txt": RIGHT, "all.zip": zip(plain) };
  assert.deepEqual(verdicts(folder(t, beside)), ["ann valid", "Bo valid", "cy invalid"]);
  const from = (files, name) => {
    const root = folder(t, { "download.zip": zip(files), [name]: RIGHT });
    return verdicts(join(root, "download.zip"), join(root, name));
  };
  assert.deepEqual(from(plain, "Bo.txt"), ["ann valid", "Bo valid", "cy invalid"]);
  const canvas = { "ann_1_2_out.txt": WRONG, "bo_3_4_out.txt": WRONG };
  assert.deepEqual(from(canvas, "bo_3_4_out.txt"), ["ann invalid", "bo valid"]);
});

test("neither a starter's folder nor an earlier attempt decides, and an archive is mentioned", (t) => {
  const starter = { "ann/examples/n4.txt": RIGHT, "bo/out.txt": RIGHT, "bo/final.rar": "Rar!" };
  const [ann, bo] = students(folder(t, starter));
  assert.deepEqual([ann.verdict, /could not be judged: bo\/final.rar/.test(bo.first_fault)], ["nothing", true]);
  const attempts = { "L_cy_attempt_2026-01-01-00-00-00_a.zip": "", "L_cy_attempt_2026-01-02-00-00-00_a.pdf": "" };
  assert.deepEqual(verdicts(folder(t, attempts)), ["cy nothing"]);
  assert.equal(cli(["check", folder(t, { "a.txt": RIGHT, "a.ipynb": '{"cells": []}' })]).code, 0);
});

test("each member of a group on Gradescope has a row, also with no folder", (t) => {
  const list = `submission_1:\n  :submitters:\n  - :name: Ann\n    :sid: '007'\n  - :name: Bo\nsubmission_3:\n  :submitters:\n  - :name: Cy\n`;
  const files = { "submission_1/a.txt": RIGHT, "submission_2/a.txt": WRONG, "submission_metadata.yml": list };
  assert.deepEqual(
    students(folder(t, files)).map(({ student, id, verdict }) => `${student} ${id} ${verdict}`),
    ["Ann 007 valid", "Bo 1 valid", "Cy 3 nothing", "submission_2 2 invalid"],
  );
});

test("the teacher chooses the level of folders, and the files to read", (t) => {
  const root = folder(t, {
    "A/ann/Out1.txt": RIGHT,
    "A/ann/start.txt": WRONG,
    "A/bo/sample.txt": RIGHT,
    "B/cy/out.txt": WRONG,
  });
  assert.deepEqual(verdicts(root), ["A mixed", "B invalid"]);
  assert.deepEqual(verdicts("--level=2", root), ["A/ann mixed", "A/bo nothing", "B/cy invalid"]);
  assert.deepEqual(verdicts("--only=out*.txt", root), ["A valid", "B invalid"]);
  assert.deepEqual(verdicts("--only=sample.tx?", root), ["A valid", "B nothing"]);
  const flat = folder(t, { "ann_1_2_out.txt": RIGHT, "ann_1_3_start.txt": WRONG, "bo_4_5_out.txt": WRONG });
  assert.deepEqual(verdicts("--only=out*", flat), ["ann valid", "bo invalid"]);
  for (const bad of ["--by=group", "--level=0", "--only="])
    assert.equal(cli(["check", bad, root]).code, 2, bad);
});

test("`answers` applies within a file, and a file in doubt is mentioned", (t) => {
  const root = folder(t, { "ann/a.txt": WRONG + RIGHT, "bo/a.txt": RIGHT, "bo/b.txt": "3 1 4 2 2 4 1 3" });
  assert.deepEqual(verdicts(root), ["ann invalid", "bo valid"]);
  assert.deepEqual(verdicts("--answers=last", root), ["ann valid", "bo valid"]);
  assert.match(students(root)[1].first_fault, /could not be judged: bo\/b\.txt/);
});

test("runs are audited as they are alone, and an answer beside a run is passed over", (t) => {
  const [right, wrong] = [print(...CLIMB), print(CLIMB[0], CLIMB[1], CLIMB[0])];
  const root = zipFile(t, {
    "ann/answer.txt": RIGHT,
    "ann/lab.ipynb": notebook(right),
    "bo/run.html": typed(wrong),
    "cy/a.txt": right,
    "cy/b.txt": wrong,
    "di/run.txt": CLIMB.map((board) => `[${board}]`).join("\n"),
    "ed/queens.py": "",
  });
  const found = table("audit", "--by=student", "--algorithm=hill-climbing", root);
  assert.deepEqual(
    found.map(({ student, verdict, findings }) => `${student} ${verdict} ${findings}`),
    [
      "ann clean ",
      "bo mistakes uphill stopped-early",
      "cy mixed uphill stopped-early",
      "di unjudged ",
      "ed nothing ",
    ],
  );
  const { n, steps, findings } = audit(wrong, { algorithm: "hill-climbing" });
  assert.deepEqual(found[1], {
    student: "bo",
    id: "",
    file: "bo/run.html",
    verdict: "mistakes",
    n: `${n}`,
    steps: `${steps}`,
    findings: "uphill stopped-early",
    first_finding: `Line 3: ${findings[0].message}`,
  });
  const one = cli("audit --algorithm hill-climbing --format csv", wrong);
  assert.deepEqual([one.code, Object.keys(cells(one.out)[0])], [1, Object.keys(found[1]).slice(2)]);
});

test("a student who passes a limit is refused alone", (t) => {
  const nested = (depth) => (depth === 0 ? zip({ "out.txt": RIGHT }) : zip({ "in.zip": nested(depth - 1) }));
  const many = (count, name) => Object.fromEntries(Array.from({ length: count }, (_, at) => [name(at), "1"]));
  // Its directory says that its one file has so many bytes.
  const declaring = (size) => {
    const bytes = zip({ "out.txt": RIGHT.repeat(100) });
    bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
    return bytes;
  };
  const files = {
    "a/deep-enough.zip": nested(2),
    "b/too-deep.zip": nested(3),
    "c/large.zip": declaring(250_000_001),
    "d/long.zip": declaring(32_000_001),
    "e/lying.zip": declaring(10),
    "f/many.zip": zip({
      "in.zip": zip(many(60_000, (at) => `.git/${at}`)),
      ...many(40_001, (at) => `.git/${at}`),
    }),
    ...many(1001, (at) => `g/${at}.txt`),
  };
  const causes = [
    /^$/,
    /More than 4 zips/,
    /more than 250 MB/,
    /larger than 32 MB/,
    /damaged/,
    /100,000 files/,
    /1,000 files/,
  ];
  const found = students(zipFile(t, files));
  assert.equal(found.length, causes.length);
  for (const [index, cause] of causes.entries()) assert.match(found[index].first_fault, cause);
});

test("the same queens are pointed out only where chance cannot explain them, and only for another student", (t) => {
  const twins = (n) => {
    const [one, other] = [1, 2].map((seed) => `${solve({ n, seed, white: "none" }).black}`);
    const root = folder(t, { "ann/a.txt": one, "bo/a.txt": one, "cy/a.txt": other, "cy/b.txt": other });
    return cli(["check", "--by=student", "--white=none", root]).out.match(/Same queens.*/g);
  };
  assert.equal(twins(8), null);
  assert.deepEqual(twins(20), ["Same queens as bo", "Same queens as ann"]);
});

test("names that are not UTF-8 stay apart", { skip: process.platform !== "linux" }, (t) => {
  const root = folder(t, {});
  const bytes = zip({ AA: RIGHT, AB: WRONG })
    .toString("latin1")
    .replaceAll("AA", "\xd5\xc5")
    .replaceAll("AB", "\xd5\xc6");
  const zipped = join(folder(t, { "a.zip": Buffer.from(bytes, "latin1") }), "a.zip");
  writeFileSync(Buffer.concat([Buffer.from(`${root}/`), Buffer.from([0xd5, 0xc5])]), RIGHT);
  writeFileSync(Buffer.concat([Buffer.from(`${root}/`), Buffer.from([0xd5, 0xc6])]), WRONG);
  for (const path of [root, zipped]) assert.deepEqual(verdicts(path), ["%D5%C5 valid", "%D5%C6 invalid"]);
});

test("check walks a folder, names files by their paths in it, and lists what it skips", (t) => {
  const root = folder(t, {
    "ann/output.txt": RIGHT,
    "ann/queens.py": "print(1, 2, 3, 4)",
    "ann/a.out": "\x7fELF\0",
    "bo/lab/output.txt": "3 1 4 2\n3 1 4 2\n",
    "cy/queens.py": "print(1, 2, 3, 4)",
    ".git/config": RIGHT,
  });
  const { code, out, err } = cli(["check", root]);
  assert.equal(code, 1);
  assert.match(err, /No file was read for: cy\.\n/);
  assert.match(out, /^ann\/output.txt: valid.*\nbo\/lab\/output.txt: invalid, 4 faults/);
  assert.match(err, /\.git: skipped.*hidden.*\n.*a.out: skipped.*not plain text.*\n.*queens.py: skipped/);
});

test("an archive, or a folder with nothing to check, is no success", (t) => {
  const archive = cli(["check", folder(t, { "ann.txt": RIGHT, "bo.rar": "Rar!" })]);
  assert.deepEqual([archive.code, /bo.rar: .*unpack this one first/.test(archive.err)], [2, true]);
  const empty = cli(["check", folder(t, {})]);
  assert.deepEqual([empty.code, /no file to check/.test(empty.err)], [2, true]);
});

test("the CSV has a row for each answer, and names stay text", (t) => {
  const root = folder(t, {
    "=1+1": RIGHT + RIGHT,
    "a.pdf": "",
    "b.txt": "Gave up",
    "c.txt": "White: 1 3 0 2\nBlack: 2 0 3 1",
    "d.txt": "2 4 1 3\n3 1 4 2",
    "张三/out.txt": "3 1 4 9\n2 4 1 3",
  });
  mkdirSync(join(root, "e"));
  const { code, out } = cli(["check", "--format", "csv", root]);
  const rows = out.split("\r\n");
  assert.equal(code, 2);
  assert.match(rows.splice(4, 1)[0], /^b.txt,unreadable,,,"There is no answer/);
  assert.deepEqual(rows, [
    "\ufefffile,verdict,n,faults,first_fault,board,same_as",
    "'=1+1,valid,4,0,,1,",
    "'=1+1,valid,4,0,,2,c.txt",
    "a.pdf,skipped,,,It is not plain text.,,",
    "c.txt,valid,4,0,,1,'=1+1",
    "d.txt,valid,4,0,,1,",
    "e/,skipped,,,The folder is empty.,,",
    "张三/out.txt,invalid,4,1,Black's queen in row 4 is off the board: 9 is not from 1 to 4.,1,",
    "",
  ]);
});
