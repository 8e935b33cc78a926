// Blocked squares.

import { html, nothing } from "lit/html.js";
import type { GivenFile } from "../core/files";
import { canBlock, fieldOf } from "../player/abilities";
import { boardField, boardText } from "../ui/board-field";
import { checkbox, textField } from "../ui/fields";
import { type Content, nearby, reveal } from "../ui/parts";
import { errorOf, typed } from "./knobs";
import type { RunWith } from "./widget";

/** An error stands beside `field`, or else above the board. */
export function openBoard(player: RunWith<"settings">, files: GivenFile[], field?: string): void {
  void player.settings.load("board", boardText(files, player.environment), field);
}

export function blocking(player: RunWith<"settings" | "mode" | "setBlocking">): Content {
  const { plan, catalogue, mode, environment } = player;
  const { t } = environment.words;
  const field = fieldOf(plan, "blocked");
  if (!field) return html`<p>${t("blocking.not-here")}</p>`;
  const byClicks = (on: boolean, event: Event) => {
    player.setBlocking(on);
    if (on) reveal(nearby(event, "canvas.board"));
  };
  return html`<p>${t("blocking.about")}</p>
    ${canBlock(plan, catalogue) ? checkbox(t("blocking"), mode.kind === "blocking", byClicks) : nothing}
    <div class="settings">
      <label class="stacked">${t("setting.blocked")} ${textField(typed(player, "blocked", field.given ?? "", "1:2,3:4"))}</label>
      ${boardField(typed(player, "board", ""), (files) => openBoard(player, files, "board"), environment)}
    </div>
    ${errorOf(player, "blocked", "board")}`;
}
