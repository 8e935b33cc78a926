// One element's state: settings come in from its attributes or the address, and go to its views.

import { compile, Engines, publicState } from "../core/engine";
import { sameEntries } from "../core/entries";
import { formulationOf } from "../core/formulation";
import type { Entries, Formulation, Message } from "../core/types";
import { Words } from "../core/words";
import { narrate, plain } from "../player/narration";
import type { Player, PlayerEvent } from "../player/player";
import type { Timeline } from "../player/timeline";
import { NAMES } from "../views/compare/comparison";
import { DEFAULTS, isOption, LOOKS, linkTo, type Options, readOptions, withPlayer } from "../views/options";
import { ShareDialog } from "../views/share/dialog";
import { type Handed, type Host, INSIDE, type Inside, type Shared, type View } from "../views/view";
import { Address } from "./address";
import { applyWidth, combine, isSetting, readAttributes } from "./attributes";
import { Places } from "./focus";
import { yieldPageKeys } from "./keys";
import { isAsLeft } from "./navigation";
import { dressPage, languageFor } from "./page";
import { guardReload, takeKept } from "./reload";
import { Surroundings } from "./surroundings";
import { type ViewName, Views } from "./views";

/** What is wrong with the options or the browser, or else a piece of advice. */
interface Complaint {
  message: Message;
  kind?: "advice";
  /** It stands for as long as the view has these settings. */
  entries: Entries;
}

export class App implements Host, Inside {
  readonly engines = new Engines();
  readonly dialog = new ShareDialog(this);
  options: Readonly<Options> = DEFAULTS;
  words = new Words("en");
  /** For a screen reader. It is about what is on screen, and goes when a link or another view comes. */
  announcement = "";
  /** The view that sent the reader to Watch. */
  cameFrom: ViewName | undefined;
  /** Settled once the first settings have been read, or wasm has been refused. */
  readonly ready: Promise<void>;
  asOpened: Shared = { entries: [] };
  onDrawn?: () => void;

  #views: Views | undefined;
  /** The names of all settings. */
  #names: string[] = [];
  #complaint: Complaint | undefined;
  #connection: AbortController | undefined;
  #drawQueued = false;
  #becomeReady = () => {};
  /** Only an element that owns its page has one, once it has started. */
  #address: Address | undefined;
  readonly #places: Places;
  readonly #attributes = new MutationObserver((records) => this.#attributesChanged(records));
  readonly #surroundings = new Surroundings();

  constructor(
    private readonly element: HTMLElement,
    root: ShadowRoot,
    private readonly draw: () => void,
  ) {
    this.#places = new Places(root);
    this.ready = new Promise((resolve) => {
      this.#becomeReady = resolve;
    });
    INSIDE.set(element, this);
  }

  get ownsPage(): boolean {
    return this.element.hasAttribute("data-page");
  }

  get dark(): boolean {
    const { isPrinting, prefersDark } = this.#surroundings;
    return !isPrinting && (this.options.theme === "auto" ? prefersDark : this.options.theme === "dark");
  }

  get still(): boolean {
    return this.#surroundings.prefersStill;
  }

  get view(): View | undefined {
    return this.#views?.find(this.options.view);
  }

