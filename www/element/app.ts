// One element's state: settings come in from its attributes or the address, and go to its views.

import { Check } from "../check/check";
import { Compare, NAMES } from "../compare/compare";
import { compile, Engines, type Pairs } from "../core/engine";
import type { Catalogue, Message } from "../core/facts";
import { Words } from "../core/words";
import type { State } from "../public";
import { ShareDialog } from "../share/dialog";
import { Watch } from "../watch/watch";
import { readAddress, writeAddress } from "./address";
import { Frames } from "./frames";
import type { Host, View } from "./host";
import { yieldPageKeys } from "./keys";
import { DEFAULTS, isOption, linkTo, type Options, readOption } from "./options";

const VIEWS = { watch: Watch, compare: Compare, check: Check } satisfies Record<
  Options["view"],
  new (
    host: Host,
  ) => View
>;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

export class App implements Host {
  readonly engines = new Engines();
  readonly dialog = new ShareDialog(this);
  options = { ...DEFAULTS };
  words = new Words("en");
  error: Message | undefined;
  announcement = "";
  /** Settled once the first settings have been read, or wasm has been refused. */
  readonly ready: Promise<void>;

  readonly #views = new Map<Options["view"], View>();
  readonly #released = new Set<View>();
  readonly #frames = new Frames((seconds) => this.#frame(seconds));
  readonly #attributes = new MutationObserver((records) => this.#attributesChanged(records));
  #names: string[] | undefined;
  #connection: AbortController | undefined;
  #becomeReady = () => {};
  #drawQueued = false;

  constructor(
    readonly element: HTMLElement,
    private readonly draw: () => void,
  ) {
    this.ready = new Promise((resolve) => {
      this.#becomeReady = resolve;
    });
  }

  get ownsPage(): boolean {
    return this.element.hasAttribute("data-page");
  }

  get dark(): boolean {
    return this.options.theme === "auto" ? prefersDark.matches : this.options.theme === "dark";
  }

  get still(): boolean {
    return prefersStill.matches;
  }

  get view(): View | undefined {
    return this.#views.get(this.options.view);
  }

  get watch(): Watch | undefined {
    this.#attributesChanged(this.#attributes.takeRecords());
    return this.view instanceof Watch ? this.view : undefined;
  }

  async connect(): Promise<void> {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    prefersDark.addEventListener("change", () => this.refresh(), { signal });
    // The event's address, as a redraw may have written the old one back before the event comes.
    if (this.ownsPage)
      addEventListener("hashchange", ({ newURL }) => this.#names && this.#load(this.#given(newURL)), {
        signal,
      });
    if (this.ownsPage) yieldPageKeys(() => this.options.controls === "minimal", signal);
    this.#frames.watch(this.element);
    try {
      // An element that comes back is ready at once, for a call that follows straight on.
      if (!this.#names) await compile();
      if (signal.aborted) return;
      if (this.#names) this.open(this.options.view);
      else this.#start();
    } catch (error) {
      this.error = error instanceof RangeError ? { key: "error.memory" } : { key: "error.no-wasm" };
      this.#readOptions(this.#given().filter(([name]) => name === "lang" || name === "theme"));
    }
    this.draw();
    this.#becomeReady();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#frames.stop();
    for (const view of this.#views.values()) {
      view.release();
      this.#released.add(view);
    }
    this.engines.release();
    this.draw();
  }

  #start(): void {
    this.#names = [...(this.engines.get().catalogue() as Catalogue).names, ...NAMES, "lesson"];
    this.#attributes.observe(this.element, { attributes: true });
    this.#load(this.#given());
  }

  readonly #isOurs = (name: string): boolean => isOption(name) || (this.#names?.includes(name) ?? false);

  #fromAttributes(): Pairs {
    const ours = [...this.element.attributes].filter(({ name }) => this.#isOurs(name));
    return ours.map(({ name, value }) => [name, value]);
  }

  /** A link has all of its own settings. Those baked into the page do not mix with them. */
  #given(url = location.href): Pairs {
    const address = this.ownsPage ? readAddress(url, this.#isOurs) : [];
    return address.length > 0 ? address : this.#fromAttributes();
  }

