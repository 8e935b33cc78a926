// The algorithm's own settings, and where white comes from.

import { html, nothing } from "lit/html.js";
import { changed, fromQuery, lookUp } from "../core/entries";
import type { Field } from "../core/types";
import { tellSetback } from "../player/narration";
import type { Player } from "../player/player";
import { textField } from "../ui/fields";
import { button, type Content } from "../ui/parts";
import { labelled } from "../ui/setting";
import { control, errorOf, knob, seed, typed } from "./knobs";

/** These have their own places on the page. */
const ELSEWHERE = ["n", "algorithm", "formulation", "white", "blocked"];

/** The board with 17 attacking pairs from Russell and Norvig's chapter 4, with its costs as they print them. */
function bookBoard(player: Player): void {
  player.pause();
  const book =
    "formulation=textbook&algorithm=hill-climbing&choice=steepest&restarts=0&start=5,6,7,4,5,6,7,6";
  player.settings.replace(changed(fromQuery(book), { seed: lookUp(player.plan.settings, "seed") }));
  player.setDisplay({ costs: true });
}

export function settings(player: Player): Content {
  const { t } = player.environment.words;
  const fields = player.plan.fields.filter(({ name }) => !ELSEWHERE.includes(name));
  const setting = (field: Field) => {
    const { name, choices } = field;
    const help = t(name === "start" && player.canDrag ? "help.drag" : `help.${name}`);
    return labelled(
      t(`setting.${name}`),
      control(player, field),
      choices.length > 0 ? nothing : errorOf(player, name),
      help,
    );
  };
  const start = fields.find(({ name }) => name === "start");
  const columns = textField(typed(player, "start", (start?.value.kind === "list" && start.given) || ""));
  return html`<div class="settings">
      ${html`<div class="setting">${seed(player)} ${errorOf(player, "seed")}<p class="muted">${t("help.seed")}</p></div>`} ${fields.map(setting)}
      ${player.canDrag ? labelled(t("setting.columns"), columns, errorOf(player, "start"), t("help.columns")) : nothing}
    </div>
    <div class="row">
      ${button(t("defaults"), () => player.settings.useDefaults(), "", !player.refusal && fields.every(({ given }) => given === undefined))}
      ${player.plan.formulation === "textbook" ? button(t("offer.book"), () => bookBoard(player)) : nothing}
    </div>`;
}

export function white(player: Player): Content {
  const { playback, plan, environment } = player;
  if (!playback) return nothing;
  const { t } = environment.words;
  const { symmetry, lastSetback } = playback.timeline.snapshot;
  const symmetric = plan.white === "symmetry";
  const collision = lastSetback?.setback.kind === "collision" ? lastSetback : undefined;
  return html`<p>${t(`white.about.${symmetric ? symmetry : plan.white}`)}</p>
    ${collision && html`<p>${t("white.collided", { step: collision.step })} ${tellSetback(collision.setback, playback.timeline.snapshot, environment.words)}</p>`}
    <div class="row">
      ${knob(player, "white")}
      ${symmetric && playback.canTurn ? button(t("white.show"), () => player.showTurn()) : nothing}
      ${collision && button(t("white.see"), () => player.seek(collision.step))}
    </div>`;
}
