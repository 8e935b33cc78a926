// A figure's slider, which stops only at the values that are written below it.

import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import type { Words } from "../../core/words";
import { type Content, styled } from "../../ui/parts";

export function dial(
  { setting, stops }: Dial,
  value: string,
  choose: (value: string, event: Event) => void,
  { t }: Words,
): Content {
  const slide = (event: Event) =>
    choose(stops[(event.target as HTMLInputElement).valueAsNumber] ?? value, event);
  const stop = (text: string) =>
    html`<span class=${text === value ? "chosen" : ""} @click=${(event: Event) => choose(text, event)}>${text}</span>`;
  const name = t(`learn.dial.${setting}`);
  const ends = [t(`learn.dial.${setting}.low`), t(`learn.dial.${setting}.high`)];
  return html`<div class="dial" data-setting=${setting} ${ref(styled({ "--stops": `${stops.length}` }))}>
    <p><small>${ends[0]}</small><b>${name}</b><small>${ends[1]}</small></p>
    <input type="range" max=${stops.length - 1} aria-label=${name} aria-valuetext=${value}
      .value=${live(`${stops.indexOf(value)}`)} @input=${slide} />
    <div class="stops" aria-hidden="true">${stops.map(stop)}</div>
  </div>`;
}
