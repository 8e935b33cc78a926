// One of the chart, the landscape, the neighbours and the pseudocode, chosen by tabs.

import { html, nothing } from "lit/html.js";
import { breedsStrings } from "../player/abilities";
import type { Panel } from "../player/display";
import { type Content, tabs } from "../ui/parts";
import { birth } from "./birth";
import { chart } from "./chart";
import { code } from "./code";
import { landscape } from "./landscape/landscape";
import { neighbours } from "./neighbours";
import { population } from "./population";
import { strings } from "./strings";
import { costs } from "./transport";
import type { RunWith } from "./widget";

type Given = RunWith<"mode" | "playback" | "progress" | "scrub" | "sight" | "lane" | "settings" | "setCrowd">;
type Tab = [name: Panel, label: string, widget: (player: Given) => Content];

/** A search of several boards shows those in the neighbours' place. */
export const boards = (player: RunWith<"lane">): Content =>
  html`${birth(player)}${breedsStrings(player.plan) ? strings(player) : population(player)}`;

function tabsFor({ plan, mode }: Given): Tab[] {
  const history: Tab = ["chart", "panel.chart", chart];
  const rule: Tab = ["code", "panel.code", code];
  if (plan.keepsSeveralBoards) return [["neighbours", "panel.population", boards], history, rule];
  if (!plan.walk) return [rule];
  return [
    history,
    ["landscape", "panel.landscape", (player) => html`${landscape(player)}`],
    ["neighbours", "panel.neighbours", (player) => html`${costs(player)}${neighbours(player)}`],
    ...(mode.kind === "replay" ? [] : [rule]),
  ];
}

/** Unless the reader has chosen another, it shows the `preferred` one, or else the first. */
export function panel(player: Given, preferred?: Panel): Content {
  if (!player.timeline) return nothing;
  const { sight, environment } = player;
  const { t } = environment.words;
  const all = tabsFor(player);
  const wanted = sight.display.panel ?? preferred;
  const [shown, label = "", widget] = all.find(([name]) => name === wanted) ?? all[0] ?? [];
  return html`<div class="tabbed">
    ${tabs(all.map(([panel, label]) => [t(label), panel === shown, () => sight.set({ panel })]))}
    <div class="tab ${shown}" tabindex="0" role="group" aria-label=${t(label)}>${widget?.(player)}</div>
  </div>`;
}
