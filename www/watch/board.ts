// The board's canvas: what is in view, and what is being done to it by hand.

import { Surface } from "../ui/surface";
import { Camera, CLOSE } from "./camera";
import { listen, type Point } from "./gestures";
import type { Player } from "./player";
import type { Watch } from "./watch";

/** The largest board whose queens can be dragged, and whose columns are read out. */
const LARGEST_BY_HAND = 64;
export const MOST_MEMBERS = 24;

export class Board {
  readonly surface: Surface;
  readonly population: Surface;
  camera = new Camera(8);
  /** Whether to show what each move would cost. */
  costs = false;
  /** Whether a click blocks or frees a square. */
  blocking = false;
  held: { row: number; x: number } | undefined;

  constructor(private readonly watch: Watch) {
    const redraw = () => watch.host.refresh();
    this.surface = new Surface(redraw);
    this.population = new Surface(redraw);
    this.surface.canvas.className = "board";
    this.population.canvas.className = "population";
    listen(this, this.surface.canvas, () => watch.host.ownsPage);
  }

  reset(n: number): void {
    if (n !== this.camera.n) this.camera = new Camera(n);
    this.held = undefined;
    this.blocking &&= this.canBlock;
  }

  get canDrag(): boolean {
    return this.camera.n <= LARGEST_BY_HAND && this.watch.value("start") !== "";
  }

  get canBlock(): boolean {
    return (
      this.camera.n <= LARGEST_BY_HAND &&
      Boolean(this.watch.plan?.fields.some(({ name }) => name === "blocked"))
    );
  }

  paint(player: Player): void {
    const { camera, held, surface } = this;
    const { dark, words } = this.watch.host;
    const easel = surface.easel(player.engine, dark);
    if (!easel) return;
    easel.frame(camera.x, camera.y, camera.span);
    easel.style(this.costs && !held, player.slide);
    if (player.angle !== undefined) easel.turn(Math.cos(player.angle), Math.sin(player.angle));
    if (held) easel.hold(held.row, held.x);
    player.search.paint(easel);

    surface.canvas.classList.toggle("zoomed", camera.zoomed);
    if (camera.movable) surface.canvas.tabIndex = 0;
    else surface.canvas.removeAttribute("tabindex");
    if (!player.playing || !surface.canvas.ariaLabel) surface.canvas.ariaLabel = this.#describe(player);

    const shown = Math.min(player.snapshot.population, MOST_MEMBERS);
    if (shown === 0) return;
    const across = shown <= 8 && player.n > 12 ? 4 : 8;
    this.population.canvas.ariaLabel = words.t("population.title", {
      shown,
      count: player.snapshot.population,
    });
    const small = this.population.easel(player.engine, dark, (1.25 * Math.ceil(shown / across)) / across);
    if (small) player.search.paint_population(small, shown, across, dark ? "#a9b3b9" : "#565f67");
  }

  #describe({ search, snapshot, n }: Player): string {
    const { t } = this.watch.host.words;
    const colour = (white: boolean) => {
      const columns = search.columns(white, LARGEST_BY_HAND);
      if (!columns) return "";
      const list = Array.from(columns, (column) => (column < n ? column + 1 : t("board.empty"))).join(", ");
      return t(white ? "board.white" : "board.black", { columns: n > LARGEST_BY_HAND ? `${list} …` : list });
    };
    const keys = this.camera.movable ? t("board.keys") : "";
    return [t("board.label", { n, pairs: snapshot.state.conflicts }), colour(false), colour(true), keys].join(
      " ",
    );
  }

  look(move: (camera: Camera) => void): void {
    move(this.camera);
    this.watch.host.refresh();
  }

  showWhole(): void {
    this.look((camera) => camera.zoom(1 / camera.n));
  }

  goTo(row: number): void {
    const column = this.watch.player?.search.column(row) ?? this.camera.n / 2;
    this.look((camera) => camera.centre(column + 0.5, row + 0.5, Math.min(camera.span, CLOSE)));
  }

  /** A huge board is nearly all empty squares, so a close look goes to the nearest queen. */
  closeIn(factor: number, point: Point = [0.5, 0.5]): void {
    if (this.blocking) return;
    const queen = this.#nearest(point);
    this.look((camera) =>
      queen ? camera.centre(...queen, camera.span / factor) : camera.zoom(factor, ...point),
    );
  }

  /** Zooms about a point. Once few queens are left in view, it is the nearest of them that stays put. */
  magnify(factor: number, point: Point): void {
    const { x, y, span, n } = this.camera;
    const queen = factor > 1 && span * span < 100 * n && n > 1000 ? this.#nearest(point) : undefined;
    const anchor: Point = queen ? [(queen[0] - x) / span, (queen[1] - y) / span] : point;
    this.look((camera) =>
      camera.zoom(factor, ...(anchor.every((share) => share > 0 && share < 1) ? anchor : point)),
    );
  }

  #nearest([across, down]: Point): [x: number, y: number] | undefined {
    const { x, y, span } = this.camera;
    const search = this.watch.player?.search;
    const row = search?.nearest(x + across * span, y + down * span, Math.min(span, 100_000));
    const column = row === undefined ? undefined : search?.column(row);
    return row === undefined || column === undefined ? undefined : [column + 0.5, row + 0.5];
  }

  #square([across, down]: Point): { row: number; column: number } {
    const { x, y, span, n } = this.camera;
    const within = (offset: number) => Math.min(Math.max(Math.floor(offset), 0), n - 1);
    return { row: within(y + down * span), column: within(x + across * span) };
  }

  #holdsQueen(point: Point): boolean {
    const { row, column } = this.#square(point);
    const { player, host } = this.watch;
    const editable = this.canDrag && !this.blocking && host.options.controls !== "minimal";
    return editable && player?.snapshot.searching === "black" && player.search.column(row) === column;
  }

  hover(point: Point): void {
    const cursor = this.blocking
      ? "cell"
      : this.#holdsQueen(point)
        ? "ew-resize"
        : this.camera.zoomed
          ? "grab"
          : "";
    this.surface.canvas.style.cursor = cursor;
  }

  grab(point: Point): void {
    const { row, column } = this.#square(point);
    this.held = this.#holdsQueen(point) ? { row, x: column } : undefined;
  }

  drag([across]: Point): void {
    const { x, span, n } = this.camera;
    if (this.held) this.held.x = Math.min(Math.max(x + across * span - 0.5, 0), n - 1);
    this.watch.pause();
  }

  /** Ends a gesture: at a point, or nowhere if it was called off. */
  drop(point: Point | undefined, clicked: boolean): void {
    const { watch, held } = this;
    this.held = undefined;
    watch.host.refresh();
    if (!point) return;
    const { row, column } = this.#square(point);
    const start = held && watch.player?.search.dragged(held.row, column);
    if (start) watch.change({ start });
    if (!this.blocking || !clicked) return;
    const blocked = new Set(watch.value("blocked").split(",").filter(Boolean));
    const square = `${row + 1}:${column + 1}`;
    if (!blocked.delete(square)) blocked.add(square);
    watch.pause();
    watch.block({ blocked: [...blocked].join(",") });
  }
}
