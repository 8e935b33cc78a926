// The settings of a run: the few that a course uses, and all the others under "More".

import { html, nothing } from "lit/html.js";
import { changed, fromQuery } from "../core/entries";
import type { Field } from "../core/types";
import { canMoveQueens, fieldOf } from "../player/abilities";
import { tellSetback } from "../player/narration";
import { textField } from "../ui/fields";
import { button, type Content, fold } from "../ui/parts";
import { labelled } from "../ui/setting";
import { blocking } from "./blocking";
import { counting } from "./counting";
import { control, errorOf, knob, seed, typed } from "./knobs";
import type { RunWith } from "./widget";

/** These have their own places on the page. */
const ELSEWHERE = ["n", "algorithm", "formulation", "white", "blocked"];
const RARE = ["schedule", "heat", "until", "start", "pick", "scoring", "max-steps"];

/** The board with 17 attacking pairs from Russell and Norvig's chapter 4, with its costs as they print them. */
function showBookBoard(player: RunWith<"sight" | "show">): void {
  const book =
    "formulation=textbook&algorithm=hill-climbing&choice=steepest&restarts=0&start=5,6,7,4,5,6,7,6";
  player.show(changed(fromQuery(book), { seed: player.plan.seed }), false);
  player.sight.set({ costs: true });
}

function setting(player: RunWith<"settings">, field: Field): Content {
  const { t } = player.environment.words;
  const { name, choices } = field;
  const canDrag = name === "start" && canMoveQueens(player.plan, player.catalogue);
  const error = choices.length > 0 ? nothing : errorOf(player, name);
  return labelled(
    t(`setting.${name}`),
    control(player, field),
    error,
    t(canDrag ? "help.drag" : `help.${name}`),
  );
}

function startingColumns(player: RunWith<"settings">): Content {
  const { plan, catalogue, environment } = player;
  if (!canMoveQueens(plan, catalogue)) return nothing;
  const { t } = environment.words;
  const start = fieldOf(plan, "start");
  const given = start?.value.kind === "list" ? start.given : undefined;
  const columns = textField(typed(player, "start", given ?? ""));
  return labelled(t("setting.columns"), columns, errorOf(player, "start"), t("help.columns"));
}

function white(player: RunWith<"settings" | "playback" | "seek" | "showWhite">): Content {
  const { playback, plan, environment } = player;
  if (!playback) return nothing;
  const { t } = environment.words;
  const { snapshot } = playback.timeline;
  const { lastSetback } = snapshot;
  const symmetric = plan.white === "symmetry";
  const collision = lastSetback?.setback.kind === "collision" ? lastSetback : undefined;
  return html`<p>${t(`white.about.${symmetric ? plan.symmetry : plan.white}`)}</p>
    ${collision && html`<p>${t("white.collided", { step: collision.step })} ${tellSetback(collision.setback, snapshot, environment.words)}</p>`}
    <div class="row">
      ${knob(player, "white")}
      ${symmetric && playback.canTurn ? button(t("white.show"), () => player.showWhite()) : nothing}
      ${collision && button(t("white.see"), () => player.seek(collision.step))}
    </div>`;
}

export function settings(
  player: RunWith<
    "settings" | "sight" | "show" | "playback" | "seek" | "showWhite" | "mode" | "setBlocking" | "lane"
  >,
): Content {
  const { plan, environment } = player;
  const { refusals, isAtDefaults } = player.settings;
  const { t } = environment.words;
  const fields = plan.fields.filter(({ name }) => !ELSEWHERE.includes(name));
  const usual = fields.filter(({ name }) => !RARE.includes(name));
  const rare = fields.filter(({ name }) => RARE.includes(name));
  const hasRareError = refusals.some(({ field = "" }) => [...RARE, "blocked", "board"].includes(field));
  const more = html`<div class="settings">${rare.map((field) => setting(player, field))} ${startingColumns(player)}</div>
    <p class="caption">${t("settings.white")}</p>
    ${white(player)}
    <p class="caption">${t("settings.blocking")}</p>
    ${blocking(player)} ${counting(player)}`;
  return html`<div class="settings">
      <div class="setting">${seed(player)} ${errorOf(player, "seed")}<p class="muted">${t("help.seed")}</p></div>
      ${usual.map((field) => setting(player, field))}
    </div>
    <div class="row">
      ${button(t("defaults"), () => player.settings.useDefaults(), "", isAtDefaults)}
      ${plan.formulation === "textbook" ? button(t("offer.book"), () => showBookBoard(player)) : nothing}
    </div>
    ${fold(t("settings.more"), more, hasRareError)}`;
}
