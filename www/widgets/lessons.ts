// The text of the lesson that is open.

import { html, nothing } from "lit/html.js";
import type { Entries } from "../core/types";
import { LESSONS, type Lesson } from "../player/lessons";
import type { Player } from "../player/player";
import { button, type Content, iconButton } from "../ui/parts";

function start(player: Player, { name, runs, costs }: Lesson, run: Entries = runs[0] ?? []): void {
  player.setDisplay({ speed: "auto", turn: false, crowd: 0, costs });
  player.open([...run, ["lesson", name]], { play: !player.environment.still, asked: true });
}

export function lessonCard(player: Player): Content {
  const { lesson } = player.settings;
  const { environment } = player;
  if (!lesson) return nothing;
  const { t } = environment.words;
  const number = LESSONS.indexOf(lesson) + 1;
  const key = `lesson.${lesson.name}`;
  const next = LESSONS[number];
  const runs = lesson.runs.map((run, index) =>
    button(t(`${key}.${index}`), () => start(player, lesson, run)),
  );
  return html`<div class="card lesson">
    <div class="heading">
      <p class="caption">${t("lesson.title", { number, title: t(key) })}</p>
      ${iconButton("×", t("lesson.leave"), () => player.settings.leaveLesson())}
    </div>
    <p>${t(`${key}.text`)}</p>
    <div class="row">
      ${runs.length > 1 ? runs : nothing} ${next && button(t("lesson.next"), () => start(player, next), "link")}
    </div>
  </div>`;
}
