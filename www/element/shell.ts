// What surrounds every view.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { notice, tabs } from "../ui/parts";
import type { App } from "./app";
import { CHOICES } from "./options";

export function shell(app: App): TemplateResult {
  const { t, say, language } = app.words;
  const { controls } = app.options;
  return html`<div class="app ${controls} ${app.dark ? "dark" : "light"} ${app.ownsPage ? (self === top ? "page whole" : "page") : "guest"}" lang=${language}>
    ${controls === "full" ? header(app) : app.ownsPage ? html`<h1 class="unseen">${t("title")}</h1>` : nothing}
    ${app.view?.render() ?? notice(app.error ? say(app.error) : t("loading"), nothing, app.error ? "error" : "advice")}
    ${app.dialog.render()}
    <p class="unseen" role="status">${app.announcement}</p>
  </div>`;
}

function header(app: App): TemplateResult {
  const { t, language } = app.words;
  const [other, name] = language === "en" ? (["zh", "中文"] as const) : (["en", "English"] as const);
  const views = tabs(
    CHOICES.view.map((view) => [t(`view.${view}`), view === app.options.view, () => app.open(view)]),
  );
  return html`<div class="header">
    ${app.ownsPage ? html`<h1 class="title">${t("title")}</h1>` : html`<p class="title">${t("title")}</p>`}
    <p class="tagline">${t("tagline")}</p>
    <div class="tabs actions">
      ${app.view ? views : nothing}
      <button type="button" lang=${other} @click=${() => app.chooseLanguage(other)}>${name}</button>
    </div>
  </div>`;
}
