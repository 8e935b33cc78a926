// What surrounds every view.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, type Content, notice, tabs } from "../ui/parts";
import { layoutOf } from "../views/options";
import type { App } from "./app";

const TABS = ["learn", "watch", "compare", "check"] as const;

export function shell(app: App): TemplateResult {
  const { complaint, view, words, options, ownsPage } = app;
  const layout = layoutOf(options);
  const page = self === top ? "page whole" : "page";
  const place = ownsPage ? page : "guest";
  const whole = html`<div class="app ${layout} ${app.dark ? "dark" : "light"} ${place}" lang=${words.language}>
    ${layout === "full" ? header(app) : bareHeader(app)}
    ${remark(app)}
    ${view?.render()} ${app.dialog.render()}
    <p class="unseen" role="status">${app.announcement}</p>
  </div>`;
  // index.html has a picture of its own, which stays until there is something to take its place.
  return ownsPage && !view && !complaint ? html`<slot name="waiting">${whole}</slot>` : whole;
}

function remark({ complaint, view, words }: App): Content {
  if (complaint) return notice(words.say(complaint.message), nothing, complaint.kind);
  return view ? nothing : notice(words.t("loading"), nothing, "advice");
}

function header(app: App): TemplateResult {
  const { t, language } = app.words;
  const [other, name] = language === "en" ? (["zh", "中文"] as const) : (["en", "English"] as const);
  const shown = app.options.view === "audit" ? "check" : app.options.view;
  const views = tabs(TABS.map((view) => [t(`view.${view}`), view === shown, () => app.show(view)]));
  return html`<div class="header">
    ${app.ownsPage ? html`<h1 class="title">${t("title")}</h1>` : html`<p class="title">${t("title")}</p>`}
    <div class="tabs actions">
      ${app.view ? views : nothing}
      <button type="button" lang=${other} @click=${() => app.setOptions({ lang: other })}>${name}</button>
    </div>
  </div>`;
}

/** With no tabs, a run that another view has opened needs a way back of its own. */
function bareHeader(app: App): Content {
  const { cameFrom, ownsPage, words } = app;
  const back = words.t(cameFrom === "learn" ? "back-to-essay" : "back-to-results");
  return [
    ownsPage ? html`<h1 class="unseen">${words.t("title")}</h1>` : nothing,
    cameFrom && !app.options.present
      ? html`<div>${button(back, () => app.show(cameFrom), "link")}</div>`
      : nothing,
  ];
}
