// What follows an ending: the time that it took, and the solution or a way to go on.

import { html, nothing } from "lit/html.js";
import type { Ending } from "../core/types";
import type { Player } from "../player/player";
import { button, type Content } from "../ui/parts";
import { solution } from "./solution";

/** The textbook's allowance of sideways moves. */
const AMPLE_SIDEWAYS = 100;

/** The one click that is most likely to help. */
function remedy(player: Player, ending: Ending): Content {
  const { t } = player.environment.words;
  const { prover, restarts, algorithm } = player.plan;
  const offer = (label: string, name: string, text?: string) =>
    button(label, () => player.settings.change(name, text));
  if (ending.kind === "impossible") {
    return ending.proof === "one-square" || ending.proof === "too-small"
      ? offer(t("offer.n"), "n", "4")
      : nothing;
  }
  if (ending.kind === "out-of-steps" && ending.maybeImpossible && prover) {
    return offer(t("offer.algorithm", { name: t(`algorithm.${prover}`) }), "algorithm", prover);
  }
  const lacksSideways = ending.kind === "stuck" && player.timeline?.snapshot.deadEnd?.kind === "plateau";
  if (lacksSideways && "sideways" in algorithm && algorithm.sideways < AMPLE_SIDEWAYS) {
    return offer(t("offer.sideways", { count: AMPLE_SIDEWAYS }), "sideways", `${AMPLE_SIDEWAYS}`);
  }
  return restarts ? offer(t("seed.new"), "seed") : nothing;
}

/** For a climb that has come to a dead end. */
export function annealingOffer(player: Player, kind = ""): Content {
  const { after = [], searching } = player.timeline?.snapshot ?? {};
  const last = after.at(-1);
  if (last?.kind !== "setback" || last.setback.kind !== "dead-end" || searching !== "black") return nothing;
  return button(player.environment.words.t("offer.annealing"), () => player.continueWith("annealing"), kind);
}

export function aftermath(player: Player): Content {
  const { timeline, environment } = player;
  if (!timeline?.snapshot.ending) return nothing;
  const { t, time, join } = environment.words;
  const { ending, symmetry, step, lastSetback, state, cost, best } = timeline.snapshot;
  const took =
    state.steps > 0
      ? t(step?.decision.kind === "formula" ? "end.formula" : "end.time", {
          time: time(timeline.milliseconds),
          count: state.evaluations,
        })
      : "";
  if (ending.kind !== "solved") {
    const wasBetter = state.best !== undefined && state.best < cost;
    const label = t("end.best", { best: best?.cost ?? 0, step: best?.step ?? 0 });
    return html`<p>${took} ${wasBetter ? button(label, () => player.seekBest(), "link") : nothing}</p>
      <div class="row">
        ${remedy(player, ending)} ${annealingOffer(player)}
      </div>`;
  }
  const setback =
    lastSetback &&
    button(t("end.setback", { step: lastSetback.step }), () => player.seek(lastSetback.step), "link");
  return html`<p>${join([ending.white === "symmetry" ? t(`white.${symmetry}`) : "", took])} ${setback}</p>
    ${solution(player)}`;
}
