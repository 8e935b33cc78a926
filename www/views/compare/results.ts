// An experiment's results: its progress, plots, table and exports.

import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { Markup, Measure, Over, Statistic } from "../../core/types";
import { Exporter } from "../../ui/exporter";
import { type Option, select } from "../../ui/fields";
import { button, type Content, menu, nearby, notice, reveal } from "../../ui/parts";
import { phraseSelect } from "../../ui/phrases";
import { plotCard } from "./card";
import type { Comparison, Results } from "./comparison";
import { inFull, phrase } from "./names";
import { convergencePlot, costPlot, histogramPlot, MEASURES, sharePlot, sizes } from "./plots";
import { presetOf } from "./presets";
import { grid, table, textbook } from "./table";
import type { Trials } from "./trials";

const PLOTS = { cost: costPlot, convergence: convergencePlot, share: sharePlot, histogram: histogramPlot };
const STATISTICS: Statistic[] = ["median", "mean"];
const OVERS: Over[] = ["solved", "unsolved", "all"];

/** The table and its note give these, so they are not listed as shared. */
const TOLD_ELSEWHERE = ["n", "runs", "seed", "board", "time-limit"];

/** What the reader has chosen to see of the results. */
export class ResultsPanel {
  readonly #exporter: Exporter;
  #measure: Measure = "evaluations";
  /** The N of the plots that show one. */
  #size: number | undefined;
  /** The cell whose runs are listed, and the run that is picked. */
  #listed: { cell: number; run: number | undefined } | undefined;
  #shown: WeakRef<Results> | undefined;

  constructor(private readonly comparison: Comparison) {
    this.#exporter = new Exporter(() => comparison.host.redraw());
  }

  render(): Content {
    const { comparison } = this;
    const { results, host, outdated } = comparison;
    const { t } = host.words;
    if (results !== this.#shown?.deref()) {
      this.#exporter.forget();
      this.#shown = results && new WeakRef(results);
      this.#listed = undefined;
      // This question's variants differ in how long one evaluation takes, so its plot shows time.
      if (results && presetOf(results.design, comparison) === "classic") this.#measure = "time";
    }
    const hint = html`<p class="muted">${t("compare.hint")}</p>`;
    return html`<div class="transport">${this.#runButton()} ${results ? this.#progress(results) : hint}</div>
      ${this.#exporter.render(host.words)} ${outdated ? notice(t("compare.outdated"), nothing, "advice") : nothing}
      ${results ? html`<div class="outcome ${outdated ? "old" : ""}">${this.#results(results)}</div>` : nothing}`;
  }

  /** When a field loses the focus, an error may appear and move this button. So the field keeps the focus until the click. */
  #runButton(): Content {
    const { comparison } = this;
    const trials = comparison.results?.trials;
    const press = (event: MouseEvent) => {
      (event.target as HTMLElement).focus();
      if (event.detail > 1) return;
      if (trials?.running && !comparison.outdated) trials.stop();
      else comparison.run();
      // With a long form, what keeps it from running may be a screen away.
      queueMicrotask(() => reveal(nearby(event, ".field-error")));
    };
    const label = comparison.host.words.t(
      trials?.running && !comparison.outdated ? "compare.stop" : "compare.run",
    );
    return html`<button type="button" class="primary" @mousedown=${(event: Event) => event.preventDefault()} @click=${press}>${label}</button>`;
  }

