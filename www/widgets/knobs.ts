// A control for each setting.

import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { Field } from "../core/types";
import type { Player } from "../player/player";
import { fieldError, type TextField, textField } from "../ui/fields";
import { button, type Content, iconButton, notice, tabs } from "../ui/parts";

import { control as controlOf } from "../ui/setting";

const QUICK_SIZES = [8, 25, 100, 1000, 1_000_000];

/** The field into which a setting is typed. Left empty, it means the default. */
export function typed(player: Player, name: string, value: string, placeholder?: string): TextField {
  const commit = (text: string) => player.settings.type(name, text.trim() ? text : undefined);
  return { name, value, placeholder, commit, refusal: player.refusal };
}

/** Settings that would be taken in place of the refused ones, one click away. */
function instead(player: Player): Content {
  const settings = player.refusal?.message.instead;
  if (!settings) return nothing;
  const { t, term } = player.environment.words;
  const [, algorithm] = settings.find(([name]) => name === "algorithm") ?? [];
  const label = t("offer.algorithm", { name: term(`algorithm.${algorithm}`) });
  return button(label, () => player.settings.replace([...settings, ["seed", player.plan.seed]]));
}

/** The error of one of these fields, to stand beside it. */
export const errorOf = (player: Player, ...names: string[]): Content =>
  fieldError(names, player.refusal, player.environment.words, instead(player));

export function size(player: Player): Content {
  const { plan, environment } = player;
  const commit = (text: string) => player.settings.type("n", text);
  const quick = (n: number) =>
    button(
      environment.words.number(n),
      () => player.settings.change("n", `${n}`),
      "link",
      !player.settings.takesSize(n),
    );
  return html`<div class="size">
    <label>N ${textField({ name: "n", value: `${plan.n}`, commit, refusal: player.refusal })}</label>
    ${guard([plan, environment.words], () => QUICK_SIZES.map(quick))}
  </div>`;
}

export function seed(player: Player): Content {
  const { t } = player.environment.words;
  return html`<div class="seed">
    <label>${t("setting.seed")} ${textField(typed(player, "seed", player.plan.seed))}</label>
    ${iconButton("↻", t("seed.new"), () => player.settings.change("seed", undefined))}
  </div>`;
}

export function control({ settings, refusal, environment }: Player, field: Field): Content {
  const { name } = field;
  const choose = (choice: string) => settings.change(name, choice);
  return controlOf(
    field,
    { name, refusal, choose, type: (text) => settings.type(name, text) },
    environment.words,
  );
}

/** A setting's control, if the algorithm has that setting. */
export function knob(player: Player, name: string): Content {
  const field = player.plan.fields.find((field) => field.name === name);
  return field ? control(player, field) : nothing;
}

export function formulation({ plan, settings, environment }: Player): Content {
  const choices = plan.fields.find(({ name }) => name === "formulation")?.choices ?? [];
  const choose = (name: string) => () =>
    settings.change("formulation", name === choices[0]?.name ? undefined : name);
  return tabs(
    choices.map(({ name }) => [
      environment.words.t(`choice.${name}`),
      name === plan.formulation,
      choose(name),
    ]),
    "switch",
  );
}

export const algorithm = (player: Player): Content => knob(player, "algorithm");

/** An error that belongs to no field, as a link's does. */
export function error(player: Player): Content {
  const { refusal, environment } = player;
  return refusal && refusal.field === undefined
    ? notice(environment.words.say(refusal.message), instead(player))
    : nothing;
}

/** What the reader should know about these settings. */
export function advice(player: Player): Content {
  const { refusal, plan, environment } = player;
  if (refusal || !plan.notice) return nothing;
  const { t, say } = environment.words;
  const { message, remedy } = plan.notice;
  const offer =
    remedy &&
    button(t(`offer.${remedy.choice}`), () => player.settings.change(remedy.setting, remedy.choice));
  return notice(say(message), offer, "advice");
}

/** Says why a turn or a crowd that was asked for is not there. */
export function unmet({ display, plan, canDrag, catalogue, environment: { words } }: Player): Content {
  const crowd = display.crowd;
  const max = plan.walk ? plan.largestCrowd : 0;
  return [
    display.turn && !canDrag && words.t("turn.cannot", { max: catalogue.largestByHand }),
    crowd > max && words.t("crowd.cannot", { max }),
  ].map((text) => (text ? notice(text, nothing, "advice") : nothing));
}
