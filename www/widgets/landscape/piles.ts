// Where each run's dot belongs in the landscape's picture: in a pile on a floor, or in the air.

import { clamp } from "../../core/clamp";
import type { Shelf, TerrainPicture } from "../../core/types";

/** A board's place across the landscape, from 0 to 1, and its cost. */
export interface Place {
  x: number;
  cost: number;
}

/** In the picture's pixels. */
export interface Point {
  x: number;
  y: number;
}

/** From one dot of a pile to the next, in pixels. */
const PITCHES = { least: 2, most: 7 };
/** Runs in the air that have the same board stand up to this far apart. */
const SCATTER = 14;

/** Numbers from 0 to 1 that are spread evenly, and are always the same for a run. */
export const scattered = (run: number, step: number): number => (0.5 + run * step) % 1;

/** The band of the picture that has the boards of a cost. The highest also has all that cost more. */
const levelOf = ({ levels }: TerrainPicture, cost: number): Shelf =>
  levels[Math.min(cost, levels.length - 1)] as Shelf;

/** Where a board is, at the bottom of its level. */
export function footOf(picture: TerrainPicture, { x, cost }: Place): Point {
  const { left, right, bottom } = levelOf(picture, cost);
  return { x: left + x * (right - left), y: bottom };
}

/** So that the solutions' holes have room for about all of the runs. */
export function pitchFor({ floors }: TerrainPicture, runs: number): number {
  const holes = floors.filter(({ cost }) => cost === 0);
  const area = holes.reduce((sum, { left, right, top, bottom }) => sum + (right - left) * (bottom - top), 0);
  return clamp(Math.sqrt(area / Math.max(runs, 1)), PITCHES.least, PITCHES.most);
}

export class Piles {
  /** The runs on each floor, from the bottom of its pile up. A run keeps its turn for as long as it stays. */
  readonly #piles: Map<Shelf, number[]>;

  constructor(
    private readonly picture: TerrainPicture,
    private readonly pitch: number,
  ) {
    this.#piles = new Map(picture.floors.map((floor) => [floor, []]));
  }

  /** A point for each place. */
  arrange(places: Place[]): Point[] {
    const floors = places.map((place) => this.#floorOf(place));
    const points = places.map((place, run) => (floors[run] ? undefined : this.#inAir(place, run)));
    for (const [floor, before] of this.#piles) {
      const pile = restacked(before, new Set([...places.keys()].filter((run) => floors[run] === floor)));
      this.#piles.set(floor, pile);
      for (const [turn, run] of pile.entries()) points[run] = this.#inPile(floor, turn, pile.length);
    }
    return points as Point[];
  }

  #floorOf(place: Place): Shelf | undefined {
    const { x } = footOf(this.picture, place);
    return this.picture.floors.find(
      ({ cost, left, right }) => cost === place.cost && left <= x && x <= right,
    );
  }

  /** Each row fills from its middle outwards. A pile that would be too high is pressed together. */
  #inPile({ left, right, top, bottom }: Shelf, turn: number, count: number): Point {
    const { pitch } = this;
    const columns = Math.max(Math.floor((right - left) / pitch), 1);
    const rise = Math.min(pitch, (bottom - top - pitch) / Math.max(Math.ceil(count / columns) - 1, 1));
    const inRow = turn % columns;
    const fromMiddle = inRow % 2 === 0 ? -inRow / 2 : (inRow + 1) / 2;
    const offset = columns % 2 === 0 ? fromMiddle - 0.5 : fromMiddle;
    return {
      x: (left + right) / 2 + offset * pitch,
      y: bottom - pitch / 2 - Math.floor(turn / columns) * Math.max(rise, 0),
    };
  }

  #inAir(place: Place, run: number): Point {
    const { top, bottom } = levelOf(this.picture, place.cost);
    const { x } = footOf(this.picture, place);
    const [left, right] = this.#wallsAround(x, bottom);
    const margin = Math.min(this.pitch, right - left) / 2;
    const lowest = bottom - this.pitch / 2;
    return {
      x: clamp(x + SCATTER * (scattered(run, 0.7549) - 0.5), left + margin, right - margin),
      y: lowest - scattered(run, 0.5698) * Math.max(lowest - top, 0),
    };
  }

  /** The ends of the open air around a place, at a height. */
  #wallsAround(x: number, y: number): [number, number] {
    const { outline } = this.picture;
    const wallBefore = outline.findLastIndex(([across, down]) => across <= x && down < y);
    const wallAfter = outline.findIndex(([across, down]) => across >= x && down < y);
    return [outline[wallBefore + 1]?.[0] ?? x, outline.at(wallAfter < 0 ? -1 : wallAfter - 1)?.[0] ?? x];
  }
}

/** A run that comes takes the turn of one that has left. Runs from the top fill the gaps that remain. */
function restacked(before: number[], present: Set<number>): number[] {
  const kept = before.slice(0, present.size).map((run) => (present.has(run) ? run : undefined));
  const staying = new Set(kept);
  const others = [...present].filter((run) => !staying.has(run));
  return [...kept.map((run) => run ?? (others.pop() as number)), ...others];
}
