// The lecture mode: the board, the step and one panel, large enough for a hall, and driven by keys.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { Lecture } from "../player/lecture";
import type { Player } from "../player/player";
import { checkbox } from "../ui/fields";
import { button, type Content } from "../ui/parts";
import { board } from "../widgets/board/board";
import { framed } from "../widgets/board/framed";
import { key } from "../widgets/board/key";
import { heat } from "../widgets/heat";
import { errors } from "../widgets/notices";
import { panel } from "../widgets/panel";
import { bareStep, comingStep } from "../widgets/step";
import { consent, play } from "../widgets/transport";
import type { Host } from "./view";

/** On a first slide, a chart has nothing to show yet. */
const FIRST_PANEL = "code";

/** A control that was reached by Tab keeps the keys that work it, and no others. */
function worksControl({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  const isOn = (selector: string) => (target as Element).matches(selector);
  if (key === " ") return defaultPrevented || isOn("button, select, [type=checkbox]");
  return key.startsWith("Arrow") && !isOn("body, .hall, button, [type=checkbox]");
}

export class Presentation {
  readonly #lecture: Lecture;
  /** Whether the reader has asked for it here. A link must not take the keys from somebody's page. */
  #isAsked = false;
  #listening: AbortController | undefined;

  constructor(
    private readonly host: Host,
    private readonly player: Player,
  ) {
    this.#lecture = new Lecture(player);
  }

  /** The hall has come or gone. A click beside it leaves the focus on the page's body, and the keys go on working from there. */
  readonly #shown = (hall?: Element): void => {
    this.#listening?.abort();
    this.#lecture.stop();
    if (!hall || !(this.#isAsked || (this.host.ownsPage && self === top))) return;
    this.#listening = new AbortController();
    const press = (event: KeyboardEvent) => event.target === document.body && this.#press(event);
    document.addEventListener("keydown", press, { signal: this.#listening.signal });
    queueMicrotask(() => (hall as HTMLElement).focus({ preventScroll: true }));
  };

  enter(): void {
    this.#isAsked = true;
    this.player.pause();
    this.host.present(true);
  }

  #press(event: KeyboardEvent): void {
    const { player } = this;
    const lecture = this.#lecture;
    const next = () => lecture.next();
    const back = () => lecture.back();
    const commands: Record<string, () => void> = {
      " ": () => (player.progress.isGoing ? player.pause() : player.play()),
      ArrowRight: next,
      ArrowDown: next,
      PageDown: next,
      ArrowLeft: back,
      ArrowUp: back,
      PageUp: back,
      u: () => lecture.skip(),
      U: () => lecture.skip(),
      Escape: () => this.host.present(false),
    };
    if (!commands[event.key] || worksControl(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    commands[event.key]?.();
  }

  render(): Content {
    const { host, player } = this;
    const lecture = this.#lecture;
    const { t } = player.environment.words;
    const { said } = lecture;
    const heated = player.timeline?.snapshot.temperature !== undefined;
    const conflicts = player.timeline?.snapshot.state.conflicts;
    const setBeats = (on: boolean) => {
      lecture.inBeats = on;
      host.redraw();
    };
    // After a click, the keys drive the run again.
    const clicked = ({ detail, target, currentTarget }: MouseEvent) =>
      detail > 0 && !(target instanceof HTMLSelectElement) && (currentTarget as HTMLElement).focus();
    return html`<div class="hall" tabindex="0" role="group" aria-label=${t("present")} ${ref(this.#shown)}
      @keydown=${(event: KeyboardEvent) => this.#press(event)} @click=${clicked}>
      <div class="stage">${player.timeline ? framed(player, board(player)) : consent(player)}</div>
      <div class="said">${errors(player)} ${said ? comingStep(player, said) : bareStep(player)}</div>
      <div class="panel">${heat(player)} ${key(player)} ${panel(player, FIRST_PANEL)}</div>
      <div class="transport" title=${t("present.keys")}>
        ${play(player)} ${button(t("back"), () => lecture.back())} ${button(t("step"), () => lecture.next())}
        ${button(t("present.skip"), () => lecture.skip())}
        ${heated ? checkbox(t("present.beats"), lecture.inBeats, setBeats) : nothing}
        <span class="actions">${conflicts === undefined ? nothing : html`<b class="pairs">${t("race.pairs", { count: conflicts })}</b>`} ${button(t("present.leave"), () => this.host.present(false))}</span>
      </div>
    </div>`;
  }
}
