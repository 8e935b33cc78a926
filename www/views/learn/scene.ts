// A few paragraphs beside a figure. The reader guesses first, and the answer waits for the run.

import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing } from "lit/html.js";
import { lookUp } from "../../core/entries";
import { guest } from "../../ui/guest";
import { button, type Content, reveal, revealSoon } from "../../ui/parts";
import { isOption } from "../options";
import { type Host, ON_SCREEN } from "../view";

const sceneOf = ({ target }: Event) => (target as Element).closest(".scene");
const figureNear = (event: Event) => sceneOf(event)?.querySelector("queens-2n");

/** How far the reader has got with a scene's question. */
export interface Reply {
  guess?: number;
  isAnswered: boolean;
}

export function scene({ prose, question, figure, plays }: Scene, reply: Reply, host: Host): Content {
  const { t, language } = host.words;
  const shared = (event: Event) => ON_SCREEN.get(figureNear(event) as Element)?.();
  const answer = (event: Event) => {
    if (reply.isAnswered) return;
    const told = sceneOf(event)?.querySelector(".told");
    reply.isAnswered = true;
    host.redraw();
    revealSoon(told);
  };
  const guess = (index: number) => (event: Event) => {
    if (reply.isAnswered) return;
    if (plays) {
      figureNear(event)?.play();
      reveal(figureNear(event));
    }
    reply.guess = index;
    host.redraw();
  };
  // The answer is shown only if the figure still has its first settings, which the question is about.
  const finished = (event: Event) => {
    const entries = shared(event)?.entries ?? [];
    if (plays && figure.every(([name, text]) => isOption(name) || lookUp(entries, name) === text))
      answer(event);
  };
  const use = (event: Event) => {
    const { entries = [], options } = shared(event) ?? {};
    host.share({ entries, options: { ...options, theme: "auto", lang: host.options.lang } });
  };
  const ticked = (index: number) => (reply.isAnswered && index === question?.right ? "✓ " : "");
  const option = (text: string, index: number) =>
    html`<button type="button" aria-pressed=${index === reply.guess} @click=${guess(index)}>${ticked(index)}${text}</button>`;
  const verdict =
    reply.guess === undefined ? "" : t(reply.guess === question?.right ? "learn.right" : "learn.wrong");
  const asking =
    question &&
    html`<div class="card question">
        ${unsafeHTML(question.asks)}
        <div class="row">${question.guesses.map(option)} ${button(t("learn.answer"), answer, "link", reply.isAnswered)}</div>
        ${reply.guess === undefined || plays || reply.isAnswered ? nothing : html`<p class="muted" role="status">${t("learn.try")}</p>`}
      </div>`;
  const told = html`<div class="card"><p class="caption">${verdict}</p>${unsafeHTML(question?.answer)}</div>`;
  return html`<div class="scene">
      <div class="prose">${unsafeHTML(prose)} ${asking}</div>
      <figure @finish=${finished}>
        ${guest([...figure, ["theme", host.dark ? "dark" : "light"], ["lang", language]])}
        <button type="button" class="link" @click=${use}>${t("learn.use")}</button>
      </figure>
      <div class="prose told" aria-live="polite">${question && reply.isAnswered ? told : nothing}</div>
    </div>`;
}
