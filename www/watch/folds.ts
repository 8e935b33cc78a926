// What is folded away below the chart: settings, pseudocode, white, blocked squares and lessons.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { lookUp } from "../core/engine";
import type { Field } from "../core/facts";
import { button, fold, select } from "../ui/parts";
import { blocking } from "./blocking";
import { pseudocode } from "./explanation";
import { lessonList } from "./lessons";
import type { Watch } from "./watch";

/** These have their own places on the page. */
const ELSEWHERE = ["n", "algorithm", "seed", "white", "blocked", "board"];

function control(watch: Watch, { name, value, choices }: Field): TemplateResult {
  const { t } = watch.host.words;
  const set = (text: string) => watch.change({ [name]: text.trim() || undefined });
  if (choices.length > 0) {
    const options = choices.map((choice): [string, string] => [choice, t(`choice.${choice}`)]);
    const own: [string, string][] = choices.includes(`${value}`) ? [] : [[`${value}`, t("choice.columns")]];
    return select(t(`setting.${name}`), `${value}`, [...options, ...own], set);
  }
  const usual =
    typeof value === "number" ? `${Number(value.toPrecision(value < 1 && value > 0.999 ? 10 : 12))}` : value;
  const shown = name === "cooling" && Number(value) < 0.999 ? `${Number(Number(value).toFixed(5))}` : usual;
  return watch.drafts.field(
    name,
    lookUp(watch.settings, name) ?? "",
    set,
    shown === "unlimited" ? t("unlimited") : shown,
  );
}

function setting(watch: Watch, field: Field): TemplateResult {
  const { t } = watch.host.words;
  return html`<div class="setting">
    <label>${t(`setting.${field.name}`)} ${control(watch, field)}</label>
    <p class="muted">${t(field.name === "start" && watch.board.canDrag ? "help.drag" : `help.${field.name}`)}</p>
  </div>`;
}

function settings(watch: Watch): TemplateResult {
  const { t } = watch.host.words;
  const { board, drafts } = watch;
  const fields = watch.plan?.fields.filter(({ name }) => !ELSEWHERE.includes(name)) ?? [];
  const columns = /\d/.test(watch.value("start")) ? watch.value("start") : "";
  const setColumns = (text: string) => watch.change({ start: text.trim() || undefined });
  const reset = () => watch.replace(watch.settings.slice(0, 3));
  return html`<div class="settings">
      ${fields.map((field) => setting(watch, field))}
      ${
        board.canDrag
          ? html`<div class="setting">
              <label>${t("setting.columns")} ${drafts.field("start", columns, setColumns)}</label>
              <p class="muted">${t("help.columns")}</p>
            </div>`
          : nothing
      }
    </div>
    <div class="row">
      ${button(t("defaults"), reset, "", watch.settings.length <= 3)}
    </div>`;
}

function white(watch: Watch): TemplateResult {
  const { t, say } = watch.host.words;
  const { player } = watch;
  const field = watch.plan?.fields.find(({ name }) => name === "white");
  const symmetric = field?.value === "symmetry";
  const [step, setback] = player?.snapshot.setback ?? [];
  const collision = setback?.values?.row !== undefined && setback;
  const showTurn = () => {
    player?.showTurn();
    watch.host.refresh();
  };
  return html`<p>${t(`white.about.${symmetric ? player?.snapshot.symmetry : field?.value}`)}</p>
    ${collision ? html`<p>${t("white.collided", { step: step ?? 0 })} ${say(collision)}</p>` : nothing}
    <div class="row">
      ${field ? control(watch, field) : nothing}
      ${symmetric && player && player.n <= 200 && !watch.host.still ? button(t("white.show"), showTurn) : nothing}
      ${collision ? button(t("white.see"), () => watch.seek(step ?? 0)) : nothing}
    </div>`;
}

export function folds(watch: Watch): TemplateResult {
  const { t } = watch.host.words;
  return html`<div class="folds">
    ${fold(t("fold.lessons"), lessonList(watch))}
    ${fold(t("fold.settings"), settings(watch))}
    ${fold(t("fold.code"), pseudocode(watch))}
    ${watch.player ? fold(t("fold.white"), white(watch)) : nothing}
    ${fold(t("fold.blocking"), blocking(watch))}
  </div>`;
}
