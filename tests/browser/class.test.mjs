// A class in the page, in Check and in the audit.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLASSES, folder, RIGHT, WRONG, zipFile } from "../support/classes.mjs";
import { cli } from "../support/cli.mjs";
import * as page from "../support/page.mjs";
import { CLIMB, print } from "../support/printed.mjs";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const rows = async (tab) =>
  (await tab.locator(".verdicts tbody tr").allInnerTexts()).map((row) => row.trim().replace(/\s+/g, " "));
const tallied = (tab, text) =>
  tab.locator(".class-table[aria-busy=false] .counts").getByText(text, { exact: true }).waitFor();
const csv = async (tab) => `${await page.download(tab, () => page.press(tab, "Save as CSV"))}`;

const TALLY = "3 valid, 2 invalid, 1 mixed, 1 with no verdict, 2 with nothing to mark";

test("each platform's class gives the command's CSV: zipped, chosen and dropped", async (t) => {
  const tab = await page.visit(t, `${await page.serve(t)}/notes/index.html#view=check`);
  tab.on("dialog", () => assert.fail("typed HTML was run"));
  for (const { platform, files } of CLASSES) {
    const [unzipped, zipped] = [folder(t, files), zipFile(t, files)];
    const command = cli(["check", "--by=student", "--format=csv", unzipped]).out;
    for (const give of [
      () => page.drop(tab, ".marking", [zipped]),
      () => tab.getByLabel("Choose a folder").setInputFiles(unzipped),
      () => page.drop(tab, ".marking", [unzipped]),
    ]) {
      await give();
      await tallied(tab, TALLY);
      await tab.getByText(platform || "Each folder, and").waitFor();
      assert.equal(await csv(tab), command, platform);
      await page.press(tab, "Clear");
      await tab.locator(".class-table").waitFor({ state: "detached" });
    }
  }
});

for (const [how, before] of [["with a worker"], ["without", page.refuseWorkers]]) {
  test(`a row shows its student's board and files, and by file the CSV is the command's, ${how}`, async (t) => {
    const tab = await page.open(t, "view=check", { before });
    const zipped = zipFile(t, CLASSES[1].files);
    await tab.getByLabel("Choose files").setInputFiles(zipped);
    await tab.getByText("Most common mistakes: Queens attack each other (3).").waitFor();
    await page.press(tab, "Di");
    await tab.locator(".answer", { hasText: "second.txt" }).waitFor();
    await tab.getByRole("img", { name: /4 by 4 board, with 6 faults/ }).waitFor();
    await page.press(tab, "first.txt");
    await tab.getByRole("img", { name: /4 by 4 board, with 0 faults/ }).waitFor();
    await page.press(tab, "By file");
    await tallied(tab, "6 valid, 3 invalid, 2 with no verdict, 5 skipped");
    assert.equal(await csv(tab), cli(["check", "--format=csv", zipped]).out);
    assert.equal((await page.link(tab)).by, "file");
  });
}

test("a student with nothing to mark has a row like the others", async (t) => {
  const tab = await page.open(t, "view=check&by=student");
  await tab.getByLabel("Choose files").setInputFiles(zipFile(t, { "ann/out.txt": RIGHT, "bo/a.pdf": "" }));
  await tallied(tab, "1 valid, 0 invalid, 1 with nothing to mark");
  const [valid, nothing] = await Promise.all(
    [".valid", ".nothing"].map((grade) => tab.locator(`.verdicts ${grade}`).boundingBox()),
  );
  assert.equal(nothing.width, valid.width);
  assert.ok(nothing.height < 2 * valid.height);
});

