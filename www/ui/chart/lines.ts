// A plot of several lines, each with its name where it ends.

import { extent, greatest, max, min, sort } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { area, line } from "d3-shape";
import { clamp } from "../../core/clamp";
import {
  type Axis,
  bottomAxis,
  type Frame,
  fullBottomAxis,
  grid,
  logDomain,
  roomFor,
  sideAxis,
} from "./axes";
import { labels, marginFor, type Place } from "./labels";
import { type Drawing, type Inks, type Mark, segment, shape } from "./marks";
import { type Style, style } from "./styles";

export interface Point {
  x: number;
  /** The line breaks where there is none. */
  y: number | undefined;
  spread?: [low: number, high: number] | undefined;
  /** With any, it is drawn hollow. With `all`, a cross stands above the plot, where it cannot pass for a value. */
  failures?: "some" | "all" | undefined;
}

export interface Series {
  name: string;
  points: Point[];
}

export interface Scale {
  label: string;
  word: (value: number) => string;
}

export interface LinePlot {
  series: Series[];
  /**
   * - `curve`: many points on a log axis, whose spread is a band.
   * - `sizes`: a few points on a log axis, each with its number and a bar.
   * - `places`: the same, at 0, 1, 2 and so on.
   */
  x: Scale & { kind: "curve" | "sizes" | "places" };
  y: Scale & { kind: "log" | "linear" | "percent" };
  /** What the crosses above the plot stand for. */
  crosses?: string;
}

/** The room above the frame for the name of the upright axis, below it for the lower axis, and for the crosses. */
const HEAD = 30;
const FOOT = 44;
const CROSSES = 24;
/** A curve has a marker at about so many of its points. */
const MARKERS_A_CURVE = 4;
/** A spread does not stretch a log axis further below the lowest point than by this factor. */
const DEEPEST = 10;

const isCross = ({ failures }: Point): boolean => failures === "all";

function upright({ series, y: { kind } }: LinePlot): { domain: number[]; ticks: number[] } {
  const points = series.flatMap(({ points }) => points);
  const ys = points.flatMap(({ y }) => y ?? []);
  const ends = points.flatMap(({ spread = [] }) => spread);
  if (kind === "percent") return { domain: [0, 100], ticks: [0, 25, 50, 75, 100] };
  if (kind === "log")
    return logDomain([...ys, ...ends.filter((end) => end >= (min(ys) ?? 0) / DEEPEST)], 1.4);
  const scale = scaleLinear([0, 1.04 * (max([...ys, ...ends]) || 1)], []);
  return { domain: scale.domain(), ticks: scale.ticks(5) };
}

/** Whether a spread reaches below the foot of the plot. */
export function isCut(plot: LinePlot): boolean {
  const [floor = 0] = upright(plot).domain;
  return plot.series.some(({ points }) => points.some(({ spread }) => spread && spread[0] < floor));
}

function band(points: Point[], x: Axis, y: Axis, { ink }: Style): Mark {
  const end = (side: 0 | 1) => (point: Point) => y.place(point.spread?.[side] ?? 0);
  const outline = area<Point>((point) => x.place(point.x), end(0), end(1)).defined(({ spread }) => !!spread);
  return shape(outline.digits(1)(points) ?? "", ink, 0.14);
}

/** An end that lies below the floor is an arrow, as a cap there would look like a value. */
function bar({ spread }: Point, x: number, y: Axis, floor: number, { ink }: Style): Mark[] {
  if (!spread) return [];
  const isArrow = spread[0] < floor;
  // An arrow stays clear of the markers that lie on the floor.
  const low = isArrow ? y.place(floor) - 6 : y.place(spread[0]);
  const high = y.place(spread[1]);
  const cap = (at: number) => segment(x - 3, at, x + 3, at);
  const foot = isArrow ? `M${x - 4},${low - 6}l4,6l4,-6` : cap(low);
  return [{ kind: "line", path: segment(x, low, x, high) + cap(high) + foot, ink, width: 1 }];
}

function marker([x, y]: Place, isHollow: boolean, { ink, marker: path }: Style, inks: Inks): Mark {
  const hollow: Mark[] = [shape(path, inks.paper), { kind: "line", path, ink, width: 1.5 }];
  return isHollow ? { kind: "group", marks: hollow, x, y } : { kind: "shape", path, ink, x, y };
}