  /** That of the view that is shown, if it takes part in keeping one for the whole page. */
  get #formulation(): Formulation | undefined {
    const { view } = this;
    const takesPart = view && !view.keepsOptions && this.options.view !== "learn";
    return takesPart ? formulationOf(view.entries) : undefined;
  }

  get complaint(): Complaint | undefined {
    return this.#complaint;
  }

  /** The Watch view's player while that view is shown, with any attribute that has just been set. */
  get player(): Player | undefined {
    this.#attributesChanged(this.#attributes.takeRecords());
    return this.options.view === "watch" ? this.#views?.player : undefined;
  }

  async connect(): Promise<void> {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#surroundings.watch(this.element, () => this.#adapt(), signal);
    const followFullScreen = () => {
      if (!this.element.matches(":fullscreen")) this.present(false);
    };
    this.element.addEventListener("fullscreenchange", followFullScreen, { signal });
    if (this.ownsPage) yieldPageKeys(() => this.options.controls === "minimal", signal);
    try {
      // An element that comes back is ready at once, for a call that follows straight on.
      if (!this.#views) await compile();
      if (signal.aborted) return;
      if (this.#views) this.#views.open(this.options.view);
      else this.#start();
      if (this.ownsPage && this.#views) guardReload(this.#views, signal);
      this.#address?.watch(signal);
    } catch (error) {
      this.#takeOptions(this.#firstEntries().filter(([name]) => name === "lang" || name === "theme"));
      const key = error instanceof RangeError ? "error.memory" : "error.no-wasm";
      this.#complaint = { message: { key }, entries: [] };
    }
    this.#shareFrames();
    this.draw();
    this.onDrawn?.();
    this.#becomeReady();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#views?.release();
    this.engines.release();
    this.draw();
  }

  #start(): void {
    this.#names = [...this.engines.catalogue.names, ...NAMES, "lesson"];
    const views = new Views(this, this.ownsPage ? takeKept() : {});
    views.player.subscribe((event) => this.#heard(event, views.player));
    this.#views = views;
    this.#attributes.observe(this.element, { attributes: true });
    this.#load(this.#firstEntries());
  }

  #heard(event: PlayerEvent, { plan, timeline, environment: { words } }: Player): void {
    if (event === "changed") this.redraw();
    if (event === "replaced") this.keepAddress();
    if (event === "stepped" && timeline) this.announce(plain(narrate(plan, timeline.snapshot, words)));
    if (event === "ended" && timeline) this.#tellOfEnding(timeline, words);
  }

  #tellOfEnding({ run, snapshot }: Timeline, words: Words): void {
    const ending = run.ending();
    if (!ending) return;
    this.announce(words.say(ending));
    const detail = publicState(snapshot.state);
    // A run can end while the element loads. The delay lets a listener that waits for `ready` hear of it.
    setTimeout(() =>
      this.element.dispatchEvent(new CustomEvent("finish", { detail, bubbles: true, composed: true })),
    );
  }

  readonly #isOurs = (name: string): boolean => isOption(name) || this.#names.includes(name);

  #fromAttributes(): Entries {
    applyWidth(this.element);
    return readAttributes(this.element, this.#isOurs);
  }

  /** What the element starts with. From here on, a page of its own follows its address. */
  #firstEntries(): Entries {
    if (this.ownsPage) this.#address ??= new Address(this.#isOurs, this.#follow);
    return combine(this.#fromAttributes(), this.#address?.read() ?? []);
  }

  readonly #follow = (link: Entries, isRevisit: boolean): void => {
    const entries = combine(this.#fromAttributes(), link);
    // Back does not undo the reader's choice of language.
    this.#load(isRevisit ? [...entries, ["lang", this.options.lang]] : entries, isRevisit);
  };

  /** Takes the options from among the entries, on top of `base`. Returns what is wrong with the first bad one. */
  #takeOptions(entries: Entries, base: Options = DEFAULTS): Message | undefined {
    const { options, complaint } = readOptions(entries, base, this.engines);
    const language = languageFor(options.lang, this.ownsPage ? undefined : this.element);
    if (language !== this.words.language) this.words = new Words(language);
    const endsLecture = this.options.present && !options.present;
    if (endsLecture && this.element.matches(":fullscreen")) void document.exitFullscreen();
    this.options = options;
    const { speed, costs, panel } = options;
    this.#views?.player.sight.set({ speed, costs, panel });
    if (!options.present) this.#views?.player.holdBack(undefined);
    this.redraw();
    return complaint;
  }

  /** The options as they are on screen, with what the reader has changed. */
  get #currentOptions(): Options {
    const player = this.#views?.player;
    return player ? withPlayer(this.options, player) : this.options;
  }

  #complain(message: Message | undefined): void {
    this.#complaint = message && { message, entries: this.view?.entries ?? [] };
  }

  #load(entries: Entries, isRevisit = false): void {
    if (!this.#views) return;
    this.announcement = "";
    const shown = this.options;
    const complaint = this.#takeOptions(entries);
    const settings = entries.filter(([name]) => !isOption(name));
    const { view } = this.options;
    if (isRevisit && isAsLeft(shown, this.options, this.view?.entries, settings)) {
      this.#views.open(view);
      void this.#places.returnTo(view);
    } else {
      this.#views.open(view, settings);
    }
    this.asOpened = { entries: this.view?.entries ?? [], options: this.options, step: this.options.step };
    this.cameFrom = undefined;
    this.#complain(complaint);
    this.#shareFrames();
  }

  /** A change of looks leaves the run alone. Any other starts it again from the attributes. */
  #attributesChanged(records: MutationRecord[]): void {
    const all = records.map((record) => record.attributeName ?? "");
    if (all.includes("width")) applyWidth(this.element);
    const names = all.filter((name) => this.#isOurs(name) && isSetting(this.element, name));
    if (names.length === 0) return;
    const looks = LOOKS.filter((name) => names.includes(name));
    if (names.every((name) => looks.some((look) => look === name))) {
      const removed = Object.fromEntries(looks.map((name) => [name, DEFAULTS[name]]));
      const given = this.#fromAttributes().filter(([name]) => names.includes(name));
      this.#complain(this.#takeOptions(given, { ...this.#currentOptions, ...removed }));
    } else {
      this.#load(this.#fromAttributes());
    }
    if (!this.#connection) this.disconnect();
  }

  setOptions(changes: Partial<Options>): void {
    this.#takeOptions([], { ...this.#currentOptions, ...changes });
  }

  present(on: boolean): void {
    this.setOptions({ present: on });
    if (!on) return;
    this.keepAddress();
    // A frame or a phone may refuse the full screen. The lecture then has the room that there is.
    this.element.requestFullscreen?.().catch(() => {});
  }

  /** Switches to a view. Without settings, it shows what it showed last, in the formulation of this one. */
  show(view: ViewName, settings?: Entries): void {
    if (view === this.options.view) return;
    const formulation = this.#formulation;
    const from = this.options.view;
    const isReturn = view === this.cameFrom;
    this.#places.leave(from);
    this.cameFrom = settings ? from : undefined;
    this.options = { ...this.#currentOptions, view, step: undefined };
    // A run that is asked for is to be watched from its start, alone.
    if (settings) this.options = { ...this.options, turn: false, crowd: 0 };
    this.#complaint = undefined;
    this.announcement = "";
    this.keepAddress();
    this.#views?.open(view, settings);
    if (this.ownsPage) scrollTo(0, 0);
    const differs = formulation && this.#formulation && formulation !== this.#formulation;
    if (differs && !settings && !isReturn)
      this.view?.formulate(formulation === "textbook" ? formulation : undefined);
    this.#shareFrames();
    this.redraw();
    if (isReturn) void this.#places.returnTo(view);
  }

  keepAddress(): void {
    this.#address?.keep();
  }

  watch(settings: Entries, remark?: Message): void {
    this.show("watch", settings);
    this.#complaint = remark && { message: remark, kind: "advice", entries: this.view?.entries ?? [] };
  }

  audit(handed: Handed): void {
    this.show("audit");
    this.view?.take?.(handed);
  }

  #shareFrames(): void {
    this.#views?.run(this.#surroundings.isSeen ? this.options.view : undefined);
  }

  #adapt(): void {
    this.#shareFrames();
    this.redraw();
    if (!this.#surroundings.isPrinting) return;
    // First the runs reach their steps, then the page is drawn, and then the boards that it asked for are painted.
    this.#views?.hurry();
    this.draw();
    this.#views?.hurry();
  }

  /** Does something to the run: now, or as soon as there is one. */
  command(action: (player: Player) => void): void {
    const act = () => {
      const { player } = this;
      if (player && this.#connection) action(player);
    };
    if (this.#views) act();
    else void this.ready.then(act);
  }

  redraw(): void {
    if (this.#drawQueued) return;
    this.#drawQueued = true;
    queueMicrotask(() => {
      this.#drawQueued = false;
      if (!this.#connection) return;
      const entries = this.view?.entries ?? [];
      if (this.#complaint && !sameEntries(entries, this.#complaint.entries)) this.#complaint = undefined;
      this.draw();
      if (this.ownsPage) this.#updatePage(entries);
      this.onDrawn?.();
    });
  }

  #updatePage(entries: Entries): void {
    dressPage(this.options, this.words);
    const hasBadOption = this.#complaint !== undefined && this.#complaint.kind !== "advice";
    const isRefused = !this.view || this.view.refused || hasBadOption;
    this.#address?.write(linkTo(entries, this.#currentOptions), isRefused);
  }

  get onScreen(): Shared {
    const shared = this.view?.toShare?.() ?? { entries: this.view?.entries ?? [] };
    return { ...shared, options: { ...this.#currentOptions, ...shared.options } };
  }

  get isReaderStuck(): boolean {
    const { player } = this;
    return player?.mode.kind === "turn" && player.timeline?.run.neighbours()?.deadEnd !== undefined;
  }

  share(shared = this.onScreen, now?: Shared): void {
    this.dialog.open(shared, now);
  }

  announce(text: string): void {
    this.announcement = text;
    this.redraw();
  }
}
