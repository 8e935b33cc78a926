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

export const movesTo = ({ hops }: ScoredMove, { row, column }: Square): boolean =>
  hops.some(({ to }) => to.row === row && to.column === column);