/** Those of one x stand side by side. Their name follows the last, and has their colour if they share one. */
function crosses({ series, crosses: text = "" }: LinePlot, x: Axis, frame: Frame, inks: Inks): Mark[] {
  const all = series.flatMap(({ points }, index) =>
    points.filter(isCross).map(({ x }) => ({ at: x, ink: style(index, inks).ink })),
  );
  const y = frame.top - CROSSES + 4;
  const placed = all.map((cross) => {
    const beside = all.filter(({ at }) => at === cross.at);
    const middle = x.place(cross.at) + 10 * (beside.indexOf(cross) - (beside.length - 1) / 2);
    return { ink: cross.ink, middle };
  });
  const last = greatest(placed, ({ middle }) => middle);
  if (!last) return [];
  const marks = placed.map(({ ink, middle }): Mark => {
    const path =
      segment(middle - 3.5, y - 3.5, middle + 3.5, y + 3.5) +
      segment(middle - 3.5, y + 3.5, middle + 3.5, y - 3.5);
    return { kind: "line", path, ink, width: 1.8 };
  });
  const ink = all.every(({ ink }) => ink === last.ink) ? last.ink : inks.text;
  return [...marks, { kind: "text", text, ink, x: last.middle + 9, y, anchor: "start" }];
}

export function drawLines(plot: LinePlot): Drawing {
  const { series } = plot;
  const xs = sort(new Set(series.flatMap(({ points }) => points.map(({ x }) => x))));
  const [first = 1, last = 10] = extent(xs);
  const isCurve = plot.x.kind === "curve";
  const hasCrosses = series.some(({ points }) => points.some(isCross));
  const up = upright(plot);
  const [floor = 0] = up.domain;
  const top = HEAD + (hasCrosses ? CROSSES : 0);
  const names = [...series.map(({ name }) => name), hasCrosses ? (plot.crosses ?? "") : ""];

  const drawing: Drawing = ({ width, height }, inks) => {
    const left = roomFor(up.ticks, plot.y.word);
    const frame: Frame = { left, right: width - marginFor(names, width).width, top, bottom: height - FOOT };
    const ends = [frame.left + (isCurve ? 0 : 14), frame.right - 4];
    const place = (plot.x.kind === "places" ? scaleLinear : scaleLog)([first, last], ends);
    const x: Axis = { ...plot.x, place, ticks: isCurve ? logDomain(xs, 1).ticks : xs };
    const rising = (plot.y.kind === "log" ? scaleLog : scaleLinear)(up.domain, [frame.bottom, frame.top]);
    const y: Axis = { ...plot.y, ...up, place: rising.clamp(true) };
    const placeOf = (point: Point): Place => [x.place(point.x), y.place(point.y ?? 0)];
    const isDrawn = (point: Point) => point.y !== undefined;
    const path = line<Point>(
      (point) => placeOf(point)[0],
      (point) => placeOf(point)[1],
    ).defined(isDrawn);

    const traces = series.map(({ name, points }, index) => {
      const drawn = points.filter(isDrawn);
      const every = isCurve ? Math.ceil(drawn.length / MARKERS_A_CURVE) : 1;
      const turn = Math.floor((every * (index + 0.5)) / series.length);
      const marked = drawn.filter((_, at) => at % every === turn || at === drawn.length - 1);
      return { name, points, marked, places: drawn.map(placeOf), look: style(index, inks) };
    });
    const spreads = traces.flatMap(({ points, look }) =>
      isCurve
        ? band(points, x, y, look)
        : points.flatMap((point) => bar(point, x.place(point.x), y, floor, look)),
    );
    const lines = traces.map(({ points, look: { ink, dash } }): Mark => {
      return { kind: "line", path: path.digits(1)(points) ?? "", ink, width: 2, dash };
    });
    const markers = traces.flatMap(({ marked, look }) =>
      marked.map((point) => marker(placeOf(point), point.failures !== undefined, look, inks)),
    );
    const title = { kind: "text", ink: inks.text } as const;
    return [
      grid(frame, inks, y),
      ...(isCurve ? bottomAxis(x, frame, inks) : fullBottomAxis(x, frame, width, inks)),
      ...sideAxis(y, frame, inks),
      { ...title, text: plot.x.label, x: (frame.left + frame.right) / 2, y: height - 10, anchor: "middle" },
      { ...title, text: plot.y.label, x: 0, y: 8, anchor: "start" },
      ...spreads,
      ...lines,
      ...markers,
      ...crosses(plot, x, frame, inks),
      ...labels(traces, frame, width, inks),
    ];
  };
  const height = (width: number) => {
    const usual = clamp(0.36 * width, 310, 380);
    return Math.max(usual, top + marginFor(names, width).height + FOOT);
  };
  return Object.assign(drawing, { height });
}
