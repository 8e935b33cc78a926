// Icons. They are drawn, as a font may lack their signs.

import { html, type TemplateResult } from "lit/html.js";

const PATHS = {
  back: "M10 3.5 5.5 8l4.5 4.5",
  forward: "M6 3.5 10.5 8 6 12.5",
  down: "M4 6.5l4 4 4-4",
  again: "M3.5 8.5a4.5 4.5 0 1 0 1.6-3.9M4.6 2v3h3",
  list: "M3.5 4.5h9M3.5 8h9M3.5 11.5h9",
  die: "M4.5 2.5h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM5.6 5.6h0M8 8h0M10.4 10.4h0",
  cross: "M4.5 4.5l7 7m0-7-7 7",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
};

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon): TemplateResult =>
  html`<svg class="glyph" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
