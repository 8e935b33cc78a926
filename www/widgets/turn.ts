// Your turn: the reader makes the moves, and each gets an answer.

import { html, nothing } from "lit/html.js";
import { transposed } from "../core/formulation";
import type { Plan, Snapshot } from "../core/types";
import type { Words } from "../core/words";
import { canMoveQueens } from "../player/abilities";
import { narrate } from "../player/narration";
import { costAt } from "../player/neighbours";
import type { Turn } from "../player/turn";
import { button, type Content, nearby } from "../ui/parts";
import { isTouchScreen } from "../ui/pointer";
import { costs } from "./transport";
import type { RunWith } from "./widget";

export function turnButton(player: RunWith<"mode" | "takeTurn" | "seek">): Content {
  if (!canMoveQueens(player.plan, player.catalogue)) return nothing;
  const isOn = player.mode.kind === "turn";
  const toggle = (event: Event) => {
    if (isOn) return player.seek(0);
    player.takeTurn();
    // The board takes the keys from here on.
    const board = nearby(event, "canvas.board") as HTMLElement | null;
    queueMicrotask(() => board?.focus({ preventScroll: true }));
  };
  return html`<button type="button" aria-pressed=${isOn} @click=${toggle}>${player.environment.words.t("turn")}</button>`;
}

/** What a screen reader says of the square that the keys have got to. */
export function aimed({ sight: { aim, display }, plan, timeline, environment }: RunWith<"sight">): string {
  if (!aim) return "";
  const { row, column } = transposed(plan.formulation, aim);
  const place = { row: row + 1, column: column + 1 };
  const neighbours = timeline?.run.neighbours();
  const cost = neighbours && costAt(neighbours, aim);
  if (cost === undefined) return environment.words.t("turn.at-queen", place);
  return environment.words.t(display.costs ? "turn.at-cost" : "turn.at", { ...place, cost });
}

/** For a black that is solved, but collides with its half turn or still needs white's search. */
function news(plan: Plan, snapshot: Snapshot, words: Words): string[] {
  if (snapshot.after.length === 0) return [];
  const texts = narrate(plan, snapshot, words).map(({ text }) => text);
  // Before the first step, the first sentence only says how the algorithm works.
  return snapshot.state.steps === 0 ? texts.slice(1) : texts;
}

export function turnSentences({ timeline, plan, environment: { words } }: RunWith, turn: Turn): string[] {
  if (!timeline) return [];
  const { snapshot, run } = timeline;
  const { t, say, join } = words;
  const ending = run.ending();
  if (ending) return [say(ending)];

  const { state, trespassers, cost } = snapshot;
  const sentences = news(plan, snapshot, words);
  if (sentences.length === 0 && trespassers > 0)
    sentences.push(t("doing.trespassers", { count: trespassers, total: cost }));
  if (turn.answer) sentences.unshift(say(turn.answer));
  if (sentences.length === 0) {
    const swaps = plan.walk?.moves === "swap" ? t("turn.swaps") : "";
    const keys = isTouchScreen() ? "" : t("turn.also-keys");
    sentences.push(join([t("turn.about", { pairs: state.conflicts }), keys, swaps]));
  }
  const stuck = run.neighbours()?.deadEnd;
  if (stuck) sentences.push(t(`turn.${stuck.kind}`, { ...stuck }));
  return sentences;
}

/** With `isAlone`, the step's box has no other controls around it than those that an author has chosen. */
export function turnActions(player: RunWith<"sight" | "play">, turn: Turn, isAlone: boolean): Content {
  const { plan, timeline, environment } = player;
  const { t } = environment.words;
  const undo = button(t("undo"), () => turn.goTo(turn.count - 1), "link", turn.count === 0);
  const redo =
    turn.count < turn.length ? button(t("turn.redo"), () => turn.goTo(turn.count + 1), "link") : nothing;
  if (isAlone || timeline?.ended) return [undo, redo];
  const handOver = t("turn.hand-over", { name: t(`algorithm.${plan.algorithm.name}`).toLowerCase() });
  return [undo, redo, button(handOver, () => player.play(), "link"), costs(player)];
}
