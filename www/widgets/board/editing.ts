// What the reader does to the board itself: moves a queen by drag, by taps or by keys, or blocks a square.

import { transposed } from "../../core/formulation";
import type { Held, Square } from "../../core/types";
import type { Player } from "../../player/player";
import { hasMoved, hasMovedSideways } from "../../ui/pointer";
import type { Surface } from "../../ui/surface";
import { pointAt } from "../../ui/zoom";

const ARROWS: Record<string, Square> = {
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
};

/** Here, as in the core, a queen always moves along its row. The textbook's board is transposed on the way in. */
export class Editing {
  /** The queen who is being dragged. A press alone does not lift her. */
  held: Held | undefined;
  /** The press that is under way, with the row of the queen that it was on. */
  #press: { event: PointerEvent; row: number | undefined } | undefined;

  constructor(
    private readonly surface: Surface,
    private readonly player: Player,
    signal: AbortSignal,
  ) {
    const { element } = surface;
    element.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    element.addEventListener("pointermove", (event) => this.#move(event), { signal });
    element.addEventListener("pointerup", (event) => this.#up(event), { signal });
    element.addEventListener("pointercancel", () => this.#letGo(), { signal });
    element.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && player.aimAt(undefined),
      { signal },
    );
    element.addEventListener("blur", () => player.aimAt(undefined), { signal });
    element.addEventListener("keydown", (event) => this.#key(event), { signal });
    // While clicks edit the board, a double click must not zoom it.
    const edits = () => player.display.blocking || player.turn.active;
    element.addEventListener("dblclick", (event) => edits() && event.stopImmediatePropagation(), { signal });
  }

  #transposed(square: Square): Square {
    return transposed(this.player.plan.formulation, square);
  }

  #square(event: PointerEvent): Square {
    return this.#transposed(this.player.camera.squareAt(pointAt(this.surface.element, event)));
  }

  #hasQueen({ row, column }: Square): boolean {
    const { canDrag, display, timeline } = this.player;
    return (
      canDrag &&
      !display.blocking &&
      timeline?.snapshot.searching === "black" &&
      timeline.run.column(row) === column
    );
  }

  #down(event: PointerEvent): void {
    const square = this.#square(event);
    // A second finger makes it a pinch.
    if (this.#press || event.button !== 0) this.#letGo();
    else this.#press = { event, row: this.#hasQueen(square) ? square.row : undefined };
  }

  #hover(event: PointerEvent): void {
    const { player, surface } = this;
    const square = this.#square(event);
    const { blocking, costs } = player.display;
    surface.element.style.cursor = blocking
      ? "cell"
      : this.#hasQueen(square)
        ? "grab"
        : player.turn.active
          ? "pointer"
          : "";
    if (!blocking && (player.turn.active || (costs && player.canShowCosts))) player.aimAt(square);
  }

  #move(event: PointerEvent): void {
    const { player, surface } = this;
    if (!this.#press) {
      this.#hover(event);
      return;
    }
    const { row, event: start } = this.#press;
    if (row === undefined) return;
    event.stopImmediatePropagation();
    // A finger that goes up or down scrolls the page.
    if (!this.held && !(event.pointerType === "mouse" ? hasMoved : hasMovedSideways)(start, event)) return;
    if (!this.held) player.pause();
    const [x, y] = player.camera.placeAt(pointAt(surface.element, event));
    const along = this.#transposed({ row: y, column: x }).column;
    this.held = { row, x: Math.min(Math.max(along - 0.5, 0), player.plan.n - 1) };
    player.aimAt({ row, column: this.#square(event).column });
    surface.repaint();
  }

  #up(event: PointerEvent): void {
    const { player, held } = this;
    const clicked = this.#press && !hasMoved(this.#press.event, event);
    const square = this.#square(event);
    const run = player.timeline?.run;
    this.#letGo();
    if (held) {
      player.turn.move({ row: held.row, column: square.column });
      player.aimAt(undefined);
    } else if (run && clicked && player.display.blocking) {
      const blocked = run.toggled(square.row, square.column);
      player.pause();
      player.settings.change("blocked", blocked);
    } else if (clicked && player.turn.active) {
      this.#tap(square);
    }
  }

  /** The first tap picks a queen or shows a move, and the second makes the move. */
  #tap(square: Square): void {
    const { player } = this;
    const { aim } = player.display;
    const confirms = aim?.row === square.row && (aim.column === square.column || this.#hasQueen(aim));
    player.aimAt(confirms ? undefined : square);
    if (confirms) player.turn.move(square);
  }

  #key(event: KeyboardEvent): void {
    const { player } = this;
    const arrow = ARROWS[event.key];
    const { aim } = player.display;
    if (!player.turn.active || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (aim && arrow) {
      const { row, column } = this.#transposed(arrow);
      const within = (index: number) => Math.min(Math.max(index, 0), player.plan.n - 1);
      player.aimAt({ row: within(aim.row + row), column: within(aim.column + column) });
    } else if (aim) player.turn.move(aim);
    else player.aimAt({ row: 0, column: player.timeline?.run.column(0) ?? 0 });
  }

  #letGo(): void {
    this.#press = undefined;
    this.held = undefined;
    this.surface.repaint();
  }
}