  #progress(results: Results): Content {
    const { trials } = results;
    const { finished, total, workers, running } = trials;
    const { words, engines } = this.comparison.host;
    const { t } = words;
    const done = t("compare.progress", { finished, total });
    const where =
      running && workers
        ? t(workers.length > 0 ? "compare.workers" : "compare.frames", { count: workers.length })
        : "";
    const saveTable = (name: string, markup: Markup) => () => {
      const cells = grid(trials, words);
      this.#exporter.save(
        name,
        engines.get().write_table(cells.flat(), cells[0]?.length ?? 1, this.#note(results), markup),
      );
    };
    const runs = finished < total ? `queens-runs-${finished}-of-${total}.csv` : "queens-runs.csv";
    return html`<progress aria-label=${done} max=${Math.max(total, 1)} .value=${finished}></progress>
      <p class="muted">${done} ${where}</p>
      ${menu(t("export"), [
        [t("export.csv"), () => this.#exporter.save(runs, trials.experiment.csv(), "text/csv")],
        [t("export.markdown"), saveTable("queens-table.md", "markdown")],
        [t("export.latex"), saveTable("queens-table.tex", "latex")],
        [t("export.settings"), () => this.#exporter.save("queens-settings.txt", this.#allSettings(results))],
      ])}`;
  }

  /** A line for each row of the table that has runs, and one for what they share. */
  #allSettings(results: Results): string {
    const { rows, experiment } = results.trials;
    const { words, host } = this.comparison;
    const plan = (cell: number) => host.engines.get().plan(experiment.settings({ cell, run: 0 }));
    const lines = rows.flatMap(({ cell }, index) => (cell.runs > 0 ? inFull(cell, plan(index), words) : []));
    return `${[...lines, this.#conditions(results)].join("\n")}\n`;
  }

  /** How the runs were made, and whether all of them were. */
  #conditions({ design, trials }: Results): string {
    const { words } = this.comparison.host;
    const { t } = words;
    const { finished, total, limit } = trials;
    const shared = design.shared.filter(
      ([name]) => !TOLD_ELSEWHERE.includes(name) && name !== design.sweep?.setting,
    );
    return words.join([
      finished < total ? t("table.cut-short", { finished, total }) : t("table.runs", { total }),
      t("table.seeds", { seed: trials.experiment.seed() }),
      t("table.time-limit", { time: words.time(limit) }),
      shared.length > 0
        ? t("table.shared", { settings: words.list(shared.map((entry) => phrase(entry, words))) })
        : "",
    ]);
  }

  #note(results: Results): string {
    const { words, engines } = this.comparison.host;
    const method = words.say(engines.get().table_method(results.trials.figures));
    return words.join([method, this.#conditions(results), words.t("table.clock")]);
  }

  /** The N that the reader has chosen, else 8, else the middle one of the sizes. */
  #sizeShown({ rows }: Trials): number {
    const all = sizes(rows);
    return [this.#size, 8].find((n) => n && all.includes(n)) ?? all[Math.floor((all.length - 1) / 2)] ?? 0;
  }

  #choices(trials: Trials): Content {
    const { comparison } = this;
    const { t, number } = comparison.host.words;
    const { statistic = "median", over } = trials.figures;
    const choice = <Value>(
      label: string,
      value: Value,
      all: Value[],
      name: (value: Value) => string,
      take: (value: Value) => void,
    ) => {
      const choose = (index: string) => {
        take(all[Number(index)] as Value);
        comparison.host.redraw();
      };
      const options = all.map((value, index): Option => [`${index}`, name(value)]);
      return html`<span class="choice">${t(label)} ${phraseSelect(t(label), `${all.indexOf(value)}`, options, choose)}</span>`;
    };
    return html`<div class="row figures">
      ${choice(
        "setting.statistic",
        statistic,
        STATISTICS,
        (name) => t(`choice.${name}`),
        (statistic) => comparison.setFigures({ statistic, over }),
      )}
      ${choice(
        "setting.over",
        over,
        [undefined, ...OVERS],
        (name) => t(`over.${name ?? "usual"}`),
        (over) => comparison.setFigures({ ...trials.figures, over }),
      )}
      ${choice(
        "plot.measure",
        this.#measure,
        MEASURES,
        (name) => t(`column.${name}`),
        (measure) => {
          this.#measure = measure;
        },
      )}
      ${choice("plot.size", this.#sizeShown(trials), sizes(trials.rows), number, (n) => {
        this.#size = n;
      })}
    </div>`;
  }

  #plots(results: Results): Content {
    const { host } = this.comparison;
    const { trials } = results;
    const subject = { trials, measure: this.#measure, n: this.#sizeShown(trials), words: host.words };
    const cards = Object.entries(PLOTS).map(([name, plot]) =>
      plotCard(name, plot(subject), this.#exporter, host, this.#conditions(results)),
    );
    return html`<div class="plots">${cards}</div>`;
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

  #preset({ design, trials }: Results): Content {
    const { words } = this.comparison.host;
    const preset = presetOf(design, this.comparison);
    return (
      preset &&
      html`<div class="card">
        <p class="caption">${words.t(`preset.${preset}`)}</p>
        <p>${words.t(`preset.${preset}.about`)}</p>
        ${preset === "textbook" ? textbook(trials.rows, words) : nothing}
      </div>`
    );
  }

  #results(results: Results): Content {
    const { host } = this.comparison;
    const { trials } = results;
    const list = (cell: number) => {
      this.#listed = this.#listed?.cell === cell ? undefined : { cell, run: undefined };
      host.redraw();
    };
    const shown = [trials.rows, this.#measure, this.#size, host.dark, host.words];
    return html`${guard(shown, () => [this.#preset(results), this.#choices(trials), this.#plots(results)])}
      <div class="card">
        ${table(trials, host.words, list, (cell) => this.#listing(trials, cell))}
        <p class="muted">${this.#note(results)}</p>
      </div>`;
  }
}
