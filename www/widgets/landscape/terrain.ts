// The landscape's picture, with the run and its crowd moving on it. The reader can point at any board.

import { least } from "d3-array";
import { directive } from "lit/async-directive.js";
import { html } from "lit/html.js";
import type { Task } from "../../core/scheduler";
import type { Landscape, Spot, TerrainPicture } from "../../core/types";
import type { Timeline } from "../../player/timeline";
import { chart, pointerInChart } from "../../ui/chart/chart";
import type { Inks, Mark, Size } from "../../ui/chart/marks";
import type { Content } from "../../ui/parts";
import { type RunWith, Widget } from "../widget";
import { BALL_RADIUS, drawBall, drawCrowd, drawSpot, inked } from "./drawing";
import { footOf, type Place, pitchFor } from "./piles";
import { Swarm } from "./swarm";

interface Given extends RunWith<"lane"> {
  timeline: Timeline;
  landscape: Landscape;
  isPlaying: boolean;
  /** Starts the run from a board, where the reader may do that. */
  start: ((columns: string) => void) | undefined;
}

/** All that depends on the picture's size. */
interface Stage {
  landscape: Landscape;
  /** Its size, its language and the size of its crowd. */
  layout: string;
  picture: TerrainPicture;
  crowd: Swarm;
  ball: Swarm;
}

const KEY_STEPS: Record<string, Place> = {
  ArrowLeft: { x: -0.01, cost: 0 },
  ArrowRight: { x: 0.01, cost: 0 },
  ArrowDown: { x: 0, cost: -1 },
  ArrowUp: { x: 0, cost: 1 },
};

function placesOf(landscape: Landscape, boards: Uint32Array, costs: ArrayLike<number>): Place[] {
  const all = Array.from(landscape.places(boards), (x, index) => ({ x, cost: costs[index] ?? 0 }));
  return all.filter(({ x }) => !Number.isNaN(x));
}

class Terrain extends Widget<Given> {
  #stage: Stage | undefined;
  /** What the dots were last aimed at, and the step that it was at. */
  #aimed: { given: Given; steps: number } | undefined;
  /** The board that the reader points at. */
  #spot: Spot | undefined;

