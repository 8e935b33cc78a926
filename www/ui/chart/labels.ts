// The names of lines, where the lines end.

import { least, max, range, sum } from "d3-array";
import { spread } from "../spread";
import type { Frame } from "./axes";
import { type Inks, type Mark, segment, textWidth, wrap } from "./marks";
import type { Style } from "./styles";

export type Place = [x: number, y: number];

/** A line as it is drawn. */
export interface Trace<Look = Style> {
  name: string;
  look: Look;
  places: Place[];
}

type Inked = Trace<Pick<Style, "ink">>;

const PITCH = 14;
const BETWEEN = 6;
/** From the frame to the names in the margin. It has room for a leader and a marker. */
const LEAD = 26;
/** The margin's largest share of the width. */
const WIDEST = 0.36;
/** Ends that are closer than this cannot be told apart, so their names get their markers. */
const TIED = 7;

const wrapForMargin = (name: string, width: number): string[] => wrap(name, WIDEST * width - LEAD);

const heightOf = (lines: string[]): number => PITCH * lines.length + BETWEEN;

/** The room that the names need to the right of the frame. */
export function marginFor(names: string[], width: number): { width: number; height: number } {
  const wrapped = names.map((name) => wrapForMargin(name, width));
  return { width: LEAD + Math.ceil(max(wrapped.flat(), textWidth) ?? 0), height: sum(wrapped, heightOf) };
}

const written = (lines: string[], [x, middle]: Place, ink: string, halo?: string): Mark[] =>
  lines.map((text, index) => {
    const y = middle + PITCH * (index - (lines.length - 1) / 2);
    return { kind: "text", text, ink, halo, x, y, anchor: "start" };
  });

const endOf = ({ places }: Inked): Place => places.at(-1) ?? [0, 0];

/** Each name stands level with its line's end, or as near as the others allow. */
function inMargin(traces: Trace[], frame: Frame, width: number): Mark[] {
  const wanted = traces.map((trace) => {
    const lines = wrapForMargin(trace.name, width);
    const [x, end] = endOf(trace);
    return { look: trace.look, lines, x, end, at: end, size: heightOf(lines) };
  });
  const labels = spread(wanted, frame.top - PITCH, frame.bottom + PITCH / 2);
  return labels.flatMap(({ lines, x, end, at: y, look: { ink, marker } }): Mark[] => {
    const leader: Mark = { kind: "line", path: segment(x + 6, end, frame.right + 17, y), ink, width: 0.6 };
    const key: Mark = { kind: "shape", path: marker, ink, x: frame.right + 17, y };
    const hasTie = labels.filter((other) => Math.abs(other.end - end) < TIED).length > 1;
    const left = frame.right + (hasTie ? LEAD : LEAD - 5);
    return [
      ...(Math.abs(y - end) > 3 ? [leader] : []),
      ...(hasTie ? [key] : []),
      ...written(lines, [left, y], ink),
    ];
  });
}

/** Places all along a line, a few pixels apart. */
const along = ({ places }: Inked): Place[] =>
  places.flatMap(([x, y], index) => {
    const [toX, toY] = places[index + 1] ?? [x, y];
    const count = Math.max(Math.ceil(Math.hypot(toX - x, toY - y) / 5), 1);
    return range(count).map(
      (step): Place => [x + ((toX - x) * step) / count, y + ((toY - y) * step) / count],
    );
  });

const around = ([x, y]: Place): Frame => ({ left: x - 3, right: x + 3, top: y - 2, bottom: y + 2 });

const overlap = (one: Frame, other: Frame): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** Each name stands beside its line's end, on the side where it covers least of `all`. One that is over `widest` is wrapped. */
export function besideEnds(traces: Inked[], all: Inked[], frame: Frame, widest: number, inks: Inks): Mark[] {
  const drawn = traces.length > 0 ? all.flatMap(along).map(around) : [];
  const taken = traces.map(endOf).map(around);
  return traces.flatMap((trace) => {
    const lines = wrap(trace.name, widest);
    const wide = max(lines, textWidth) ?? 0;
    const high = PITCH * lines.length;
    const [x, y] = endOf(trace);
    const boxes = [0, -1, 1, -2, 2, -3, 3].flatMap((row) =>
      [x + 9, x - wide / 2, x - 9 - wide].map((wanted): Frame => {
        const left = Math.max(Math.min(wanted, frame.right - wide), frame.left);
        const middle = y + Math.sign(row) * (high / 2 + 5 + (Math.abs(row) - 1) * PITCH);
        const top = Math.max(Math.min(middle, frame.bottom - high / 2) - high / 2, frame.top);
        return { left, right: left + wide, top, bottom: top + high };
      }),
    );
    const badness = (box: Frame) => {
      const names = taken.filter((other) => overlap(box, other));
      const places = drawn.filter((place) => overlap(box, place));
      const linesAway = Math.abs((box.top + box.bottom) / 2 - y) / PITCH;
      return 1000 * names.length + places.length + linesAway;
    };
    const box = least(boxes, badness) ?? frame;
    taken.push(box);
    return written(lines, [box.left, box.top + high / 2], trace.look.ink, inks.paper);
  });
}

export function labels(traces: Trace[], frame: Frame, width: number, inks: Inks): Mark[] {
  const drawn = traces.filter(({ places }) => places.length > 0);
  const reachesEdge = (trace: Trace) => endOf(trace)[0] > frame.right - 12;
  const early = drawn.filter((trace) => !reachesEdge(trace));
  return [
    ...inMargin(drawn.filter(reachesEdge), frame, width),
    ...besideEnds(early, drawn, frame, WIDEST * width, inks),
  ];
}
