// What the reader does to the board itself: moves a queen by drag, by taps or by keys, or blocks a square.

import { clamp } from "../../core/clamp";
import { transposed } from "../../core/formulation";
import type { Held, Square } from "../../core/types";
import { canMoveQueens, canShowCosts } from "../../player/abilities";
import { hasMoved, hasMovedSideways } from "../../ui/pointer";
import type { Surface } from "../../ui/surface";
import { pointAt } from "../../ui/zoom";
import type { RunWith } from "../widget";

export type Editable = RunWith<"mode" | "sight" | "settings" | "pause" | "moveQueen">;

const ARROWS: Record<string, Square> = {
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
};

/** Here, as in the core, a queen always moves along its row. The textbook's board is transposed on the way in. */
export class Editing {
  /** The queen that is being dragged. A press alone does not lift it. */
  held: Held | undefined;
  /** The press that is under way, with the row of the queen that it was on. */
  #press: { event: PointerEvent; row: number | undefined } | undefined;

  constructor(
    private readonly surface: Surface,
    private readonly player: Editable,
    signal: AbortSignal,
  ) {
    const { element } = surface;
    element.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    element.addEventListener("pointermove", (event) => this.#move(event), { signal });
    element.addEventListener("pointerup", (event) => this.#up(event), { signal });
    element.addEventListener("pointercancel", () => this.#letGo(), { signal });
    element.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && player.sight.aimAt(undefined),
      { signal },
    );
    element.addEventListener("touchstart", (event) => this.#claimFinger(event), { signal, passive: false });
    element.addEventListener("blur", () => player.sight.aimAt(undefined), { signal });
    element.addEventListener("keydown", (event) => this.#key(event), { signal });
    // While clicks edit the board, a double click must not zoom it.
    const edits = () => player.mode.kind !== "run";
    element.addEventListener("dblclick", (event) => edits() && event.stopImmediatePropagation(), { signal });
  }

  #transposed(square: Square): Square {
    return transposed(this.player.plan.formulation, square);
  }

  #square(event: PointerEvent): Square {
    return this.#transposed(this.player.sight.camera.squareAt(pointAt(this.surface.element, event)));
  }

  #hasQueen({ row, column }: Square): boolean {
    const { plan, catalogue, mode, timeline } = this.player;
    return (
      canMoveQueens(plan, catalogue) &&
      mode.kind !== "blocking" &&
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

  /** In the reader's turn, a finger on a queen drags it in any direction. Elsewhere it scrolls the page. */
  #claimFinger(event: TouchEvent): void {
    if (this.player.mode.kind === "turn" && this.#press?.row !== undefined) event.preventDefault();
  }

  #cursor(square: Square): string {
    const { kind } = this.player.mode;
    if (kind === "blocking") return "cell";
    if (this.#hasQueen(square)) return "grab";
    return kind === "turn" ? "pointer" : "";
  }

  #hover(event: PointerEvent): void {
    const { plan, catalogue, mode, sight } = this.player;
    const square = this.#square(event);
    this.surface.element.style.cursor = this.#cursor(square);
    const showsCosts = mode.kind === "run" && sight.display.costs && canShowCosts(plan, catalogue);
    if (mode.kind === "turn" || showsCosts) sight.aimAt(square);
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
    const mayScroll = event.pointerType !== "mouse" && player.mode.kind !== "turn";
    if (!this.held) {
      const isDrag = mayScroll ? hasMovedSideways(start, event) : hasMoved(start, event);
      if (!isDrag) return;
      player.pause();
    }
    const [x, y] = player.sight.camera.placeAt(pointAt(surface.element, event));
    const along = this.#transposed({ row: y, column: x }).column;
    this.held = { row, x: clamp(along - 0.5, 0, player.plan.n - 1) };
    player.sight.aimAt({ row, column: this.#square(event).column });
    surface.repaint();
  }

  #up(event: PointerEvent): void {
    const { player, held } = this;
    const clicked = this.#press && !hasMoved(this.#press.event, event);
    const square = this.#square(event);
    const run = player.timeline?.run;
    this.#letGo();
    if (held) {
      player.moveQueen({ row: held.row, column: square.column });
      player.sight.aimAt(undefined);
    } else if (run && clicked && player.mode.kind === "blocking") {
      player.settings.change("blocked", run.toggled(square.row, square.column));
    } else if (clicked && player.mode.kind === "turn") {
      this.#tap(square);
    }
  }

  /** The first tap picks a queen or shows a move, and the second makes the move. */
  #tap(square: Square): void {
    const { player } = this;
    const { aim } = player.sight;
    const confirms = aim?.row === square.row && (aim.column === square.column || this.#hasQueen(aim));
    player.sight.aimAt(confirms ? undefined : square);
    if (confirms) player.moveQueen(square);
  }

  #key(event: KeyboardEvent): void {
    const { player } = this;
    const arrow = ARROWS[event.key];
    const { aim } = player.sight;
    if (player.mode.kind !== "turn" || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (aim && arrow) {
      const { row, column } = this.#transposed(arrow);
      const within = (index: number) => clamp(index, 0, player.plan.n - 1);
      player.sight.aimAt({ row: within(aim.row + row), column: within(aim.column + column) });
    } else if (aim) player.moveQueen(aim);
    else player.sight.aimAt({ row: 0, column: player.timeline?.run.column(0) ?? 0 });
  }

  #letGo(): void {
    this.#press = undefined;
    this.held = undefined;
    this.surface.repaint();
  }
}
