// The selected answer's board, with zoom.

import { least } from "d3-array";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { html, nothing } from "lit/html.js";
import { Camera } from "../../core/camera";
import { transposed } from "../../core/formulation";
import type { Lane } from "../../core/scheduler";
import type { Square } from "../../core/types";
import type { Content } from "../../ui/parts";
import { type Named, withRulers } from "../../ui/rulers";
import { Surface } from "../../ui/surface";
import { listenForZoom, markZoom, whereabouts, type Zoomable, zoomButtons } from "../../ui/zoom";
import type { Marking } from "./marking";

/** The two queens of the chosen fault, as they are drawn, if that is an attack. */
function attackers({ selection, formulation }: Marking): Square[] {
  const fact = selection?.line.report?.faults[selection.fault ?? -1]?.fact;
  return fact?.kind === "attack" ? fact.queens.map((queen) => transposed(formulation, queen)) : [];
}

function named(marking: Marking): Named {
  const queens = attackers(marking);
  return { rows: queens.map(({ row }) => row), columns: queens.map(({ column }) => column) };
}

function zoomable(marking: Marking): Zoomable {
  const { host } = marking;
  return {
    environment: host,
    get camera() {
      return marking.selection?.camera ?? new Camera(1);
    },
    // Zooming in on a long attack goes to one of its queens, and not to the empty squares between.
    nearestQueen: (x, y) => least(attackers(marking), ({ row, column }) => Math.hypot(column - x, row - y)),
    look(move) {
      move(this.camera);
      host.redraw();
    },
  };
}

class AnswerBoard extends AsyncDirective {
  readonly #surface = new Surface("board");
  #listening: AbortController | undefined;
  /** Whether a picture is on its way, and whether it will be out of date when it comes. */
  #painting: { again: boolean } | undefined;

  render(marking: Marking, lane: Lane, label: string): HTMLCanvasElement {
    const { element } = this.#surface;
    if (!this.#listening) {
      this.#listening = new AbortController();
      listenForZoom(element, zoomable(marking), this.#listening.signal);
    }
    this.#surface.label = label;
    markZoom(element, zoomable(marking).camera);
    this.#surface.paintWith(lane, () => void this.#paint(marking));
    return element;
  }

  async #paint(marking: Marking): Promise<void> {
    const size = this.#surface.pixels();
    if (this.#painting) this.#painting.again = true;
    if (this.#painting || !size) return;
    const painting = { again: false };
    this.#painting = painting;
    const picture = await marking.picture({ ...size, theme: marking.host.dark ? "dark" : "light" });
    if (picture) this.#surface.showPicture(picture);
    this.#painting = undefined;
    if (painting.again) this.#surface.repaint();
  }

  protected override disconnected(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    this.#surface.stop();
  }
}

const answerBoard = directive(AnswerBoard);

export function stage(marking: Marking, lane: Lane): Content {
  const { selection, host } = marking;
  const { t } = host.words;
  const report = selection?.details && selection.line.report;
  if (!report) {
    const key = marking.isEmpty ? "check.drop" : "check.no-board";
    return html`<div class="board waiting ${selection ? "none" : ""}"><p class="muted">${t(key)}</p></div>`;
  }
  const { camera } = selection;
  const offBoard = report.faults.some(({ fact }) => fact.kind === "off-board");
  const board = answerBoard(marking, lane, t("check.board", { n: report.n, count: report.faultCount }));
  return html`${withRulers(board, camera, host.words, named(marking))}
  ${
    camera.movable
      ? html`<div class="row">${zoomButtons(zoomable(marking))}</div><p class="muted">${whereabouts(camera, host, offBoard ? "zoom.off-board" : undefined)}</p>`
      : nothing
  }`;
}
