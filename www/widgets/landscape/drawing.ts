// The marks of the landscape: those that the core paints, and the runs and the board that the page adds.

import { transposed } from "../../core/formulation";
import type { Formulation, Square, TerrainMark } from "../../core/types";
import { box, disc, type Inks, LINE_HEIGHT, type Mark, shape, textWidth } from "../../ui/chart/marks";
import type { Point } from "./piles";
import type { Swarm } from "./swarm";

export const BALL_RADIUS = 5.5;
const BOARD_SIDE = 80;

/** A label in the air has a halo, as runs pass behind it. */
export function inked(marks: TerrainMark[], inks: Inks): Mark[] {
  return marks.map((mark): Mark => {
    if (mark.kind === "shape") return shape(mark.path, inks[mark.ink]);
    const halo = mark.kind === "text" && mark.ink === "strong" ? { halo: inks.paper } : {};
    return { ...mark, ...halo, ink: inks[mark.ink] };
  });
}

export function drawCrowd({ dots, pitch }: Swarm, inks: Inks): Mark[] {
  const radius = Number((0.44 * pitch).toFixed(2));
  const path = (isSolved: boolean) =>
    dots
      .filter((dot) => dot.isSolved === isSolved)
      .map(({ x, y }) => disc(x, y, radius))
      .join("");
  return [shape(path(false), inks.unsolved), shape(path(true), inks.solved)];
}

/** The run on the board. */
export const drawBall = ({ x, y }: Point, inks: Inks): Mark[] => [
  shape(disc(x, y, BALL_RADIUS), inks.strong),
  shape(disc(x, y, BALL_RADIUS - 1.5), "#f7d26b"),
];

/** A ring at a place, and its board on a card at the top, on the side that is away from it. */
export function drawSpot(
  { x, y }: Point,
  { columns, formulation, lines }: { columns: number[]; formulation: Formulation; lines: string[] },
  width: number,
  inks: Inks,
): Mark[] {
  const cell = Math.floor(BOARD_SIDE / columns.length);
  const side = cell * columns.length;
  const card = Math.max(side, ...lines.map(textWidth)) + 12;
  const left = (card - side) / 2;
  const squares = columns.flatMap((_, row) => columns.map((_, column) => ({ row, column })));
  const dark = squares.filter(({ row, column }) => (row + column) % 2 === 1);
  const queens = columns.map((column, row) => transposed(formulation, { row, column }));
  const caption = (text: string, index: number): Mark => ({
    kind: "text",
    text,
    ink: inks.strong,
    x: card / 2,
    y: side + (index + 0.6) * LINE_HEIGHT,
    anchor: "middle",
  });
  const square = ({ row, column }: Square) => box(left + column * cell, row * cell, cell, cell);
  const queen = ({ row, column }: Square) =>
    disc(left + (column + 0.5) * cell, (row + 0.5) * cell, 0.34 * cell);
  const marks = [
    shape(box(0, -6, card, side + 10 + lines.length * LINE_HEIGHT), inks.paper),
    shape(box(left, 0, side, side), "#dfe7ea"),
    shape(dark.map(square).join(""), "#c2cfd4"),
    shape(queens.map(queen).join(""), "#1b1f23"),
    ...lines.map(caption),
  ];
  return [
    { kind: "line", path: disc(x, y, 4), ink: inks.strong, width: 2 },
    { kind: "group", marks, x: x < width / 2 ? width - card - 12 : 34, y: 6 },
  ];
}
