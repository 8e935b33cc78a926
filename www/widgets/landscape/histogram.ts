// The costs of a crowd, where there is no landscape to put it on.

import { bin, max, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Words } from "../../core/words";
import { bottomAxis, grid, sideAxis } from "../../ui/chart/axes";
import { box, type Drawing, shape } from "../../ui/chart/marks";
import { drawBall } from "./drawing";

/** How many runs have each cost. The ball stands at the cost of the run on the board. */
export function drawHistogram(costs: number[], own: number, { short }: Words): Drawing {
  const highest = Math.max(max(costs) ?? 0, own, 8);
  const step = Math.ceil((highest + 1) / 40);
  const end = (Math.floor(highest / step) + 1) * step;
  const bins = bin()
    .domain([0, end])
    .thresholds(range(step, end, step))(costs);
  return ({ width, height }, inks) => {
    const frame = { left: 42, right: width - 4, top: 10, bottom: height - 24 };
    const place = scaleLinear([-0.5, end - 0.5], [frame.left, frame.right]);
    const y = scaleLinear([0, Math.max(costs.length, 1)], [frame.bottom, frame.top]);
    const runs = { place: y, word: short, ticks: y.ticks(3).filter(Number.isInteger) };
    const ticks = place.ticks(width / 50).filter(Number.isInteger);
    const bar = ({ x0 = 0, length }: (typeof bins)[number]) =>
      box(place(x0 - 0.5) + 1, y(length), place(step) - place(0) - 2, frame.bottom - y(length));
    return [
      grid(frame, inks, runs),
      ...sideAxis(runs, frame, inks),
      ...bottomAxis({ place, word: short, ticks }, frame, inks),
      shape(bins.map(bar).join(""), inks.series[1] ?? ""),
      ...drawBall({ x: place(own), y: frame.bottom - 2 }, inks),
    ];
  };
}
