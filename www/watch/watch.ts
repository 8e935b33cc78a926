// The Watch view's state: the settings, the run that they make, and what the user does to it.

import type { TemplateResult } from "lit/html.js";
import { changed, lookUp, MOST_UNASKED, type Pairs } from "../core/engine";
import type { Catalogue, Plan } from "../core/facts";
import type { Host, View } from "../element/host";
import { Outlet } from "../ui/outlet";
import { Drafts } from "../ui/parts";
import { Counting } from "./blocking";
import { Board } from "./board";
import { Chart } from "./chart";
import { narrate } from "./explanation";
import { layout } from "./layout";
import { firstRun, teach } from "./lessons";
import { Player } from "./player";

/** Text that changes faster than this cannot be read. In seconds. */
const REDRAW_EVERY = 0.08;

type Changes = Record<string, string | undefined>;

export class Watch implements View {
  readonly catalogue: Catalogue;
  readonly drafts = new Drafts();
  readonly board: Board;
  readonly chart: Chart;
  readonly counting: Counting;
  /** For the solution, and for figures. */
  readonly outlet: Outlet;
  readonly figures: Outlet;
  /** The last good settings. They always name N, the algorithm and the seed. */
  settings: Pairs = [];
  plan: Plan | undefined;
  player: Player | undefined;
  lesson: string | undefined;

  /** Whether a new run should play by itself. */
  #eager = false;
  /** Where a released run was, to come back to. */
  #bookmark: { step: number; playing: boolean; ended: boolean } | undefined;
  #reported = false;
  #sinceRedraw = 0;

  constructor(readonly host: Host) {
    this.catalogue = host.engines.get().catalogue();
    this.board = new Board(this);
    this.chart = new Chart(this);
    this.counting = new Counting(host);
    this.outlet = new Outlet(host);
    this.figures = new Outlet(host);
  }

  /** A setting's value in the current run, given or not. */
  value(name: string): string {
    return `${this.plan?.fields.find((field) => field.name === name)?.value ?? ""}`;
  }

  load(pairs: Pairs): void {
    const { options, ownsPage, still } = this.host;
    const lesson = lookUp(pairs, "lesson");
    const settings = lesson && pairs.length === 1 ? firstRun(lesson) : changed(pairs, { lesson: undefined });
    const bookmark = `${settings}` === `${this.settings}` ? this.#bookmark : undefined;
    this.lesson = undefined;
    try {
      this.#start(settings, false);
    } catch (error) {
      // There is always a board to look at.
      if (!this.plan) this.#start([], false);
      throw error;
    }
    this.#reported = bookmark?.ended ?? false;
    const step = bookmark?.step ?? options.step;
    this.#eager = bookmark?.playing ?? ((options.autoplay ?? ownsPage) && !still && step === undefined);
    this.#begin(step ?? 0);
    if (lesson !== undefined) teach(this, lesson);
  }

  pairs(): Pairs {
    return changed(this.settings, { lesson: this.lesson });
  }

  /** Changes some settings, and starts a new run. Bad ones leave the old run as it is. */
  change(changes: Changes): void {
    this.replace(changed(this.settings, changes));
  }

  replace(settings: Pairs, eager = this.#eager): void {
    this.host.attempt(() => {
      this.#start(settings, true);
      this.host.options.step = this.lesson = undefined;
      this.#eager = eager;
      this.#begin(0);
    });
  }

  /** Blocked squares take white's symmetry away. */
  block(changes: Changes): void {
    this.change({ ...changes, ...(this.value("white") === "symmetry" && { white: undefined }) });
  }

  /** The board whose placements are counted, as names and values in turn. */
  get counted(): string[] {
    return ["n", "blocked", "white"].flatMap((name) => [name, this.value(name)]);
  }

  /** Columns and blocked squares belong to one size of board. */
  resize(n: string): void {
    const given = /\d/.test(lookUp(this.settings, "start") ?? "");
    this.change({ n, blocked: undefined, ...(given && { start: undefined }) });
  }

