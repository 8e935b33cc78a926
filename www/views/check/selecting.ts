// Lets the reader select the answer in a text, and has only that checked.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { withPlainLineEnds } from "../../core/part";
import { button, type Content, nearby, reveal } from "../../ui/parts";
import type { Marking, Selecting, Selection } from "./marking";

/** A field with more characters is slow. */
const LONGEST = 200_000;
const MOST_ROWS = 12;

async function begin({ host }: Marking, selection: Selection, text: () => Promise<string>): Promise<void> {
  // A file that has changed on disk cannot be opened again.
  const given = await text().catch(() => "");
  const whole = withPlainLineEnds(given);
  const from = Math.max(0, whole.length - LONGEST);
  selection.selecting = { text: whole.slice(from), from };
  host.redraw();
}

/** The controls in the answer come and go, so the keyboard's focus stays on the answer itself. */
function keepFocus(event: Event): void {
  (event.target as Element).closest<HTMLElement>(".answer")?.focus({ preventScroll: true });
}

/** A text that does not fit is shown from its end, where a program prints its answer. */
function open(field: Element | undefined): void {
  if (!(field instanceof HTMLTextAreaElement)) return;
  // It is not in the page until the drawing has ended.
  queueMicrotask(() => {
    const isCut = () => field.scrollHeight > field.clientHeight;
    // Lines that wrap need more rows than the text has lines.
    while (isCut() && field.rows < MOST_ROWS) field.rows++;
    const caret = isCut() ? field.value.length : 0;
    field.setSelectionRange(caret, caret);
    field.focus({ preventScroll: true });
    field.scrollTop = field.scrollHeight;
    reveal(field.closest(".selecting"));
  });
}

/** The links that begin a selection, and that take one back. */
export function selectLinks(marking: Marking, selection: Selection): Content {
  const { t } = marking.words;
  const { submission } = selection.line;
  const { text, part } = submission;
  if (!text || !selection.details) return nothing;
  const takeWhole = (event: Event) => {
    keepFocus(event);
    marking.narrow(submission, undefined);
  };
  return html`<div class="select-links">
    ${button(t("check.select"), () => void begin(marking, selection, text), "link")}
    ${part && button(t("check.whole"), takeWhole, "link")}
  </div>`;
}

export function selectField(marking: Marking, selection: Selection, selecting: Selecting): Content {
  const { text, from, wasEmpty } = selecting;
  const { t, join } = marking.words;
  const cancel = (event: Event) => {
    keepFocus(event);
    selection.selecting = undefined;
    marking.host.redraw();
  };
  const check = (event: Event) => {
    const field = nearby(event, ".selecting textarea") as HTMLTextAreaElement;
    const { selectionStart, selectionEnd } = field;
    if (selectionStart === selectionEnd) {
      selecting.wasEmpty = true;
      marking.host.redraw();
      return field.focus();
    }
    keepFocus(event);
    marking.narrow(selection.line.submission, [from + selectionStart, from + selectionEnd]);
  };
  const press = (event: KeyboardEvent) => {
    if (event.key === "Enter") check(event);
    if (event.key === "Escape") cancel(event);
  };
  // A field that is `readonly` has no caret for the keys to move, so this one refuses each edit instead.
  const refuse = (event: Event) => event.preventDefault();
  const restore = (event: Event) => {
    (event.target as HTMLTextAreaElement).value = text;
  };
  return html`<div class="selecting">
    <label class="stacked">${join([t("check.select-how"), from > 0 ? t("check.select-end") : ""])}
      <textarea rows="2" inputmode="none" spellcheck="false" aria-readonly="true" .value=${text}
        @beforeinput=${refuse} @input=${restore} @keydown=${press} ${ref(open)}></textarea>
    </label>
    ${wasEmpty ? html`<p role="alert">${t("check.select-empty")}</p>` : nothing}
    <div class="row">${button(t("check.select-go"), check, "primary")} ${button(t("check.select-cancel"), cancel, "link")}</div>
  </div>`;
}
