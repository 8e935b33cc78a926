// Lays the Watch view out: the board with its controls, and beside it what is going on.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, type Content, checkbox } from "../ui/parts";
import { MOST_MEMBERS } from "./board";
import { notices, toolbar, transport, zoomBar } from "./controls";
import { ending } from "./ending";
import { explanation } from "./explanation";
import { folds } from "./folds";
import { lessonCard } from "./lessons";
import type { Player } from "./player";
import type { Watch } from "./watch";

function counters(items: [label: string, value: string, kind?: string][]): TemplateResult {
  return html`<dl class="counters">
    ${items.map(([label, value, kind = ""]) => html`<div class=${kind}><dt>${label}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

function figures(watch: Watch, { snapshot: { state } }: Player): TemplateResult {
  const { t, short } = watch.host.words;
  const count = (key: string, value: number, kind?: string): [string, string, string?] => [
    t(key, { count: value }),
    short(value, 5),
    kind,
  ];
  const heat = state.temperature;
  return counters([
    count("count.pairs", state.conflicts, state.conflicts > 0 ? "hot" : ""),
    heat === null
      ? count("count.evaluations", state.evaluations)
      : [t("count.temperature"), heat.toFixed(heat < 100 ? 2 : 0)],
    count("count.steps", state.steps),
    count("count.accepted", state.accepted),
    count("count.restarts", state.restarts),
  ]);
}

function population(watch: Watch, { snapshot: { population: count } }: Player): Content {
  if (count === 0) return nothing;
  const title = watch.host.words.t("population.title", { shown: Math.min(count, MOST_MEMBERS), count });
  return html`<div class="card"><p class="caption">${title}</p>${watch.board.population.canvas}</div>`;
}

function chart(watch: Watch, player: Player): Content {
  const title = watch.chart.title(player);
  if (!title) return nothing;
  return html`<div class="card"><p class="caption">${title}</p>${watch.chart.plot.element}</div>`;
}

function panel(watch: Watch, player: Player): Content {
  const how = player.snapshot.ending;
  return [
    figures(watch, player),
    lessonCard(watch),
    how ? ending(watch, player, how) : explanation(watch, player),
    population(watch, player),
    chart(watch, player),
  ];
}

/** In the board's place, while a large run waits to be asked for. */
function consent(watch: Watch): TemplateResult {
  const { t } = watch.host.words;
  const values = { n: Number(watch.value("n")), megabytes: Math.ceil((watch.plan?.memory ?? 0) / 1e6) };
  return html`<div class="board waiting"><p>${t("waiting", values)}</p>${button(t("waiting.go"), () => watch.play(), "primary")}</div>`;
}

export function layout(watch: Watch): TemplateResult {
  const { player, board, host } = watch;
  const { controls } = host.options;
  const showCosts = (on: boolean) => {
    board.costs = on;
    host.refresh();
  };
  const costs =
    watch.plan?.costs && controls !== "minimal"
      ? checkbox(host.words.t("costs"), board.costs, showCosts)
      : nothing;
  return html`${controls === "minimal" ? nothing : toolbar(watch)} ${notices(watch)} ${watch.figures.render()}
    <div class="columns">
      <div class="stage">${player ? board.surface.canvas : consent(watch)} ${transport(watch)} ${zoomBar(watch)} ${costs}</div>
      ${
        controls === "minimal"
          ? nothing
          : html`<div class="panel">${player ? panel(watch, player) : nothing} ${controls === "full" ? folds(watch) : nothing}</div>`
      }
    </div>`;
}
