// The chart of attacking pairs and temperature. A click or a drag along it goes to that step.

import { max, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { directive } from "lit/async-directive.js";
import { html, nothing } from "lit/html.js";
import type { Sample } from "../core/types";
import type { Player } from "../player/player";
import { type Axis, bottomAxis, type Frame, grid, sideAxis } from "../ui/chart/axes";
import { pointerInChart, chart as svgChart } from "../ui/chart/chart";
import { type Drawing, type Mark, segment } from "../ui/chart/marks";
import type { Content } from "../ui/parts";
import { hasMovedSideways } from "../ui/pointer";
import { Widget } from "./widget";

/** The room for the numbers on each side. It is fixed, so that the chart holds still while they grow. */
const LEFT = 44;
const RIGHT = 42;
const RIGHT_WITHOUT_HEAT = 16;

/** The reader's moves that the chart has room for from the start. */
const USUAL_TURN = 10;

const isHeated = ({ timeline, turn }: Player): boolean =>
  !turn.active && timeline?.snapshot.temperature !== undefined;

const frameOf = (width: number, height: number, heated: boolean): Frame => ({
  left: LEFT,
  right: width - (heated ? RIGHT : RIGHT_WITHOUT_HEAT),
  top: 8,
  bottom: height - 26,
});

/** The run that this one goes on from stands before step 0. */
const firstStep = ({ previous }: Player): number => -(previous.at(-1)?.step ?? 0);

/** From so many pairs on, a run's cost spans powers of ten. */
const LOG_FROM = 1000;

/** An upright scale with its ticks. On the logarithmic one, 0 stands where 0.1 would. */
function upright(top: number, frame: Frame, isLog: boolean): [Axis["place"], number[]] {
  const count = Math.max((frame.bottom - frame.top) / 42, 2);
  const power = (value: number) => (value < 1 ? 0 : 1 + Math.log10(value));
  const scale = scaleLinear([0, 1.05 * (isLog ? power(top) : top)], [frame.bottom, frame.top]);
  if (!isLog) return [scale, scale.ticks(count)];
  const powers = range(0, Math.log10(top), Math.ceil(Math.log10(top) / (count + 1)));
  return [(value) => scale(power(value)), [0, ...powers.map((power) => 10 ** power)]];
}

export interface History {
  title: string;
  label: string;
  drawing: Drawing;
}

/** Algorithms that place safe queens one by one have none: their attacking pairs would be a flat line. */
export const hasHistory = ({ timeline, plan }: Player): boolean =>
  timeline !== undefined && (plan.walk !== undefined || timeline.snapshot.population > 0);

export function history(player: Player): History {
  const { previous, timeline, turn } = player;
  if (!timeline) return { title: "", label: "", drawing: () => [] };
  const { steps, length, reached } = turn.active
    ? { steps: turn.count, length: Math.max(turn.count, USUAL_TURN), reached: turn.count }
    : timeline;
  const { t, short } = player.environment.words;
  const samples = turn.active ? turn.history : timeline.run.history();
  const heated = isHeated(player);
  const word = (value: number) => short(value, 4);

  const drawing: Drawing = ({ width, height }, inks) => {
    const frame = frameOf(width, height, heated);
    const place = scaleLinear([firstStep(player), Math.max(length, 1)], [frame.left, frame.right]);
    const x: Axis = {
      place,
      word,
      ticks: place.ticks(width / 90).filter((tick) => tick >= 0 && Number.isInteger(tick)),
    };
    const curve = (
      value: (sample: Sample) => number,
      least: number,
      mayBeLog: boolean,
      ink = "",
      dash?: number[],
    ): [Axis, Mark] => {
      const top = Math.max(max([...previous, ...samples], value) ?? 0, least);
      const [y, ticks] = upright(top, frame, mayBeLog && top >= LOG_FROM);
      const path = line<Sample>(
        ({ step }) => place(step),
        (sample) => y(value(sample)),
      ).digits(1);
      const axis = { place: y, word, ink, ticks };
      return [axis, { kind: "line", path: path(samples) ?? "", ink, width: 1.6, dash }];
    };
    const [pairs, pairsLine] = curve(({ pairs }) => pairs, 1, true, inks.series[0]);
    const [heat, heatLine] = curve(({ temperature = 0 }) => temperature, 0.01, false, inks.series[1], [5, 4]);
    pairs.ticks = pairs.ticks.filter(Number.isInteger);
    const before = line<Sample>(
      ({ step }) => place(step + firstStep(player)),
      (sample) => pairs.place(sample.pairs),
    );
    const now = segment(place(steps), frame.top, place(steps), frame.bottom);
    return [
      grid(frame, inks, pairs),
      ...bottomAxis(x, frame, inks),
      ...sideAxis(pairs, "left", frame, inks),
      ...(heated ? [...sideAxis(heat, "right", frame, inks), heatLine] : []),
      { kind: "line", path: before(previous) ?? "", ink: inks.text, width: 1.6 },
      pairsLine,
      // The current step is marked when the run is known to go on past it.
      { kind: "line", path: steps < reached ? now : "", ink: inks.text, width: 1.5 },
    ];
  };
  const label = t("chart.label", {
    first: samples[0]?.pairs ?? 0,
    now: timeline.snapshot.state.conflicts,
    steps,
  });
  const isLog = [...previous, ...samples].some(({ pairs }) => pairs >= LOG_FROM);
  return { title: t(`${heated ? "chart.both" : "chart.pairs"}${isLog ? "-log" : ""}`), label, drawing };
}

class Chart extends Widget {
  #press: PointerEvent | undefined;
  #dragging = false;

  #scrub(player: Player, event: MouseEvent): void {
    if (player.turn.active) return;
    const { x, width, height } = pointerInChart(event);
    const frame = frameOf(width, height, isHeated(player));
    const stepAt = scaleLinear(
      [frame.left, frame.right],
      [firstStep(player), player.timeline?.length ?? 0],
    ).clamp(true);
    player.scrub(Math.max(Math.round(stepAt(x)), 0));
  }

  protected view(player: Player): Content {
    if (!hasHistory(player)) return nothing;
    const shown = history(player);
    const down = (event: PointerEvent) => {
      this.#press = event;
      this.#dragging = false;
    };
    const move = (event: PointerEvent) => {
      if (event.buttons !== 1) this.#press = undefined;
      if (!this.#press) return;
      this.#dragging ||= hasMovedSideways(this.#press, event);
      if (this.#dragging) this.#scrub(player, event);
    };
    return html`<p class="muted">${shown.title} ${player.previous.length ? player.environment.words.t("chart.previous") : ""}</p>
      <div class="scrubber" @pointerdown=${down} @pointermove=${move} @click=${(event: MouseEvent) => this.#scrub(player, event)}>
        ${svgChart(shown.label, shown.drawing, player.environment.dark)}
      </div>`;
  }
}

export const chart = directive(Chart);
