// The solution to take away.

import { directive } from "lit/async-directive.js";
import { html, nothing } from "lit/html.js";
import type { Answer, Colour, Layout, Run } from "../core/types";
import type { Player } from "../player/player";
import { Exporter, readOnlyText } from "../ui/exporter";
import { type Content, menu } from "../ui/parts";
import { Widget } from "./widget";

const LARGEST_SHOWN = 2000;
const LARGEST_SAVED = 10_000_000;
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

/** Each piece of the text, with the share that is then done. It frees the answer. */
function* pieces(answer: Answer | undefined, layout: Layout, labels: Labels): Generator<[string, number]> {
  const count = answer?.pieces(layout) ?? 0;
  try {
    for (let index = 0; index < count; index++)
      yield [answer?.piece(layout, ...labels, index) ?? "", index / count];
  } finally {
    answer?.free();
  }
}

class Solution extends Widget {
  readonly #exporter = new Exporter(this.redraw);
  #plan: Player["plan"] | undefined;
  /** The share of a file that is made, while it is. */
  #progress: number | undefined;

  /** A few pieces at a time, so that the page stays alive. It goes on whatever becomes of the run. */
  async #make(run: Run, layout: Layout, labels: Labels): Promise<Blob> {
    const parts: Blob[] = [];
    try {
      for (const [piece, share] of pieces(run.answer(), layout, labels)) {
        if (parts.push(new Blob([piece])) % 8 > 0) continue;
        this.#progress = share;
        this.redraw();
        await new Promise((resume) => setTimeout(resume));
      }
    } finally {
      this.#progress = undefined;
    }
    return new Blob(parts);
  }

  protected view({ timeline, plan, environment: { words } }: Player): Content {
    const { t } = words;
    if (plan !== this.#plan) this.#exporter.forget();
    this.#plan = plan;
    if (timeline?.snapshot.ending?.kind !== "solved") return nothing;
    const { run } = timeline;
    const labels = [t("solution.black"), t("solution.white")] satisfies Labels;
    const whole = plan.n <= LARGEST_SHOWN;
    const text = whole
      ? Array.from(pieces(run.answer(), "lines", labels), ([piece]) => piece).join("")
      : beginning(run, labels);
    const save = (layout: Layout, ending: string) => () =>
      this.#exporter.saveWhenMade(`queens-${plan.n}${ending}`, this.#make(run, layout, labels));
    const download = menu(
      t("download"),
      FILES.map(([layout, ending]) => [t(`layout.${layout}`), save(layout, ending)]),
    );
    const why =
      plan.n > LARGEST_SAVED ? t("download.too-large") : t("copy.too-large", { max: LARGEST_SHOWN });
    return html`${readOnlyText(t("solution"), text.trim(), whole && plan.n > 20 ? 4 : 2)}
      <div class="row">
        ${plan.n <= LARGEST_SAVED ? download : nothing}
        ${whole ? this.#exporter.copyButton(text, words) : html`<p class="muted">${why}</p>`}
      </div>
      ${this.#exporter.render(words)}
      ${this.#progress === undefined ? nothing : html`<progress aria-label=${t("save.making")} .value=${this.#progress}></progress>`}`;
  }
}

export const solution = directive(Solution);
