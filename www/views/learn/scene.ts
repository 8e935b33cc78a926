// A few paragraphs beside a figure. The reader guesses first, and the answer waits for the run.

import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing } from "lit/html.js";
import { changed, sameEntries } from "../../core/entries";
import { guest } from "../../ui/guest";
import { button, type Content, reveal, revealSoon } from "../../ui/parts";
import { DEFAULTS, linkTo } from "../options";
import { type Host, INSIDE, type Shared } from "../view";
import { chanceCurve } from "./curve";
import { dial } from "./dial";

const sceneOf = ({ target }: Event) => (target as Element).closest(".scene");
const runNear = (event: Event) => sceneOf(event)?.querySelector("queens-2n");
const insideOf = (event: Event) => INSIDE.get(runNear(event) as Element);

const linkOf = ({ entries, options }: Shared) =>
  linkTo(entries, { ...DEFAULTS, ...options, theme: "auto", lang: "auto" });

/** How far the reader has got with a scene. */
export interface Reply {
  guess?: number;
  isAnswered: boolean;
  /** Where its slider is, if the reader has moved it. */
  stop?: string | undefined;
}

/** Each value of the slider is a new experiment, so the text's numbers are always those that come out. */
function playAt(stop: string | undefined, reply: Reply, host: Host, event: Event): void {
  const run = runNear(event);
  reply.stop = stop;
  host.redraw();
  // The drawing, which gives the run its new setting, comes first.
  queueMicrotask(() => run?.play());
}

/** A teacher gets the figure as it was before it was tried, so that it does not give its answer away. */
function share({ dial }: Illustration, host: Host, event: Event): void {
  const { asOpened, onScreen } = insideOf(event) ?? {};
  if (!asOpened || !onScreen) return;
  const knobs = dial && { knobs: ["play", dial.setting] };
  const forNotes = ({ entries, options, step }: Shared): Shared => ({
    entries,
    options: { ...options, ...knobs, step, theme: "auto", lang: host.options.lang },
  });
  const now = forNotes(onScreen);
  const entries = dial ? changed(asOpened.entries, { [dial.setting]: dial.first }) : asOpened.entries;
  const first = forNotes({ ...asOpened, entries });
  host.share(first, sameEntries(linkOf(first), linkOf(now)) ? undefined : now);
}

function illustration(figure: Illustration, reply: Reply, host: Host): Content {
  const { words } = host;
  const stop = reply.stop ?? figure.dial?.first ?? "";
  const slider =
    figure.dial && dial(figure.dial, stop, (stop, event) => playAt(stop, reply, host, event), words);
  if (figure.kind === "chance-curve") return [chanceCurve(Number(stop), host), slider];
  const attributes = changed(figure.attributes, {
    ...(figure.dial && { [figure.dial.setting]: stop }),
    theme: host.dark ? "dark" : "light",
    lang: words.language,
    "data-figure": "",
  });
  return html`${guest(attributes)} ${slider}`;
}

export function scene({ prose, question, figure }: Scene, reply: Reply, host: Host): Content {
  const { t } = host.words;
  const answer = (event: Event) => {
    if (reply.isAnswered) return;
    const told = sceneOf(event)?.querySelector(".told");
    reply.isAnswered = true;
    host.redraw();
    revealSoon(told);
  };
  const guess = (index: number) => (event: Event) => {
    if (reply.isAnswered) return;
    reply.guess = index;
    if (figure.plays) {
      playAt(undefined, reply, host, event);
      reveal(sceneOf(event)?.querySelector("figure"));
    } else if (figure.attributes.some(([name]) => name === "turn")) {
      host.redraw();
    } else {
      answer(event);
    }
  };
  // The question is about the figure's first settings.
  const finished = (event: Event) => {
    if (figure.plays && (reply.stop === undefined || reply.stop === figure.dial?.first)) answer(event);
  };
  const moved = (event: Event) => question && insideOf(event)?.isReaderStuck && answer(event);
  const ticked = (index: number) => (reply.isAnswered && index === question?.right ? "✓ " : "");
  const option = (text: string, index: number) =>
    html`<button type="button" aria-pressed=${index === reply.guess} @click=${guess(index)}>${ticked(index)}${text}</button>`;
  const isToBeTried = reply.guess !== undefined && !figure.plays && !reply.isAnswered;
  const asking =
    question &&
    html`<div class="question">
        ${unsafeHTML(question.asks)}
        <div class="row">${question.guesses.map(option)} ${button(t("learn.answer"), answer, "link", reply.isAnswered)}</div>
        ${isToBeTried ? html`<p class="muted" role="status">${t("learn.try")}</p>` : nothing}
      </div>`;
  const verdict = reply.guess === question?.right ? "learn.right" : "learn.wrong";
  const told = html`<div class="reply">
      ${reply.guess === undefined ? nothing : html`<p class="caption">${t(verdict)}</p>`} ${unsafeHTML(question?.answer)}
    </div>`;
  const forTeachers = button(t("learn.use"), (event) => share(figure, host, event), "link for-teachers");
  return html`<div class="scene">
      <div class="prose">${unsafeHTML(prose)} ${asking}</div>
      <figure @finish=${finished} @pointerup=${moved} @keyup=${moved}>${illustration(figure, reply, host)}</figure>
      <div class="prose told" aria-live="polite">${question && reply.isAnswered ? told : nothing}</div>
      ${figure.kind === "chance-curve" ? nothing : forTeachers}
    </div>`;
}
