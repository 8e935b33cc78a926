// Pointer, wheel and keys on the board.

import type { Board } from "./board";

/** A point of the view, in shares of its side. */
export type Point = [across: number, down: number];

const PANS: Record<string, Point> = {
  ArrowLeft: [-0.2, 0],
  ArrowRight: [0.2, 0],
  ArrowUp: [0, -0.2],
  ArrowDown: [0, 0.2],
};

export function listen(board: Board, canvas: HTMLCanvasElement, ownsPage: () => boolean): void {
  const pointers = new Map<number, Point>();
  let travelled = 0;
  const at = (event: MouseEvent): Point => {
    const { left, top, width } = canvas.getBoundingClientRect();
    return [(event.clientX - left) / width, (event.clientY - top) / width];
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at(event));
    travelled = 0;
    if (pointers.size === 1) board.grab(at(event));
  });

  canvas.addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), at(event)];
    if (!before) return board.hover(now);
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((point) => point !== now);
    const distance = (from: Point, to: Point) => Math.hypot(from[0] - to[0], from[1] - to[1]);
    travelled += distance(before, now);
    if (board.held && !other) return board.drag(now);
    board.look((camera) => {
      if (other) camera.zoom((distance(now, other) || 1) / (distance(before, other) || 1), ...other);
      else camera.pan(before[0] - now[0], before[1] - now[1]);
    });
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      board.drop(type === "pointerup" ? at(event) : undefined, travelled < 0.01);
    });
  }

  canvas.addEventListener("dblclick", (event) => board.closeIn(4, at(event)));

  canvas.addEventListener(
    "wheel",
    (event) => {
      // On somebody else's page, the wheel scrolls that page until the board is clicked.
      const wanted = ownsPage() || event.ctrlKey || canvas.matches(":focus");
      const { movable, zoomed } = board.camera;
      if (!movable || !wanted || (!zoomed && event.deltaY > 0)) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 3 : 1);
      board.magnify(2 ** Math.min(Math.max(-pixels / 150, -2), 2), at(event));
    },
    { passive: false },
  );

  canvas.addEventListener("keydown", (event) => {
    const pan = PANS[event.key];
    if (!board.camera.movable || event.ctrlKey || event.metaKey || event.altKey) return;
    if (pan && board.camera.zoomed) board.look((camera) => camera.pan(...pan));
    else if (event.key === "+" || event.key === "=") board.closeIn(2);
    else if (event.key === "-") board.look((camera) => camera.zoom(1 / 2));
    else if (event.key === "0" || event.key === "Home") board.showWhole();
    else return;
    event.preventDefault();
  });
}
