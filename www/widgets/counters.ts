// The run in a few numbers, or in one line.

import { html, nothing } from "lit/html.js";
import type { BestSoFar } from "../core/types";
import type { Player } from "../player/player";
import type { Content } from "../ui/parts";

export function counters(player: Player): Content {
  const { timeline, turn, environment } = player;
  if (!timeline) return nothing;
  const { t, short } = environment.words;
  const { state, best, temperature } = timeline.snapshot;
  const item = (key: string, count: number, kind = "", shown: Content = short(count, 5)) =>
    html`<div class=${kind}><dt>${t(key, { count })}</dt><dd>${shown}</dd></div>`;
  const goToBest = ({ cost, step }: BestSoFar) =>
    html`<button type="button" class="link" title=${t("count.best.go", { step })} @click=${() => player.seekBest()}>${short(cost, 5)}</button>`;
  const pairs = item("count.pairs", state.conflicts, state.conflicts > 0 ? "hot" : "");
  if (turn.active) {
    return html`<dl class="counters">
      ${pairs} ${best && item("count.best", Math.min(best.cost, turn.best))} ${item("count.accepted", turn.count)}
    </dl>`;
  }
  return html`<dl class="counters">
    ${pairs}
    ${best && item("count.best", best.cost, "", goToBest(best))}
    ${temperature === undefined ? item("count.evaluations", state.evaluations) : nothing}
    ${item("count.steps", state.steps)} ${item("count.accepted", state.accepted)} ${item("count.restarts", state.restarts)}
  </dl>`;
}

export function statusLine({ timeline, environment: { words } }: Player): Content {
  if (!timeline) return nothing;
  const ending = timeline.run.ending();
  const { steps, conflicts } = timeline.snapshot.state;
  return html`<p class="muted">${ending ? words.say(ending) : words.t("status", { step: steps, pairs: conflicts })}</p>`;
}
