// The board on its canvas.

import { directive } from "lit/async-directive.js";
import { RedrawTimer } from "../../core/scheduler";
import type { Colour, Held } from "../../core/types";
import { asRun } from "../../player/mode";
import type { Timeline } from "../../player/timeline";
import { Surface } from "../../ui/surface";
import { listenForZoom, markZoom } from "../../ui/zoom";
import { type RunWith, Widget } from "../widget";
import { type Editable, Editing } from "./editing";
import { zoomable } from "./zoomable";

type Given = RunWith<"playback" | "mode" | "sight" | "lane" | "subscribe">;

/** A larger board is painted only with its text, as it would take the time from its search. */
const LARGEST_IN_EVERY_FRAME = 2000;
/** And while it is searched flat out, no more often than this. In milliseconds. */
const HUGE_EVERY = 200;
/** A screen reader gets the columns of so many rows. */
const MOST_READ_OUT = 64;

function describe({ plan: { n }, environment }: Given, { run, snapshot }: Timeline): string {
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

class PlainBoard<Own extends Given = Given> extends Widget<Own> {
  protected readonly surface = new Surface("board");
  readonly #timer = new RedrawTimer(HUGE_EVERY);
  /** While this lasts, the canvas follows its player and listens to the reader. */
  #bond: { player: Own; ending: AbortController } | undefined;
  /** The size that the label names. The rest of it waits for a pause. */
  #describedN: number | undefined;

  protected view(player: Own): HTMLCanvasElement {
    if (this.#bond?.player !== player) {
      this.#bond?.ending.abort();
      this.#bond = { player, ending: new AbortController() };
      this.listen(player, this.#bond.ending.signal);
    }
    // Out of sight it is not painted, but a screen reader can still reach it.
    if (player.timeline && player.plan.n !== this.#describedN) {
      this.#describedN = player.plan.n;
      this.surface.label = this.label(player, player.timeline);
    }
    this.surface.paintWith(player.lane, () => this.#paint(player));
    return this.surface.element;
  }

  protected listen(player: Own, signal: AbortSignal): void {
    const unsubscribe = player.subscribe((event) => {
      if (event === "moved" && player.plan.n <= LARGEST_IN_EVERY_FRAME) this.surface.repaint();
    });
    signal.addEventListener("abort", unsubscribe);
  }

  protected held(): Held | undefined {
    return undefined;
  }

  protected label(player: Own, timeline: Timeline): string {
    return describe(player, timeline);
  }

  /** True if it has to be painted again. */
  #paint(player: Own): boolean {
    const { playback, mode, sight, environment } = player;
    const { camera, display, aim, found } = sight;
    // The board before stays while the run is on its way back to a step.
    if (!playback || playback.isReplaying) return playback !== undefined;
    const isBusy = playback.isFlatOut && camera.span > LARGEST_IN_EVERY_FRAME;
    if (isBusy && !this.#timer.isDue()) return true;
    const canvas = this.surface.blank(playback.timeline.engine, environment.dark);
    if (!canvas) return false;
    const { timeline, motion, playing } = playback;
    const held = this.held();
    // In a replay, the move that is aimed at takes the marks of the last one.
    const coming = mode.kind === "replay" ? aim : asRun(mode)?.coming;
    const look = { ...motion.look, costs: display.costs && !held, held, aim, coming, found };
    sight.noteScale(timeline.run.paint(canvas, camera.view, look));
    if (!playing) this.surface.label = this.label(player, timeline);
    return !isBusy && !timeline.run.is_painted_in_full();
  }

  protected override disconnected(): void {
    this.#bond?.ending.abort();
    this.#bond = undefined;
    this.surface.stop();
  }
}

class ZoomableBoard<Own extends Given = Given> extends PlainBoard<Own> {
  protected override view(player: Own): HTMLCanvasElement {
    const element = super.view(player);
    markZoom(element, player.sight.camera, player.mode.kind === "turn");
    return element;
  }

  protected override listen(player: Own, signal: AbortSignal): void {
    super.listen(player, signal);
    listenForZoom(this.surface.element, zoomable(player), signal);
  }

  protected override label(player: Own, timeline: Timeline): string {
    const keys = player.sight.camera.movable ? ` ${player.environment.words.t("board.keys")}` : "";
    return super.label(player, timeline) + keys;
  }
}

class Board extends ZoomableBoard<Given & Editable> {
  #editing: Editing | undefined;

  protected override listen(player: Given & Editable, signal: AbortSignal): void {
    // Editing listens first, so that a queen that is dragged does not pan the view.
    this.#editing = new Editing(this.surface, player, signal);
    super.listen(player, signal);
  }

  protected override view(player: Given & Editable): HTMLCanvasElement {
    const element = super.view(player);
    // A screen reader passes the arrow keys on only to an application.
    element.setAttribute("role", player.mode.kind === "turn" ? "application" : "img");
    return element;
  }

  protected override label(player: Given & Editable, timeline: Timeline): string {
    const keys = player.mode.kind === "turn" ? ` ${player.environment.words.t("turn.keys")}` : "";
    return super.label(player, timeline) + keys;
  }

  protected override held(): Held | undefined {
    return this.#editing?.held;
  }
}

/** Only to be looked at. */
export const plainBoard = directive(PlainBoard<Given>);
/** A large one can be zoomed and panned. */
export const zoomableBoard = directive(ZoomableBoard<Given>);
/** Its queens can be dragged too, and its squares blocked. */
export const board = directive(Board);