  /** Takes the options from among the pairs. Returns the complaint about the first bad one. */
  #readOptions(pairs: Pairs): Message | undefined {
    let complaint: Message | undefined;
    for (const [name, text] of pairs) {
      try {
        if (isOption(name))
          Object.assign(
            this.options,
            readOption(name, text, () => this.engines.get()),
          );
      } catch (error) {
        complaint ??= this.engines.explain(error);
      }
    }
    this.chooseLanguage(this.options.lang);
    return complaint;
  }

  chooseLanguage(lang: Options["lang"]): void {
    // index.html's own `lang` is only what it has before this runs.
    const host = this.ownsPage ? undefined : this.element.parentElement?.closest<HTMLElement>("[lang]")?.lang;
    const language = (lang === "auto" ? host || navigator.language : lang).toLowerCase().startsWith("zh")
      ? "zh"
      : "en";
    if (language !== this.words.language) this.words = new Words(language);
    this.options.lang = lang;
    this.refresh();
  }

  #load(pairs: Pairs): void {
    this.options = { ...DEFAULTS };
    const complaint = this.#readOptions(pairs);
    this.open(
      this.options.view,
      pairs.filter(([name]) => !isOption(name)),
    );
    this.error ??= complaint;
  }

  /** A change of looks leaves the run alone. Any other starts it again from the attributes. */
  #attributesChanged(records: MutationRecord[]): void {
    const names = records.map((record) => record.attributeName ?? "").filter(this.#isOurs);
    if (names.length === 0) return;
    const looks = names.filter(
      (name) => isOption(name) && ["theme", "lang", "controls", "speed"].includes(name),
    );
    if (looks.length < names.length) {
      this.#load(this.#fromAttributes());
      if (!this.#connection) this.disconnect();
      return;
    }
    for (const name of looks as (keyof Options)[]) Object.assign(this.options, { [name]: DEFAULTS[name] });
    const earlier =
      looks.includes(`${this.error?.values?.name}`) || this.error?.key === "error.speed"
        ? undefined
        : this.error;
    this.error =
      this.#readOptions(this.#fromAttributes().filter(([name]) => looks.includes(name))) ?? earlier;
  }

  /** Without settings, the view shows what it showed last. */
  open(name: Options["view"], pairs?: Pairs): void {
    const known = this.#views.get(name);
    const view = known ?? new VIEWS[name](this);
    const released = this.#released.delete(view);
    this.#views.set(name, view);
    if (name !== this.options.view) this.options.step = undefined;
    this.options.view = name;
    this.attempt(() => {
      if (pairs || !known || released) view.load(pairs ?? (known ? view.pairs() : []));
    });
  }

  /** Does something to the run: now, or as soon as there is one. */
  command(action: (watch: Watch) => void): void {
    const act = () => {
      const { watch } = this;
      if (watch && this.#connection) action(watch);
    };
    if (this.#names) act();
    else void this.ready.then(act);
  }

  attempt(work: () => void): boolean {
    this.refresh();
    try {
      this.error = undefined;
      work();
      return true;
    } catch (error) {
      this.error = this.engines.explain(error);
      return false;
    }
  }

  #frame(seconds: number): boolean {
    try {
      return this.view?.frame(seconds) ?? false;
    } catch (error) {
      this.error = this.engines.explain(error);
      this.view?.release();
      this.refresh();
      return false;
    }
  }

  /** The link to what is on screen. */
  #link(): Pairs {
    return linkTo(this.view?.pairs() ?? [], this.options);
  }

  refresh(): void {
    if (this.#drawQueued) return;
    this.#drawQueued = true;
    queueMicrotask(() => {
      this.#drawQueued = false;
      this.draw();
      this.#frames.wake();
      if (this.ownsPage) this.#dressPage();
    });
  }

  #dressPage(): void {
    const { documentElement: page } = document;
    const { theme, controls } = this.options;
    page.toggleAttribute("data-bare", controls !== "full" || self !== top);
    if (page.lang !== this.words.language)
      [page.lang, document.title] = [this.words.language, this.words.t("title")];
    if (page.dataset.theme !== theme) page.dataset.theme = theme;
    // A link that was refused stays in the address bar, where it can be mended.
    if (this.view && !this.error) writeAddress(this.#link(), this.#isOurs);
  }

  share(): void {
    const player = this.watch?.player;
    this.dialog.open(
      this.view?.pairs() ?? [],
      player?.steps || undefined,
      !player?.playing && !player?.ended,
    );
  }

  announce(text: string): void {
    this.announcement = text;
    this.refresh();
  }

  finished(state: State): void {
    const event = new CustomEvent("finish", { detail: state, bubbles: true, composed: true });
    // An ending at once must still reach a listener that is added once `ready` has settled.
    setTimeout(() => this.element.dispatchEvent(event));
  }
}
