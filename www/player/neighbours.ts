// The moves from a board.

import type { Neighbours, ScoredMove, Square } from "../core/types";

/** The moves from a board, each kind from the lowest cost up. */
export function sorted({ cost, moves }: Neighbours): Record<"better" | "level" | "worse", ScoredMove[]> {
  const all = moves.toSorted((one, other) => one.cost - other.cost);
  return {
    better: all.filter((move) => move.cost < cost),
    level: all.filter((move) => move.cost === cost),
    worse: all.filter((move) => move.cost > cost),
  };
}

/** The cost after the move that takes a queen to a square. None if no move does. */
export function costAt({ moves }: Neighbours, { row, column }: Square): number | undefined {
  return moves.find(({ hops }) => hops.some(({ to }) => to.row === row && to.column === column))?.cost;
}
