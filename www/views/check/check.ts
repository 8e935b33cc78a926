// The Check view: what goes in, the verdicts, and beside them a board.

import { html, nothing } from "lit/html.js";
import type { Lane } from "../../core/scheduler";
import type { Entries } from "../../core/types";
import { Exporter } from "../../ui/exporter";
import { pasteArea } from "../../ui/fields";
import { allowFiles, droppedFiles, filePicker } from "../../ui/files";
import { button, type Content, notice } from "../../ui/parts";
import { checkTabs, type Host, type Shared, type View } from "../view";
import { answer } from "./answer";
import { Marking, MOST_FILES } from "./marking";
import { linkError, options } from "./options";
import { stage } from "./stage";
import { table } from "./table";

const EXAMPLE = "Black: 1 5 8 6 3 7 4 2\nWhite: 8 4 1 3 6 2 7 5";

export class Check implements View {
  readonly #marking: Marking;
  readonly #exporter = new Exporter(() => this.host.redraw());
  /** Whether Clear has been pressed, and waits for the reader to agree. */
  #asksToClear = false;

  constructor(
    private readonly host: Host,
    private readonly lane: Lane,
  ) {
    this.#marking = new Marking(host);
  }

  get entries(): Entries {
    return this.#marking.options;
  }

  get refused(): boolean {
    return this.#marking.refusal !== undefined;
  }

  /** Answers keep the options that they were marked with. */
  get keepsOptions(): boolean {
    return this.#marking.submissions.length > 0;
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
    return this.#marking.text;
  }

  restore(text: string): void {
    this.#marking.type(text);
  }

  /** Files are not kept, as a copy would go on showing a file that has since been corrected. */
  get hasUnsaved(): boolean {
    return this.#marking.submissions.length > 1 && !this.#marking.isSaved;
  }

  release(): void {
    this.#marking.release();
  }

  resume(): void {
    this.#marking.markAgain();
  }

  /** Unless the reader is sure, it asks before it drops verdicts that were not saved. */
  #clear(isSure: boolean): void {
    this.#asksToClear = this.hasUnsaved && !isSure;
    if (this.#asksToClear) this.host.redraw();
    else this.#marking.clear();
  }

  #question(): Content {
    if (!this.#asksToClear || !this.hasUnsaved) return nothing;
    const { t } = this.host.words;
    const keep = () => {
      this.#asksToClear = false;
      this.host.redraw();
    };
    return notice(t("check.unsaved"), [
      button(t("check.clear-anyway"), () => this.#clear(true)),
      button(t("check.keep"), keep),
    ]);
  }

  #input(): Content {
    const marking = this.#marking;
    const { t, say } = this.host.words;
    const add = marking.add.bind(marking);
    const area = pasteArea({
      rows: marking.hasFiles ? 1 : 5,
      text: marking.text,
      placeholder: marking.hasFiles ? "" : t("check.forms"),
      type: (text) => marking.type(text),
      takeLarge: (file) => add([{ path: t("check.pasted"), file }]),
    });
    return html`<label class="stacked">${t("check.paste")} ${area}</label>
      <div class="row">
        ${filePicker(t("check.files"), "many", add)} ${filePicker(t("check.folder"), "folder", add)}
        ${
          marking.submissions.length > 0
            ? button(t("check.clear"), () => this.#clear(false))
            : button(t("check.example"), () => marking.type(EXAMPLE), "link")
        }
      </div>
      ${this.#question()} ${marking.filesRefused && notice(say(marking.filesRefused.message))}`;
  }

  render(): Content {
    const marking = this.#marking;
    const drop = async (event: DragEvent) =>
      allowFiles(event) && marking.add(await droppedFiles(event, MOST_FILES));
    return html`${checkTabs(this.host)}<div class="columns marking" @dragover=${allowFiles} @drop=${drop}>
      <div class="panel">
        ${linkError(marking)} ${this.#input()} ${this.host.options.controls === "minimal" ? nothing : options(marking)}
        ${table(marking, this.#exporter)}
      </div>
      <div class="panel selected">${answer(marking)}</div>
      <div class="stage">${stage(marking, this.lane)}</div>
    </div>`;
  }
}
