// The landscape with the run and its crowd on it, or the crowd's costs alone, as marks.

import { bin, max } from "d3-array";
import { scaleLinear } from "d3-scale";
import { transposed } from "../../core/formulation";
import type { Formulation, Spot, Valley } from "../../core/types";
import type { Words } from "../../core/words";
import { bottomAxis, type Frame, grid, sideAxis } from "../../ui/chart/axes";
import { box, type Drawing, disc, type Inks, type Mark } from "../../ui/chart/marks";

/** Hardly any board is higher, and those few would flatten all the rest. */
const CEILING = 12;

export interface Place {
  x: number;
  cost: number;
}

export interface Scenery {
  valleys: Valley[];
  ball: Place | undefined;
  crowd: Place[];
  /** The board that the reader points at. */
  spot: Spot | undefined;
  formulation: Formulation;
}

export const frameOf = (width: number, height: number): Frame => ({
  left: 34,
  right: width - 4,
  top: 10,
  bottom: height - 16,
});

const shape = (path: string, ink: string): Mark => ({ kind: "shape", path, ink, x: 0, y: 0 });
const at = (x: number, y: number): string => `${x.toFixed(1)},${y.toFixed(1)}`;

/** A small board, in the corner that is away from the place that it belongs to. */
function inset({ columns, x }: Spot, formulation: Formulation, frame: Frame): Mark[] {
  const cell = Math.floor(88 / columns.length);
  const side = cell * columns.length;
  const top = frame.top - 8;
  const left = x < 0.5 ? frame.right - side - 2 : frame.left + 2;
  const squares = [...columns.keys()].flatMap((row) =>
    [...columns.keys()].map((column) => ({ row, column })),
  );
  const dark = squares.filter(({ row, column }) => (row + column) % 2 === 1);
  const queens = columns.map((column, row) => transposed(formulation, { row, column }));
  return [
    shape(box(left - 1, top - 1, side + 2, side + 2), "#16181c"),
    shape(box(left, top, side, side), "#e3eaed"),
    shape(
      dark.map(({ row, column }) => box(left + column * cell, top + row * cell, cell, cell)).join(""),
      "#b7c6cc",
    ),
    shape(
      queens
        .map(({ row, column }) => disc(left + (column + 0.5) * cell, top + (row + 0.5) * cell, 0.36 * cell))
        .join(""),
      "#16181c",
    ),
  ];
}

export function drawLandscape({ valleys, ball, crowd, spot, formulation }: Scenery): Drawing {
  const highest = max(valleys, ({ outline }) => outline[0]?.[1]) ?? 1;
  return ({ width, height }, inks) => {
    const frame = frameOf(width, height);
    const x = scaleLinear([frame.left, frame.right]);
    const y = scaleLinear([0, Math.min(highest, CEILING)], [frame.bottom, frame.top]).clamp(true);
    const word = (cost: number) => (cost === CEILING && highest > CEILING ? `${cost}+` : `${cost}`);
    const ground = (solved: boolean) =>
      valleys
        .filter((valley) => valley.solved === solved)
        .map(
          ({ left, right, outline }) =>
            `M${at(x(left), height)}L${outline.map(([place, cost]) => at(x(place), y(cost))).join(" ")} ${at(x(right), height)}z`,
        )
        .join("");
    // Runs on one board would hide each other, so each stands a little apart. Solved ones fill their valley.
    const room = ({ x: place, cost }: Place) => {
      const valley = cost === 0 && valleys.find(({ left, right }) => left <= place && place <= right);
      return Math.max(valley ? 0.6 * (x(valley.right) - x(valley.left)) : 0, 6);
    };
    const dot = (run: Place, index: number) =>
      disc(
        x(run.x) + room(run) * (((index * 0.755) % 1) - 0.5),
        y(run.cost) - 2 - 7 * ((index * 0.57) % 1),
        1.7,
      );
    const ticks = valleys
      .filter(({ solved }) => solved)
      .map(({ left, right }) => `M${at(x((left + right) / 2) - 4, height - 8)}l3,4 5,-8`);
    const ring = (place: Place | undefined, radius: number, fill: string): Mark[] =>
      place
        ? [
            shape(disc(x(place.x), y(place.cost) - 5, radius + 2), inks.strong),
            shape(disc(x(place.x), y(place.cost) - 5, radius), fill),
          ]
        : [];
    return [
      ...sideAxis({ place: y, word, ticks: y.ticks(4).filter(Number.isInteger) }, "left", frame, inks),
      shape(ground(false), inks.ground),
      shape(ground(true), inks.solvedGround),
      { kind: "line", path: ticks.join(""), ink: inks.strong, width: 1.6 },
      shape(crowd.map(dot).join(""), `${inks.series[0]}b0`),
      ...ring(ball, 5, "#f7d26b"),
      ...ring(spot, 2, "#ffffff"),
      ...(spot ? inset(spot, formulation, frame) : []),
    ];
  };
}

/** How many runs have each cost. The ball stands at the cost of the run on the board. */
export function drawHistogram(costs: number[], own: number, { short }: Words): Drawing {
  const highest = Math.max(max(costs) ?? 0, own, 8);
  const step = Math.ceil((highest + 1) / 40);
  const edges = Array.from({ length: Math.floor(highest / step) + 1 }, (_, index) => (index + 1) * step);
  const bins = bin()
    .domain([0, edges.at(-1) ?? 1])
    .thresholds(edges.slice(0, -1))(costs);
  return ({ width, height }, inks: Inks) => {
    const frame = { ...frameOf(width, height), left: 42, bottom: height - 24 };
    const place = scaleLinear([-0.5, (edges.at(-1) ?? 1) - 0.5], [frame.left, frame.right]);
    const y = scaleLinear([0, Math.max(costs.length, 1)], [frame.bottom, frame.top]);
    const runs = { place: y, word: short, ticks: y.ticks(3).filter(Number.isInteger) };
    const bar = ({ x0 = 0, length }: (typeof bins)[number]) =>
      box(place(x0 - 0.5) + 1, y(length), place(step) - place(0) - 2, frame.bottom - y(length));
    return [
      grid(frame, inks, runs),
      ...sideAxis(runs, "left", frame, inks),
      ...bottomAxis(
        { place, word: short, ticks: place.ticks(width / 50).filter(Number.isInteger) },
        frame,
        inks,
      ),
      shape(bins.map(bar).join(""), inks.series[1] ?? ""),
      shape(disc(place(own), frame.bottom - 2, 7), inks.strong),
      shape(disc(place(own), frame.bottom - 2, 5), "#f7d26b"),
    ];
  };
}
