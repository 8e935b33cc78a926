// A run's attacking pairs by step, and below them its temperature, as marks.

import { extent, max, range } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import type { Sample } from "../core/types";
import { asRun, asTurn } from "../player/mode";
import { type Axis, bottomAxis, type Frame, grid, sideAxis } from "../ui/chart/axes";
import { type Drawing, disc, type Inks, type Mark, type Size, textWidth } from "../ui/chart/marks";
import { bandShape, names } from "./band";
import type { RunWith } from "./widget";

type Given = RunWith<"mode">;

/** The room for the numbers. It is fixed, so that the chart holds still while they grow. */
const LEFT = 40;
/** The temperature's share of the height, and the gap above it. */
const STRIP = 0.26;
const GAP = 20;
/** The reader's moves that the chart has room for from the start. */
const USUAL_TURN = 10;
/** Leaves room for the names above a run and its band. */
const HEADROOM = 1.12;
/** From so many pairs on, a run's cost spans powers of ten. */
const LOG_FROM = 1000;

export interface History {
  title: string;
  label: string;
  drawing: Drawing;
}

const previousOf = ({ mode }: Given): Sample[] => asRun(mode)?.previous ?? [];

/** From steps to places across the chart. The run that this one goes on from stands before step 0. */
export function stepScale(player: Given, width: number): ScaleLinear<number, number> {
  const turn = asTurn(player.mode);
  const length = turn ? Math.max(turn.length, USUAL_TURN) : (player.timeline?.length ?? 0);
  return scaleLinear([-(previousOf(player).at(-1)?.step ?? 0), Math.max(length, 1)], [LEFT, width - 8]);
}

/** An upright scale with its ticks. On the logarithmic one, 0 stands where 0.1 would. */
function upright(top: number, frame: Frame, isLog: boolean): Omit<Axis, "word"> {
  const count = Math.max((frame.bottom - frame.top) / 50, 2);
  const power = (value: number) => (value < 1 ? 0 : 1 + Math.log10(value));
  const scale = scaleLinear([0, 1.05 * (isLog ? power(top) : top)], [frame.bottom, frame.top]);
  if (!isLog) return { place: scale, ticks: scale.ticks(count).filter(Number.isInteger) };
  const powers = range(0, Math.log10(top), Math.ceil(Math.log10(top) / (count + 1)));
  return { place: (value) => scale(power(value)), ticks: [0, ...powers.map((power) => 10 ** power)] };
}

/** A dot at the end of a line, with the line's name. That stands to its right, or else clear of the line. */
function tip(
  text: string,
  points: [number, number][],
  ink: string,
  { right, top }: Frame,
  inks: Inks,
): Mark[] {
  const [x = 0, y = 0] = points.at(-1) ?? [];
  const width = textWidth(text);
  const [highest = y, lowest = y] = extent(
    points.filter(([x]) => x >= right - width),
    ([, y]) => y,
  );
  const clear = highest - 12 >= top - 4 ? highest - 12 : Math.min(lowest, y + 30) + 13;
  const place =
    x + 10 + width <= right
      ? { x: x + 10, y: Math.max(y - 2, top), anchor: "start" as const }
      : { x: right, y: clear, anchor: "end" as const };
  return [
    { kind: "shape", path: disc(x, y, 3.5), ink, x: 0, y: 0 },
    { kind: "text", text, ink, halo: inks.paper, ...place },
  ];
}

function frames({ width, height }: Size, hasStrip: boolean): [pairs: Frame, strip: Frame] {
  const whole = { left: LEFT, right: width - 8, top: 10, bottom: height - 22 };
  const top = whole.bottom - STRIP * (whole.bottom - whole.top);
  return [hasStrip ? { ...whole, bottom: top - GAP } : whole, { ...whole, top }];
}