  /** Keeps the settings that the new algorithm takes too, but for those that were the old one's own. */
  switchTo(algorithm: string, settings = this.settings): void {
    const own = this.catalogue.algorithms.find(([name]) => name === algorithm)?.[1] ?? [];
    const kept = [
      "n",
      "seed",
      "white",
      "blocked",
      ...(/\d/.test(this.value("start")) ? ["start", "move"] : []),
    ];
    const takes = (name: string) => name === "blocked" || [...own, ...this.catalogue.common].includes(name);
    const others = settings.filter(([name]) => kept.includes(name) && takes(name));
    this.replace(changed([["n", this.value("n")], ["algorithm", algorithm], ...others], {}));
  }

  #start(given: Pairs, asked: boolean): void {
    const engine = this.host.engines.get();
    const plan: Plan = engine.plan(given.flat());
    const filled = (name: string) => `${plan.fields.find((field) => field.name === name)?.value}`;
    const named = ["n", "algorithm", "seed"].map((name): [string, string] => [name, filled(name)]);
    // A board's text goes on as its blocked squares, which a link holds better and a click can change.
    const blocked = plan.fields.find((field) => field.name === "blocked")?.value || undefined;
    const rest = changed(given, {
      ...Object.fromEntries(named),
      board: undefined,
      blocked: blocked?.toString(),
    });
    const settings = changed([...named, ...rest], {});
    const waits = !asked && plan.memory > MOST_UNASKED;
    const player = waits ? undefined : new Player(engine, settings, () => this.host.still);

    this.player?.free();
    [this.settings, this.plan, this.player] = [settings, plan, player];
    this.#bookmark = undefined;
    this.#reported = false;
    this.drafts.clear();
    this.outlet.clear();
    this.figures.clear();
    this.counting.follow(this.counted);
    this.board.reset(Number(filled("n")));
    player?.seek(0);
  }

  #begin(step: number): void {
    if (step > 0) this.player?.seek(step);
    if (this.#eager && !this.player?.ended) this.player?.play();
    this.#show();
  }

  play(): void {
    if (!this.player) this.replace(this.settings, true);
    else this.#steer(true, (player) => player.play());
  }

  pause(): void {
    this.#steer(false, (player) => player.pause());
  }

  step(count: number): void {
    if (!this.player || (count > 0 && this.player.ended)) return;
    this.seek(Math.max((this.player.goal ?? this.player.steps) + count, 0));
    if (!this.player?.ended) this.host.announce(narrate(this).join(" ").replaceAll("*", ""));
  }

  seek(step: number): void {
    this.#steer(false, (player) => player.seek(step));
  }

  #steer(eager: boolean, action: (player: Player) => void): void {
    this.#eager = eager;
    this.host.options.step = undefined;
    try {
      if (this.player) action(this.player);
    } catch (error) {
      this.host.error = this.host.engines.explain(error);
      this.release();
    }
    this.#show();
  }

  /** Brings the page up to date, and reports an ending once each time that it is reached. */
  #show(): void {
    const snapshot = this.player?.snapshot;
    if (snapshot?.ending && !this.#reported) {
      this.host.announce(this.host.words.say(snapshot.ending));
      this.host.finished(snapshot.state);
    }
    if (this.player?.goal === undefined) this.#reported = Boolean(snapshot?.ending);
    this.#sinceRedraw = 0;
    this.host.refresh();
  }

  frame(seconds: number): boolean {
    const { player, board } = this;
    const counting = this.counting.frame();
    if (!player) return counting;
    if (player.busy) {
      player.frame(seconds, this.host.options.speed);
      this.#sinceRedraw += seconds;
      if (!player.busy || player.ended || this.#sinceRedraw >= REDRAW_EVERY) this.#show();
      // A small board follows every frame. A large one would take the time from its search.
      board.surface.stale ||= player.n <= 2000;
    }
    if (board.surface.stale) {
      board.paint(player);
      this.chart.paint(player);
    }
    return player.busy || counting;
  }

  render(): TemplateResult {
    this.board.surface.stale = true;
    return layout(this);
  }

  release(): void {
    if (this.player)
      this.#bookmark = { step: this.player.steps, playing: this.player.playing, ended: this.player.ended };
    this.player?.free();
    this.player = undefined;
    this.counting.cancel();
    this.chart.release();
  }
}
