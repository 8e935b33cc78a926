// The temperature, live. The slider follows the schedule until the reader takes hold of it.

import { directive } from "lit/async-directive.js";
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Message } from "../core/types";
import type { Player } from "../player/player";
import { button, type Content } from "../ui/parts";
import { Widget } from "./widget";

const NOTCHES = 100;
const USUAL_TOP = 10;
/** While the run plays, a drag is recorded no more often than this. In milliseconds. */
const RECORD_EVERY = 250;

/** The scale is cubic, as all that matters happens between 0.1 and 2. */
const temperatureAt = (notch: number, top: number): number =>
  Number((top * (notch / NOTCHES) ** 3).toPrecision(2));
const notchOf = (temperature: number, top: number): number =>
  Math.round(NOTCHES * Math.cbrt(temperature / top));

/** Too small a chance is not shown as none. */
const percent = (share: number): string =>
  share > 0 && share < 0.005 ? "<1%" : share < 1 && share > 0.995 ? ">99%" : `${Math.round(100 * share)}%`;

class Heat extends Widget {
  /** The notch that the reader has last moved it to, so that rounding cannot move it again. */
  #chosen: { notch: number; temperature: number } | undefined;
  /** There is a timer for as long as the next change has to wait. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting = false;
  #refused: Message | undefined;

  /** The run that all of that is about. */
  #timeline: WeakRef<object> | undefined;

  #forget(timeline?: object): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#chosen = undefined;
    this.#refused = undefined;
    this.#waiting = false;
    this.#timeline = timeline && new WeakRef(timeline);
  }

  #record(player: Player): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = false;
    if (this.#chosen) this.#refused = player.hold(this.#chosen.temperature);
    this.redraw();
    if (!player.playback?.playing) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#waiting) this.#record(player);
    }, RECORD_EVERY);
  }

  protected view(player: Player): Content {
    const { timeline, plan, environment } = player;
    const { t, say, temperature: word } = environment.words;
    if (timeline?.snapshot.temperature === undefined || !("temperature" in plan.algorithm)) return nothing;
    const { uphillShare, ending } = timeline.snapshot;
    // A crowd goes on after the run on the board has ended.
    const held = timeline.run.held_at(timeline.front);
    if (timeline !== this.#timeline?.deref()) this.#forget(timeline);
    const top = Math.max(USUAL_TOP, plan.algorithm.temperature);
    const temperature =
      (this.#waiting ? this.#chosen?.temperature : held) ??
      ((player.display.coming && timeline.snapshot.state.temperature) || timeline.snapshot.temperature);
    const notch = temperature === this.#chosen?.temperature ? this.#chosen.notch : notchOf(temperature, top);
    const slide = (event: Event) => {
      const notch = (event.target as HTMLInputElement).valueAsNumber;
      const temperature = temperatureAt(notch, top);
      // Heat can free a run that is stuck. After any other ending, the run starts again with the new temperature.
      if (timeline.ended && ending?.kind !== "stuck") player.seek(0);
      // Lower ones would all show as zero.
      this.#chosen = { notch, temperature: temperature < 0.005 ? 0 : temperature };
      this.#waiting = true;
      if (this.#timer === undefined) this.#record(player);
      else this.redraw();
    };
    const [one = "", two = "", three = ""] = [1, 2, 3].map((delta) =>
      percent(timeline.engine.chance(delta, temperature)),
    );
    const taken = uphillShare.tried ? t("heat.taken", { ...uphillShare }) : t("heat.none-tried");
    const clear = button(t("heat.clear"), () => player.settings.change("heat", undefined), "link");
    return html`<div class="heat">
      <label>
        <span>${t(held === undefined ? "heat" : "heat.held")} <b>${word(temperature)}</b></span>
        <input type="range" max=${NOTCHES} aria-label=${t("heat")} aria-valuetext=${word(temperature)} ?disabled=${player.turn.active}
          .value=${live(`${notch}`)} @input=${slide} />
      </label>
      ${
        this.#refused && held !== undefined
          ? html`<p class="muted hot" role="alert">${say(this.#refused)}</p>`
          : html`<p class="muted"><span>${t("heat.chances", { one, two, three })}</span> <span>${taken} ${held === undefined ? nothing : clear}</span></p>`
      }
    </div>`;
  }

  protected override disconnected(): void {
    this.#forget();
  }
}

export const heat = directive(Heat);
