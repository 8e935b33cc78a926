// The landscape: every board of one colour, with the run and its crowd on it.

import { scaleLinear } from "d3-scale";
import { directive } from "lit/async-directive.js";
import { html, nothing } from "lit/html.js";
import type { Landscape, Message, Spot } from "../../core/types";
import type { Timeline } from "../../player/timeline";
import { chart, pointerInChart } from "../../ui/chart/chart";
import { saveItems } from "../../ui/chart/print";
import { Exporter } from "../../ui/exporter";
import { type Option, select } from "../../ui/fields";
import { button, type Content, notice } from "../../ui/parts";
import { type RunWith, Widget } from "../widget";
import { Calculation } from "./calculation";
import { drawHistogram, drawLandscape, frameOf, type Place } from "./drawing";

type Given = RunWith<"mode" | "lane" | "settings" | "setCrowd">;

const CROWDS = [0, 200, 1000];
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -0.004,
  ArrowRight: 0.004,
  ArrowDown: -0.04,
  ArrowUp: 0.04,
};

function tally({ timeline, plan, environment }: Given): Content {
  const oneStart = plan.fields.some(({ name, value }) => name === "start" && value.kind === "list");
  const values = { solved: timeline?.crowd?.solved() ?? 0, count: timeline?.crowdSize ?? 0 };
  return html`<p class="tally">${timeline?.crowd ? environment.words.t(oneStart ? "crowd.solved-from-here" : "crowd.solved", values) : ""}</p>`;
}

function crowdControl(player: Given): Content {
  const { timeline, plan, environment } = player;
  const { t } = environment.words;
  if (player.mode.kind === "replay") return nothing;
  const size = timeline?.crowdSize ?? 0;
  const sizes = new Set(
    [...CROWDS, size].map((size) => Math.min(size, plan.largestCrowd)).sort((one, other) => one - other),
  );
  const options = [...sizes].map(
    (count): Option => [`${count}`, count > 0 ? t("crowd.of", { count }) : t("crowd.none")],
  );
  return html`${select(t("crowd"), `${size}`, options, (value) => player.setCrowd(Number(value)))} ${tally(player)}`;
}

function noPicture({ plan, settings, environment, mode }: Given): Content {
  const recording = mode.kind === "replay";
  const { t } = environment.words;
  const isTooLarge = plan.landscape && plan.white !== "search";
  const n = environment.engines.catalogue.largestDrawnWithShifts;
  const shrink = () => settings.change("n", `${n}`);
  const offer = isTooLarge && !recording ? button(t("landscape.shrink", { n }), shrink) : nothing;
  return html`<div class="plot empty"><p class="muted">${t(recording ? "landscape.none-recorded" : "landscape.none")}</p>${offer}</div>`;
}

function histogram(player: Given, { crowd, snapshot }: Timeline): Content {
  const { words, dark } = player.environment;
  if (!crowd) return noPicture(player);
  const drawing = drawHistogram([...crowd.costs()], snapshot.cost, words);
  return html`${chart(words.t("landscape.histogram"), drawing, dark)}<p class="muted">${words.t("landscape.histogram")}</p>`;
}

function places(landscape: Landscape, n: number, boards: Uint32Array, costs: ArrayLike<number>): Place[] {
  const all = Array.from(landscape.places(boards, n), (x, index) => ({ x, cost: costs[index] ?? 0 }));
  return all.filter(({ x }) => !Number.isNaN(x));
}

class LandscapePanel extends Widget<Given> {
  readonly #exporter = new Exporter(this.redraw);
  /** The N and the kind of move that the calculation is of. */
  #subject = "";
  #calculation: Calculation | undefined;
  #error: Message | undefined;
  #spot: Spot | undefined;

