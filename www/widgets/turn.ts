// Your turn: the reader makes the moves, and each gets an answer.

import { html, nothing } from "lit/html.js";
import { transposed } from "../core/formulation";
import { narrate } from "../player/narration";
import { movesTo } from "../player/neighbours";
import type { Player } from "../player/player";
import { button, type Content, nearby } from "../ui/parts";

export function turnButton(player: Player): Content {
  if (!player.canDrag) return nothing;
  const toggle = (event: Event) => {
    if (player.turn.active) return player.play();
    player.turn.take();
    // The board takes the keys from here on.
    const board = nearby(event, "canvas.board") as HTMLElement | null;
    queueMicrotask(() => board?.focus({ preventScroll: true }));
  };
  return html`<button type="button" aria-pressed=${player.turn.active} @click=${toggle}>${player.environment.words.t("turn")}</button>`;
}

/** What a screen reader says of the square that the keys have got to. */
function aimed({ display: { aim, costs }, plan, timeline, environment }: Player): string {
  if (!aim) return "";
  const { row, column } = transposed(plan.formulation, aim);
  const cost = timeline?.run.neighbours()?.moves.find((move) => movesTo(move, aim))?.cost;
  const key = cost === undefined ? "turn.at-queen" : costs ? "turn.at-cost" : "turn.at";
  return environment.words.t(key, { row: row + 1, column: column + 1, cost: cost ?? 0 });
}

function sentences({ timeline, turn, plan, environment: { words } }: Player): string[] {
  if (!timeline) return [];
  const { snapshot, run } = timeline;
  const { state, trespassers, after } = snapshot;
  const answer = turn.answer && words.say(turn.answer);
  const ending = run.ending();
  if (ending) return [answer, words.say(ending)].filter((text) => text !== undefined);
  const stuck = run.neighbours()?.deadEnd;
  const about = `${words.t("turn.about", { pairs: state.conflicts })} ${plan.walk?.moves === "swap" ? words.t("turn.swaps") : ""}`;
  // Black is solved, but collides with its half turn or still needs white's search.
  const news = after.length > 0 ? narrate(plan, snapshot, words).slice(state.steps === 0 ? 1 : 0) : [];
  return [
    answer ?? (stuck || news.length > 0 || trespassers > 0 ? undefined : about),
    trespassers > 0 && news.length === 0
      ? words.t("doing.trespassers", { count: trespassers, total: snapshot.cost })
      : undefined,
    ...news.map(({ text }) => text),
    stuck && words.t(`turn.${stuck.kind}`, { ...stuck }),
  ].filter((text) => text !== undefined);
}

/** Where there is no room for the card. */
export function turnLine(player: Player): Content {
  const { turn, environment } = player;
  const text = turn.count > 0 ? sentences(player).at(-1) : environment.words.t("turn.in-short");
  return html`<p class="muted" role="status">${text}</p>`;
}

export function turnCard(player: Player, handsOver: boolean): Content {
  const { turn, plan, timeline, environment } = player;
  const { t } = environment.words;
  const handOver = t("turn.hand-over", { name: t(`algorithm.${plan.algorithm.name}`) });
  return html`<div class="card explanation turn">
    <div class="heading">
      <p class="caption">${t("turn.title", { count: turn.count })}</p>
      <div class="row">
        ${button(t("turn.undo"), () => turn.undo(), "link", turn.count === 0)}
        ${timeline?.ended || !handsOver ? nothing : button(handOver, () => player.play(), "link")}
      </div>
    </div>
    <div role="status">${sentences(player).map((text) => html`<p>${text}</p>`)}</div>
    <p class="unseen" role="status">${aimed(player)}</p>
  </div>`;
}
