// The audit view: a printed run goes in, and is played back beside what was found in it.

import { html, nothing } from "lit/html.js";
import { formulationOf } from "../../core/formulation";
import type { Lane } from "../../core/scheduler";
import type { Entries } from "../../core/types";
import { checkbox, type Option, pasteArea, select } from "../../ui/fields";
import { allowFiles, droppedFiles, filePicker, type GivenFile } from "../../ui/files";
import { button, type Content, notice } from "../../ui/parts";
import { zoomableBoard } from "../../widgets/board/board";
import { framed } from "../../widgets/board/framed";
import { key } from "../../widgets/board/key";
import { zoomBar } from "../../widgets/board/zoom-bar";
import { panel } from "../../widgets/panel";
import { play, speed, stepping } from "../../widgets/transport";
import { checkTabs, type Host, type Shared, type View } from "../view";
import { Auditing } from "./auditing";
import { findings, printedStep } from "./findings";
import { intentList, intentQuestion } from "./intents";
import { invitation } from "./invitation";

export class Audit implements View {
  readonly #auditing: Auditing;
  /** Whether the latest drop was more than one file. */
  #dropRefused = false;

  constructor(
    private readonly host: Host,
    lane: Lane,
  ) {
    this.#auditing = new Auditing(host, lane);
  }

  get entries(): Entries {
    return this.#auditing.options;
  }

  get refused(): boolean {
    return this.#auditing.refusal !== undefined;
  }

  get keepsOptions(): boolean {
    return this.#auditing.source !== undefined;
  }

  formulate(formulation: string | undefined): void {
    this.#auditing.set({ formulation });
  }

  toShare(): Shared {
    return { entries: this.entries, leavesOut: "share.no-run" };
  }

  load(entries: Entries): void {
    this.#auditing.setOptions(entries);
  }

  keep(): string {
    return this.#auditing.typed;
  }

  restore(typed: string): void {
    this.#auditing.type(typed);
  }

  take(content: Blob, name: string): void {
    this.#auditing.open(content, name);
  }

  release(): void {
    this.#auditing.release();
  }

  resume(): void {
    void this.#auditing.start();
  }

  readonly #open = ([given, ...others]: GivenFile[]): void => {
    this.#dropRefused = !given?.file || others.length > 0;
    if (given?.file && !this.#dropRefused) this.take(given.file, given.path);
    this.host.redraw();
  };

  #options(): Content {
    const auditing = this.#auditing;
    const { t } = this.host.words;
    const moves = ["swap", "shift"].map((move): Option => [move, t(`choice.${move}`)]);
    const guess: Option = ["", t("check.guess")];
    return html`${intentList(auditing)}
      <label>${t("setting.move")} ${select(t("setting.move"), auditing.given("move") ?? "", [guess, ...moves], (move) => auditing.set({ move: move || undefined }))}</label>
      ${checkbox(t("audit.textbook"), formulationOf(auditing.options) === "textbook", (on) => this.formulate(on ? "textbook" : undefined))}`;
  }

  #input(): Content {
    const auditing = this.#auditing;
    const { source, refusal, error, progress, run } = auditing;
    const { t, say } = this.host.words;
    const without = button(t("check.without"), () => auditing.set({}));
    const area = pasteArea({
      rows: source?.name ? 1 : run ? 2 : 5,
      text: auditing.typed,
      placeholder:
        source?.name ?? `step 0  cost 5  ${auditing.mayHaveHeat ? "T 2.0  " : ""}board [3, 0, 5, 1, 4, 2]`,
      type: (text) => auditing.type(text),
      takeLarge: (content) => auditing.open(content, t("check.pasted")),
    });
    return html`${refusal && notice(say(refusal.message), without)}
      <label class="stacked">${t("audit.paste")} ${area}</label>
      <div class="row intent">
        ${filePicker(t("audit.file"), "one", this.#open)} ${source && button(t("check.clear"), () => auditing.clear())}
        ${this.#options()}
      </div>
      ${this.#dropRefused ? notice(t("error.one-run")) : nothing} ${error && notice(say(error))}
      <progress class=${progress === undefined ? "done" : ""} aria-label=${t("check.busy")} .value=${progress ?? 1}></progress>`;
  }

  #replay(): Content {
    const { player, run } = this.#auditing;
    if (!run) return invitation(this.#auditing);
    const verdict = run.isMeant ? findings(this.#auditing, run.report) : intentQuestion(this.#auditing);
    return html`<div class="columns">
      <div class="stage">
        ${framed(player, zoomableBoard(player))}
        <div class="transport">${play(player)} ${stepping(player)} ${speed(player)}</div>
        ${zoomBar(player)} ${printedStep(this.#auditing)} ${key(player)}
      </div>
      <div class="panel">${verdict} ${panel(player)}</div>
    </div>`;
  }

  render(): Content {
    const drop = async (event: DragEvent) => allowFiles(event) && this.#open(await droppedFiles(event, 1));
    return html`${checkTabs(this.host)}
      <div class="audit" @dragover=${allowFiles} @drop=${drop}>${this.#input()} ${this.#replay()}</div>`;
  }
}
