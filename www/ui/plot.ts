// A uPlot chart that follows its container's size and the theme.

import uPlot from "uplot";

export type Options = Omit<uPlot.Options, "width" | "height">;

export interface Inks {
  text: string;
  grid: string;
  series: string[];
}

export function inks(dark: boolean): Inks {
  return dark
    ? {
        text: "#a9b3b9",
        grid: "#30383d",
        series: ["#ff9466", "#6cc0da", "#b9d66a", "#d7a6f5", "#f0cd5d", "#dfe4e7"],
      }
    : {
        text: "#565f67",
        grid: "#e9e6df",
        series: ["#c2410c", "#1e6e88", "#4d7c0f", "#8b3fb8", "#96700a", "#2b3137"],
      };
}

export function axis(colours: Inks, options: uPlot.Axis): uPlot.Axis {
  return {
    stroke: colours.text,
    font: "12px system-ui, sans-serif",
    labelFont: "12px system-ui, sans-serif",
    grid: { stroke: colours.grid, width: 1 },
    ticks: { show: false },
    ...options,
  };
}

/** A plot for a report: on white, under its title, at one size whatever the screen's. */
export async function picture(
  title: string,
  data: uPlot.AlignedData,
  options: Options,
): Promise<HTMLCanvasElement> {
  const plot = new uPlot({ ...options, width: 860, height: 500 }, data);
  // uPlot draws in a task of its own.
  await new Promise((drawn) => setTimeout(drawn));
  const ratio = devicePixelRatio;
  const canvas = Object.assign(document.createElement("canvas"), { width: 900 * ratio, height: 560 * ratio });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(plot.ctx.canvas, Math.round(20 * ratio), Math.round(46 * ratio));
  Object.assign(context, { fillStyle: "#22272b", font: `600 ${15 * ratio}px system-ui, sans-serif` });
  context.fillText(title, 24 * ratio, 30 * ratio, 860 * ratio);
  plot.destroy();
  return canvas;
}

export class Plot {
  /** The style sheet gives it its size. */
  readonly element = document.createElement("div");
  chart: uPlot | undefined;
  #kind = "";

  constructor() {
    this.element.className = "plot";
    this.element.setAttribute("role", "img");
    new ResizeObserver(() => this.chart?.setSize(this.#size())).observe(this.element);
  }

  #size(): { width: number; height: number } {
    return {
      width: Math.max(this.element.clientWidth, 200),
      height: Math.max(this.element.clientHeight, 100),
    };
  }

  /** Shows the data. The chart is built anew, from `options`, whenever `kind` changes. */
  show(kind: string, data: uPlot.AlignedData, options: () => Options): void {
    if (this.chart && kind === this.#kind) {
      this.chart.setData(data);
      return;
    }
    this.release();
    this.#kind = kind;
    const plain = { legend: { show: false }, cursor: { show: false } };
    this.chart = new uPlot({ ...plain, ...options(), ...this.#size() }, data, this.element);
  }

  release(): void {
    this.chart?.destroy();
    this.chart = undefined;
  }
}
