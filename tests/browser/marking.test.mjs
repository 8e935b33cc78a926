// The Check view, in Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { init, solve } from "../../www/dist/queens2n.mjs";
import { folder, RIGHT, WRONG } from "../support/classes.mjs";
import { ANSWERS, path } from "../support/inputs.mjs";
import * as page from "../support/page.mjs";

await init();

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const rows = async (tab) =>
  (await tab.locator(".verdicts tbody tr").allInnerTexts()).map((row) => row.trim().replace(/\s+/g, " "));

test("the page marks chosen and dropped files, whose names stay text", async (t) => {
  const tab = await page.open(t, "view=check");
  await tab.getByLabel("Choose files").setInputFiles(ANSWERS.map(([name]) => path(name)));
  await tab.getByText("11 valid, 4 invalid, 1 with no verdict").waitFor();
  const { black, white } = solve({ n: 200_000, algorithm: "greedy-repair" });
  const dataTransfer = await tab.evaluateHandle((large) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([large], "<img src=x>.txt"));
    transfer.items.add(new File([new Uint8Array(32_000_001)], "too-long.txt"));
    return transfer;
  }, `${black}\n${white}`);
  await tab.locator(".marking").dispatchEvent("drop", { dataTransfer });
  await tab.getByText("12 valid, 4 invalid, 2 with no verdict").waitFor();
  assert.match(
    await tab.locator(".verdicts").innerText(),
    /<img src=x>\.txt\s+✓ Valid[\s\S]*larger than 32 MB/,
  );
});

test("a pasted answer is drawn, and repaired from its black", async (t) => {
  const tab = await page.open(t, "view=check&autoplay=false&speed=max");
  await tab.getByLabel("Paste your").fill("1 1 3 4 2\n5 4 1 2 3");
  await tab.getByRole("img", { name: /5 by 5 board, with \d+ faults/ }).waitFor();
  await page.press(tab, "Repair from here");
  assert.deepEqual(await page.element(tab, (queens) => [...queens.black()]), [0, 0, 2, 3, 1]);
  await page.press(tab, "Play");
  assert.equal((await page.ended(tab)).status, "solved");
});

test("a printed run is marked by its last board on request, and only the CSV has a twin by chance", async (t) => {
  const tab = await page.open(t, "view=check&white=none");
  const run = "step 0 [1, 3, 4, 2]\nstep 1 [4, 3, 1, 2]\nstep 2 [3, 4, 1, 2]\nstep 3 [3, 1, 4, 2]";
  const files = [file("a.txt", "2 0 3 1"), file("b.txt", run), file("c.txt", "2 4 1 3")];
  await tab.getByLabel("Choose files").setInputFiles(files);
  await tab.getByText("3 valid, 3 invalid").waitFor();
  const csv = `${await page.download(tab, () => page.press(tab, "Save as CSV"))}`;
  assert.match(csv, /\nb.txt,valid,4,0,,4,a.txt\r\nc.txt,valid,4,0,,1,\r\n$/);
  await page.press(tab, "Mark only the last board");
  await tab.getByText("3 valid, 0 invalid").waitFor();
  assert.deepEqual(await rows(tab), ["a.txt ✓ Valid N = 4", "b.txt ✓ Valid N = 4", "c.txt ✓ Valid N = 4"]);
  assert.equal((await page.link(tab)).answers, "last");
});

const LONG_RUN = `${"step 1 cost 4 T 2.000 board [1, 3, 4, 2]\nstep 2 cost 2 T 1.000 board [4, 3, 1, 2]\n".repeat(800)}step 3 cost 0 T 0.500 board [3, 1, 4, 2]`;

async function paste(tab, text) {
  await tab.getByLabel("Paste your").selectText();
  await tab.keyboard.insertText(text);
}

