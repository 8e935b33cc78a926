// The Watch view: one player, and an arrangement of its widgets for each level of `controls`.

import { html, nothing } from "lit/html.js";
import { sameEntries } from "../core/entries";
import type { Entries } from "../core/types";
import { asTurn } from "../player/mode";
import type { Player } from "../player/player";
import type { Moves } from "../player/turn";
import { onBoardDrop } from "../ui/board-field";
import { allowFiles } from "../ui/files";
import { button, type Content } from "../ui/parts";
import { openBoard } from "../widgets/blocking";
import { board, zoomableBoard } from "../widgets/board/board";
import { framed } from "../widgets/board/framed";
import { key } from "../widgets/board/key";
import { zoomBar } from "../widgets/board/zoom-bar";
import { tally } from "../widgets/counters";
import { exportMenu } from "../widgets/export";
import { heat } from "../widgets/heat";
import { errorOf, seed } from "../widgets/knobs";
import { Calculation } from "../widgets/landscape/calculation";
import { lessonCard } from "../widgets/lessons";
import { advice, errors, loss, unmet } from "../widgets/notices";
import { panel } from "../widgets/panel";
import { step, stepLine } from "../widgets/step";
import { chips, rule, sentence } from "../widgets/toolbar";
import { consent, play, speed, stepping } from "../widgets/transport";
import { turnButton } from "../widgets/turn";
import { layoutOf, openingOf } from "./options";
import { parts } from "./parts";
import { Presentation } from "./present";
import { Sheet } from "./sheet";
import type { Host, Shared, View } from "./view";

/** The reader's own moves, which no link holds, with the settings that they led to. */
interface Past {
  entries: Entries;
  moves: Moves | undefined;
}

export class Watch implements View {
  readonly #presentation: Presentation;
  readonly #sheet: Sheet;

  constructor(
    private readonly host: Host,
    private readonly player: Player,
  ) {
    this.#presentation = new Presentation(host, player);
    this.#sheet = new Sheet(player, () => host.redraw());
  }

  get entries(): Entries {
    return this.player.settings.entries;
  }

  get refused(): boolean {
    return this.player.settings.isLinkRefused;
  }

  load(entries: Entries): void {
    const { options, ownsPage, still } = this.host;
    this.player.open(entries, openingOf(options, ownsPage, still));
  }

  keep(): Past {
    return { entries: this.entries, moves: asTurn(this.player.mode)?.moves };
  }

  restore({ entries, moves }: Past): void {
    const turn = asTurn(this.player.mode);
    if (turn && moves && sameEntries(entries, this.entries)) turn.restore(moves);
  }

  formulate(formulation: string | undefined): void {
    this.player.settings.change("formulation", formulation);
  }

  release(): void {
    this.player.release();
    Calculation.forget(this.player.lane);
  }

  resume(): void {
    this.player.resume();
  }

  /** A run that was paused on purpose is shared at its step. One that has ended is shared from its start. */
  toShare(): Shared {
    const { timeline, standing } = this.player;
    const step = standing.step || timeline?.steps || undefined;
    const isPaused = standing.step !== undefined && !timeline?.ended;
    return { entries: this.entries, step, options: { step: isPaused ? step : undefined } };
  }

  render(): Content {
    const { host, player } = this;
    switch (layoutOf(host.options)) {
      case "present":
        return this.#presentation.render();
      case "chosen":
        return parts(player, host.options);
      case "full":
        return this.#full();
      case "basic":
        return basic(player);
      case "minimal":
        return minimal(player);
    }
  }

  #full(): Content {
    const { host, player } = this;
    const sheet = this.#sheet;
    const { t } = host.words;
    const share = exportMenu(
      player,
      [t("share"), () => host.share()],
      [t("present"), () => this.#presentation.enter()],
    );
    const welcome = button(t("learn.welcome"), () => host.show("learn"), "link welcome");
    return html`<div class="watch">
      <div class="sentence">${sentence(player)} ${chips(player)}</div>
      <div class="actions">${sheet.button()} ${share}</div>
      <p class="rule">${rule(player)} ${welcome}</p>
      <div class="messages">
        ${errorOf(player, "n")} ${errors(player, (field) => field === "n" || sheet.isOpen)}
        ${loss(player)} ${advice(player)} ${unmet(player)}
      </div>
      ${columns(player, sheet.isOpen ? [stepLine(player), sheet.render()] : beside(player))}
    </div>`;
  }
}

function minimal(player: Player): Content {
  const canvas = player.mode.kind === "turn" ? board(player) : zoomableBoard(player);
  return html`${errors(player)}
    <div class="columns">
      <div class="stage">
        ${player.timeline ? framed(player, canvas) : consent(player)}
        <div class="transport">${play(player)} ${stepLine(player)}</div>
      </div>
    </div>`;
}

/** An author has chosen an embed's settings, and its frame has no room for advice on them. */
function basic(player: Player): Content {
  return html`<div class="watch">
    <div class="sentence">${sentence(player)} ${chips(player)}</div>
    <div class="actions">${seed(player)}</div>
    <p class="rule">${rule(player)}</p>
    <div class="messages">
      ${errorOf(player, "n", "seed")} ${errors(player, (field) => field === "n" || field === "seed")}
      ${loss(player)} ${player.isEdited ? advice(player) : nothing} ${unmet(player)}
    </div>
    ${columns(player, beside(player))}
  </div>`;
}

const beside = (player: Player): Content[] => [
  lessonCard(player),
  step(player),
  heat(player),
  key(player),
  panel(player),
  tally(player),
];

function columns(player: Player, side: Content): Content {
  return html`<div class="columns" @dragover=${allowFiles} @drop=${onBoardDrop((files) => openBoard(player, files))}>
    <div class="stage">
      ${player.timeline ? framed(player, board(player)) : consent(player)}
      <div class="controls">
        <div class="transport">${play(player)} ${stepping(player)}</div>
        <div class="extras">${speed(player)} ${turnButton(player)}</div>
      </div>
      ${zoomBar(player)}
    </div>
    <div class="panel">${side}</div>
  </div>`;
}
