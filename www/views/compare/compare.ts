// The Compare view: a form, and below it an experiment's results or a race.

import { html, nothing } from "lit/html.js";
import { sameEntries } from "../../core/entries";
import type { Lane } from "../../core/scheduler";
import type { Entries } from "../../core/types";
import { Exporter } from "../../ui/exporter";
import { type Content, notice, tabs } from "../../ui/parts";
import { type Host, type Shared, shareButton, type View } from "../view";
import { Comparison, type Mode } from "./comparison";
import { form } from "./form";
import { presetOf, questionMenu, questions } from "./presets";
import { ResultsPanel } from "./results";
import { track } from "./track";

const MODES: Mode[] = ["experiment", "race"];

export class Compare implements View {
  readonly #comparison: Comparison;
  readonly #results: ResultsPanel;
  readonly #raceExporter = new Exporter(() => this.host.redraw());
  /** The form's first settings, if it was opened with none. */
  #blank: Entries | undefined;

  constructor(
    private readonly host: Host,
    lane: Lane,
  ) {
    this.#comparison = new Comparison(host, lane);
    this.#results = new ResultsPanel(this.#comparison);
  }

  /** Empty until the reader has chosen something, so that Back and a reload show the ready-made questions again. */
  get entries(): Entries {
    const entries = this.#comparison.entries(true);
    return this.#asksQuestions && sameEntries(entries, this.#blank ?? []) ? [] : entries;
  }

  /** Results that are on screen are shared with their own settings, and their reader gets them at once. */
  toShare(): Shared {
    const comparison = this.#comparison;
    const isExperiment = comparison.mode === "experiment";
    const design = (isExperiment && comparison.results?.design) || comparison.design;
    const options = isExperiment ? { autoplay: true } : {};
    return {
      entries: comparison.entries(true, design),
      attributes: comparison.entries(false, design),
      options,
    };
  }

  get refused(): boolean {
    return this.#comparison.refusal !== undefined;
  }

  /** An experiment that has been run, or is a ready-made question, would be another one on another puzzle. */
  get keepsOptions(): boolean {
    const { mode, results, design } = this.#comparison;
    return (
      mode === "experiment" && (results !== undefined || presetOf(design, this.#comparison) !== undefined)
    );
  }

  formulate(formulation: string | undefined): void {
    this.#comparison.formulate(formulation);
  }

  load(entries: Entries): void {
    this.#comparison.load(entries);
    this.#blank = entries.length === 0 ? this.#comparison.entries(true) : undefined;
  }

  release(): void {
    this.#comparison.release();
  }

  resume(): void {
    this.load(this.entries);
  }

  /** A new reader is offered the presets first. */
  get #asksQuestions(): boolean {
    const { mode, results } = this.#comparison;
    return (
      this.#blank !== undefined && mode === "experiment" && !results && this.host.options.controls === "full"
    );
  }

  #toolbar(): Content {
    const comparison = this.#comparison;
    const { t } = this.host.words;
    const modes = tabs(
      MODES.map((mode) => [t(`mode.${mode}`), mode === comparison.mode, () => comparison.switchTo(mode)]),
      "switch",
    );
    return html`<div class="row modes">
      ${modes}
      <div class="actions">${this.#asksQuestions ? nothing : questionMenu(comparison)} ${shareButton(this.host)}</div>
    </div>`;
  }

  render(): Content {
    const comparison = this.#comparison;
    const { refusal, mode } = comparison;
    const { options, words } = this.host;
    const error = refusal ? notice(words.say(refusal.message)) : nothing;
    return html`${options.controls === "full" ? this.#toolbar() : nothing}
    ${this.#asksQuestions ? questions(comparison) : nothing}
    ${options.controls === "minimal" ? error : form(comparison)}
    ${mode === "race" ? track(comparison, this.#raceExporter) : this.#results.render()}`;
  }
}
