// An embed of one idea: just the parts and the knobs that `show` and `knobs` name, in their order.

import { html, nothing } from "lit/html.js";
import type { Player } from "../player/player";
import { button, type Content } from "../ui/parts";
import { blocking } from "../widgets/blocking";
import { board } from "../widgets/board/board";
import { framed } from "../widgets/board/framed";
import { key } from "../widgets/board/key";
import { chart } from "../widgets/chart";
import { code } from "../widgets/code";
import { counters } from "../widgets/counters";
import { heatWithShare } from "../widgets/heat";
import { errorOf, knob, seed, size } from "../widgets/knobs";
import { bareLandscape } from "../widgets/landscape/landscape";
import { lessonCard } from "../widgets/lessons";
import { neighbours } from "../widgets/neighbours";
import { errors, loss, unmet } from "../widgets/notices";
import { boards } from "../widgets/panel";
import { bareStep } from "../widgets/step";
import { consent, costs, play, speed, stepping } from "../widgets/transport";
import { turnButton } from "../widgets/turn";
import { FEWEST_PARTS, knobKey, type Options, type Part } from "./options";
import { knobSuits, partSuits } from "./suits";

type Widget = (player: Player) => Content;

/** Gives a widget a fixed height. */
const boxed =
  (name: Part, widget: Widget): Widget =>
  (player) =>
    html`<div class="tab ${name}" tabindex="0" role="group" aria-label=${player.environment.words.t(`part.${name}`)}>${widget(player)}</div>`;

const PARTS: Record<Part, Widget> = {
  board: (player) => (player.timeline ? [framed(player, board(player)), key(player)] : consent(player)),
  counters,
  step: bareStep,
  chart: boxed("chart", chart),
  landscape: boxed("landscape", bareLandscape),
  neighbours: boxed("neighbours", (player) => (player.plan.keepsSeveralBoards ? boards : neighbours)(player)),
  code: (player) => html`<div>${code(player)}</div>`,
};

const KNOBS: Record<string, Widget> = {
  play,
  stepping,
  speed,
  costs,
  turn: turnButton,
  temperature: heatWithShare,
  n: (player) => html`<span class="row size">N ${size(player)}</span>`,
  seed,
  board: blocking,
};

/** In the place of a part or a knob that has nothing to show. */
function unsuited({ plan, environment: { words } }: Player, key: string): Content {
  const values = { name: words.t(key), algorithm: words.t(`algorithm.${plan.algorithm.name}`), n: plan.n };
  return html`<p class="muted unsuited">${words.t("part.unsuited", values)}</p>`;
}

function part(player: Player, name: Part): Content {
  const suits = partSuits(name, player.plan, player.catalogue, player.standing.crowd);
  return suits ? PARTS[name](player) : unsuited(player, `part.${name}`);
}

function namedKnob(player: Player, name: string): Content {
  const { t } = player.environment.words;
  if (!knobSuits(name, player.plan, player.catalogue)) return unsuited(player, knobKey(name));
  return KNOBS[name]?.(player) ?? html`<label>${t(knobKey(name))} ${knob(player, name)}</label>`;
}

/** An embed has no chips, so this is the way back from whatever the reader has changed. */
function restore(player: Player): Content {
  if (!player.isEdited) return nothing;
  return button(player.environment.words.t("part.restore"), () => player.reopen(), "banner restore");
}

/** Errors stand below the knobs, except that of `board`, which has its own place. */
export function parts(player: Player, options: Options): Content {
  const show = options.show?.length ? options.show : FEWEST_PARTS.show;
  const { knobs = FEWEST_PARTS.knobs } = options;
  // The board has a column of its own, between the parts before it and those after it.
  const at = show.indexOf("board");
  const groups = at < 0 ? [show] : [show.slice(0, at), show.slice(at, at + 1), show.slice(at + 1)];
  const column = (group: Part[]) =>
    html`<div class=${group[0] === "board" ? "stage" : "panel"}>${group.map((name) => part(player, name))}</div>`;
  return html`${errors(player, () => true)} ${loss(player)} ${unmet(player)} ${lessonCard(player)}
    <div class="parts">${groups.filter(({ length }) => length > 0).map(column)}</div>
    <div class="transport knobs">${knobs.map((name) => namedKnob(player, name))}</div>
    ${errorOf(player, ...knobs.filter((name) => name !== "board"))} ${restore(player)}`;
}
