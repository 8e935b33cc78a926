// The solution to take away.

import { directive } from "lit/async-directive.js";
import { html, nothing } from "lit/html.js";
import type { Colour, Layout, Run } from "../core/types";
import { Dialog } from "../ui/dialog";
import { Exporter, readOnlyText } from "../ui/exporter";
import { button, type Content } from "../ui/parts";
import { type RunWith, Widget } from "./widget";

const LARGEST_SHOWN = 2000;
const LARGEST_SAVED = 10_000_000;
const PIECES_AT_ONCE = 8;
const FILES: [Layout, ending: string][] = [
  ["lines", ".txt"],
  ["lab", "-lab.txt"],
  ["csv", ".csv"],
];

type Labels = [black: string, white: string];

/** The first few columns of each colour. */
function beginning(run: Run, [black, white]: Labels): string {
  const line = (colour: Colour, label: string) => {
    const columns = run.columns(colour, 3)?.map((column) => column + 1);
    return columns ? `${label} ${columns.join(" ")} …\n` : "";
  };
  return line("black", black) + line("white", white);
}

/** Each piece of the text, with the share that is then done. */
function* pieces(run: Run, layout: Layout, labels: Labels): Generator<[string, number]> {
  const answer = run.answer();
  if (!answer) return;
  const count = answer.pieces(layout);
  try {
    for (let index = 0; index < count; index++)
      yield [answer.piece(layout, ...labels, index) ?? "", index / count];
  } finally {
    answer.free();
  }
}

class Solution extends Widget<RunWith> {
  readonly #exporter = new Exporter(this.redraw);
  readonly #dialog = new Dialog(this.redraw);
  /** The share of a file that is made, while it is. */
  #progress: number | undefined;

  /** A few pieces at a time, so that the page stays alive. It goes on whatever becomes of the run. */
  async #make(run: Run, layout: Layout, labels: Labels, signal: AbortSignal): Promise<Blob> {
    const parts: Blob[] = [];
    try {
      for (const [piece, share] of pieces(run, layout, labels)) {
        signal.throwIfAborted();
        parts.push(new Blob([piece]));
        if (parts.length % PIECES_AT_ONCE > 0) continue;
        this.#progress = share;
        this.redraw();
        await new Promise((resume) => setTimeout(resume));
      }
    } finally {
      this.#progress = undefined;
      this.redraw();
    }
    return new Blob(parts);
  }

  #content({ plan, environment: { words } }: RunWith, run: Run): Content {
    const { t } = words;
    const labels = [t("solution.black"), t("solution.white")] satisfies Labels;
    const whole = plan.n <= LARGEST_SHOWN;
    const text = whole
      ? Array.from(pieces(run, "lines", labels), ([piece]) => piece).join("")
      : beginning(run, labels);
    const download = ([layout, ending]: (typeof FILES)[number]) =>
      button(t(`layout.${layout}`), () =>
        this.#exporter.saveWhenMade(`queens-${plan.n}${ending}`, (signal) =>
          this.#make(run, layout, labels, signal),
        ),
      );
    const files = plan.n <= LARGEST_SAVED ? FILES.map(download) : html`<p>${t("download.too-large")}</p>`;
    return html`<p class="muted">${t("solution")}</p>
      ${readOnlyText(t("solution"), text.trim(), whole && plan.n > 20 ? 6 : 3)}
      <div class="row">
        ${whole ? this.#exporter.copyButton(text, words) : html`<p class="muted">${t("copy.too-large", { max: LARGEST_SHOWN })}</p>`}
      </div>
      <p class="caption">${t("download")}</p>
      <div class="row">${files}</div>
      ${this.#exporter.render(words)}
      ${this.#progress === undefined ? nothing : html`<progress aria-label=${t("save.making")} .value=${this.#progress}></progress>`}`;
  }

  protected view(player: RunWith): Content {
    const { timeline, environment } = player;
    const { t } = environment.words;
    if (timeline?.snapshot.ending?.kind !== "solved") return nothing;
    const open = () => {
      this.#exporter.forget();
      this.#dialog.open();
    };
    return [
      button(t("solution.show"), open),
      this.#dialog.render(t("solution.title"), () => this.#content(player, timeline.run), environment.words),
    ];
  }
}

export const solution = directive(Solution);
