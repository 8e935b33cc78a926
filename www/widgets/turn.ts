// Your turn: the reader makes the moves, and each gets an answer.

import { html, nothing } from "lit/html.js";
import { transposed } from "../core/formulation";
import { canMoveQueens } from "../player/abilities";
import { narrate } from "../player/narration";
import { movesTo } from "../player/neighbours";
import type { Turn } from "../player/turn";
import { button, type Content, nearby } from "../ui/parts";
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
  const cost = timeline?.run.neighbours()?.moves.find((move) => movesTo(move, aim))?.cost;
  const key = cost === undefined ? "turn.at-queen" : display.costs ? "turn.at-cost" : "turn.at";
  return environment.words.t(key, { row: row + 1, column: column + 1, cost: cost ?? 0 });
}

export function turnSentences({ timeline, plan, environment: { words } }: RunWith, turn: Turn): string[] {
  if (!timeline) return [];
  const { snapshot, run } = timeline;
  const { state, trespassers, after } = snapshot;
  const answer = turn.answer && words.say(turn.answer);
  const ending = run.ending();
  if (ending) return [words.say(ending)];
  const stuck = run.neighbours()?.deadEnd;
  const swaps = plan.walk?.moves === "swap" ? words.t("turn.swaps") : "";
  const about = words.join([words.t("turn.about", { pairs: state.conflicts }), swaps]);
  // Black is solved, but collides with its half turn or still needs white's search.
  const news = after.length > 0 ? narrate(plan, snapshot, words).slice(state.steps === 0 ? 1 : 0) : [];
  return [
    answer ?? (news.length > 0 || trespassers > 0 ? undefined : about),
    trespassers > 0 && news.length === 0
      ? words.t("doing.trespassers", { count: trespassers, total: snapshot.cost })
      : undefined,
    ...news.map(({ text }) => text),
    stuck && words.t(`turn.${stuck.kind}`, { ...stuck }),
  ].filter((text) => text !== undefined);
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
