// The marks of the landscape: those that the core paints, and the runs and the board that the page adds.

import { transposed } from "../../core/formulation";
import type { Formulation, Square, TerrainMark } from "../../core/types";
import { box, disc, type Inks, LINE_HEIGHT, type Mark, shape, textWidth } from "../../ui/chart/marks";
import type { Point } from "./piles";
import type { Swarm } from "./swarm";

export const BALL_RADIUS = 5.5;
const BOARD_SIDE = 80;

export function inked(marks: TerrainMark[], inks: Inks): Mark[] {
  return marks.map((mark): Mark => {
    if (mark.kind === "shape") return shape(mark.path, inks[mark.ink]);
    return { ...mark, ink: inks[mark.ink] };
  });
}

/** Whether a point lies behind a label's text. */
function behind(label: TerrainMark): (point: Point) => boolean {
  if (label.kind !== "text") return () => false;
  const half = textWidth(label.text) / 2;
  const middle = label.x + { start: half, middle: 0, end: -half }[label.anchor];
  return ({ x, y }) => Math.abs(x - middle) < half + 2 && Math.abs(y - label.y) < LINE_HEIGHT / 2 + 2;
}

/** Runs are faint while they pass behind a label, so that it can be read. */
export function drawCrowd({ dots, pitch }: Swarm, labels: TerrainMark[], inks: Inks): Mark[] {
  const radius = Number((0.44 * pitch).toFixed(2));
  const tests = labels.map(behind);
  const isFaint = (dot: Point) => tests.some((isBehind) => isBehind(dot));
  const path = (some: Point[]) => some.map(({ x, y }) => disc(x, y, radius)).join("");
  const unsolved = dots.filter((dot) => !dot.isSolved);
  return [
    shape(path(unsolved.filter((dot) => !isFaint(dot))), inks.unsolved),
    shape(path(dots.filter((dot) => dot.isSolved)), inks.solved),
    { kind: "shape", path: path(unsolved.filter(isFaint)), ink: inks.unsolved, x: 0, y: 0, opacity: 0.25 },
  ];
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
