// The landscape's panel: its picture, its crowd, its exact figures and its exports.

import { directive } from "lit/async-directive.js";
import { html, nothing } from "lit/html.js";
import type { Landscape } from "../../core/types";
import type { Timeline } from "../../player/timeline";
import { chart } from "../../ui/chart/chart";
import type { Drawing } from "../../ui/chart/marks";
import { saveItems } from "../../ui/chart/print";
import { Exporter } from "../../ui/exporter";
import { button, type Content, notice } from "../../ui/parts";
import { type RunWith, Widget } from "../widget";
import { Calculation } from "./calculation";
import { cooling, crowdChoice, tally } from "./crowd";
import { inked } from "./drawing";
import { drawHistogram } from "./histogram";
import { terrain } from "./terrain";

type Given = RunWith<"mode" | "lane" | "settings" | "setCrowd" | "playback">;

function noPicture({ plan, settings, environment, mode }: Given): Content {
  const isReplay = mode.kind === "replay";
  const { t } = environment.words;
  const isTooLarge = plan.landscape && plan.white !== "search";
  const n = environment.engines.catalogue.largestDrawnWithShifts;
  const shrink = () => settings.change("n", `${n}`);
  const offer = isTooLarge && !isReplay ? button(t("landscape.shrink", { n }), shrink) : nothing;
  return html`<div class="plot empty"><p class="muted">${t(isReplay ? "landscape.none-recorded" : "landscape.none")}</p>${offer}</div>`;
}

function histogram(player: Given, { crowd, snapshot }: Timeline): Content {
  const { words, dark } = player.environment;
  if (!crowd) return noPicture(player);
  const drawing = drawHistogram([...crowd.costs()], snapshot.cost, words);
  return html`${chart(words.t("landscape.histogram"), drawing, dark)}<p class="muted">${words.t("landscape.histogram")}</p>`;
}

class LandscapePanel extends Widget<Given> {
  readonly #exporter = new Exporter(this.redraw);

  #picture(player: Given, timeline: Timeline, calculation: Calculation | undefined): Content {
    const { environment, catalogue, plan, lane, playback, settings } = player;
    const landscape = calculation?.figures && calculation.landscape;
    if (!landscape) return html`<div class="terrain-to-come"></div>`;
    const start = this.choosesBoards(player)
      ? (columns: string) => settings.change("start", columns)
      : undefined;
    const isPlaying = playback?.playing ?? false;
    return terrain({ environment, catalogue, plan, lane, timeline, landscape, isPlaying, start });
  }

  /** The command line writes the same SVG. */
  #exports({ plan, environment: { words } }: Given, landscape: Landscape): Content {
    const name = `queens-${plan.n}-landscape`;
    const texts = () => landscape.messages().map(words.say);
    const drawing: Drawing = ({ width, height }, inks) => {
      const { scenery, labels } = landscape.picture(width, height, texts());
      return inked([...scenery, ...labels], inks);
    };
    const label = (format: string) => words.t("landscape.save", { format });
    const [, png] = saveItems(this.#exporter, () => [name, { title: texts()[0] ?? "", drawing }], label);
    const saveSvg = () => this.#exporter.save(`${name}.svg`, landscape.svg(texts()), "image/svg+xml");
    return html`${button(label("SVG"), saveSvg, "link")} ${png && button(png[0], png[1], "link")}`;
  }

  #figures(player: Given, calculation: Calculation | undefined): Content {
    const { plan, environment } = player;
    const { t, say, join } = environment.words;
    if (!plan.landscape) return nothing;
    const begin = () => {
      Calculation.begin(player);
      this.redraw();
    };
    if (!calculation) return html`<div>${button(t("landscape.work"), begin, "link")}</div>`;
    const { error, figures, progress, landscape } = calculation;
    if (error) return notice(say(error));
    if (!figures) return html`<progress aria-label=${t("landscape.working")} .value=${progress}></progress>`;
    const { success, ...counts } = figures;
    const mayCollide = plan.white === "symmetry" && plan.symmetry === "half-turn";
    const sentences = [
      t("landscape.counts", counts),
      t("landscape.success", { success: `${(100 * success).toFixed(2)}%` }),
      mayCollide ? t("landscape.collisions") : "",
    ];
    return html`<p class="muted figures">${join(sentences)} ${landscape && this.#exports(player, landscape)}</p>
      ${this.#exporter.render(environment.words)}`;
  }

  protected view(player: Given): Content {
    const { plan, timeline } = player;
    if (!timeline) return nothing;
    const isDrawn = plan.landscape === "picture";
    const calculation = Calculation.find(player) ?? (isDrawn ? Calculation.begin(player) : undefined);
    if (calculation) calculation.onProgress = this.redraw;
    return [
      html`<div class="crowd">${this.above(player)} ${tally(player)}</div>`,
      isDrawn ? this.#picture(player, timeline, calculation) : histogram(player, timeline),
      this.below(player, calculation),
    ];
  }

  protected above(player: Given): Content {
    return crowdChoice(player);
  }

  protected below(player: Given, calculation: Calculation | undefined): Content {
    return this.#figures(player, calculation);
  }

  /** Whether a click starts the run from the board that it points at. */
  protected choosesBoards(player: Given): boolean {
    return player.mode.kind !== "replay";
  }
}

class BareLandscape extends LandscapePanel {
  protected override above(player: Given): Content {
    return cooling(player);
  }

  protected override below(): Content {
    return nothing;
  }

  /** With a crowd, a click would fix the start of every run. */
  protected override choosesBoards({ timeline }: Given): boolean {
    return !timeline?.crowd;
  }
}

/** The picture alone, for an embed. */
export const bareLandscape = directive(BareLandscape);
export const landscape = directive(LandscapePanel);
