// Lays a race out: its controls, and a lane for each player.

import { html, nothing } from "lit/html.js";
import { hasChart } from "../../player/abilities";
import { drawLines } from "../../ui/chart/lines";
import type { Exporter } from "../../ui/exporter";
import { button, type Content, nearby, notice, reveal } from "../../ui/parts";
import { plainBoard } from "../../widgets/board/board";
import type { Host } from "../view";
import type { Comparison } from "./comparison";
import { figure } from "./figure";
import { cellName } from "./names";
import { convergenceScales } from "./plots";
import type { Race, Racer } from "./race";
import { remark } from "./subject";

function lane(host: Host, race: Race, racer: Racer): Content {
  const { t, time, say } = host.words;
  const { player, cell } = racer;
  if (!player.timeline) return player.settings.refusals.map(({ message }) => notice(say(message)));
  const { snapshot, milliseconds, ended } = player.timeline;
  const { status, conflicts, evaluations } = snapshot.state;
  const standing = () => {
    if (status === "solved") return t("race.place", { place: race.place(racer) });
    if (ended) return t("race.out", { status: t(`status.${status}`) });
    return conflicts > 0 ? t("race.pairs", { count: conflicts }) : t("race.placing");
  };
  return html`<div class="lane ${status}">
    <p class="caption">${cellName(cell, host.words)}</p>
    ${plainBoard(player)}
    <div>
      <p class=${ended ? "verdict" : ""}>${standing()}</p>
      <p class="muted">${t("race.spent", { count: evaluations, time: time(milliseconds) })}</p>
      ${button(t("compare.watch"), () => host.watch(player.settings.entries), "link")}
    </div>
  </div>`;
}

function convergence(host: Host, race: Race, exporter: Exporter): Content {
  const { words } = host;
  const series = race.racers.map(({ cell, player }) => {
    const samples = (hasChart(player.plan) && player.timeline?.run.history()) || [];
    // A log axis has no place for zero.
    const points = samples.map(({ evaluations, pairs }) => ({ x: Math.max(evaluations, 1), y: pairs }));
    return { name: cellName(cell, words), points };
  });
  const placing = race.racers.filter(({ player }) => !hasChart(player.plan));
  const framed = {
    name: "race",
    title: words.t("plot.convergence", { size: `N = ${words.number(race.n)}` }),
    drawing: drawLines({ series, ...convergenceScales(words) }),
    note: words.join(
      placing.map(({ cell }) => remark(cellName(cell, words), words.t("plot.no-board"), words)),
    ),
    conditions: words.t("race.seed", { seed: race.racers[0]?.player.plan.seed ?? "" }),
  };
  return placing.length < series.length ? figure(framed, exporter, host) : nothing;
}

export function track(comparison: Comparison, exporter: Exporter): Content {
  const { host, race } = comparison;
  if (!race) return nothing;
  const { t, time } = host.words;
  const toggle = (event: Event) => {
    if (race.over) comparison.reset();
    comparison.race?.play(!race.playing || race.over);
    if (comparison.race?.playing) reveal(nearby(event, ".lane canvas"));
  };
  const given =
    race.basis === "time"
      ? t("race.by-time", { time: time(race.allowance) })
      : t("race.by-evaluations", { count: Math.ceil(race.allowance) });
  return html`<div class="transport">
      <button type="button" class="primary" @click=${toggle}>${t(race.playing ? "pause" : race.over ? "replay" : "play")}</button>
      ${button(t("reset"), () => comparison.reset(), "", race.allowance === 0)}
      <p class="muted">${given}</p>
    </div>
    <div class="lanes">${race.racers.map((racer) => lane(host, race, racer))}</div>
    ${convergence(host, race, exporter)} ${exporter.render(host.words)}`;
}
