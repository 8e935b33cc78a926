// The audit view: a printed run goes in, and is played back beside what was found in it.

import { html, nothing } from "lit/html.js";
import { formulationOf } from "../../core/formulation";
import type { Lane } from "../../core/scheduler";
import type { Entries } from "../../core/types";
import { Exporter } from "../../ui/exporter";
import { checkbox, type Option, pasteArea, select } from "../../ui/fields";
import { allowFiles } from "../../ui/files";
import { button, type Content, notice } from "../../ui/parts";
import { zoomableBoard } from "../../widgets/board/board";
import { framed } from "../../widgets/board/framed";
import { key } from "../../widgets/board/key";
import { zoomBar } from "../../widgets/board/zoom-bar";
import { panel } from "../../widgets/panel";
import { play, speed, stepping } from "../../widgets/transport";
import { Intake } from "../class/intake";
import { classTable } from "../class/table";
import { checkTabs, type Handed, type Host, type Shared, type View } from "../view";
import { Auditing } from "./auditing";
import { findings, printedStep } from "./findings";
import { intentList, intentQuestion } from "./intents";
import { invitation } from "./invitation";

export class Audit implements View {
  readonly #auditing: Auditing;
  readonly #intake: Intake;
  readonly #exporter = new Exporter(() => this.host.redraw());

  constructor(
    private readonly host: Host,
    lane: Lane,
  ) {
    const auditing = new Auditing(host, lane);
    this.#auditing = auditing;
    this.#intake = new Intake(auditing.work, auditing.add.bind(auditing), () => auditing.clear());
  }

  get entries(): Entries {
    return this.#auditing.options;
  }

  get refused(): boolean {
    return this.#auditing.refusal !== undefined;
  }

  get keepsOptions(): boolean {
    return this.#auditing.source !== undefined || !this.#auditing.work.pile.isEmpty;
  }

  get hasUnsaved(): boolean {
    const { work, showsOwn, unseenSource } = this.#auditing;
    return work.hasUnsavedFiles || (showsOwn && unseenSource !== undefined);
  }

  formulate(formulation: string | undefined): void {
    this.#auditing.change({ formulation });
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

  take(handed: Handed): void {
    if ("text" in handed) {
      void this.#auditing.open(handed.name, handed.text);
      return;
    }
    this.#auditing.work.take(handed.choices);
    this.#auditing.change(Object.fromEntries(handed.options));
  }

  release(): void {
    this.#auditing.release();
  }

  resume(): void {
    this.#auditing.resume();
  }

  #options(): Content {
    const auditing = this.#auditing;
    const { t } = this.host.words;
    const moves = ["swap", "shift"].map((move): Option => [move, t(`choice.${move}`)]);
    const guess: Option = ["", t("check.guess")];
    return html`${intentList(auditing)}
      <label>${t("setting.move")} ${select(t("setting.move"), auditing.given("move") ?? "", [guess, ...moves], (move) => auditing.change({ move: move || undefined }))}</label>
      ${checkbox(t("audit.textbook"), formulationOf(auditing.options) === "textbook", (on) => this.formulate(on ? "textbook" : undefined))}`;
  }

  /** The field gives up its room to what is shown below it. */
  get #fieldRows(): number {
    const { unseenSource, work, run } = this.#auditing;
    if (unseenSource || !work.pile.isEmpty) return 1;
    return run ? 2 : 5;
  }

  /** Why there is no run. In a class, it names the file. */
  #error(): Content {
    const { error, shown } = this.#auditing;
    if (!error) return nothing;
    const { t, say } = this.host.words;
    const cause = say(error);
    const text = shown ? t("class.file-says", { name: shown.submission.name, cause }) : cause;
    return html`<div class="selected">${notice(text)}</div>`;
  }

  #input(): Content {
    const auditing = this.#auditing;
    const { unseenSource, refusal, progress } = auditing;
    const { t, say } = this.host.words;
    const without = button(t("check.without"), () => auditing.change({}));
    const example = `step 0  cost 5  ${auditing.mayHaveHeat ? "T 2.0  " : ""}board [3, 0, 5, 1, 4, 2]`;
    const area = pasteArea({
      rows: this.#fieldRows,
      text: auditing.typed,
      placeholder: unseenSource ? unseenSource.name || t("check.long-paste") : example,
      type: (text) => auditing.type(text),
      takeLarge: (content) => void auditing.open("", () => content.text()),
    });
    return html`${refusal && notice(say(refusal.message), without)}
      <label class="stacked">${t("audit.paste")} ${area}</label>
      <div class="row intent">
        ${this.#intake.pickers()} ${this.keepsOptions ? this.#intake.clearButton() : nothing}
        ${this.#options()}
      </div>
      ${this.#intake.notices()} ${classTable(auditing.work, this.#exporter)} ${this.#error()}
      <progress class=${progress === undefined ? "done" : ""} aria-label=${t("check.busy")} .value=${progress ?? 1}></progress>`;
  }

  #replay(): Content {
    const { player, run, shown } = this.#auditing;
    const hasClass = !this.#auditing.work.pile.isEmpty;
    if (!run && hasClass) return this.#auditing.intent ? nothing : intentQuestion(this.#auditing);
    if (!run) return invitation(this.#auditing);
    const verdict = run.isMeant ? findings(this.#auditing, run.report) : intentQuestion(this.#auditing);
    return html`<div class="columns">
      <div class="stage">
        ${framed(player, zoomableBoard(player))}
        <div class="transport">${play(player)} ${stepping(player)} ${speed(player)}</div>
        ${zoomBar(player)} ${printedStep(this.#auditing)} ${key(player)}
      </div>
      <div class="panel">${shown && html`<p class="caption whose">${shown.submission.name}</p>`} ${verdict} ${panel(player)}</div>
    </div>`;
  }

  render(): Content {
    return html`${checkTabs(this.host)}
      <div class="audit" @dragover=${allowFiles} @drop=${this.#intake.drop}>${this.#input()} ${this.#replay()}</div>`;
  }
}
