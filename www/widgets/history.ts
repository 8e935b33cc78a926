// A run's attacking pairs by step, and below them its temperature, as marks.

import { max, range } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import type { BandPoint, Sample } from "../core/types";
import type { Words } from "../core/words";
import { asRun, asTurn } from "../player/mode";
import type { Timeline } from "../player/timeline";
import { type Axis, bottomAxis, type Frame, grid, sideAxis } from "../ui/chart/axes";
import { besideEnds, type Place } from "../ui/chart/labels";
import { type Drawing, disc, type Inks, type Mark, type Size, shape, textWidth } from "../ui/chart/marks";
import { bandShape } from "./band";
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
/** The last two digits of a colour, for the steps that are still to come. */
const FAINT = "40";
const PALE = "b0";

interface History {
  title: string;
  label: string;
  drawing: Drawing;
}

type Named = [name: string, ink: string, places: Place[]];

type Steps = ScaleLinear<number, number>;

/** All that the chart shows. */
interface Course {
  /** Of the run that this one goes on from. */
  previous: Sample[];
  samples: Sample[];
  now: Sample;
  /** The samples up to now, and from now on. */
  past: Sample[];
  future: Sample[];
  /** Where right runs are, beside a printed run. */
  band: BandPoint[];
}

const previousOf = ({ mode }: Given): Sample[] => asRun(mode)?.previous ?? [];

/** From steps to places across the chart. The run that this one goes on from stands before step 0. */
export function stepScale(player: Given, width: number): Steps {
  const turn = asTurn(player.mode);
  const length = turn ? Math.max(turn.length, USUAL_TURN) : (player.timeline?.length ?? 0);
  return scaleLinear([-(previousOf(player).at(-1)?.step ?? 0), Math.max(length, 1)], [LEFT, width - 8]);
}

function courseOf(player: Given, timeline: Timeline): Course {
  const { mode } = player;
  const turn = asTurn(mode);
  const { state, temperature } = timeline.snapshot;
  const samples = turn?.history ?? timeline.run.history();
  const now = { step: turn?.count ?? state.steps, pairs: state.conflicts, evaluations: 0, temperature };
  return {
    previous: previousOf(player),
    samples,
    now,
    past: [...samples.filter(({ step }) => step < now.step), now],
    future: [now, ...samples.filter(({ step }) => step > now.step)],
    band: mode.kind === "replay" ? mode.recording.band : [],
  };
}

const tickWord =
  ({ short }: Words) =>
  (value: number) =>
    short(value, 4);

/** An upright scale with its ticks. On the logarithmic one, 0 stands where 0.1 would. */
function upright(top: number, frame: Frame, isLog: boolean): Omit<Axis, "word"> {
  const count = Math.max((frame.bottom - frame.top) / 50, 2);
  const power = (value: number) => (value < 1 ? 0 : 1 + Math.log10(value));
  const scale = scaleLinear([0, 1.05 * (isLog ? power(top) : top)], [frame.bottom, frame.top]);
  if (!isLog) return { place: scale, ticks: scale.ticks(count).filter(Number.isInteger) };
  const powers = range(0, Math.log10(top), Math.ceil(Math.log10(top) / (count + 1)));
  return { place: (value) => scale(power(value)), ticks: [0, ...powers.map((power) => 10 ** power)] };
}

const through = (points: Place[]): string => line().digits(1)(points) ?? "";

const dot = (x: number, y: number, ink: string): Mark => shape(disc(x, y, 3.5), ink);

/** The names of lines, where those end. They may reach into the gap above the frame. */
function names(lines: Named[], frame: Frame, inks: Inks): Mark[] {
  const traces = lines.map(([name, ink, places]) => ({ name, look: { ink }, places }));
  return besideEnds(traces, traces, { ...frame, top: frame.top - GAP / 2 }, frame.right - frame.left, inks);
}

function frames({ width, height }: Size, hasStrip: boolean): [pairs: Frame, strip: Frame] {
  const whole = { left: LEFT, right: width - 8, top: 10, bottom: height - 22 };
  const top = whole.bottom - STRIP * (whole.bottom - whole.top);
  return [hasStrip ? { ...whole, bottom: top - GAP } : whole, { ...whole, top }];
}

