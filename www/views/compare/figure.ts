// A plot under its heading, with its note and the ways to save it.

import { html, nothing } from "lit/html.js";
import type { Environment } from "../../core/environment";
import { chart } from "../../ui/chart/chart";
import type { Drawing } from "../../ui/chart/marks";
import { saveItems } from "../../ui/chart/print";
import type { Exporter } from "../../ui/exporter";
import { type Content, menu } from "../../ui/parts";

interface Framed {
  /** For its file and its class. */
  name: string;
  /** What the reader has chosen to see in it, for its file. */
  choices?: string[];
  title: string;
  /** What stands in the title's place on the page. */
  heading?: Content;
  drawing: Drawing | undefined;
  /** Whether a drawing may still come. */
  isWaiting?: boolean;
  note: string;
  /** It is said only in a saved picture, which has no page around it. */
  conditions: string;
}

export function figure(framed: Framed, exporter: Exporter, page: Environment): Content {
  const { name, choices = [], title, heading = title, drawing, isWaiting, note, conditions } = framed;
  const { t, join } = page.words;
  const file = ["queens", name, ...choices].join("-");
  const save = (drawing: Drawing) =>
    saveItems(exporter, () => [file, { title, drawing, note: join([note, conditions]) }]);
  return html`<div class="card figure ${name}">
    <div class="heading"><p class="about">${heading}</p>${drawing ? menu(t("plot.save"), save(drawing)) : nothing}</div>
    ${drawing ? chart(title, drawing, page.dark) : html`<div class="no-plot">${isWaiting ? "" : t("plot.nothing")}</div>`}
    <p class="muted">${note}</p>
  </div>`;
}
