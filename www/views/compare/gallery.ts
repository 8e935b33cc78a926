// One plot of an experiment at a time, and the choices of what it shows.

import { html, nothing } from "lit/html.js";
import type { Over, Statistic } from "../../core/types";
import type { Exporter } from "../../ui/exporter";
import type { Option } from "../../ui/fields";
import { type Content, tabs } from "../../ui/parts";
import { inSentence, phraseSelect } from "../../ui/phrases";
import type { Comparison, Results } from "./comparison";
import { figure } from "./figure";
import { MEASURES, type Shown } from "./focus";
import { overview } from "./overview";
import { budgetOf, convergence, endings, withinBudget } from "./plots";
import { conditions } from "./report";
import { isCost, type Plot, type Subject, sizeShown, sizes, sweptSetting } from "./subject";

const PLOTS = { overview, convergence, share: withinBudget, histogram: endings };
type PlotName = keyof typeof PLOTS;

const STATISTICS: Statistic[] = ["median", "mean"];
const OVERS: (Over | undefined)[] = [undefined, "solved", "unsolved", "all"];

/** A word of a sentence that can be changed, if there is anything to change it to. */
function choice<Value>(
  label: string,
  value: Value,
  all: readonly Value[],
  name: (value: Value) => string,
  take: (value: Value) => void,
): Content {
  if (all.length < 2) return name(value);
  const options = all.map((value): Option => [`${value}`, name(value)]);
  return phraseSelect(label, `${value}`, options, (chosen) =>
    take(all.find((one) => `${one}` === chosen) as Value),
  );
}

export class Gallery {
  #chosen: PlotName = "overview";
  #spreadOf: string | undefined;

  constructor(
    private readonly comparison: Comparison,
    private readonly exporter: Exporter,
  ) {}

  /** All that its drawing depends on, beside the results. */
  get state(): unknown[] {
    const { focus, host } = this.comparison;
    return [this.#chosen, this.#spreadOf, focus, host.dark, host.words];
  }

  showFirst(): void {
    this.#chosen = "overview";
  }

  #subject({ trials }: Results): Subject {
    const { focus, host } = this.comparison;
    const { measure = "evaluations", at } = focus;
    return { trials, measure, n: sizeShown(trials.rows, at), spreadOf: this.#spreadOf, words: host.words };
  }

  /** Whether a plot has something to say at some size. */
  #isOffered(name: PlotName, subject: Subject): boolean {
    const isShown = name === "overview" || name === this.#chosen;
    return isShown || sizes(subject.trials.rows).some((n) => PLOTS[name]({ ...subject, n }).drawing);
  }

  #figure(plot: Plot, subject: Subject, results: Results): Content {
    const { comparison } = this;
    const { trials, n, words } = subject;
    const { t, number } = words;
    const isBudget = this.#chosen === "share";
    const measure = isBudget ? budgetOf(subject.measure) : subject.measure;
    const measures = isBudget ? MEASURES.filter(isCost) : MEASURES;
    const measureName = (name: Shown) => t(`${isBudget ? "budget" : "shown"}.${name}`);
    const setting = t(`setting.${sweptSetting(trials.rows) ?? "n"}`).toLowerCase();
    const setSize = (at: number) => comparison.setFocus({ at });
    const fields = {
      measure: choice(t("plot.measure"), measure, measures, measureName, (measure) =>
        comparison.setFocus({ measure }),
      ),
      size: html`<span class="unbroken">N = ${choice(t("plot.size"), n, sizes(trials.rows), number, setSize)}</span>`,
    };
    const size = plot.hasAllSizes ? undefined : n;
    const hasMeasure = isBudget || this.#chosen === "overview";
    const framed = {
      name: this.#chosen,
      choices: [...(hasMeasure ? [measure] : []), ...(size ? [`n${size}`] : [])],
      title: t(plot.title, { measure: measureName(measure), size: `N = ${number(n)}`, setting }),
      heading: inSentence(plot.title, fields, words, { setting }),
      drawing: plot.drawing,
      isWaiting: trials.isBusy,
      note: words.join(plot.notes),
      conditions: conditions(results, words, size),
    };
    return figure(framed, this.exporter, comparison.host);
  }

  /** The first two are the table's too. */
  #figureChoices({ usual, spreads }: Plot, { trials, words: { t } }: Subject): Content {
    const { comparison } = this;
    const { statistic = "median", over } = trials.figures;
    const labelled = <Value>(
      key: string,
      value: Value,
      all: Value[],
      name: (value: Value) => string,
      take: (value: Value) => void,
    ) =>
      all.length > 1
        ? html`<span class="choice">${t(key)} ${choice(t(key), value, all, name, take)}</span>`
        : nothing;
    const showSpread = (name: string | undefined) => {
      this.#spreadOf = name;
      comparison.host.redraw();
    };
    return html`<div class="row figure-choices">
      ${usual ? nothing : html`<span class="choice">${t("plot.table-only")}</span>`}
      ${labelled(
        "setting.statistic",
        statistic,
        STATISTICS,
        (name) => t(`choice.${name}`),
        (statistic) => comparison.setFigures({ statistic, over }),
      )}
      ${labelled(
        "setting.over",
        over,
        OVERS,
        (name) => t(name ? `over.${name}` : `over.usually-${usual ?? "solved"}`),
        (over) => comparison.setFigures({ ...trials.figures, over }),
      )}
      ${labelled("plot.spread-of", spreads?.shown, spreads?.names ?? [], String, showSpread)}
    </div>`;
  }

  render(results: Results): Content {
    const subject = this.#subject(results);
    const plot = PLOTS[this.#chosen](subject);
    const show = (name: PlotName) => () => {
      this.#chosen = name;
      this.comparison.host.redraw();
    };
    const offered = (Object.keys(PLOTS) as PlotName[]).filter((name) => this.#isOffered(name, subject));
    return html`<div class="gallery">
      ${tabs(offered.map((name) => [subject.words.t(`plots.${name}`), name === this.#chosen, show(name)]))}
      ${this.#figure(plot, subject, results)} ${this.#figureChoices(plot, subject)}
    </div>`;
  }
}