  readonly #flying: Task = {
    tick: (seconds) => {
      this.#stage?.crowd.advance(seconds);
      this.#stage?.ball.advance(seconds);
    },
    show: () => {
      this.redraw();
      return this.isConnected && this.#isMoving;
    },
  };

  get #isMoving(): boolean {
    return Boolean(this.#stage?.crowd.isMoving || this.#stage?.ball.isMoving);
  }

  #stageFor({ landscape, timeline, environment: { words } }: Given, { width, height }: Size): Stage {
    const layout = [width, height, words.language, timeline.crowdSize].join();
    if (this.#stage?.landscape === landscape && this.#stage.layout === layout) return this.#stage;
    const picture = landscape.picture(width, height, landscape.messages().map(words.say));
    const crowd = new Swarm(picture, pitchFor(picture, timeline.crowdSize));
    this.#stage = { landscape, layout, picture, crowd, ball: new Swarm(picture, 2 * BALL_RADIUS) };
    this.#aimed = undefined;
    return this.#stage;
  }

  /** Dots fly where the run has played on or taken one step. After a jump, they are just there. */
  #aim(given: Given, { crowd, ball }: Stage): void {
    const { landscape, timeline, environment, isPlaying, lane } = given;
    const { run, snapshot, steps } = timeline;
    const before = this.#aimed;
    if (before?.given === given) return;
    this.#aimed = { given, steps };

    const own = snapshot.placed === 1 ? run.columns("black") : undefined;
    ball.aim(own ? placesOf(landscape, own, [snapshot.state.conflicts]) : []);
    const others = timeline.crowd ? placesOf(landscape, timeline.crowd.boards(), timeline.crowd.costs()) : [];
    // A run that is in the middle of a restart has no board, and the dots would lose their order.
    if (others.length === timeline.crowdSize) crowd.aim(others);

    const taken = before?.given.timeline === timeline ? steps - before.steps : -1;
    const flies = taken >= 0 && (taken <= 1 || isPlaying || before?.given.isPlaying);
    if (!flies || environment.still) {
      crowd.land();
      ball.land();
    }
    if (this.#isMoving) lane.wake(this.#flying);
  }

  #draw(given: Given, size: Size, inks: Inks): Mark[] {
    const stage = this.#stageFor(given, size);
    const { picture, crowd, ball } = stage;
    this.#aim(given, stage);
    return [
      ...inked(picture.scenery, inks),
      ...drawCrowd(crowd, picture.labels, inks),
      ...ball.dots.flatMap((dot) => drawBall(dot, inks)),
      ...inked(picture.labels, inks),
      ...this.#drawSpot(given, picture, size, inks),
    ];
  }

  #drawSpot({ plan, environment, start }: Given, picture: TerrainPicture, size: Size, inks: Inks): Mark[] {
    if (!this.#spot) return [];
    const { cost, columns } = this.#spot;
    const { t } = environment.words;
    const { x, y } = footOf(picture, this.#spot);
    const lines = [t("landscape.spot-cost", { cost }), ...(start ? [t("landscape.spot-start")] : [])];
    const point = { x, y: y - BALL_RADIUS };
    return drawSpot(point, { columns, formulation: plan.formulation, lines }, size.width, inks);
  }

  #point(spot: Spot | undefined): void {
    this.#spot = spot;
    this.redraw();
  }

  #spotUnder(event: MouseEvent): Spot | undefined {
    const { x, y } = pointerInChart(event);
    const level = least(this.#stage?.picture.levels ?? [], ({ top, bottom }) =>
      Math.abs((top + bottom) / 2 - y),
    );
    return level && this.#stage?.landscape.spot((x - level.left) / (level.right - level.left), level.cost);
  }

  /** The first other board in a direction. */
  #spotAfter({ landscape }: Given, step: Place): Spot | undefined {
    const from = this.#spot;
    if (!from) return landscape.spot(0.5, 2);
    const highest = (this.#stage?.picture.levels.length ?? 0) - 1;
    for (let steps = 1; ; steps++) {
      const x = from.x + steps * step.x;
      const cost = from.cost + steps * step.cost;
      if (x < 0 || x > 1 || cost < 0 || cost > highest) return from;
      const spot = landscape.spot(x, cost);
      if (spot?.start !== from.start) return spot;
    }
  }

  protected view(given: Given): Content {
    const { environment, landscape } = given;
    const { t } = environment.words;
    if (this.#stage?.landscape !== landscape) this.#spot = undefined;
    const spot = this.#spot;
    const start = () => this.#spot && given.start?.(this.#spot.start);
    const hover = (event: PointerEvent) =>
      event.pointerType === "mouse" && this.#point(this.#spotUnder(event));
    const leave = () => this.#point(undefined);
    const click = (event: MouseEvent) => {
      this.#point(this.#spotUnder(event));
      start();
    };
    const key = (event: KeyboardEvent) => {
      const step = KEY_STEPS[event.key];
      if (!step && event.key !== "Enter") return;
      event.preventDefault();
      if (step) this.#point(this.#spotAfter(given, step));
      else start();
    };
    const values = spot && { columns: spot.start.replaceAll(",", " "), cost: spot.cost };
    const said = t(`landscape.${spot ? "spot" : "keys"}${given.start ? "" : "-only"}`, values);
    return html`<div class="terrain" role="slider" tabindex="0" aria-label=${t("panel.landscape")} aria-valuetext=${said}
      aria-valuenow=${Math.round(100 * (spot?.x ?? 0))} @keydown=${key} @blur=${leave}
      @pointermove=${hover} @pointerleave=${leave} @click=${click}>
      ${chart(t("landscape.about"), (size, inks) => this.#draw(given, size, inks), environment.dark)}
    </div>`;
  }
}

export const terrain = directive(Terrain);
