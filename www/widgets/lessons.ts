// The text of the lesson that is open, with its runs.

import { html, nothing } from "lit/html.js";
import type { Entries } from "../core/types";
import { LESSONS, type Lesson } from "../player/lessons";
import { button, type Content, iconButton } from "../ui/parts";
import type { RunWith } from "./widget";

type Given = RunWith<"settings" | "sight" | "show">;

function start(player: Given, { name, runs, costs }: Lesson, run: Entries = runs[0] ?? []): void {
  player.sight.set({ speed: "auto", costs });
  player.show([...run, ["lesson", name]], !player.environment.still);
}

export function lessonCard(player: Given): Content {
  const { lesson, lessonRun } = player.settings;
  if (!lesson) return nothing;
  const { t } = player.environment.words;
  const number = LESSONS.indexOf(lesson) + 1;
  const key = `lesson.${lesson.name}`;
  const next = LESSONS[number];
  const runs = lesson.runs.map(
    (run, index) =>
      html`<button type="button" aria-pressed=${index === lessonRun} @click=${() => start(player, lesson, run)}>${t(`${key}.${index}`)}</button>`,
  );
  const back = lessonRun < 0 ? button(t("lesson.back"), () => start(player, lesson)) : nothing;
  return html`<div class="card lesson">
    <div class="heading">
      <p class="caption">${t("lesson.title", { number, title: t(key) })}</p>
      ${iconButton("cross", t("lesson.leave"), () => player.settings.leaveLesson())}
    </div>
    <p>${t(`${key}.text`)}</p>
    ${lessonRun < 0 ? html`<p class="muted">${t("lesson.changed")}</p>` : nothing}
    <div class="row">
      ${runs.length > 1 ? runs : back} ${next && button(t("lesson.next"), () => start(player, next), "link")}
    </div>
  </div>`;
}
