// The current step in words, or how the run has ended.

import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Message } from "../core/types";
import { narrate, type Sentence } from "../player/narration";
import type { Playback } from "../player/playback";
import type { Player } from "../player/player";
import type { Timeline } from "../player/timeline";
import type { Content } from "../ui/parts";
import { aftermath, annealingOffer } from "./ending";
import { turnCard } from "./turn";

/** Smaller boards are placed too quickly for a progress bar. */
const SMALLEST_WITH_PROGRESS = 1001;

/** Work that is no step, with the share of it that is done. */
function workInProgress({
  timeline: { snapshot, steps },
  seeking,
  destination,
}: Playback): [Message, number] | undefined {
  const { checked, placed, state } = snapshot;
  if (checked !== undefined) return [{ key: "doing.checking" }, checked];
  if (seeking) return [{ key: "doing.seeking", values: { step: destination } }, steps / destination];
  return state.n >= SMALLEST_WITH_PROGRESS && placed < 1 && !snapshot.step
    ? [{ key: "doing.placing" }, placed]
    : undefined;
}

/** Annealing's gamble: the move is taken if the mark falls within the filled part. */
function gauge({ chance, draw }: NonNullable<Sentence["gamble"]>): TemplateResult {
  const fill = (element?: Element) => {
    // A content security policy may refuse style attributes, but not these.
    (element as HTMLElement | undefined)?.style.setProperty("--chance", `${100 * chance}%`);
    (element as HTMLElement | undefined)?.style.setProperty("--draw", `${100 * (draw ?? 0)}%`);
  };
  return html`<div class="gauge ${draw === undefined ? "" : "drawn"}" ${ref(fill)}></div>`;
}

function sentence({ text, gamble }: Sentence): TemplateResult {
  const kinds = [
    (text: string) => text,
    (text: string) => html`<sup>${text}</sup>`,
    (text: string) => html`<b>${text}</b>`,
    (text: string) => html`<span class="unbroken">${text}</span>`,
  ];
  const parts = text
    .split(/\^\((.+?)\)|\*(.+?)\*|([\d,]+ \u2192 [\d,]+)/)
    .map((part, index) => part && kinds[index % kinds.length]?.(part));
  return html`<p>${parts}</p>${gamble ? gauge(gamble) : nothing}`;
}

/** It has a fixed height, so that the page does not jump from step to step. */
function card(player: Player, title: string, content: Content): Content {
  const { timeline, environment } = player;
  return html`<div class="card explanation ${timeline?.snapshot.state.status}" tabindex="0" role="group" aria-label=${environment.words.t("step.label")}><p class="caption">${title}</p><div>${content}</div></div>`;
}

export const stepCard = (player: Player, title: string, said: Sentence[]): Content =>
  card(player, title, said.map(sentence));

function told({ plan, environment: { words } }: Player, { snapshot, run }: Timeline) {
  const { steps } = snapshot.state;
  const ending = run.ending();
  return {
    title: steps > 0 ? words.t("step.title", { step: steps }) : words.t(`algorithm.${plan.algorithm.name}`),
    sentences: narrate(plan, snapshot, words).map(sentence),
    verdict: ending && html`<p class="verdict">${words.say(ending)}</p>`,
  };
}

/** The step or the ending, and with `offers`, what could be done next. */
function steadyStep(player: Player, offers: boolean): Content {
  const { playback, environment } = player;
  if (!playback) return nothing;
  if (player.turn.active) return turnCard(player, offers);
  const { say } = environment.words;
  const { title, sentences, verdict } = told(player, playback.timeline);
  const [work, share] = workInProgress(playback) ?? [];
  const progress =
    work && html`<p>${say(work)}</p><progress aria-label=${say(work)} .value=${share ?? 0}></progress>`;
  return card(
    player,
    title,
    progress ?? [verdict, sentences, offers && !playback.playing ? annealingOffer(player, "link") : nothing],
  );
}

export const bareStep = (player: Player): Content => steadyStep(player, false);

export function step(player: Player): Content {
  const { timeline, turn } = player;
  // While a crowd goes on, the card keeps its height.
  if (!timeline?.ended || turn.active) return steadyStep(player, true);
  const { title, sentences, verdict } = told(player, timeline);
  const { status, steps } = timeline.snapshot.state;
  return html`<div class="card ending ${status}">
    ${verdict}
    <div class="last-step">${steps > 0 && sentences.length > 0 ? html`<p class="caption">${title}</p>` : nothing}${sentences}</div>
    ${aftermath(player)}
  </div>`;
}
