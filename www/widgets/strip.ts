// Asks which steps go into a strip of small boards, and saves it.

import { html } from "lit/html.js";
import type { Refusal } from "../core/refusal";
import { MOST_BOARDS, type StripOrder } from "../core/strip";
import { Dialog } from "../ui/dialog";
import { fieldError, textField } from "../ui/fields";
import { button, type Content } from "../ui/parts";
import type { RunWith } from "./widget";

const USUAL_BOARDS = 6;

export class StripDialog {
  readonly #dialog: Dialog;
  #texts = { from: "", to: "" };
  #refusal: Refusal | undefined;

  constructor(
    private readonly redraw: () => void,
    private readonly save: (order: StripOrder) => void,
  ) {
    this.#dialog = new Dialog(redraw);
  }

  /** It offers the steps that have led to the board on screen. */
  open({ timeline }: RunWith): void {
    const to = Math.max(timeline?.steps ?? 0, USUAL_BOARDS - 1);
    this.#texts = { from: `${to - USUAL_BOARDS + 1}`, to: `${to}` };
    this.#refusal = undefined;
    this.#dialog.open();
  }

  #order({ plan, timeline, environment: { engines, words } }: RunWith, format: StripOrder["format"]): void {
    const last = Math.max(timeline?.length ?? 0, MOST_BOARDS);
    let field = "from";
    try {
      const from = engines.get().read_whole("step", this.#texts.from, 0, last);
      field = "to";
      const to = engines.get().read_whole("step", this.#texts.to, from, last);
      this.#dialog.close();
      this.save({ settings: plan.settings, from, to, format, language: words.language });
    } catch (error) {
      this.#refusal = { message: engines.explain(error), field };
      this.redraw();
    }
  }

  render(player: RunWith): Content {
    const { words } = player.environment;
    const field = (name: "from" | "to") => {
      const commit = (text: string) => {
        this.#texts[name] = text;
      };
      return html`<label>${words.t(`strip.${name}`)} ${textField({ name, value: this.#texts[name], commit, refusal: this.#refusal })}</label>`;
    };
    const content = () => html`<p class="muted">${words.t("strip.about", { max: MOST_BOARDS })}</p>
      <div class="fields">${field("from")} ${field("to")}</div>
      ${fieldError(["from", "to"], this.#refusal, words)}
      <div class="row">${button("SVG", () => this.#order(player, "svg"), "primary")} ${button("PNG", () => this.#order(player, "png"))}</div>`;
    return this.#dialog.render(words.t("strip.title"), content, words, "small");
  }
}
