// Zooming and panning the board, by pointer, wheel and keys.

import { html, type TemplateResult } from "lit/html.js";
import type { Camera, Point } from "../core/camera";
import { clamp } from "../core/clamp";
import type { Environment } from "../core/environment";
import type { Square } from "../core/types";
import { button, iconButton } from "./parts";

/** What shows a board: a player, or a marked answer. */
export interface Zoomable {
  readonly environment: Environment;
  readonly camera: Camera;
  /** Moves the camera, and draws again. */
  look(move: (camera: Camera) => void): void;
  nearestQueen?(x: number, y: number, rows: number): Square | undefined;
}

/** A search for the nearest queen looks at no more rows than this. */
const MOST_ROWS_SEARCHED = 100_000;

/** On a larger board, a close look at any given place nearly always shows empty squares. */
const LARGEST_ZOOMED_FREELY = 1000;

const PANS: Record<string, Point> = {
  ArrowLeft: [-0.2, 0],
  ArrowRight: [0.2, 0],
  ArrowUp: [0, -0.2],
  ArrowDown: [0, 0.2],
};

export function pointAt(canvas: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = canvas.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / width];
}

/** The middle of the square of the queen that is nearest to a point. */
function nearestQueen(board: Zoomable, point: Point): [x: number, y: number] | undefined {
  const { camera } = board;
  const queen = board.nearestQueen?.(...camera.placeAt(point), Math.min(2 * camera.span, MOST_ROWS_SEARCHED));
  return queen && [queen.column + 0.5, queen.row + 0.5];
}

/** A huge board is nearly all empty squares, so a close look goes to the nearest queen. */
function closeIn(board: Zoomable, factor: number, point: Point = [0.5, 0.5]): void {
  const queen = nearestQueen(board, point);
  board.look((camera) =>
    queen ? camera.centre(...queen, camera.span / factor) : camera.zoom(factor, ...point),
  );
}

/** Zooms about a point. On a huge board it zooms about the nearest queen instead, so that the closest view shows a queen. */
function magnify(board: Zoomable, factor: number, point: Point): void {
  const { x, y, span, n } = board.camera;
  const queen = factor > 1 && n > LARGEST_ZOOMED_FREELY ? nearestQueen(board, point) : undefined;
  const anchor: Point = queen ? [(queen[0] - x) / span, (queen[1] - y) / span] : point;
  const inView = anchor.every((share) => share > 0 && share < 1);
  board.look((camera) =>
    queen && !inView ? camera.centre(...queen, span / factor) : camera.zoom(factor, ...anchor),
  );
}

function listenForPointers(canvas: HTMLElement, board: Zoomable, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  const distance = (from: Point, to: Point) => Math.hypot(from[0] - to[0], from[1] - to[1]) || 1;
  const down = (event: PointerEvent) => {
    if (event.button !== 0) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointAt(canvas, event));
  };
  const move = (event: PointerEvent) => {
    const before = pointers.get(event.pointerId);
    const now = pointAt(canvas, event);
    if (!before || !board.camera.movable) return;
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((point) => point !== now);
    if (other) magnify(board, distance(now, other) / distance(before, other), other);
    else board.look((camera) => camera.pan(before[0] - now[0], before[1] - now[1]));
  };
  const up = (event: PointerEvent) => pointers.delete(event.pointerId);
  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", up, { signal });
}

export function listenForZoom(canvas: HTMLElement, board: Zoomable, signal: AbortSignal): void {
  const doubleClick = (event: MouseEvent) => closeIn(board, 4, pointAt(canvas, event));
  const wheel = (event: WheelEvent) => {
    // On somebody else's page, the wheel scrolls that page until the board is clicked.
    const wanted = (board.environment.ownsPage && self === top) || event.ctrlKey || canvas.matches(":focus");
    const { movable, zoomed } = board.camera;
    if (!movable || !wanted || (!zoomed && event.deltaY > 0)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 3 : 1);
    magnify(board, 2 ** clamp(-pixels / 150, -2, 2), pointAt(canvas, event));
  };
  const key = (event: KeyboardEvent) => {
    const pan = PANS[event.key];
    if (!board.camera.movable || event.ctrlKey || event.metaKey || event.altKey) return;
    if (pan && board.camera.zoomed) board.look((camera) => camera.pan(...pan));
    else if (event.key === "+" || event.key === "=") closeIn(board, 2);
    else if (event.key === "-") board.look((camera) => camera.zoom(1 / 2));
    else if (event.key === "0" || event.key === "Home") board.look((camera) => camera.showWhole());
    else return;
    event.preventDefault();
  };
  listenForPointers(canvas, board, signal);
  canvas.addEventListener("dblclick", doubleClick, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("keydown", key, { signal });
}

/** A board that can be zoomed or edited takes the keys, and one that is zoomed takes a finger's drag. */
export function markZoom(canvas: HTMLElement, { zoomed, movable }: Camera, editable = false): void {
  canvas.classList.toggle("zoomed", zoomed);
  if (movable || editable) canvas.tabIndex = 0;
  else canvas.removeAttribute("tabindex");
}

export function zoomButtons(board: Zoomable): TemplateResult {
  const { t } = board.environment.words;
  const { n, isClosest, zoomed } = board.camera;
  const factor = n > 10_000 ? 8 : 2;
  return html`${iconButton("plus", t("zoom.in"), () => closeIn(board, factor), isClosest)}
  ${iconButton("minus", t("zoom.out"), () => board.look((camera) => camera.zoom(1 / factor)), !zoomed)}
  ${button(t("zoom.whole"), () => board.look((camera) => camera.showWhole()), "", !zoomed)}`;
}

/** The rows and columns in view, and how to read the picture. `arrows` is the key of what those mean. */
export function whereabouts(
  { zoomed, x, y, span, n }: Camera,
  { words, engines }: Environment,
  arrows?: string,
): string {
  if (!zoomed) return "";
  const { t, join } = words;
  const first = (from: number) => Math.floor(from) + 1;
  const last = (from: number) => Math.min(Math.ceil(from + span), n);
  const where = t("zoom.view", { top: first(y), bottom: last(y), left: first(x), right: last(x) });
  return arrows && span <= engines.catalogue.mostRowsWithArrows ? join([where, t(arrows)]) : where;
}
