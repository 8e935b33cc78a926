// Watch's Settings. They stand beside the board, which stays in sight and follows each change.

import { createRef, ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import type { Player } from "../player/player";
import { type Content, iconButton } from "../ui/parts";
import { settings } from "../widgets/settings";

export class Sheet {
  isOpen = false;
  readonly #button = createRef<HTMLElement>();
  readonly #element = createRef<HTMLElement>();

  constructor(
    private readonly player: Player,
    private readonly redraw: () => void,
  ) {}

  /** The focus goes into the sheet, and back to its button. Blocking squares ends with the sheet. */
  #setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    if (!isOpen) this.player.setBlocking(false);
    this.redraw();
    queueMicrotask(() => (isOpen ? this.#element : this.#button).value?.focus());
  }

  readonly #closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !this.isOpen) return;
    event.preventDefault();
    this.#setOpen(false);
  };

  button(): Content {
    const { t } = this.player.environment.words;
    return html`<button type="button" class="settings-button" aria-expanded=${this.isOpen} ${ref(this.#button)}
      @click=${() => this.#setOpen(!this.isOpen)} @keydown=${this.#closeOnEscape}>${t("settings")}</button>`;
  }

  /** Its cross comes last, so that one press of Tab leads to the first field. */
  render(): Content {
    const { t } = this.player.environment.words;
    return html`<div class="sheet" @keydown=${this.#closeOnEscape} role="group" aria-label=${t("settings")}>
      <p class="title" tabindex="-1" ${ref(this.#element)}>${t("settings")}</p>
      ${settings(this.player)} ${iconButton("cross", t("close"), () => this.#setOpen(false))}
    </div>`;
  }
}
