// The pseudocode, with the line that the run is at.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { pseudocode } from "../player/pseudocode";
import type { Content } from "../ui/parts";
import type { RunWith } from "./widget";

/** Scrolls the box around a line, and never the page, until the line is in sight. */
function follow(line?: Element): void {
  queueMicrotask(() => {
    const box = line?.closest(".tab");
    if (!line || !box) return;
    const own = line.getBoundingClientRect();
    const { top, bottom } = box.getBoundingClientRect();
    if (own.top < top || own.bottom > bottom) box.scrollTop += (own.top + own.bottom - top - bottom) / 2;
  });
}

export function code({ plan, timeline, environment }: RunWith): Content {
  if (!timeline) return nothing;
  const { t } = environment.words;
  const { lines, note } = pseudocode(plan, timeline.snapshot);
  const line = ({ key, current }: (typeof lines)[number]) =>
    html`<li aria-current=${current ? "step" : "false"} ${ref(current ? follow : undefined)}>${t(key)}</li>`;
  return html`<ol class="code">${lines.map(line)}</ol>
    ${note ? html`<p class="muted">${t(note)}</p>` : nothing}`;
}
