// The board on its canvas.

import { directive } from "lit/async-directive.js";
import { RedrawTimer } from "../../core/scheduler";
import type { Colour, Held } from "../../core/types";
import type { Player } from "../../player/player";
import type { Timeline } from "../../player/timeline";
import { Surface } from "../../ui/surface";
import { listenForZoom, markZoom } from "../../ui/zoom";
import { Widget } from "../widget";
import { Editing } from "./editing";

/** A larger board is painted only with its text, as it would take the time from its search. */
const LARGEST_IN_EVERY_FRAME = 2000;
/** And while it is searched flat out, no more often than this. In milliseconds. */
const HUGE_EVERY = 200;
/** A screen reader gets the columns of so many rows. */
const MOST_READ_OUT = 64;

function describe({ plan: { n }, environment }: Player, { run, snapshot }: Timeline): string {
  const { t } = environment.words;
  const colour = (colour: Colour) => {
    const columns = run.columns(colour, MOST_READ_OUT);
    if (!columns) return [];
    const list = Array.from(columns, (column) => (column < n ? column + 1 : t("board.empty"))).join(", ");
    return [t(`board.${colour}`, { columns: n > MOST_READ_OUT ? `${list} …` : list })];
  };
  const summary = t("board.label", { n, pairs: snapshot.state.conflicts });
  return [summary, ...colour("black"), ...colour("white")].join(" ");
}

class PlainBoard extends Widget {
  protected readonly surface = new Surface("board");
  readonly #timer = new RedrawTimer(HUGE_EVERY);
  /** While this lasts, the canvas follows its player and listens to the reader. */
  #bond: { player: Player; ending: AbortController } | undefined;

  protected view(player: Player): HTMLCanvasElement {
    if (this.#bond?.player !== player) {
      this.#bond?.ending.abort();
      this.#bond = { player, ending: new AbortController() };
      this.listen(player, this.#bond.ending.signal);
    }
    // Out of sight it is not painted, but a screen reader can still reach it.
    if (player.timeline) this.surface.element.ariaLabel ??= this.label(player, player.timeline);
    this.surface.paintWith(player.lane, () => this.#paint(player));
    return this.surface.element;
  }

  protected listen(player: Player, signal: AbortSignal): void {
    const unsubscribe = player.subscribe((event) => {
      if (event === "moved" && player.plan.n <= LARGEST_IN_EVERY_FRAME) this.surface.repaint();
    });
    signal.addEventListener("abort", unsubscribe);
  }

  protected held(): Held | undefined {
    return undefined;
  }

  protected label(player: Player, timeline: Timeline): string {
    return describe(player, timeline);
  }

  /** True if it has to be painted again. */
  #paint(player: Player): boolean {
    const { playback, camera, display, environment } = player;
    // The board before stays while the run is on its way back to a step.
    if (!playback || playback.isReplaying) return playback !== undefined;
    const isBusy = playback.isFlatOut && camera.span > LARGEST_IN_EVERY_FRAME;
    if (isBusy && !this.#timer.isDue()) return true;
    const canvas = this.surface.blank(playback.timeline.engine, environment.dark);
    if (!canvas) return false;
    const { element } = this.surface;
    const { timeline, motion, playing } = playback;
    const held = this.held();
    const { aim, coming, found } = display;
    const look = { ...motion.look, costs: display.costs && !held, held, aim, coming, found };
    player.noteKey(timeline.run.paint(canvas, camera.view, look));
    if (!playing) element.ariaLabel = this.label(player, timeline);
    return !isBusy && !timeline.run.is_painted_in_full();
  }

  protected override disconnected(): void {
    this.#bond?.ending.abort();
    this.#bond = undefined;
    this.surface.stop();
  }
}

class ZoomableBoard extends PlainBoard {
  protected override view(player: Player): HTMLCanvasElement {
    const element = super.view(player);
    markZoom(element, player.camera, player.turn.active);
    return element;
  }

  protected override listen(player: Player, signal: AbortSignal): void {
    super.listen(player, signal);
    listenForZoom(this.surface.element, player, signal);
  }

  protected override label(player: Player, timeline: Timeline): string {
    const keys = player.camera.movable ? ` ${player.environment.words.t("board.keys")}` : "";
    return super.label(player, timeline) + keys;
  }
}

class Board extends ZoomableBoard {
  #editing: Editing | undefined;

  protected override listen(player: Player, signal: AbortSignal): void {
    // Editing listens first, so that a queen who is dragged does not pan the view.
    this.#editing = new Editing(this.surface, player, signal);
    super.listen(player, signal);
  }

  protected override view(player: Player): HTMLCanvasElement {
    const element = super.view(player);
    // A screen reader passes the arrow keys on only to an application.
    element.role = player.turn.active ? "application" : "img";
    return element;
  }

  protected override label(player: Player, timeline: Timeline): string {
    return (
      super.label(player, timeline) +
      (player.turn.active ? ` ${player.environment.words.t("turn.keys")}` : "")
    );
  }

  protected override held(): Held | undefined {
    return this.#editing?.held;
  }
}

/** Only to be looked at. */
export const plainBoard = directive(PlainBoard);
/** A large one can be zoomed and panned. */
export const zoomableBoard = directive(ZoomableBoard);
/** Its queens can be dragged too, and its squares blocked. */
export const board = directive(Board);
