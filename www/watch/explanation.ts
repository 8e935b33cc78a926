// Puts the facts of the current step into words.

import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Change, Message } from "../core/facts";
import type { Words } from "../core/words";
import type { Player } from "./player";
import type { Watch } from "./watch";

function describe(
  { from: [queen, other], to: [square], before, after }: Change,
  { t }: Words,
  unit: string,
): string {
  const values = {
    row: (queen?.row ?? 0) + 1,
    other: (other?.row ?? 0) + 1,
    column: (square?.column ?? 0) + 1,
    count: Math.abs(after - before),
    before,
    after,
  };
  const effect = after > before ? "effect.adds" : after < before ? "effect.removes" : "effect.none";
  return t(effect, {
    ...values,
    unit: t(unit, { count: values.count || 2 }),
    move: t(other ? "move.swap" : "move.shift", values),
  });
}

/** Work that is no step, with the share of it that is done. */
function chore({ snapshot, goal, steps, n }: Player): [Message, number] | undefined {
  if (snapshot.checked !== null) return [{ key: "doing.checking" }, snapshot.checked];
  if (goal !== undefined && goal > steps + 1)
    return [{ key: "doing.seeking", values: { step: goal } }, steps / goal];
  return n > 1000 && snapshot.placed < 1 ? [{ key: "doing.placing" }, snapshot.placed] : undefined;
}

/** The current step, a sentence at a time. */
export function narrate(watch: Watch): string[] {
  const { words } = watch.host;
  const { t, say } = words;
  if (!watch.player) return [];
  const { step, setback, state, searching, trespassers } = watch.player.snapshot;
  // Where squares are forbidden, a queen on one adds to the cost without attacking anybody.
  const unit = searching === "white" || watch.value("blocked") ? "count.conflicts" : "count.pairs";
  const sentences: string[] = [];
  if (setback?.[0] === state.steps - 1) sentences.push(t(`${setback[1].key}.after`));
  if (step?.change) sentences.push(describe(step.change, words, unit));
  if (step) sentences.push(say(step.decision));
  if (step?.decision.values?.draw !== undefined)
    sentences.push(t(`${step.decision.key}.verdict`, step.decision.values));
  if (state.steps === 0) sentences.push(t(`about.${watch.value("algorithm")}`));
  if (setback?.[0] === state.steps) sentences.push(say(setback[1]));
  if (searching === "white" && state.status === "running") sentences.push(t("doing.white"));
  if (trespassers > 0) sentences.push(t("doing.trespassers", { count: trespassers }));
  return sentences;
}

/** Annealing's gamble: the move is taken if the mark falls within the filled part. */
function gauge(chance: number, draw: number): TemplateResult {
  const fill = (element?: Element) => {
    // A content security policy may refuse style attributes, but not these.
    (element as HTMLElement | undefined)?.style.setProperty("--chance", `${100 * chance}%`);
    (element as HTMLElement | undefined)?.style.setProperty("--draw", `${100 * draw}%`);
  };
  return html`<div class="gauge" ${ref(fill)}></div>`;
}

/** Sets `^(…)` as an exponent, and `*…*` in bold. */
function marked(sentence: string): unknown[] {
  const kinds = [
    (text: string) => text,
    (text: string) => html`<sup>${text}</sup>`,
    (text: string) => html`<b>${text}</b>`,
  ];
  return sentence.split(/\^\((.+?)\)|\*(.+?)\*/).map((text, index) => text && kinds[index % 3]?.(text));
}

export function explanation(watch: Watch, player: Player): TemplateResult {
  const { t, say } = watch.host.words;
  const [work, share] = chore(player) ?? [];
  const { chance, draw } = player.snapshot.step?.decision.values ?? {};
  const title =
    player.steps > 0 ? t("step.title", { step: player.steps }) : t(`algorithm.${watch.value("algorithm")}`);
  const line = (sentence: string) =>
    html`<p>${marked(sentence)}</p>${sentence.includes("^(") ? gauge(Number(chance), Number(draw)) : nothing}`;
  const body = work
    ? html`<p>${say(work)}</p><progress aria-label=${say(work)} .value=${share ?? 0}></progress>`
    : narrate(watch).map(line);
  return html`<div class="card explanation"><p class="caption">${title}</p><div>${body}</div></div>`;
}

/** The algorithm's pseudocode. A line ends in `@` and the keys of the steps that mark it. */
export function pseudocode(watch: Watch): TemplateResult {
  const { snapshot } = watch.player ?? {};
  const [setbackStep, setback] = snapshot?.setback ?? [];
  const current =
    snapshot?.state.status === "solved"
      ? "solved"
      : setback && setbackStep === snapshot?.state.steps
        ? setback.values?.row === undefined
          ? "retry"
          : "solved"
        : (snapshot?.step?.decision.key.replace("step.", "") ?? (snapshot?.state.steps === 0 ? "start" : ""));
  const lines = watch.host.words
    .t(`code.${watch.value("algorithm")}`)
    .split("\n")
    .map((line) => line.split(" @"));
  return html`<ol class="code">
    ${lines.map(([text, keys]) => html`<li aria-current=${keys?.split(",").includes(current) ? "step" : "false"}>${text}</li>`)}
  </ol>`;
}