test("a paste takes the place of the one before, however long either is", async (t) => {
  const tab = await page.open(t, "view=check&white=none");
  for (const _ of [1, 2]) {
    await paste(tab, "1 2 3 4");
    await tab.getByText("✗ Invalid: 6 faults").waitFor();
    assert.deepEqual(await rows(tab), []);
    await paste(tab, `Start: [1, 2, 3, 4]\n${LONG_RUN}\nFinal: [3, 1, 4, 2]`);
    await tab.getByText("This looks like the steps of a search").waitFor();
    assert.deepEqual(await rows(tab), []);
  }
});

test("one run is marked by its last board on request, and its text opens there, cut between lines", async (t) => {
  const tab = await page.open(t, "view=check&white=none", { viewport: { width: 320, height: 664 } });
  await paste(tab, LONG_RUN);
  await tab.keyboard.press("Space");
  await page.press(tab, "Mark only the last board");
  await tab.getByText("Only the text's last board is marked.").waitFor();
  assert.equal(await tab.locator(".answer .verdict").innerText(), "✓ Valid");
  const text = tab.locator(".excerpt pre");
  const given = new Set(LONG_RUN.split("\n"));
  const others = (await text.innerText()).split("\n").filter((line) => !given.has(line));
  assert.deepEqual(others, ["…"]);
  const box = await text.boundingBox();
  const mark = await text.locator("mark").boundingBox();
  assert.ok(await text.evaluate(({ scrollTop }) => scrollTop > 0));
  assert.ok(mark.y > box.y && mark.y + mark.height < box.y + box.height);
});

test("Clear's question goes away with the next paste, and with its view", async (t) => {
  const tab = await page.open(t, "view=check");
  const question = tab.getByText("These verdicts are not saved");
  await tab.getByLabel("Choose files").setInputFiles([file("a.txt", RIGHT), file("b.txt", WRONG)]);
  await tab.getByText("1 valid, 1 invalid").waitFor();
  await page.press(tab, "Clear");
  await question.waitFor();
  await paste(tab, RIGHT);
  await tab.getByText("2 valid, 1 invalid").waitFor();
  assert.equal(await question.count(), 0);
  await page.press(tab, "Clear");
  await question.waitFor();
  await page.press(tab, "A run of your program");
  await tab.locator(".audit").waitFor();
  await page.press(tab, "Answers");
  await tab.getByText("2 valid, 1 invalid").waitFor();
  assert.equal(await question.count(), 0);
  await page.press(tab, "Clear");
  await page.press(tab, "Clear them");
  await tab.getByText("Try an example").waitFor();
});

test("pasted text is named in the language of the moment", async (t) => {
  const tab = await page.open(t, "view=check&white=none&by=student&answers=last");
  await tab.getByLabel("Choose files").setInputFiles(file("a.txt", "3 1 4 2"));
  await paste(tab, LONG_RUN);
  await tab.getByRole("button", { name: "Pasted text" }).waitFor();
  await page.press(tab, "中文");
  await tab.getByRole("button", { name: "粘贴的文本" }).waitFor();
  await tab.getByPlaceholder("粘贴的文本").waitFor();
  await tab.locator(".switch button").nth(1).click();
  await tab.locator(".audit textarea").focus();
  await tab.keyboard.insertText(LONG_RUN);
  await tab.locator(".printed").waitFor();
  await page.press(tab, "English");
  await tab.getByPlaceholder("Pasted text").waitFor();
});

test("the table opens at the first answer that needs a look", async (t) => {
  const tab = await page.open(t, "view=check");
  const files = Array.from({ length: 30 }, (_, number) =>
    file(`${number}.txt`, number === 20 ? WRONG : RIGHT),
  );
  await tab.getByLabel("Choose files").setInputFiles(files);
  const row = await tab.locator("[aria-current=true]", { hasText: "20.txt" }).boundingBox();
  const box = await tab.locator(".verdicts").boundingBox();
  assert.ok(row.y > box.y && row.y + row.height < box.y + box.height);
});

