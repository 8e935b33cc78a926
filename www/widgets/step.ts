// The current step in words, or how the run has ended.

import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Message } from "../core/types";
import { narrate, type Sentence, unmarked } from "../player/narration";
import type { Playback } from "../player/playback";
import type { Turn } from "../player/turn";
import { fitted } from "../ui/fitted";
import { type Content, styled } from "../ui/parts";
import { statusText } from "./counters";
import { annealingOffer, endingActions, timeTaken } from "./ending";
import { aimed, turnActions, turnSentences } from "./turn";
import type { RunWith } from "./widget";

type Given = RunWith<"playback" | "mode" | "sight" | "settings" | "play" | "seek" | "continueWith">;

/** Smaller boards are placed too quickly for a progress bar. */
const SMALLEST_WITH_PROGRESS = 1001;

/** Work that is no step, with the share of it that is done. */
function workInProgress({
  timeline,
  seeking,
  destination,
  isWorking,
}: Playback): [Message, number] | undefined {
  const { checked, placed, state, step } = timeline.snapshot;
  if (checked !== undefined) return [{ key: isWorking ? "doing.checking" : "paused.checking" }, checked];
  if (seeking) return [{ key: "doing.seeking", values: { step: destination } }, timeline.steps / destination];
  if (state.n < SMALLEST_WITH_PROGRESS || placed === 1 || step) return undefined;
  if (isWorking) return [{ key: "doing.placing" }, placed];
  return placed > 0 ? [{ key: "paused.placing" }, placed] : undefined;
}

/** Annealing's gamble: the move is accepted if the mark falls within the filled part. */
function gauge({ chance, draw }: NonNullable<Sentence["gamble"]>): TemplateResult {
  const shares = styled({ "--chance": `${100 * chance}%`, "--draw": `${100 * (draw ?? 0)}%` });
  return html`<div class="gauge ${draw === undefined ? "" : "drawn"}" ${ref(shares)}></div>`;
}

/** Its groups are an exponent, what is bold, and a change of cost such as "5 → 3". */
const MARKS = /e\^\((.+?)\)|\*(.+?)\*|([\d,]+ \u2192 [\d,]+)/;

/** `split` gives a piece of plain text, then one for each group of `MARKS`, and so on. */
const PIECES = [
  (text: string) => text,
  (text: string) => html`<span class="formula">e<sup>${text}</sup></span>`,
  (text: string) => html`<b>${text}</b>`,
  (text: string) => html`<span class="unbroken">${text}</span>`,
];

const marked = (text: string): Content =>
  text.split(MARKS).map((piece, index) => piece && PIECES[index % PIECES.length]?.(piece));

/** As far as its first full stop, in either language. */
const leadOf = (text: string): string => text.match(/^.+?(\. |\u3002)/)?.[0] ?? text;

/** The sentence of the action has a large lead. If there is none, the first sentence has. */
function paragraphs(sentences: Sentence[]): Content {
  const main = sentences.find(({ role }) => role === "action") ?? sentences[0];
  return sentences.map((sentence) => {
    const { text, gamble } = sentence;
    const lead = sentence === main ? leadOf(text) : "";
    const rest = text.slice(lead.length);
    return html`${lead && html`<p class="lead">${marked(lead.trim())}</p>`} ${rest && html`<p>${marked(rest)}</p>`}
      ${gamble ? gauge(gamble) : nothing}`;
  });
}

/** It has one height, whatever it says, so that the page never jumps. */
function box(
  { plan, timeline, environment: { words } }: RunWith,
  kind: string,
  title: string,
  content: Content,
) {
  const status = timeline?.snapshot.state.status;
  return html`<div class="explanation ${kind} ${status}" tabindex="0" role="group" aria-label=${words.t("step.label")}
    ${fitted(plan, status, words.language)}><div><p class="caption">${title}</p>${content}</div></div>`;
}

const actions = (content: Content): Content => html`<div class="row offers">${content}</div>`;

function turnBox(player: Given, turn: Turn, isAlone: boolean): Content {
  const title = player.environment.words.t("turn.title", { count: turn.count });
  const said = paragraphs(turnSentences(player, turn).map((text) => ({ text })));
  const content = html`<div role="status">${said}</div>
    ${actions(turnActions(player, turn, isAlone))}
    <p class="unseen" role="status">${aimed(player)}</p>`;
  return box(player, "turn", title, content);
}

/** With `isAlone`, it offers nothing that would change the run. */
function stepBox(player: Given, isAlone: boolean): Content {
  const { playback, plan, mode, environment } = player;
  if (!playback) return nothing;
  if (mode.kind === "turn") return turnBox(player, mode, isAlone);
  const { words } = environment;
  const { snapshot, run, ended } = playback.timeline;
  const { steps } = snapshot.state;
  const title =
    steps > 0 ? words.t("step.title", { step: steps }) : words.t(`algorithm.${plan.algorithm.name}`);
  const [work, share = 0] = workInProgress(playback) ?? [];
  if (work) {
    const text = words.say(work);
    const content = html`<p class="lead">${text}</p><progress aria-label=${text} .value=${share}></progress>`;
    return box(player, "", title, content);
  }
  const sentences = narrate(plan, snapshot, words);
  const ending = run.ending();
  if (!ending) {
    const offer = isAlone || playback.playing ? nothing : actions(annealingOffer(player));
    return box(player, "", title, html`${paragraphs(sentences)}${offer}`);
  }
  const hasOffers = ended && !isAlone;
  const told = sentences.filter(({ role }) => role !== "reason").map(({ text }) => text);
  const afterwards = words.join([...told, hasOffers ? timeTaken(player) : ""]);
  const content = html`${paragraphs([{ text: words.say(ending) }])}
    <p class="aside">${marked(afterwards)}</p>
    ${hasOffers ? actions(endingActions(player)) : nothing}`;
  return box(player, "ending", title, content);
}

export const step = (player: Given): Content => stepBox(player, false);

export const bareStep = (player: Given): Content => stepBox(player, true);

/** A step that has not been taken yet. */
export const comingStep = (player: RunWith, said: Sentence[]): Content =>
  box(player, "", player.environment.words.t("present.next"), paragraphs(said));

/** Where there is no room for the box. */
export function stepLine(player: RunWith<"mode">): Content {
  const { mode, plan, timeline, environment } = player;
  const hasMoved = mode.kind === "turn" && mode.count > 0;
  const text = hasMoved ? turnSentences(player, mode).at(-1) : statusText(player);
  return html`<p class="status" role=${mode.kind === "turn" ? "status" : nothing}
    ${fitted(plan, timeline?.ended, environment.words.language)}><span>${unmarked(text ?? "")}</span></p>`;
}
