// An element's views. Each is made when it is first shown, and gets frames only while it can be seen.

import { Lane, Scheduler } from "../core/scheduler";
import type { Entries } from "../core/types";
import { Player } from "../player/player";
import { Audit } from "../views/audit/audit";
import { Check } from "../views/check/check";
import { Compare } from "../views/compare/compare";
import { Learn } from "../views/learn/learn";
import type { Options } from "../views/options";
import type { Host, View } from "../views/view";
import { Watch } from "../views/watch";

export type ViewName = Options["view"];
/** What each view has asked to keep over a reload. */
export type Kept = Partial<Record<ViewName, unknown>>;

/** One for all the elements of the page. */
const scheduler = new Scheduler((frame) => requestAnimationFrame(frame));

export class Views {
  /** The Watch view's, which the element's methods steer. */
  readonly player: Player;
  readonly #lanes = {
    watch: new Lane(scheduler),
    compare: new Lane(scheduler),
    check: new Lane(scheduler),
    audit: new Lane(scheduler),
  };
  readonly #made = new Map<ViewName, View>();
  readonly #released = new Set<View>();

  constructor(
    private readonly host: Host,
    private readonly kept: Kept,
  ) {
    this.player = new Player(host, this.#lanes.watch);
  }

  /** A view that has been shown before. */
  find(name: ViewName): View | undefined {
    return this.#made.get(name);
  }

  /** Without settings, a view shows what it showed last. */
  open(name: ViewName, entries?: Entries): void {
    const known = this.#made.get(name);
    const view = known ?? this.#make(name);
    const released = this.#released.delete(view);
    this.#made.set(name, view);
    if (entries || !known) view.load(entries ?? []);
    else if (released) view.resume();
    if (!known && name in this.kept) view.restore?.(this.kept[name]);
  }

  keep(): Kept {
    return {
      ...this.kept,
      ...Object.fromEntries([...this.#made].map(([name, view]) => [name, view.keep?.()])),
    };
  }

  hasUnsaved(): boolean {
    return [...this.#made.values()].some((view) => view.hasUnsaved);
  }

  #make(name: ViewName): View {
    switch (name) {
      case "learn":
        return new Learn(this.host);
      case "watch":
        return new Watch(this.host, this.player);
      case "compare":
        return new Compare(this.host, this.#lanes.compare);
      case "check":
        return new Check(this.host, this.#lanes.check);
      case "audit":
        return new Audit(this.host, this.#lanes.audit);
    }
  }

  /** Gives frames to this view alone, or to none. */
  run(shown: ViewName | undefined): void {
    for (const [name, lane] of Object.entries(this.#lanes)) lane.setOpen(name === shown);
  }

  /** For paper, which does not wait for a frame. */
  hurry(): void {
    scheduler.hurry();
  }

  release(): void {
    for (const lane of Object.values(this.#lanes)) lane.clear();
    for (const view of this.#made.values()) {
      view.release();
      this.#released.add(view);
    }
  }
}
