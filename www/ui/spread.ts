// Makes room for labels that stand along one line.

/** A label's middle on the line, and the room that it takes there. */
interface Placed {
  at: number;
  size: number;
}

/** Puts labels in order, and moves them just enough that they stay between two ends and do not cover each other. */
export function spread<Label extends Placed>(labels: Label[], start: number, end: number): Label[] {
  const moved = labels.map((label) => ({ ...label })).sort((one, other) => one.at - other.at);
  let edge = start;
  for (const label of moved) {
    label.at = Math.max(label.at, edge + label.size / 2);
    edge = label.at + label.size / 2;
  }
  edge = end;
  for (const label of moved.toReversed()) {
    label.at = Math.min(label.at, edge - label.size / 2);
    edge = label.at - label.size / 2;
  }
  return moved;
}
