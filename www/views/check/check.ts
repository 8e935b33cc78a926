// The Check view: what goes in, the verdicts, and beside them a board.

import { html, nothing } from "lit/html.js";
import type { Lane } from "../../core/scheduler";
import type { Entries } from "../../core/types";
import { Exporter } from "../../ui/exporter";
import { pasteArea } from "../../ui/fields";
import { allowFiles } from "../../ui/files";
import { button, type Content, notice } from "../../ui/parts";
import { Intake } from "../class/intake";
import { classTable } from "../class/table";
import { checkTabs, type Host, type Shared, type View } from "../view";
import { answer } from "./answer";
import { Marking } from "./marking";
import { linkError, options, takeLast } from "./options";
import { stage } from "./stage";

const EXAMPLE = "Black: 1 5 8 6 3 7 4 2\nWhite: 8 4 1 3 6 2 7 5";

export class Check implements View {
  readonly #marking: Marking;
  readonly #exporter = new Exporter(() => this.host.redraw());
  readonly #intake: Intake;

  constructor(
    private readonly host: Host,
    private readonly lane: Lane,
  ) {
    const marking = new Marking(host);
    this.#marking = marking;
    this.#intake = new Intake(marking.work, marking.work.add.bind(marking.work), () => marking.clear());
  }

  get entries(): Entries {
    return this.#marking.options;
  }

  get refused(): boolean {
    return this.#marking.refusal !== undefined;
  }

  /** Answers keep the options that they were marked with. */
  get keepsOptions(): boolean {
    return !this.#marking.isEmpty;
  }

  toShare(): Shared {
    return { entries: this.entries, leavesOut: "share.no-answer" };
  }

  formulate(formulation = ""): void {
    this.#marking.set("formulation", formulation);
  }

  load(entries: Entries): void {
    this.#marking.setOptions(entries);
  }

  keep(): string {
    return this.#marking.typed;
  }

  restore(text: string): void {
    this.#marking.type(text);
  }

  get hasUnsaved(): boolean {
    const { work, hasLongPaste } = this.#marking;
    return work.hasUnsavedFiles || (hasLongPaste && !work.isSaved);
  }

  release(): void {
    this.#marking.release();
  }

  resume(): void {
    void this.#marking.work.update();
  }

  #input(): Content {
    const marking = this.#marking;
    const { work, hasLongPaste } = marking;
    const { t } = this.host.words;
    const invitation = work.pile.isEmpty ? t("check.forms") : "";
    const area = pasteArea({
      rows: work.pile.isEmpty && !hasLongPaste ? 5 : 1,
      text: marking.typed,
      placeholder: hasLongPaste ? t("check.long-paste") : invitation,
      type: (text) => marking.type(text),
      takeLarge: (content) => marking.pasteLong(content),
    });
    const example = button(t("check.example"), () => marking.type(EXAMPLE), "link");
    return html`<label class="stacked">${t("check.paste")} ${area}</label>
      <div class="row">${this.#intake.pickers()} ${marking.isEmpty ? example : this.#intake.clearButton()}</div>
      ${this.#intake.notices()}`;
  }

  /** The audit gets the files, and those options that arrange them into rows. */
  #handToAudit(): void {
    const { options, work } = this.#marking;
    const forMarking = new Set(work.options.map(([name]) => name));
    this.host.audit({
      choices: work.pile.choices,
      options: options.filter(([name]) => !forMarking.has(name)),
    });
  }

  /** A run's last board says nothing about its algorithm, and a verdict on each of its steps says little. */
  #runsOffer(): Content {
    const marking = this.#marking;
    const { results, pasted } = marking.work;
    const { t } = this.host.words;
    // Only files go to the audit together. A pasted run has its own offer.
    const runs = results?.submissions.filter((it) => it !== pasted && it.outcome?.isRun) ?? [];
    if (runs.length === 0 || results?.submissions.length === 1) return nothing;
    const audit = button(t("class.audit"), () => this.#handToAudit());
    const last = marking.onlyLast ? nothing : takeLast(marking, runs.length);
    return notice(
      t(marking.onlyLast ? "class.last-boards" : "check.runs", { count: runs.length }),
      html`<div class="row">${last} ${audit}</div>`,
      "advice",
    );
  }

  render(): Content {
    const marking = this.#marking;
    return html`${checkTabs(this.host)}<div class="columns marking" @dragover=${allowFiles} @drop=${this.#intake.drop}>
      <div class="panel">
        ${linkError(marking)} ${this.#input()} ${this.host.options.controls === "minimal" ? nothing : options(marking)}
        ${classTable(marking.work, this.#exporter, this.#runsOffer())}
      </div>
      <div class="panel selected">${answer(marking)}</div>
      <div class="stage">${stage(marking, this.lane)}</div>
    </div>`;
  }
}