for (const [how, before] of [["with a worker"], ["without", page.refuseWorkers]]) {
  test(`a question is answered with a click, and the text shows what was read, ${how}`, async (t) => {
    const tab = await page.open(t, "view=check", { before });
    await tab.getByLabel("Paste your").fill("Lab 2\n(2, 1), (1, 3), (4, 2), (3, 4)");
    await tab.getByRole("button", { name: /^Each pair is a row and a column/ }).click();
    await tab.getByText("✓ One colour").waitFor();
    await tab.getByLabel("Paste your").fill("Lab 2\nwhite = [1, 3, 0, 2]\nblack = [2, 0, 3, 1]\nin 0.5 s");
    await tab.locator("pre .white").waitFor();
    const marked = (colour) => tab.locator(`pre .${colour}`).allInnerTexts();
    assert.deepEqual([await marked("black"), await marked("white")], [["2, 0, 3, 1"], ["1, 3, 0, 2"]]);
  });
}

test("the answer is selected with the keys, and only that is checked", async (t) => {
  const tab = await page.open(t, "view=check&white=none");
  const text = "Random:\r\n4 3 2 1\r\nFound:\r\n2 4 1 3\r\n";
  await tab.getByLabel("Choose files").setInputFiles(file("out.txt", text));
  await page.press(tab, "Select the answer in the text");
  const field = tab.getByLabel("Select the answer:");
  await field.and(tab.locator(":focus")).waitFor();
  for (const key of ["x", "Delete", "ArrowDown", "ArrowDown", "ArrowDown", "Shift+End", "Enter"])
    await tab.keyboard.press(key);
  await tab.getByText("Only the selected part was checked.").waitFor();
  assert.match(await tab.locator(".answer .verdict").innerText(), /Valid part/);
  assert.deepEqual(await tab.locator("pre .black").allInnerTexts(), ["2 4 1 3"]);
  await page.press(tab, "Check the whole text");
  await tab.locator(".answer").getByText("line 2 or line 4").waitFor();
});

test("a selection outlasts the tap that checks it", async (t) => {
  const tab = await page.open(t, "view=check&white=none", { hasTouch: true });
  await tab.getByLabel("Paste your").fill("Random: 1 2 3 4\nFound: 2 4 1 3");
  await tab.getByRole("button", { name: "Select the answer in the text" }).tap();
  await tab.getByLabel("Select the answer:").evaluate((field) => field.setSelectionRange(8, 15));
  await tab.getByRole("button", { name: "Check the selection" }).tap();
  await tab.getByText("✗ Invalid: 6 faults").waitFor();
});

test("a large paste stays out of the field, and its fault is shown on the board", async (t) => {
  const { black, white } = solve({ n: 100_000, algorithm: "greedy-repair", seed: 1 });
  const tab = await page.open(t, "view=check");
  await tab.getByLabel("Paste your").focus();
  await tab.keyboard.insertText(`${black.with(70_000, 100_500)}\n${white}`);
  await tab.getByRole("button", { name: /row 70,001 .*is off the board/ }).click();
  const [top, bottom] = (await tab.getByText(/^Rows /).innerText())
    .replaceAll(",", "")
    .match(/\d+/g)
    .map(Number);
  assert.ok(top < 70_001 && bottom > 70_001 && bottom - top < 50);
  assert.equal(await tab.getByLabel("Paste your").inputValue(), "");
});

test("a board's file can be opened or dropped, in Check and in Watch", async (t) => {
  const board = join(folder(t, { "board.txt": "4\n1 1 0 1\n1 1 1 1\n1 1 1 1\n1 1 1 1" }), "board.txt");
  for (const [link, fold, target] of [
    ["view=check", "How to read it", "[name=board]"],
    ["autoplay=false", "Settings", "canvas.board"],
  ]) {
    for (const give of [
      (tab) => tab.getByLabel("Open a board file").setInputFiles(board),
      (tab) => page.drop(tab, target, [board]),
    ]) {
      const tab = await page.open(t, link);
      await tab.getByText(fold).first().click();
      await give(tab);
      await tab.waitForURL(/n=4.*blocked=1:3/);
      assert.equal(await tab.locator("[name=blocked]").inputValue(), "1:3");
    }
  }
});