  #begin({ plan, environment: { engines }, lane }: Given): void {
    try {
      if (plan.walk)
        this.#calculation = new Calculation(engines.get(), plan.n, plan.walk.moves, lane, this.redraw);
    } catch (error) {
      this.#error = engines.explain(error);
    }
  }

  #point(x: number | undefined): void {
    this.#spot = x === undefined ? undefined : this.#calculation?.landscape?.spot(x);
    this.redraw();
  }

  #picture(player: Given, timeline: Timeline, { landscape, valleys }: Calculation): Content {
    if (!landscape) return nothing;
    const { plan, environment, settings } = player;
    const { t } = environment.words;
    const { run, crowd, snapshot } = timeline;
    const spot = this.#spot;
    const own = snapshot.placed === 1 ? run.columns("black") : undefined;
    const [ball] = own ? places(landscape, plan.n, own, [snapshot.state.conflicts]) : [];
    const others = crowd ? places(landscape, plan.n, crowd.boards(), crowd.costs()) : [];
    const drawing = drawLandscape({ valleys, ball, crowd: others, spot, formulation: plan.formulation });
    const start = () =>
      this.#spot && this.choosesBoards(player) && settings.change("start", this.#spot.start);
    const point = (event: MouseEvent) => {
      const { x, width, height } = pointerInChart(event);
      const frame = frameOf(width, height);
      this.#point(scaleLinear([frame.left, frame.right], [0, 1])(x));
    };
    const click = (event: MouseEvent) => {
      point(event);
      start();
    };
    const key = (event: KeyboardEvent) => {
      const step = KEY_STEPS[event.key];
      if (step === undefined && event.key !== "Enter") return;
      event.preventDefault();
      if (step === undefined) start();
      else this.#point(this.#after(spot?.x ?? ball?.x ?? 0.5, step));
    };
    const said = spot
      ? t(this.choosesBoards(player) ? "landscape.spot" : "landscape.spot-only", {
          columns: spot.start.replaceAll(",", " "),
          cost: spot.cost,
        })
      : t("landscape.keys");
    return html`<div class="terrain" role="slider" tabindex="0" aria-label=${t("panel.landscape")} aria-valuetext=${said}
        aria-valuenow=${Math.round(100 * (spot?.x ?? 0))} @keydown=${key} @blur=${() => this.#point(undefined)}
        @pointermove=${(event: PointerEvent) => event.pointerType === "mouse" && point(event)} @pointerleave=${() => this.#point(undefined)}
        @click=${click}>
        ${chart(t("panel.landscape"), drawing, environment.dark)}
      </div>
      <p class="muted one-line">${spot ? said : t("landscape.key")}</p>`;
  }

  /** The first place in a direction that holds another board. */
  #after(from: number, step: number): number {
    let x = from + step;
    while (x > 0 && x < 1 && this.#calculation?.landscape?.spot(x)?.x === from) x += step;
    return x;
  }

  #figures(player: Given, drawn: boolean): Content {
    const { plan, environment } = player;
    const { t, say, join } = environment.words;
    const calculation = this.#calculation;
    if (this.#error) return notice(say(this.#error));
    if (!plan.landscape) return nothing;
    const work = () => {
      this.#begin(player);
      this.redraw();
    };
    if (!calculation) return html`<div>${button(t("landscape.work"), work, "link")}</div>`;
    if (!calculation.figures)
      return html`<progress aria-label=${t("landscape.working")} .value=${calculation.progress}></progress>`;
    const { success, ...counts } = calculation.figures;
    const figure = {
      title: t("landscape.title", { n: plan.n, boards: counts.boards }),
      drawing: drawLandscape({
        valleys: calculation.valleys,
        ball: undefined,
        crowd: [],
        spot: undefined,
        formulation: plan.formulation,
      }),
      note: t("landscape.hides"),
    };
    // The command line writes the same SVG.
    const save = () =>
      this.#exporter.save(
        `queens-${plan.n}-landscape.svg`,
        calculation.landscape?.svg(figure.title, figure.note) ?? "",
        "image/svg+xml",
      );
    const [, png] = saveItems(
      this.#exporter,
      () => [`queens-${plan.n}-landscape`, figure],
      (format) => t("landscape.save", { format }),
    );
    return html`<p class="muted">
        ${join([t("landscape.counts", counts), t("landscape.success", { success: `${(100 * success).toFixed(2)}%` })])}
        ${drawn ? html`${join([t("landscape.width"), t("landscape.hides")])} ${button(t("landscape.save", { format: "SVG" }), save, "link")} ${png && button(png[0], png[1], "link")}` : nothing}
      </p>
      ${this.#exporter.render(environment.words)}`;
  }

  protected view(player: Given): Content {
    const { plan, timeline } = player;
    const subject = `${plan.n} ${plan.walk?.moves}`;
    if (subject !== this.#subject) this.#forget();
    this.#subject = subject;
    const drawn = plan.landscape === "picture";
    if (drawn && !this.#calculation && !this.#error) this.#begin(player);
    if (!timeline) return nothing;
    const calculation = this.#calculation;
    const picture = calculation?.figures
      ? this.#picture(player, timeline, calculation)
      : html`<div class="plot"></div>`;
    return [drawn ? picture : histogram(player, timeline), this.below(player, drawn)];
  }

  protected below(player: Given, drawn: boolean): Content {
    return html`<div class="row crowd">${crowdControl(player)}</div>${this.#figures(player, drawn)}`;
  }

  /** Whether a click starts the run from the board that it points at. */
  protected choosesBoards(player: Given): boolean {
    return player.mode.kind !== "replay";
  }

  #forget(): void {
    this.#calculation?.free();
    this.#calculation = undefined;
    this.#error = undefined;
    this.#spot = undefined;
  }

  protected override disconnected(): void {
    this.#forget();
  }
}

class BareLandscape extends LandscapePanel {
  protected override below(player: Given): Content {
    return tally(player);
  }

  /** With a crowd, a click would fix every run's start, and an embed cannot undo that. */
  protected override choosesBoards({ timeline }: Given): boolean {
    return !timeline?.crowd;
  }
}

/** The picture alone, for an embed. */
export const bareLandscape = directive(BareLandscape);
export const landscape = directive(LandscapePanel);
