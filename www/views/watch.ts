// The Watch view: one player, and an arrangement of its widgets for each level of `controls`.

import { html, nothing } from "lit/html.js";
import { sameEntries } from "../core/entries";
import type { Entries } from "../core/types";
import { findLesson } from "../player/lessons";
import type { Player } from "../player/player";
import type { Moves } from "../player/turn";
import { onBoardDrop } from "../ui/board-field";
import { allowFiles } from "../ui/files";
import { button, type Content, iconButton, nearby, reveal } from "../ui/parts";
import { blocking, openBoard } from "../widgets/blocking";
import { board, zoomableBoard } from "../widgets/board/board";
import { legend } from "../widgets/board/legend";
import { zoomBar } from "../widgets/board/zoom-bar";
import { counters, statusLine } from "../widgets/counters";
import { counting } from "../widgets/counting";
import { exportMenu } from "../widgets/export";
import { heat } from "../widgets/heat";
import { advice, algorithm, error, errorOf, formulation, seed, size, unmet } from "../widgets/knobs";
import { lessonCard } from "../widgets/lessons";
import { panel } from "../widgets/panel";
import { settings, white } from "../widgets/settings";
import { step } from "../widgets/step";
import { consent, costs, play, speed, stepping } from "../widgets/transport";
import { turnButton, turnLine } from "../widgets/turn";
import { layoutOf } from "./options";
import { parts } from "./parts";
import { Presentation } from "./present";
import type { Host, Shared, View } from "./view";

/** How a run came to its settings, and where it was paused. */
interface Past {
  entries: Entries;
  lesson: string | undefined;
  moves: Moves;
  step: number | undefined;
}

export class Watch implements View {
  readonly #presentation: Presentation;
  #settingsOpen = false;

  constructor(
    private readonly host: Host,
    private readonly player: Player,
  ) {
    this.#presentation = new Presentation(host, player);
  }

  get entries(): Entries {
    return this.player.settings.entries;
  }

  get refused(): boolean {
    return this.player.refusal !== undefined;
  }

  load(entries: Entries): void {
    const { options, ownsPage, still } = this.host;
    const { step, autoplay = ownsPage && !options.present } = options;
    this.player.open(entries, { step, play: autoplay && !still && step === undefined });
  }

  keep(): Past {
    const { settings, turn } = this.player;
    const { entries, options } = this.toShare();
    return { entries, lesson: settings.source?.name, moves: turn.moves, step: options?.step };
  }

  restore({ entries, lesson, moves, step }: Past): void {
    if (!sameEntries(entries, this.entries)) return;
    this.player.settings.source = lesson === undefined ? undefined : findLesson(lesson);
    this.player.turn.moves = moves;
    if (step) this.player.seek(step);
  }

  formulate(formulation: string | undefined): void {
    this.player.settings.change("formulation", formulation);
  }

  release(): void {
    this.player.release();
  }

  resume(): void {
    this.player.resume();
  }

  /** A run that was paused on purpose is shared at its step. */
  toShare(): Shared {
    const { playback } = this.player;
    const step = playback?.timeline.steps || undefined;
    const isPaused = playback && !playback.playing && !playback.timeline.ended;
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
    const { t } = host.words;
    // An error is never shut away.
    const open = this.#settingsOpen || ![undefined, "n"].includes(player.refusal?.field);
    const setOpen = (open: boolean) => {
      this.#settingsOpen = open;
      host.redraw();
    };
    const toggle = (event: Event) => {
      setOpen(!open);
      queueMicrotask(() => reveal(nearby(event, ".sheet > .heading")));
    };
    const welcome = button(t("learn.welcome"), () => host.show("learn"), "link welcome");
    const sheet = html`<div class="card sheet">
      <div class="heading"><p class="caption">${t("settings")}</p>${iconButton("×", t("close"), () => setOpen(false))}</div>
      <div class="on-phone">${formulation(player)}</div>
      ${settings(player)}
      <p class="caption">${t("settings.white")}</p>
      ${white(player)}
      <p class="caption">${t("settings.blocking")}</p>
      ${blocking(player)} ${counting(player)}
    </div>`;
    return html`<div class="watch">
      <div class="toolbar">
        ${size(player)} ${algorithm(player)}
        <div class="not-on-phone">${formulation(player)}</div>
        <button type="button" class="settings-button" aria-label=${t("settings")} aria-expanded=${open} @click=${toggle}><span>${t("settings")}</span></button>
      </div>
      <div class="actions">${button(t("present"), () => this.#presentation.enter(), "present-button")} ${exportMenu(player, [t("share"), () => host.share()])}</div>
      <div class="messages">${errorOf(player, "n")} ${error(player)} ${advice(player)} ${unmet(player)}</div>
      ${columns(player, open ? [statusLine(player), sheet] : [...beside(player), welcome])}
    </div>`;
  }
}

function minimal(player: Player): Content {
  return html`${error(player)}
    <div class="columns">
      <div class="stage">
        ${player.timeline ? (player.turn.active ? board : zoomableBoard)(player) : consent(player)}
        <div class="transport">${play(player)} ${player.turn.active ? turnLine(player) : statusLine(player)}</div>
      </div>
    </div>`;
}

/** An author has chosen an embed's settings, and its frame has no room for advice on them. */
function basic(player: Player): Content {
  return html`<div class="watch">
    <div class="toolbar">${size(player)} ${algorithm(player)} ${seed(player)}</div>
    <div class="messages">${errorOf(player, "n", "seed")} ${error(player)} ${player.settings.edited ? advice(player) : nothing} ${unmet(player)}</div>
    ${columns(player, beside(player))}
  </div>`;
}

const beside = (player: Player): Content[] => [
  lessonCard(player),
  step(player),
  panel(player),
  legend(player),
];

function columns(player: Player, side: Content): Content {
  return html`<div class="columns" @dragover=${allowFiles} @drop=${onBoardDrop((files) => openBoard(player, files))}>
    <div class="stage">
      ${player.timeline ? board(player) : consent(player)}
      <div class="transport">${play(player)} ${stepping(player)}</div>
      ${heat(player)} ${zoomBar(player)}
      <div class="row extras">${turnButton(player)} ${costs(player)} ${speed(player)}</div>
    </div>
    <div class="panel">
      ${counters(player)} ${side}
    </div>
  </div>`;
}
