// An experiment's results: its progress, its question and answer, a plot and the table.

import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { Exporter } from "../../ui/exporter";
import { type Option, select } from "../../ui/fields";
import { button, type Content, nearby, notice, reveal } from "../../ui/parts";
import { answer } from "./answers";
import type { Comparison, Results } from "./comparison";
import { Gallery } from "./gallery";
import { type Preset, presetOf } from "./presets";
import { exportMenu, tableNote } from "./report";
import { sizeShown } from "./subject";
import { table } from "./table";
import { textbook } from "./textbook";
import type { Trials } from "./trials";

export class ResultsPanel {
  readonly #exporter: Exporter;
  readonly #gallery: Gallery;
  /** The cell whose runs are listed, and the run that is picked. */
  #listed: { cell: number; run: number | undefined } | undefined;
  #shown: WeakRef<Results> | undefined;
  /** The ready-made question that the results are of. */
  #preset: Preset | undefined;
  /** Brings the results into sight, once. */
  #onShow: ((element?: Element) => void) | undefined;

  constructor(private readonly comparison: Comparison) {
    this.#exporter = new Exporter(() => comparison.host.redraw());
    this.#gallery = new Gallery(comparison, this.#exporter);
  }

  #takeNew(results: Results | undefined): void {
    this.#exporter.forget();
    this.#shown = results && new WeakRef(results);
    this.#listed = undefined;
    this.#preset = results && presetOf(results.design, this.comparison);
    this.#gallery.showFirst();
    // A link to a question leads to its answer too, unless that would scroll somebody else's page.
    const isWholeWindow = this.comparison.host.ownsPage && self === top;
    let isDue = results?.isAsked || (this.#preset !== undefined && isWholeWindow);
    this.#onShow = (element) => {
      if (!element || !isDue) return;
      isDue = false;
      // The plot has its height once it has been measured.
      requestAnimationFrame(() => reveal(element));
    };
  }

  render(): Content {
    const { results, host, outdated } = this.comparison;
    const { t } = host.words;
    if (results !== this.#shown?.deref()) this.#takeNew(results);
    const hint = html`<p class="muted">${t("compare.hint")}</p>`;
    return html`<div class="transport running">${this.#runButton()} ${results ? this.#progress(results) : hint}</div>
      ${this.#exporter.render(host.words)} ${outdated ? notice(t("compare.outdated"), nothing, "advice") : nothing}
      ${results ? html`<div class="outcome ${outdated ? "old" : ""}">${this.#results(results)}</div>` : nothing}`;
  }

  /** The runs that the button would stop. Once the form has changed, it starts new ones instead. */
  get #stoppable(): Trials | undefined {
    const { results, outdated } = this.comparison;
    return results?.trials.isBusy && !outdated ? results.trials : undefined;
  }

  /** When a field loses the focus, an error may appear and move this button. So the field keeps the focus until the click. */
  #runButton(): Content {
    const { comparison } = this;
    const press = (event: MouseEvent) => {
      (event.target as HTMLElement).focus();
      if (event.detail > 1) return;
      if (this.#stoppable) this.#stoppable.stop();
      else comparison.run();
      // With a long form, what keeps it from running may be a screen away.
      queueMicrotask(() => reveal(nearby(event, ".field-error")));
    };
    const label = comparison.host.words.t(this.#stoppable ? "compare.stop" : "compare.run");
    return html`<button type="button" class="primary" @mousedown=${(event: Event) => event.preventDefault()} @click=${press}>${label}</button>`;
  }

  #progress(results: Results): Content {
    const { finished, total, workers, running, isTiming } = results.trials;
    const { t } = this.comparison.host.words;
    const isOnlyTiming = isTiming && !running;
    const done = isOnlyTiming ? t("compare.timing") : t("compare.progress", { finished, total });
    const where =
      running && workers
        ? t(workers.length > 0 ? "compare.workers" : "compare.frames", { count: workers.length })
        : "";
    return html`<p class="muted">${done} ${where}</p>
      ${running ? html`<progress aria-label=${done} max=${total} .value=${finished}></progress>` : nothing}
      ${isOnlyTiming ? html`<progress aria-label=${done}></progress>` : nothing}
      ${exportMenu(results, this.comparison, this.#exporter)}`;
  }

  /** A cell's runs, one of which goes to the Watch view. */
  #listing({ experiment, limit }: Trials, cell: number): Content {
    const listed = this.#listed;
    if (listed?.cell !== cell) return nothing;
    const { host } = this.comparison;
    const { t, time } = host.words;
    const runs = experiment.runs(cell);
    listed.run ??= runs[0]?.run;
    const options = runs.map(
      ({ run, finish, steps }): Option => [
        `${run}`,
        t("compare.trial", { number: run + 1, status: t(`status.${finish}`), steps }),
      ],
    );
    const pick = (run: string) => {
      listed.run = Number(run);
    };
    const watch = () => {
      const { run = 0, finish, steps = 0 } = runs.find(({ run }) => run === listed.run) ?? {};
      const remark = { key: "compare.was-cut", values: { time: time(limit), steps } };
      host.watch(experiment.settings({ cell, run }), finish === "out-of-time" ? remark : undefined);
    };
    return html`<div class="row">
      ${select(t("setting.runs"), `${listed.run}`, options, pick)} ${button(t("compare.watch"), watch, "primary")}
    </div>`;
  }

  #question(preset: Preset, results: Results): Content {
    const { host, focus } = this.comparison;
    const { words } = host;
    const { trials } = results;
    return html`<div class="asked">
      <p class="caption">${words.t(`preset.${preset}`)}</p>
      <p class="conclusion ${trials.isComplete ? "" : "awaited"}">${answer(preset, results, sizeShown(trials.rows, focus.at), words)}</p>
    </div>`;
  }

  #about(preset: Preset, { rows }: Trials): Content {
    const { words } = this.comparison.host;
    return html`<div class="card background">
      <p>${words.t(`preset.${preset}.about`)}</p>
      ${preset === "textbook" ? textbook(rows, words) : nothing}
    </div>`;
  }

  #results(results: Results): Content {
    const { comparison } = this;
    const { host } = comparison;
    const { trials } = results;
    const preset = this.#preset;
    const list = (cell: number) => {
      this.#listed = this.#listed?.cell === cell ? undefined : { cell, run: undefined };
      host.redraw();
    };
    const findings = () => [preset && this.#question(preset, results), this.#gallery.render(results)];
    return html`<div class="finding" ${ref(this.#onShow)}>${guard([trials.rows, ...this.#gallery.state], findings)}</div>
      ${preset && this.#about(preset, trials)}
      <div class="card">
        ${table(trials, host.words, list, (cell) => this.#listing(trials, cell))}
        <p class="muted">${tableNote(results, comparison)}</p>
      </div>`;
  }
}
