// The chart of attacking pairs and temperature. Dragging along it goes to that step.

import type uPlot from "uplot";
import { axis, inks, type Options, Plot, picture } from "../ui/plot";
import type { Player } from "./player";
import type { Watch } from "./watch";

export class Chart {
  readonly plot = new Plot();
  #shown: unknown[] = [];

  constructor(private readonly watch: Watch) {
    const { element } = this.plot;
    const scrub = (event: PointerEvent) => {
      const { chart } = this.plot;
      if (!chart || !watch.player) return;
      const step = chart.posToVal(event.clientX - chart.over.getBoundingClientRect().left, "x");
      watch.seek(Math.min(Math.max(Math.round(step), 0), watch.player.length));
    };
    element.addEventListener("pointermove", (event) => event.buttons === 1 && scrub(event));
    element.addEventListener("click", scrub);
  }

  paint(player: Player): void {
    const { dark, words } = this.watch.host;
    const { steps, conflicts, temperature } = player.snapshot.state;
    const showing = [player, steps, player.busy, dark, words];
    if (
      !this.plot.element.isConnected ||
      (this.plot.chart && showing.every((part, index) => part === this.#shown[index]))
    )
      return;
    this.#shown = showing;

    const data = this.#data(player);
    const heated = temperature !== null;
    this.plot.element.ariaLabel = words.t("chart.label", { first: data[1]?.[0] ?? 0, now: conflicts, steps });
    this.plot.show(`${[dark, heated, words.language]}`, data, () => this.#options(heated, dark));
  }

  /** Algorithms that place safe queens one by one have none: their attacking pairs would be a flat line. */
  title({ snapshot: { population, state } }: Player): string | undefined {
    if (this.watch.value("move") === "" && population === 0) return undefined;
    return this.watch.host.words.t(state.temperature === null ? "chart.pairs" : "chart.both");
  }

  picture(player: Player): Promise<HTMLCanvasElement> {
    return picture(
      this.title(player) ?? "",
      this.#data(player),
      this.#options(player.snapshot.state.temperature !== null, false),
    );
  }

  #data({ search, snapshot }: Player): [number[], ...number[][]] {
    const { steps, conflicts, temperature } = snapshot.state;
    const samples = [...search.history()];
    if (steps > (samples.at(-3) ?? Infinity)) samples.push(steps, conflicts, temperature ?? 0);
    const series = (offset: number) => samples.filter((_, index) => index % 3 === offset);
    return [series(0), series(1), ...(temperature === null ? [] : [series(2)])];
  }

  release(): void {
    this.#shown = [];
    this.plot.release();
  }

  #options(heated: boolean, dark: boolean): Options {
    const { watch } = this;
    const colours = inks(dark);
    const [pairs, heat] = colours.series;
    const values = (_: uPlot, ticks: number[]) => ticks.map((tick) => watch.host.words.short(tick, 4));
    const incrs = Array.from(
      { length: 48 },
      (_, index) => ([1, 2, 5][index % 3] ?? 1) * 10 ** Math.floor(index / 3),
    );
    const fromZero =
      (least: number) =>
      (_: uPlot, __: number, max: number): uPlot.Range.MinMax => [0, Math.max(max || 0, least) * 1.05];
    const line = { width: 1.6, points: { show: false } };
    return {
      padding: [8, heated ? 0 : 16, 0, 0],
      scales: {
        x: { time: false, range: () => [0, Math.max(watch.player?.length ?? 0, 1)] },
        y: { range: fromZero(1) },
        heat: { range: fromZero(0.01) },
      },
      axes: [
        axis(colours, { values, incrs, size: 26, space: 64, grid: { show: false } }),
        axis(colours, { values, incrs, size: 44, stroke: pairs }),
        axis(colours, {
          values,
          size: 42,
          scale: "heat",
          side: 1,
          show: heated,
          stroke: heat,
          grid: { show: false },
        }),
      ],
      series: [
        {},
        { ...line, stroke: pairs },
        ...(heated ? [{ ...line, stroke: heat, scale: "heat", dash: [5, 4] }] : []),
      ],
      hooks: { draw: [(chart) => this.#markStep(chart, colours.text)] },
    };
  }

  /** An upright line at the current step, when the run is known to go on past it. */
  #markStep(chart: uPlot, ink: string): void {
    const { player } = this.watch;
    if (!player || player.steps >= player.reached) return;
    chart.ctx.fillStyle = ink;
    chart.ctx.fillRect(
      chart.valToPos(player.steps, "x", true),
      chart.bbox.top,
      1.5 * devicePixelRatio,
      chart.bbox.height,
    );
  }
}