test("a class's runs go on to the audit, which asks for the algorithm, and a row replays", async (t) => {
  const wrong = print(CLIMB[0], CLIMB[1], CLIMB[0]);
  const zipped = zipFile(t, {
    "A/ann/run.txt": print(...CLIMB),
    "A/bo/run.txt": wrong,
    "B/cy/report.pdf": "",
  });
  const tab = await page.open(t, "view=check&white=none");
  await tab.getByLabel("Choose files").setInputFiles(zipped);
  await tab.getByText("Which folders are students").click();
  await tab.getByLabel("Students' folders").selectOption("2");
  await tab.getByRole("button", { name: "B/cy" }).waitFor();
  await page.press(tab, "Audit the runs");
  await page.press(tab, "Hill climbing: steepest");
  await tallied(tab, "1 with no mistake, 1 with mistakes, 1 with nothing to mark");
  await tab.getByRole("button", { name: "Line 3 · Went uphill" }).waitFor();
  await page.press(tab, "A/ann");
  await tab.getByText("✓ No mistake was found").waitFor();
  await page.press(tab, "B/cy");
  await tab.getByRole("alert").getByText("B/cy/report.pdf: It is not plain text.").waitFor();
  const flags = [
    "--by=student",
    "--level=2",
    "--format=csv",
    "--algorithm=hill-climbing",
    "--choice=steepest",
  ];
  assert.equal(await csv(tab), cli(["audit", ...flags, zipped]).out);
});

test("a folder that is dropped on a page from disk warns of lost names", async (t) => {
  const tab = await page.open(t, "view=check");
  await page.drop(tab, ".marking", [folder(t, { "ann/out.txt": RIGHT, "bo/out.txt": RIGHT })]);
  await tallied(tab, "2 valid, 0 invalid");
  await tab.getByText(/Students may be missing.*Choose a folder/).waitFor();
});

test("files in .git and venv do not count", async (t) => {
  const hidden = Array.from({ length: 2100 }, (_, at) => [`ann/${at % 2 ? ".git" : "venv"}/${at}`, ""]);
  const top = folder(t, { ...Object.fromEntries(hidden), "ann/out.txt": RIGHT, "bo/out.txt": WRONG });
  const tab = await page.open(t, "view=check&by=file");
  await tab.getByLabel("Choose a folder").setInputFiles(top);
  await tallied(tab, "1 valid, 1 invalid, 2 skipped");
});

test("a folder that is given again takes the place of the old one", async (t) => {
  const tab = await page.open(t, "view=check&by=file");
  const top = folder(t, { "a/out.txt": WRONG, "b/b.py": "", "c/out.txt": "<b>none</b>" });
  mkdirSync(join(top, "d"));
  await page.drop(tab, ".marking", [top]);
  await tab.getByText("No file was read for: b, d.").waitFor();
  assert.equal((await rows(tab)).at(-1), "d/ Skipped The folder is empty.");
  for (const student of ["a", "b", "d"]) writeFileSync(join(top, student, "out.txt"), `${RIGHT}\n`);
  await page.drop(tab, ".marking", [top]);
  await tallied(tab, "3 valid, 0 invalid, 1 with no verdict, 1 skipped");
  assert.equal(await tab.getByText("No file was read").count(), 0);
  await page.press(tab, "c/out.txt");
  assert.equal(await tab.getByRole("group", { name: "The text:" }).innerText(), "<b>none</b>");
});

test("a mended file takes the place of its old verdict, unless both are kept", async (t) => {
  const tab = await page.open(t, "view=check");
  await tab.getByLabel("Choose files").setInputFiles(file("output.txt", WRONG));
  await tab.getByText("✗ Invalid: 6 faults").waitFor();
  await tab.getByLabel("Choose files").setInputFiles(file("output.txt", RIGHT));
  await tab.locator(".answer").getByText("✓ Valid").waitFor();
  assert.deepEqual(await rows(tab), []);
  await page.press(tab, "Keep both");
  await tallied(tab, "1 valid, 1 invalid");
  assert.deepEqual(await rows(tab), [
    "output (2).txt ✓ Valid N = 4",
    "output.txt ✗ Invalid Queens attack each other N = 4, 6 faults",
  ]);
});
