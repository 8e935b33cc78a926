// The board with what stands around it: its numbers, and a word on what a click does.

import { html, nothing } from "lit/html.js";
import type { Square } from "../../core/types";
import { asRun } from "../../player/mode";
import { setbackNow } from "../../player/setback";
import { button, type Content } from "../../ui/parts";
import { type Named, withRulers } from "../../ui/rulers";
import type { RunWith } from "../widget";

/** The rows and columns that the step's sentence names, or that the reader points at. */
function named({ plan, timeline, mode, sight }: RunWith<"mode" | "sight">): Named {
  const { action } = timeline?.snapshot.step ?? {};
  const setback = timeline && setbackNow(timeline.snapshot);
  const pointedAt = asRun(mode)?.coming ?? sight.aim;
  const isSwap = plan.walk?.moves === "swap";
  let rows: number[] = [];
  let target: Square | undefined;
  if (pointedAt) {
    const partner = isSwap ? timeline?.run.columns("black")?.indexOf(pointedAt.column) : undefined;
    rows = [pointedAt.row, partner ?? pointedAt.row];
    target = isSwap ? undefined : pointedAt;
  } else if (action?.kind === "move") {
    rows = action.hops.map(({ from }) => from.row);
    target = action.hops.length === 1 ? action.hops[0]?.to : undefined;
  } else if (action?.kind === "place") {
    rows = [action.square.row];
    target = action.square;
  }
  if (setback?.kind === "collision") rows.push(setback.square.row, setback.opposite.row);
  if (sight.found !== undefined) rows.push(sight.found);
  const columns = target ? [target.column] : [];
  return plan.formulation === "textbook" ? { rows: columns, columns: rows } : { rows, columns };
}

function banner(player: RunWith<"mode" | "setBlocking">): Content {
  const { kind } = player.mode;
  const { t } = player.environment.words;
  if (kind === "turn" && !player.timeline?.ended) return html`<p class="banner">${t("banner.turn")}</p>`;
  if (kind !== "blocking") return nothing;
  return html`<p class="banner">${t("banner.blocking")} ${button(t("banner.done"), () => player.setBlocking(false), "link")}</p>`;
}

export function framed(player: RunWith<"mode" | "sight" | "setBlocking">, canvas: Content): Content {
  return withRulers([canvas, banner(player)], player.sight.camera, player.environment.words, named(player));
}
