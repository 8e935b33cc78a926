// The pseudocode, with the line that the run is at.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { asRun } from "../player/mode";
import { pseudocode } from "../player/pseudocode";
import type { Content } from "../ui/parts";
import type { RunWith } from "./widget";

/** Scrolls the box around a line, and never the page, until the line is in sight. It stops short of the note below the code. */
function follow(line?: Element): void {
  queueMicrotask(() => {
    const box = line?.closest(".tab");
    const list = line?.parentElement;
    if (!line || !box || !list) return;
    const own = line.getBoundingClientRect();
    const { top, bottom } = box.getBoundingClientRect();
    if (own.top >= top - 1 && own.bottom <= bottom + 1) return;
    const toMiddle = (own.top + own.bottom - top - bottom) / 2;
    const toLastLine = list.getBoundingClientRect().bottom - bottom;
    const height = Number.parseFloat(getComputedStyle(line).lineHeight);
    const inWholeLines = height * Math.round((box.scrollTop + toMiddle) / height);
    box.scrollTop = Math.min(inWholeLines, box.scrollTop + toLastLine);
  });
}

/** While a lecture holds a worse move back, the run has got as far as this line. */
const HELD_AT = "code.delta";

export function code({ plan, timeline, mode, environment }: RunWith<"mode">): Content {
  if (!timeline) return nothing;
  const { t } = environment.words;
  const { lines, note } = pseudocode(plan, timeline.snapshot);
  const line = ({ key, current }: (typeof lines)[number]) => {
    const isMarked = asRun(mode)?.coming ? key === HELD_AT : current;
    return html`<li aria-current=${isMarked ? "step" : "false"} ${ref(isMarked ? follow : undefined)}>${t(key)}</li>`;
  };
  return html`<ol class="code">${lines.map(line)}</ol>
    ${note ? html`<p class="muted">${t(note)}</p>` : nothing}`;
}
