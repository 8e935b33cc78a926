// What follows an ending: the time that it took, and the solution or a way to go on.

import { nothing } from "lit/html.js";
import type { Ending } from "../core/types";
import { setbackNow } from "../player/setback";
import { button, type Content } from "../ui/parts";
import { solution } from "./solution";
import type { RunWith } from "./widget";

/** The textbook's allowance of sideways moves. */
const AMPLE_SIDEWAYS = 100;

/** The one click that is most likely to help. */
function remedy({ plan, timeline, settings, environment }: RunWith<"settings">, ending: Ending): Content {
  const { t } = environment.words;
  const { prover, restarts, algorithm } = plan;
  const offer = (label: string, name: string, text?: string) =>
    button(label, () => settings.change(name, text));
  if (ending.kind === "impossible") {
    const isTooSmall = ending.proof === "one-square" || ending.proof === "too-small";
    return isTooSmall ? offer(t("offer.n"), "n", "4") : nothing;
  }
  if (ending.kind === "out-of-steps" && ending.maybeImpossible && prover) {
    return offer(t("offer.algorithm", { name: t(`algorithm.${prover}`) }), "algorithm", prover);
  }
  const lacksSideways = timeline?.snapshot.deadEnd?.kind === "plateau";
  if (lacksSideways && "sideways" in algorithm && algorithm.sideways < AMPLE_SIDEWAYS) {
    return offer(t("offer.sideways", { count: AMPLE_SIDEWAYS }), "sideways", `${AMPLE_SIDEWAYS}`);
  }
  return restarts ? offer(t("seed.new"), "seed") : nothing;
}

/** For a climb that has come to a dead end. */
export function annealingOffer(player: RunWith<"continueWith">): Content {
  const snapshot = player.timeline?.snapshot;
  if (snapshot?.searching !== "black" || setbackNow(snapshot)?.kind !== "dead-end") return nothing;
  return button(
    player.environment.words.t("offer.annealing"),
    () => player.continueWith("annealing"),
    "link",
  );
}

export function timeTaken({ timeline, environment }: RunWith): string {
  if (!timeline?.snapshot.state.steps) return "";
  const { t, time } = environment.words;
  const { step, state } = timeline.snapshot;
  const values = { time: time(timeline.milliseconds), count: state.evaluations };
  return t(step?.decision.kind === "formula" ? "end.formula" : "end.time", values);
}

export function endingActions(player: RunWith<"settings" | "seek" | "continueWith">): Content {
  const { ending, lastSetback } = player.timeline?.snapshot ?? {};
  if (!ending) return nothing;
  if (ending.kind !== "solved") return [remedy(player, ending), annealingOffer(player)];
  const { t } = player.environment.words;
  const setback =
    lastSetback &&
    button(t("end.setback", { step: lastSetback.step }), () => player.seek(lastSetback.step), "link");
  return [solution(player), remedy(player, ending), setback];
}
