// A plot of several lines, with a bar or a band for their spread.

import { max } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { area, line } from "d3-shape";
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
import { legend, type Style, style } from "./legend";
import { type Drawing, LIGHT, LINE_HEIGHT, type Mark, segment, textWidth } from "./marks";

export interface Point {
  x: number;
  /** The line breaks where there is none. */
  y: number | undefined;
  spread?: [low: number, high: number];
  /** What has to be said beside it, or with no `y`, at the foot of the plot. */
  note?: string;
}

export interface Series {
  name: string;
  points: Point[];
}

interface Scale {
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
}

/** Without the legend. */
const HEIGHT = 290;
/** A curve has a marker at about so many of its points. */
const MARKERS_A_CURVE = 5;

function upright({ series, y: { kind } }: LinePlot): { domain: number[]; ticks: number[] } {
  const ys = series.flatMap(({ points }) => points.flatMap(({ y = 0, spread = [] }) => [y, ...spread]));
  if (kind === "log") return logDomain(ys, 1.6);
  if (kind === "percent") return { domain: [-2, 102], ticks: [0, 25, 50, 75, 100] };
  const scale = scaleLinear([0, 1.04 * (max(ys) || 1)], []);
  return { domain: scale.domain(), ticks: scale.ticks(5) };
}

function curveMarks(points: Point[], index: number, x: Axis, y: Axis, { ink, marker }: Style): Mark[] {
  const end = (side: 0 | 1) => (point: Point) => y.place(point.spread?.[side] ?? 0);
  const band = area<Point>((point) => x.place(point.x), end(0), end(1)).defined((point) => "spread" in point);
  const every = Math.ceil(points.length / MARKERS_A_CURVE);
  const marked = points.filter(
    (point, at) => point.y !== undefined && (at + 2 * index) % every === every - 1,
  );
  return [
    { kind: "shape", path: band.digits(1)(points) ?? "", ink, x: 0, y: 0, opacity: 0.11 },
    ...marked.map(
      (point): Mark => ({ kind: "shape", path: marker, ink, x: x.place(point.x), y: y.place(point.y ?? 0) }),
    ),
  ];
}

function barMarks(
  { y, spread, note }: Point,
  x: number,
  place: Axis["place"],
  { ink, marker }: Style,
): Mark[] {
  // A note at the foot of the plot gets its line's marker, to show which line it is about.
  if (y === undefined)
    return note ? [{ kind: "shape", path: marker, ink, x, y: place(Number.MIN_VALUE) }] : [];
  if (!spread) return [];
  const [low = 0, high = 0] = spread.map((end) => place(Math.max(end, Number.MIN_VALUE)));
  const bar = segment(x, low, x, high) + segment(x - 3, low, x + 3, low) + segment(x - 3, high, x + 3, high);
  return [
    { kind: "line", path: bar, ink, width: 1.2 },
    { kind: "shape", path: marker, ink, x, y: place(y) },
  ];
}

interface Spot {
  x: number;
  y: number;
  /** Half its width. */
  reach: number;
}

/** Puts a note at the nearest place where it covers no marker and no other note. */
function noteMarks(
  text: string,
  at: Omit<Spot, "reach">,
  taken: Spot[],
  frame: Frame,
  ink: string,
  halo: string,
): Mark[] {
  const reach = textWidth(text) / 2;
  const near = [9, -9, 21, -21, -33, -45].flatMap((down) =>
    [1, -1].map((side): Spot => ({ x: at.x + side * (reach + 6), y: at.y + down, reach })),
  );
  const isFree = ({ x, y }: Spot) =>
    x - reach > frame.left &&
    x + reach < frame.right + 20 &&
    y > frame.top &&
    y < frame.bottom - 5 &&
    taken.every((other) => Math.abs(other.x - x) > other.reach + reach + 1 || Math.abs(other.y - y) > 11);
  const spot = near.find(isFree);
  if (spot) taken.push(spot);
  return spot ? [{ kind: "text", text, ink, halo, x: spot.x, y: spot.y, anchor: "middle" }] : [];
}

export function drawLines(plot: LinePlot): Drawing {
  const { series } = plot;
  const xs = [...new Set(series.flatMap(({ points }) => points.map(({ x }) => x)))].sort(
    (one, other) => one - other,
  );
  const isCurve = plot.x.kind === "curve";
  const up = upright(plot);
  const names = series.map(({ name }) => name);
  const across = logDomain(xs, isCurve ? 1.05 : 1.2);

  const drawing: Drawing = ({ width, height }, inks) => {
    const key = legend(names, width, inks);
    const left = LINE_HEIGHT + roomFor(up.ticks, plot.y.word);
    const frame: Frame = { left, right: width - 22, top: key.height, bottom: height - 44 };
    const ends = [frame.left, frame.right];
    const place =
      plot.x.kind === "places" ? scaleLinear([-0.4, xs.length - 0.6], ends) : scaleLog(across.domain, ends);
    const x: Axis = { ...plot.x, place, ticks: isCurve ? across.ticks : xs };
    const rising = (plot.y.kind === "log" ? scaleLog : scaleLinear)(up.domain, [frame.bottom, frame.top]);
    const y: Axis = { ...plot.y, ...up, place: rising.clamp(true) };
    // With one x there are no lines, so the points can stand side by side.
    const spacing =
      xs.length === 1 && !isCurve ? Math.min((0.6 * (frame.right - frame.left)) / series.length, 50) : 0;
    const placed = series.flatMap(({ points }, index) =>
      points.map((point) => ({
        point,
        look: style(index, inks),
        x: x.place(point.x) + (index - (series.length - 1) / 2) * spacing,
        y: point.y === undefined ? frame.bottom : y.place(point.y),
        reach: 4,
      })),
    );
    const path = line<Point>(
      (point) => x.place(point.x),
      (point) => y.place(point.y ?? 0),
    ).defined((point) => point.y !== undefined);
    const lines = series.flatMap(({ points }, index): Mark[] => {
      const look = style(index, inks);
      const stroke: Mark = {
        kind: "line",
        path: path.digits(1)(points) ?? "",
        ink: look.ink,
        width: 1.8,
        dash: look.dash,
      };
      return [stroke, ...(isCurve ? curveMarks(points, index, x, y, look) : [])];
    });
    const taken: Spot[] = placed.filter(({ point }) => point.y !== undefined || point.note);
    const title = { kind: "text", ink: inks.text, anchor: "middle" } as const;
    return [
      grid(frame, inks, y, x),
      ...(isCurve ? bottomAxis(x, frame, inks) : fullBottomAxis(x, frame, width, inks)),
      ...sideAxis(y, "left", frame, inks),
      { ...title, text: plot.x.label, x: (frame.left + frame.right) / 2, y: height - 10 },
      { ...title, text: plot.y.label, x: 7, y: (frame.top + frame.bottom) / 2, upright: true },
      ...key.marks,
      ...lines,
      ...placed.flatMap((at) => (isCurve ? [] : barMarks(at.point, at.x, y.place, at.look))),
      ...placed.flatMap((at) =>
        at.point.note ? noteMarks(at.point.note, at, taken, frame, at.look.ink, inks.paper) : [],
      ),
    ];
  };
  return Object.assign(drawing, { height: (width: number) => HEIGHT + legend(names, width, LIGHT).height });
}
