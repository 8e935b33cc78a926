// What surrounds every view.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { notice } from "../ui/parts";
import type { App } from "./app";

export function shell(app: App): TemplateResult {
  const { t, say, language } = app.words;
  const { controls } = app.options;
  return html`<div class="app ${controls} ${app.dark ? "dark" : "light"} ${app.ownsPage ? "page" : "guest"}" lang=${language}>
    ${controls === "full" ? header(app) : nothing}
    ${app.view?.render() ?? notice(app.error ? say(app.error) : t("loading"))}
    <p class="unseen" role="status">${app.announcement}</p>
  </div>`;
}

function header(app: App): TemplateResult {
  const { t } = app.words;
  return html`<div class="header">
    ${app.ownsPage ? html`<h1 class="title">${t("title")}</h1>` : html`<p class="title">${t("title")}</p>`}
    <p class="tagline">${t("tagline")}</p>
  </div>`;
}
