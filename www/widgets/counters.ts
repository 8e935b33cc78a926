// The run in a few numbers, or in one line.

import { html } from "lit/html.js";
import { asTurn } from "../player/mode";
import type { Content } from "../ui/parts";
import type { RunWith } from "./widget";

type Given = RunWith<"mode" | "seek">;

interface Count {
  name: string;
  count: number;
  /** Goes to the board that has this cost. */
  link?: { step: number; go(): void };
}

function counts(player: Given): Count[] {
  if (!player.timeline) return [];
  const { state, best, temperature } = player.timeline.snapshot;
  const turn = asTurn(player.mode);
  const pairs = { name: "pairs", count: state.conflicts };
  if (turn) {
    const lowest = { name: "best", count: Math.min(best?.cost ?? 0, turn.best) };
    return [pairs, lowest, { name: "accepted", count: turn.count }];
  }
  const link = best && { step: best.step, go: () => player.seek(best.step, best.restarts) };
  return [
    pairs,
    ...(link ? [{ name: "best", count: best.cost, link }] : []),
    // Annealing makes one evaluation in each step.
    ...(temperature === undefined ? [{ name: "evaluations", count: state.evaluations }] : []),
    { name: "steps", count: state.steps },
    // A generation or a placement is a step, but no move.
    ...(player.plan.walk ? [{ name: "accepted", count: state.accepted }] : []),
    { name: "restarts", count: state.restarts },
  ];
}

function linked({ environment }: RunWith, { link }: Count, text: string): Content {
  if (!link) return text;
  const title = environment.words.t("count.best.go", { step: link.step });
  return html`<button type="button" class="link" title=${title} @click=${link.go}>${text}</button>`;
}

/** As large figures, for an embed that is about them. */
export function counters(player: Given): Content {
  const { t, short } = player.environment.words;
  const item = (item: Count) =>
    html`<div class=${item.name === "pairs" && item.count > 0 ? "hot" : ""}>
      <dt>${t(`count.${item.name}`, { count: item.count })}</dt><dd>${linked(player, item, short(item.count, 5))}</dd>
    </div>`;
  return html`<dl class="counters">${counts(player).map(item)}</dl>`;
}

/** As a quiet line. The step says its own number. */
export function tally(player: Given): Content {
  const { t, short } = player.environment.words;
  const item = (item: Count) => {
    const text = t(`tally.${item.name}`, { count: item.count, shown: short(item.count, 5) });
    return html`<li>${linked(player, item, text)}</li>`;
  };
  const shown = counts(player).filter(({ name }) => name !== "steps");
  return html`<ul class="tallies muted">${shown.map(item)}</ul>`;
}

export function statusText({ timeline, environment: { words } }: RunWith): string {
  if (!timeline) return "";
  const ending = timeline.run.ending();
  const { steps, conflicts } = timeline.snapshot.state;
  return ending ? words.say(ending) : words.t("status", { step: steps, pairs: conflicts });
}
