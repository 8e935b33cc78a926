// What a program may be meant to be: a list to choose from, and the question that comes before a verdict.

import { html } from "lit/html.js";
import { type Option, select } from "../../ui/fields";
import { button, type Content, nearby } from "../../ui/parts";
import type { Auditing } from "./auditing";

const INTENTS = [
  "annealing",
  "hill-climbing",
  "hill-climbing steepest",
  "hill-climbing stochastic",
  "hill-climbing first",
  "min-conflicts",
  "tabu",
];

function options({ host }: Auditing): Option[] {
  return INTENTS.map((intent) => {
    const [algorithm, choice] = intent.split(" ");
    return [intent, host.words.t(choice ? `audit.${choice}` : `algorithm.${algorithm}`)];
  });
}

function choose(auditing: Auditing, intent: string): void {
  const [algorithm, choice] = intent.split(" ");
  auditing.change({ algorithm: algorithm || undefined, choice });
}

export function intentList(auditing: Auditing): Content {
  const { t } = auditing.host.words;
  const all: Option[] = [["", t("audit.not-said")], ...options(auditing)];
  const list = select(t("audit.meant"), auditing.intent, all, (intent) => choose(auditing, intent));
  return html`<label>${t("audit.meant")} ${list}</label>`;
}

export function intentQuestion(auditing: Auditing): Content {
  const answer = ([intent, name]: Option) =>
    button(name, (event) => {
      // The question goes away, and the list then holds its answer.
      (nearby(event, ".intent select") as HTMLElement | null)?.focus({ preventScroll: true });
      choose(auditing, intent);
    });
  return html`<div class="card findings unjudged">
    <p class="verdict" role="status">${auditing.host.words.t("audit.which")}</p>
    <div class="row">${options(auditing).map(answer)}</div>
  </div>`;
}
