// A few paragraphs beside a figure. The reader guesses first, and the answer waits for the run.

import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing } from "lit/html.js";
import { sameEntries } from "../../core/entries";
import { guest } from "../../ui/guest";
import { button, type Content, reveal, revealSoon } from "../../ui/parts";
import { DEFAULTS, linkTo } from "../options";
import { type Host, INSIDE, type Shared } from "../view";

const sceneOf = ({ target }: Event) => (target as Element).closest(".scene");
const figureNear = (event: Event) => sceneOf(event)?.querySelector("queens-2n");

const linkOf = ({ entries, options }: Shared) =>
  linkTo(entries, { ...DEFAULTS, ...options, theme: "auto", lang: "auto" });

/** How far the reader has got with a scene's question. */
export interface Reply {
  guess?: number;
  isAnswered: boolean;
}

export function scene({ prose, question, figure, plays }: Scene, reply: Reply, host: Host): Content {
  const { t, language } = host.words;
  const inside = (event: Event) => INSIDE.get(figureNear(event) as Element);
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
      inside(event)?.restore();
      figureNear(event)?.play();
      reveal(figureNear(event));
    }
    reply.guess = index;
    host.redraw();
  };
  // The answer is shown only if the figure still has its first settings, which the question is about.
  const finished = (event: Event) => {
    const { asOpened, onScreen } = inside(event) ?? {};
    if (plays && asOpened && onScreen && sameEntries(asOpened.entries, onScreen.entries)) answer(event);
  };
  // A teacher gets the figure as it was before it was tried, so that it does not give its answer away.
  const use = (event: Event) => {
    const { asOpened, onScreen } = inside(event) ?? {};
    if (!asOpened || !onScreen) return;
    const forNotes = ({ entries, options, step }: Shared): Shared => ({
      entries,
      options: { ...options, step, theme: "auto", lang: host.options.lang },
    });
    const now = forNotes(onScreen);
    const first = forNotes(asOpened);
    host.share(first, sameEntries(linkOf(first), linkOf(now)) ? undefined : now);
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
