// The "Share and embed" dialog.

import { html, nothing } from "lit/html.js";
import { changed, lookUp, toHash } from "../../core/entries";
import type { Entries, Plan } from "../../core/types";
import { Dialog } from "../../ui/dialog";
import { Exporter, readOnlyText } from "../../ui/exporter";
import { checkbox } from "../../ui/fields";
import { button, type Content, notice } from "../../ui/parts";
import { DEFAULTS, layoutOf, linkTo, type Options } from "../options";
import type { Host, Shared } from "../view";
import { choices } from "./choices";
import { frameSize, wideColumns } from "./frames";
import { Preview } from "./preview";
import * as snippets from "./snippets";

/** A preview is a second run, which on a larger board would take too much time and memory. */
const LARGEST_PREVIEWED = 100_000;

export class ShareDialog {
  readonly #dialog = new Dialog(() => this.host.redraw());
  readonly #exporter = new Exporter(() => this.host.redraw());
  readonly #preview = new Preview(() => this.host.redraw());
  /** What can be shared: as it was at first, and perhaps as it is now. */
  #first: Shared = { entries: [] };
  #now: Shared | undefined;
  /** The one of those two that is chosen. */
  #source = this.#first;
  /** The same, with what has been changed in its preview. */
  #shared = this.#first;
  #options = DEFAULTS;

  constructor(private readonly host: Host) {}

  open(first: Shared, now?: Shared): void {
    this.#first = first;
    this.#now = now;
    this.#begin(first);
    this.#dialog.open();
  }

  #begin(shared: Shared): void {
    this.#source = shared;
    this.#shared = shared;
    this.#preview.seen = undefined;
    this.#options = { ...DEFAULTS, ...shared.options };
    this.#set({ autoplay: this.#options.autoplay ?? false });
  }

  /** The preview may start again with the new options, so what was changed in it is taken over first. */
  #set(changes: Partial<Options>): void {
    this.#shared = { ...this.#shared, entries: this.#entries };
    this.#options = { ...this.#chosen, ...changes };
    this.#preview.seen = undefined;
    this.#exporter.forget();
    this.host.redraw();
  }

  /** Goes back to what was shared, so that nothing of an earlier idea or its preview stays. */
  #startOver(changes: Partial<Options>): void {
    const { theme, autoplay } = this.#options;
    this.#begin(this.#source);
    this.#set({ theme, autoplay, ...changes });
  }

  get #entries(): Entries {
    return this.#preview.seen?.entries ?? this.#shared.entries;
  }

  get #chosen(): Options {
    return { ...this.#options, ...this.#preview.seen?.options };
  }

  /** Only Watch has one. */
  get #plan(): Plan | undefined {
    const settings = changed(this.#entries, { lesson: undefined });
    return this.#options.view === "watch" ? this.host.engines.get().plan(settings) : undefined;
  }

  #asItIsNow(): Content {
    const now = this.#now;
    if (!now) return nothing;
    const choose = (isNow: boolean) => this.#begin(isNow ? now : this.#first);
    return checkbox(this.host.words.t("share.now"), this.#source === now, choose);
  }

  /** The whole app needs no preview, as it is behind the dialog. */
  get #hasPreview(): boolean {
    const isSmall = Number(lookUp(this.#shared.entries, "n")) <= LARGEST_PREVIEWED;
    return (
      this.#options.view === "watch" && isSmall && !["full", "present"].includes(layoutOf(this.#options))
    );
  }

  #previewed(): Content {
    const { words } = this.host;
    if (!this.#hasPreview) return nothing;
    const attributes = linkTo(this.#shared.entries, { ...this.#options, lang: words.language });
    return this.#preview.render(attributes, wideColumns(this.#options), words.t("share.preview"));
  }

  #ways(): Content {
    const { t } = this.host.words;
    const exporter = this.#exporter;
    const page = snippets.address(this.host.ownsPage);
    const link = linkTo(this.#entries, this.#chosen);
    const attributes = linkTo(this.#shared.attributes ?? this.#entries, this.#chosen);
    const way = (name: string, help: string, actions: Content, text?: string) => html`<div class="way">
      <div class="heading"><div><p class="caption">${t(name)}</p><p class="muted">${t(help)}</p></div><div class="row">${actions}</div></div>
      ${text ? readOnlyText(t(name), text, name === "share.link" ? 2 : 3) : nothing}
    </div>`;
    const snippet = (name: string, help: string, text: string, more: Content = nothing) =>
      way(name, help, [more, exporter.copyButton(text, this.host.words)], text);
    const save = () =>
      exporter.save(
        snippets.BAKED_NAME,
        snippets.baked(attributes, t("title"), t("share.no-script")),
        "text/html",
      );
    const file = way(
      "share.file",
      "share.file.help",
      button(t("share.download"), save, page ? "" : "primary"),
    );
    const hosted = snippets.hasHostedScript();
    const saveScript = () => exporter.save(snippets.SCRIPT_NAME, snippets.script(), "text/javascript");
    const frame = snippets.frame(
      page,
      link,
      frameSize(this.#options, this.#hasPreview ? this.#preview.heights : undefined),
      t("title"),
    );
    const embeds = [
      snippet("share.frame", page ? "share.frame.help" : "share.frame.local", frame),
      snippet(
        "share.script",
        hosted ? "share.script.help" : "share.script.local",
        snippets.scriptTag(attributes, t("share.no-script")),
        button(snippets.SCRIPT_NAME, saveScript),
      ),
    ];
    if (!page) return [file, ...embeds, way("share.link", "share.link.local", nothing)];
    const linkHelp = snippets.isLocal(page) ? "share.link.here" : "share.link.help";
    return [snippet("share.link", linkHelp, page + toHash(link)), ...embeds, file];
  }

  #content(): Content {
    const { words, engines } = this.host;
    const { options, step, leavesOut } = this.#shared;
    const draft = {
      options: this.#chosen,
      first: { ...DEFAULTS, ...options },
      plan: this.#plan,
      catalogue: engines.catalogue,
      step,
      set: (changes: Partial<Options>) => this.#set(changes),
      startOver: (changes: Partial<Options>) => this.#startOver(changes),
    };
    return [
      leavesOut ? notice(words.t(leavesOut), nothing, "advice") : nothing,
      choices(draft, words, this.#asItIsNow()),
      this.#previewed(),
      this.#ways(),
      this.#exporter.render(words),
    ];
  }

  render(): Content {
    const { words } = this.host;
    return this.#dialog.render(words.t("share"), () => this.#content(), words);
  }
}
