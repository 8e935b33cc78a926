// A uPlot chart that follows its container's size and the theme.

import uPlot from "uplot";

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
  show(kind: string, data: uPlot.AlignedData, options: () => Omit<uPlot.Options, "width" | "height">): void {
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
