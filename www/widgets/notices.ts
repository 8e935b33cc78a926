// What the reader is told above the board: errors, advice, and what a change has taken away.

import { html, nothing } from "lit/html.js";
import type { Refusal } from "../core/refusal";
import { asRun } from "../player/mode";
import { button, type Content, iconButton, notice } from "../ui/parts";
import { instead } from "./knobs";
import type { RunWith } from "./widget";

/** Each error but those of the fields in sight, which stand beside their fields. */
export function errors(
  player: RunWith<"settings">,
  isInSight: (field: string) => boolean = () => false,
): Content {
  const { settings, environment } = player;
  const { t, say } = environment.words;
  const error = (refusal: Refusal) =>
    notice(say(refusal.message), [
      instead(player, refusal),
      iconButton("cross", t("close"), () => settings.dismiss(refusal)),
    ]);
  return settings.refusals.filter(({ field }) => field === undefined || !isInSight(field)).map(error);
}

/** What the reader should know about these settings. */
export function advice({ settings, plan, environment }: RunWith<"settings">): Content {
  if (settings.refusals.length > 0 || !plan.notice) return nothing;
  const { t, say } = environment.words;
  const { message, remedy } = plan.notice;
  const offer =
    remedy && button(t(`offer.${remedy.choice}`), () => settings.change(remedy.setting, remedy.choice));
  return notice(say(message), offer, "advice");
}

/** What the reader had made by hand, and the latest change could not keep. */
export function loss({ settings, environment }: RunWith<"settings">): Content {
  const { loss } = settings;
  if (!loss) return nothing;
  const { t, join } = environment.words;
  const actions = html`${button(t("undo"), () => settings.replace(loss.before))}
    ${iconButton("cross", t("close"), () => settings.dismiss(loss))}`;
  return notice(join(loss.names.map((name) => t(`lost.${name}`))), actions, "advice");
}

/** Says why a turn or a crowd that was asked for is not there. */
export function unmet({
  mode,
  standing,
  plan,
  catalogue,
  environment,
}: RunWith<"mode" | "standing">): Content {
  const { t } = environment.words;
  const max = plan.walk ? plan.largestCrowd : 0;
  return [
    asRun(mode)?.lacksTurn && t("turn.cannot", { max: catalogue.largestByHand }),
    standing.crowd > max && t(max > 0 ? "crowd.cannot" : "crowd.not-here", { max }),
  ].map((text) => (text ? notice(text, nothing, "advice") : nothing));
}
