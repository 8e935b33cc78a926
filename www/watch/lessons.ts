// Lessons: a few sentences each, with up to three runs whose seeds are fixed.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Pairs } from "../core/engine";
import { notOneOf } from "../element/options";
import { button, type Content } from "../ui/parts";
import LESSONS from "./lessons.json";
import type { Watch } from "./watch";

type Lesson = (typeof LESSONS)[number];

/** Shows a lesson's text beside the run. Throws a message if there is none of that name. */
export function teach(watch: Watch, name: string): void {
  const lesson = LESSONS.find((lesson) => lesson.name === name);
  if (!lesson)
    throw notOneOf(
      "lesson",
      name,
      LESSONS.map(({ name }) => name),
    );
  watch.lesson = name;
  watch.board.costs = lesson.costs;
}

/** The first run of a lesson, for a link that names nothing else. */
export const firstRun = (name: string): Pairs => [
  ...new URLSearchParams(LESSONS.find((lesson) => lesson.name === name)?.runs[0]),
];

function start(watch: Watch, lesson: Lesson, link: string | undefined): void {
  watch.host.options.speed = "auto";
  watch.replace([...new URLSearchParams(link)], !watch.host.still);
  teach(watch, lesson.name);
  const top = watch.board.surface.canvas.closest(".columns");
  if (top && top.getBoundingClientRect().top < 0) top.scrollIntoView();
}

export function lessonList(watch: Watch): TemplateResult {
  const { t } = watch.host.words;
  const item = (lesson: Lesson) =>
    button(t(`lesson.${lesson.name}`), () => start(watch, lesson, lesson.runs[0]), "link");
  return html`<ol class="lessons">${LESSONS.map((lesson) => html`<li>${item(lesson)}</li>`)}</ol>`;
}

export function lessonCard(watch: Watch): Content {
  const { t } = watch.host.words;
  const index = LESSONS.findIndex(({ name }) => name === watch.lesson);
  const [lesson, next] = [LESSONS[index], LESSONS[index + 1]];
  if (!lesson) return nothing;
  const key = `lesson.${lesson.name}`;
  const runs = lesson.runs.map((link, which) =>
    button(t(`${key}.${which}`), () => start(watch, lesson, link)),
  );
  return html`<div class="card lesson">
    <p class="caption">${t("lesson.title", { number: index + 1, title: t(key) })}</p>
    <p>${t(`${key}.text`)}</p>
    <div class="row">
      ${runs.length > 1 ? runs : nothing}
      ${next ? button(t("lesson.next"), () => start(watch, next, next.runs[0]), "link") : nothing}
    </div>
  </div>`;
}
