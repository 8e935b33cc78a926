// An embed of one idea: just the parts and the knobs that `show` and `knobs` name, in their order.

import { html, nothing } from "lit/html.js";
import type { Player } from "../player/player";
import type { Content } from "../ui/parts";
import { blocking } from "../widgets/blocking";
import { board } from "../widgets/board/board";
import { scale } from "../widgets/board/scale";
import { chart } from "../widgets/chart";
import { code } from "../widgets/code";
import { counters } from "../widgets/counters";
import { heat } from "../widgets/heat";
import { error, errorOf, knob, seed, size, unmet } from "../widgets/knobs";
import { bareLandscape } from "../widgets/landscape/landscape";
import { lessonCard } from "../widgets/lessons";
import { neighbours } from "../widgets/neighbours";
import { bareStep } from "../widgets/step";
import { consent, costs, play, speed, stepping } from "../widgets/transport";
import { turnButton } from "../widgets/turn";
import { FEWEST_PARTS, type Options, type Part } from "./options";

type Widget = (player: Player) => Content;

/** Puts a widget into a box of fixed height, which scrolls if the widget is higher. */
const boxed =
  (name: Part, widget: Widget): Widget =>
  (player) =>
    html`<div class="card"><div class="tab ${name}" tabindex="0" role="group" aria-label=${player.environment.words.t(`part.${name}`)}>${widget(player)}</div></div>`;

const PARTS: Record<Part, Widget> = {
  board: (player) => (player.timeline ? [board(player), scale(player)] : consent(player)),
  counters,
  step: bareStep,
  chart: boxed("chart", chart),
  landscape: boxed("landscape", bareLandscape),
  neighbours: boxed("neighbours", neighbours),
  code: boxed("code", code),
};

const KNOBS: Record<string, Widget> = {
  play,
  stepping,
  speed,
  costs,
  turn: turnButton,
  temperature: heat,
  n: size,
  seed,
  board: blocking,
};

function labelledKnob(player: Player, name: string): Content {
  const control = knob(player, name);
  return control === nothing
    ? control
    : html`<label>${player.environment.words.t(`setting.${name}`)} ${control}</label>`;
}

/** Errors stand below the knobs, except that of `board`, which has its own place. */
export function parts(
  player: Player,
  { show = FEWEST_PARTS.show, knobs = FEWEST_PARTS.knobs }: Options,
): Content {
  // The board has a column of its own, between the parts before it and those after it.
  const at = show.indexOf("board");
  const groups = (at < 0 ? [show] : [show.slice(0, at), show.slice(at, at + 1), show.slice(at + 1)]).filter(
    ({ length }) => length > 0,
  );
  return html`${error(player)} ${unmet(player)} ${lessonCard(player)}
    <div class="parts">${groups.map((group) => html`<div class=${group[0] === "board" ? "stage" : "panel"}>${group.map((part) => PARTS[part](player))}</div>`)}</div>
    <div class="transport knobs">${knobs.map((name) => KNOBS[name]?.(player) ?? labelledKnob(player, name))}</div>
    ${errorOf(player, ...knobs.filter((name) => name !== "board"))}`;
}
