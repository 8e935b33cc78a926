// Saves the board as it stands, or the chart, for print.

import { directive } from "lit/async-directive.js";
import { html } from "lit/html.js";
import type { Input, Output } from "../core/jobs";
import type { FigureFormat } from "../core/types";
import { JobQueue } from "../core/workers";
import { hasChart } from "../player/abilities";
import { type Figure, saveItems } from "../ui/chart/print";
import { Exporter } from "../ui/exporter";
import { type Content, type MenuItem, menu } from "../ui/parts";
import { history } from "./history";
import { StripDialog } from "./strip";
import { type RunWith, Widget } from "./widget";

type Given = RunWith<"mode" | "sight">;

/** The PNG's side, in pixels. */
const SIDE = 1600;

/** It shows what the SVG does: the whole board, however the page's is zoomed. */
function picture({ timeline, sight }: Given): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  if (timeline && context)
    timeline.run.paint_figure(new timeline.engine.Canvas(context, "print", SIDE, 2), sight.display.costs);
  return canvas;
}

function asFile(made: Output<"trace" | "strip">): Blob | Promise<Blob> {
  if (!(made instanceof ImageBitmap))
    return new Blob([made], { type: typeof made === "string" ? "image/svg+xml" : "text/plain" });
  const canvas = new OffscreenCanvas(made.width, made.height);
  canvas.getContext("2d")?.drawImage(made, 0, 0);
  return canvas.convertToBlob();
}

class ExportMenu extends Widget<Given> {
  readonly #exporter = new Exporter(this.redraw);

  readonly #strip = new StripDialog(this.redraw, (order) =>
    this.#saveRun(`steps-${order.from}-${order.to}.${order.format}`, "strip", order),
  );
  #player: Given | undefined;
  #first: MenuItem[] = [];

  /** The menu can begin with other ways to share. */
  override render(player: Given, ...first: MenuItem[]): Content {
    this.#player = player;
    this.#first = first;
    return super.render(player);
  }

  /** A worker makes the run again from its seed. */
  async #saveRun<Job extends "trace" | "strip">(name: string, job: Job, input: Input<Job>): Promise<void> {
    if (!this.#player) return;
    const { plan, environment } = this.#player;
    await this.#exporter.saveWhenMade(`queens-${plan.n}-${name}`, async (signal) => {
      const queue = new JobQueue(environment.engines);
      signal.addEventListener("abort", () => queue.close());
      return asFile(await queue.ask(job, input).finally(() => queue.close()));
    });
  }

  protected view(player: Given): Content {
    const { plan, catalogue, environment } = player;
    const { t } = environment.words;
    const exporter = this.#exporter;
    const waiting = !player.timeline;
    // The run may play on while the menu is open.
    const name = () => `queens-${plan.n}-step-${player.timeline?.snapshot.state.steps}`;
    const upTo = (max: number, label: string, save: () => unknown): MenuItem =>
      plan.n > max
        ? [t("obstacle", { label, obstacle: t("obstacle.size", { max }) }), save, true]
        : [label, save, waiting];
    const vector = (format: FigureFormat, ending: string, type: string): MenuItem => {
      const figure = () => player.timeline?.run.figure(format, player.sight.display.costs) ?? "";
      const save = () => exporter.save(`${name()}.${ending}`, figure(), type);
      return upTo(catalogue.largestFigure, t(`export.${format}`), save);
    };
    const items: MenuItem[] = [
      ...this.#first,
      vector("svg", "svg", "image/svg+xml"),
      [t("export.png"), () => exporter.savePicture(`${name()}.png`, picture(player)), waiting],
      vector("tikz", "tex", "text/plain"),
      upTo(catalogue.largestFigure, t("export.strip"), () => this.#strip.open(player)),
    ];
    const chart = (): [string, Figure] => [`${name()}-chart`, history(player)];
    if (!waiting && hasChart(plan))
      items.push(...saveItems(exporter, chart, (format) => t("export.chart", { format })));
    const saveTrace = () => this.#saveRun("trace.txt", "trace", plan.settings);
    if (plan.walk) items.push(upTo(catalogue.largestTrace, t("export.trace"), saveTrace));
    return html`<div class="exports">${menu(t("share.menu"), items)} ${exporter.render(environment.words)} ${this.#strip.render(player)}</div>`;
  }
}

export const exportMenu = directive(ExportMenu);
