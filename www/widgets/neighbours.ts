// All the moves from here, sorted into better, level and worse.

import { html, nothing } from "lit/html.js";
import type { ScoredMove } from "../core/types";
import { sorted } from "../player/neighbours";
import type { Content } from "../ui/parts";
import type { RunWith } from "./widget";

type Given = RunWith<"sight">;

/** Of each kind. */
const MOST_LISTED = 60;

export function neighbours(player: Given): Content {
  const { timeline, plan, catalogue, environment } = player;
  const { t, number } = environment.words;
  const all = timeline?.run.neighbours();
  if (!all) return html`<p class="muted">${t("neighbours.too-many", { max: catalogue.largestByHand })}</p>`;
  // A move that was tapped stays marked on the board when the finger lifts. A mouse that leaves clears it.
  const leave = ({ pointerType }: PointerEvent) => pointerType === "mouse" && player.sight.aimAt(undefined);
  const item = ({ hops: [hop, partner], cost }: ScoredMove) => {
    if (!hop) return nothing;
    const name = partner
      ? `${hop.from.row + 1}↔${partner.from.row + 1}`
      : `${hop.from.row + 1}→${hop.to.column + 1}`;
    return html`<li @pointerenter=${() => player.sight.aimAt(hop.to)} @pointerleave=${leave}>${name} <b>${number(cost)}</b></li>`;
  };
  const kind = ([name, moves]: [string, ScoredMove[]]) => html`<div class="kind ${name}">
    <p><b>${number(moves.length)}</b> ${t(`neighbours.${name}`)}</p>
    <ul>
      ${moves.slice(0, MOST_LISTED).map(item)} ${moves.length > MOST_LISTED ? html`<li class="plain">&hellip;</li>` : nothing}
      ${moves.length === 0 ? html`<li class="plain">${t("neighbours.none")}</li>` : nothing}
    </ul>
  </div>`;
  return html`<p class="muted">${t(`neighbours.about-${plan.walk?.moves}`, { count: all.moves.length, cost: all.cost })}</p>
    ${Object.entries(sorted(all)).map(kind)}`;
}
