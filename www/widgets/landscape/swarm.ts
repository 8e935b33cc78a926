// The dots of some runs. Each flies to where its run is now, by the shortest way over the ground.

import { clamp } from "../../core/clamp";
import type { TerrainPicture } from "../../core/types";
import { Piles, type Place, type Point, scattered } from "./piles";

/** In seconds. Flights differ in length, so that the dots do not all stop at once. */
const QUICKEST_FLIGHT = 0.3;
const SLOWEST_FLIGHT = 0.6;

interface Dot extends Point {
  /** Whether it is in the hole of a solution. */
  isSolved: boolean;
}

interface Flight {
  way: Point[];
  to: Dot;
  /** Whether it only moves within the pile of a solution. */
  staysSolved: boolean;
  /** From 0 to 1. */
  share: number;
}

/** Like a taut string from one point to the other, which keeps `clearance` from the ground's corners. */
function wayOver(outline: [number, number][], from: Point, to: Point, clearance: number): Point[] {
  if (from.x > to.x) return wayOver(outline, to, from, clearance).reverse();
  const hair = (to.x - from.x) / 1000;
  const within = (x: number) => clamp(x, from.x + hair, to.x - hair);
  const pegs = outline
    .filter(([x]) => from.x < x && x < to.x)
    .flatMap(([x, y]) => [x - clearance, x + clearance].map((x) => ({ x: within(x), y: y - clearance })))
    .sort((one, other) => one.x - other.x || other.y - one.y);
  const way = [from];
  for (const next of [...pegs, to]) {
    while (way.length > 1 && sags(way.at(-2) as Point, way.at(-1) as Point, next)) way.pop();
    way.push(next);
  }
  return way;
}

/** Whether the middle one of three points is no higher than the line through the other two. */
const sags = (first: Point, middle: Point, last: Point): boolean =>
  (middle.y - first.y) * (last.x - first.x) >= (last.y - first.y) * (middle.x - first.x);

/** The point that has a share of the way behind it. */
function along(way: Point[], share: number): Point {
  const legs = way.slice(1).map((to, index) => {
    const from = way[index] as Point;
    return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  let left = share * legs.reduce((sum, { length }) => sum + length, 0);
  for (const { from, to, length } of legs) {
    const part = left / length;
    if (part < 1) return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
    left -= length;
  }
  return way.at(-1) as Point;
}

const eased = (share: number): number => share * share * (3 - 2 * share);

export class Swarm {
  dots: Dot[] = [];

  readonly #piles: Piles;
  #goals: Dot[] = [];
  readonly #flights = new Map<number, Flight>();

  /** `pitch` is the room that a dot takes. */
  constructor(
    private readonly picture: TerrainPicture,
    readonly pitch: number,
  ) {
    this.#piles = new Piles(picture, pitch);
  }

  get isMoving(): boolean {
    return this.#flights.size > 0;
  }

  /** Says where the runs are. A dot that is in flight finishes that first. New dots are there at once. */
  aim(places: Place[]): void {
    const points = this.#piles.arrange(places);
    this.#goals = places.map(({ cost }, run) => ({ ...(points[run] as Point), isSolved: cost === 0 }));
    if (places.length !== this.dots.length) this.land();
    for (const run of places.keys()) if (!this.#flights.has(run)) this.#takeOff(run);
  }

  /** Puts every dot where its run is, with no flight. */
  land(): void {
    this.dots = [...this.#goals];
    this.#flights.clear();
  }

  advance(seconds: number): void {
    for (const [run, flight] of [...this.#flights]) {
      const duration = QUICKEST_FLIGHT + (SLOWEST_FLIGHT - QUICKEST_FLIGHT) * scattered(run, 0.618);
      flight.share += seconds / duration;
      if (flight.share < 1) {
        this.dots[run] = { ...along(flight.way, eased(flight.share)), isSolved: flight.staysSolved };
      } else {
        this.dots[run] = flight.to;
        this.#flights.delete(run);
        this.#takeOff(run);
      }
    }
  }

  #takeOff(run: number): void {
    const from = this.dots[run];
    const to = this.#goals[run];
    if (!from || !to || (from.x === to.x && from.y === to.y)) return;
    const way = wayOver(this.picture.outline, from, to, this.pitch / 2);
    const staysSolved = from.isSolved && to.isSolved && way.length === 2;
    this.#flights.set(run, { way, to, staysSolved, share: 0 });
  }
}