function drawPairs(course: Course, x: Steps, frame: Frame, words: Words, inks: Inks): Mark[] {
  const { previous, samples, now, past, future, band } = course;
  const { t } = words;
  const [hot = "", cool = ""] = inks.series;
  const hasBand = band.length > 0;
  const mostPairs = max([...previous, ...samples, now], ({ pairs }) => pairs) ?? 0;
  const highest = Math.max(mostPairs, max(band, ({ high }) => high) ?? 0, 1);
  const isLog = highest >= LOG_FROM;
  const y = { ...upright(hasBand ? HEADROOM * highest : highest, frame, isLog), word: tickWord(words) };
  const place = ({ step, pairs }: Sample): Place => [x(step), y.place(pairs)];

  const [first = 0] = x.domain();
  const before = previous.map((sample) => place({ ...sample, step: sample.step + first }));
  const nameBefore = before.slice(0, 1).map(([, start]): Mark => {
    const at = { x: frame.left + 14, y: Math.max(start, frame.top) };
    return { kind: "text", text: t("chart.previous"), ink: inks.text, anchor: "start", ...at };
  });
  const slices = band.map(({ at, low, high }) => ({ x: x(at), low: y.place(low), high: y.place(high) }));
  const name = t(isLog ? "chart.now-log" : "chart.now", { count: now.pairs });
  const edge = slices.map(({ x, high }): Place => [x, high]);
  const lines: Named[] = hasBand
    ? [
        [t("audit.your-run"), hot, samples.map(place)],
        [t("audit.band"), cool, edge],
      ]
    : [[name, hot, past.map(place)]];
  return [
    grid(frame, inks, y),
    ...sideAxis(y, frame, inks),
    { kind: "line", path: through(before), ink: inks.text, width: 1.6, dash: [4, 3] },
    ...nameBefore,
    ...bandShape(slices, inks),
    { kind: "line", path: through(future.map(place)), ink: hot + (hasBand ? PALE : FAINT), width: 1.6 },
    { kind: "line", path: through(past.map(place)), ink: hot, width: 1.8 },
    ...names(lines, frame, inks),
    dot(...place(now), hot),
  ];
}

function drawTemperature(course: Course, x: Steps, frame: Frame, words: Words, inks: Inks): Mark[] {
  const { samples, now, past, future } = course;
  const [, cool = ""] = inks.series;
  const hottest = max([...samples, now], ({ temperature }) => temperature) || 1;
  const rising = scaleLinear([0, hottest], [frame.bottom, frame.top]);
  const y = { place: rising, ticks: [0, hottest], word: tickWord(words) };
  const place = ({ step, temperature = 0 }: Sample): Place => [x(step), rising(temperature)];
  const fill = area().y0(frame.bottom).digits(1);
  const name = words.t("chart.temperature", { temperature: words.temperature(now.temperature ?? 0) });
  return [
    grid(frame, inks, y),
    ...sideAxis(y, frame, inks),
    shape(fill(past.map(place)) ?? "", cool, 0.14),
    { kind: "line", path: through(future.map(place)), ink: cool + FAINT, width: 1.6 },
    { kind: "line", path: through(past.map(place)), ink: cool, width: 1.8 },
    ...names([[name, cool, past.map(place)]], frame, inks),
    dot(...place(now), cool),
  ];
}

/** The unit stands at the axis's end, in the place of any number there. */
function stepAxis(unit: string, x: Steps, frame: Frame, width: number, words: Words, inks: Inks): Mark[] {
  const word = tickWord(words);
  const isClear = (tick: number) => x(tick) + textWidth(word(tick)) / 2 + 8 < frame.right - textWidth(unit);
  const ticks = x.ticks(width / 110).filter((tick) => tick >= 0 && Number.isInteger(tick) && isClear(tick));
  return [
    ...bottomAxis({ place: x, word, ticks }, frame, inks),
    { kind: "text", text: unit, ink: inks.text, x: frame.right, y: frame.bottom + 14, anchor: "end" },
  ];
}

function describe({ samples, now, band }: Course, { t, join }: Words): string {
  const run = t("chart.label", { first: samples[0]?.pairs ?? 0, now: now.pairs, steps: now.step });
  const end = band.at(-1);
  return join([run, end ? t("audit.band-label", { step: end.at, low: end.low, high: end.high }) : ""]);
}

export function history(player: Given): History {
  const { timeline, mode, environment } = player;
  if (!timeline) return { title: "", label: "", drawing: () => [] };
  const { words } = environment;
  const course = courseOf(player, timeline);
  const isTurn = mode.kind === "turn";
  const hasStrip = !isTurn && course.now.temperature !== undefined;
  const unit = words.t(isTurn ? "chart.moves" : "chart.steps");
  const drawing: Drawing = (size, inks) => {
    const [frame, strip] = frames(size, hasStrip);
    const x = stepScale(player, size.width);
    return [
      ...stepAxis(unit, x, strip, size.width, words, inks),
      ...(hasStrip ? drawTemperature(course, x, strip, words, inks) : []),
      ...drawPairs(course, x, frame, words, inks),
    ];
  };
  return { title: words.t(hasStrip ? "chart.both" : "chart.pairs"), label: describe(course, words), drawing };
}