export function history(player: Given): History {
  const { timeline, environment } = player;
  if (!timeline) return { title: "", label: "", drawing: () => [] };
  const { t, short, temperature: warmth } = environment.words;
  const turn = asTurn(player.mode);
  const previous = previousOf(player);
  const samples = turn?.history ?? timeline.run.history();
  const { state, temperature } = timeline.snapshot;
  const now: Sample = {
    step: turn?.count ?? state.steps,
    pairs: state.conflicts,
    evaluations: 0,
    temperature,
  };
  const past = [...samples.filter(({ step }) => step < now.step), now];
  const future = [now, ...samples.filter(({ step }) => step > now.step)];
  const band = player.mode.kind === "replay" ? player.mode.recording.band : [];
  const highest = Math.max(
    max([...previous, ...samples, now], ({ pairs }) => pairs) ?? 0,
    max(band, ({ high }) => high) ?? 0,
    1,
  );
  const hasBand = band.length > 0;
  const isLog = highest >= LOG_FROM;
  const hasStrip = !turn && temperature !== undefined;
  const word = (value: number) => short(value, 4);

  const drawing: Drawing = (size, inks) => {
    const [frame, strip] = frames(size, hasStrip);
    const [hot = "", cool = ""] = inks.series;
    const x = stepScale(player, size.width);
    const across = ({ step }: Sample) => x(step);

    const pairs = (): Mark[] => {
      const y = { ...upright(hasBand ? HEADROOM * highest : highest, frame, isLog), word };
      const path = line<Sample>(across, ({ pairs }) => y.place(pairs)).digits(1);
      const [first = 0] = x.domain();
      const before = path(previous.map((sample) => ({ ...sample, step: sample.step + first })));
      const name = t(isLog ? "chart.now-log" : "chart.now", { count: now.pairs });
      const earlier: Mark[] = previous.slice(0, 1).map(({ pairs }) => {
        const place = { x: frame.left + 14, y: Math.max(y.place(pairs), frame.top) };
        return { kind: "text", text: t("chart.previous"), ink: inks.text, anchor: "start", ...place };
      });
      const place = (sample: Sample): [number, number] => [across(sample), y.place(sample.pairs)];
      const right = band.map(({ at, low, high }) => ({ x: x(at), low: y.place(low), high: y.place(high) }));
      const dot: Mark = { kind: "shape", path: disc(...place(now), 3.5), ink: hot, x: 0, y: 0 };
      const labels = hasBand
        ? [...names(right, samples.map(place), t, frame, inks), dot]
        : tip(name, past.map(place), hot, frame, inks);
      return [
        grid(frame, inks, y),
        ...sideAxis(y, "left", frame, inks),
        { kind: "line", path: before ?? "", ink: inks.text, width: 1.6, dash: [4, 3] },
        ...earlier,
        ...bandShape(right, inks),
        {
          kind: "line",
          path: path(future) ?? "",
          ink: `${hot}${hasBand ? "b0" : "40"}`,
          width: 1.6,
        },
        { kind: "line", path: path(past) ?? "", ink: hot, width: 1.8 },
        ...labels,
      ];
    };

    const heat = (): Mark[] => {
      const hottest = max([...samples, now], (sample) => sample.temperature) || 1;
      const y = { place: scaleLinear([0, hottest], [strip.bottom, strip.top]), ticks: [0, hottest], word };
      const up = (sample: Sample) => y.place(sample.temperature ?? 0);
      const path = line<Sample>(across, up).digits(1);
      const fill = area<Sample>(across, strip.bottom, up).digits(1);
      const name = t("chart.temperature", { temperature: warmth(temperature ?? 0) });
      return [
        grid(strip, inks, y),
        ...sideAxis(y, "left", strip, inks),
        { kind: "shape", path: fill(past) ?? "", ink: cool, opacity: 0.14, x: 0, y: 0 },
        { kind: "line", path: path(future) ?? "", ink: `${cool}40`, width: 1.6 },
        { kind: "line", path: path(past) ?? "", ink: cool, width: 1.8 },
        ...tip(
          name,
          past.map((sample) => [across(sample), up(sample)]),
          cool,
          strip,
          inks,
        ),
      ];
    };

    const unit = t(turn ? "chart.moves" : "chart.steps");
    const isClear = (tick: number) => x(tick) + textWidth(word(tick)) / 2 + 8 < strip.right - textWidth(unit);
    const ticks = x
      .ticks(size.width / 110)
      .filter((tick) => tick >= 0 && Number.isInteger(tick) && isClear(tick));
    return [
      ...bottomAxis({ place: x, word, ticks }, strip, inks),
      { kind: "text", text: unit, ink: inks.text, x: strip.right, y: strip.bottom + 14, anchor: "end" },
      ...(hasStrip ? heat() : []),
      ...pairs(),
    ];
  };
  const label = t("chart.label", { first: samples[0]?.pairs ?? 0, now: now.pairs, steps: now.step });
  const ends = band.slice(-1).map(({ at, low, high }) => t("audit.band-label", { step: at, low, high }));
  return {
    title: t(hasStrip ? "chart.both" : "chart.pairs"),
    label: environment.words.join([label, ...ends]),
    drawing,
  };
}
