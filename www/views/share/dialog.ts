// The "Share and embed" dialog.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { changed, toHash } from "../../core/entries";
import type { Plan } from "../../core/types";
import { Dialog } from "../../ui/dialog";
import { Exporter, readOnlyText } from "../../ui/exporter";
import { guest } from "../../ui/guest";
import { button, type Content } from "../../ui/parts";
import { DEFAULTS, layoutOf, linkTo, type Options } from "../options";
import type { Host, Shared } from "../view";
import { choices } from "./choices";
import * as snippets from "./snippets";

/** A preview is a second run, which on a larger board would take too much time and memory. */
const LARGEST_PREVIEWED = 100_000;

export class ShareDialog {
  readonly #dialog = new Dialog(() => this.host.redraw());
  readonly #exporter = new Exporter(() => this.host.redraw());
  #shared: Shared = { entries: [] };
  #options = DEFAULTS;
  #plan: Plan | undefined;
  /** That of the preview. */
  #height = 0;
  readonly #sizer = new ResizeObserver(([entry]) => {
    this.#height = (entry?.target as HTMLElement | undefined)?.offsetHeight ?? 0;
    requestAnimationFrame(() => this.host.redraw());
  });

  constructor(private readonly host: Host) {}

  open(shared: Shared): void {
    this.#shared = shared;
    this.#options = { ...DEFAULTS, ...shared.options };
    const settings = changed(shared.entries, { lesson: undefined });
    this.#plan = this.#options.view === "watch" ? this.host.engines.get().plan(settings) : undefined;
    this.#set({ autoplay: this.#options.autoplay ?? false });
    this.#dialog.open();
  }

  #set(changes: Partial<Options>): void {
    this.#options = { ...this.#options, ...changes };
    this.#exporter.forget();
    this.host.redraw();
  }

  readonly #measure = (element?: Element): void => {
    this.#sizer.disconnect();
    this.#height = 0;
    if (element) this.#sizer.observe(element);
  };

  /** The whole app needs no preview, as it is behind the dialog. */
  #preview(): Content {
    const { host } = this;
    const plan = this.#plan;
    if (!plan || plan.n > LARGEST_PREVIEWED || layoutOf(this.#options) === "full") return nothing;
    const options = { ...this.#options, lang: host.words.language };
    return html`<div class="preview" role="group" aria-label=${host.words.t("share.preview")} @finish=${(event: Event) => event.stopPropagation()}>
      <div ${ref(this.#measure)}>${guest(linkTo(this.#shared.entries, options))}</div>
    </div>`;
  }

  #ways(): Content {
    const { t } = this.host.words;
    const exporter = this.#exporter;
    const page = snippets.address(this.host.ownsPage);
    const link = linkTo(this.#shared.entries, this.#options);
    const attributes = linkTo(this.#shared.attributes ?? this.#shared.entries, this.#options);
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
      snippets.frameSize(this.#options, link, this.#height),
      t("title"),
    );
    const embeds = [
      snippet(
        "share.frame",
        layoutOf(this.#options) === "chosen"
          ? "share.frame.parts"
          : page
            ? "share.frame.help"
            : "share.frame.local",
        frame,
      ),
      snippet(
        "share.script",
        hosted ? "share.script.help" : "share.script.local",
        snippets.scriptTag(attributes, t("share.no-script")),
        button(snippets.SCRIPT_NAME, saveScript),
      ),
    ];
    return page
      ? [
          snippet(
            "share.link",
            snippets.isLocal(page) ? "share.link.here" : "share.link.help",
            page + toHash(link),
          ),
          ...embeds,
          file,
        ]
      : [file, ...embeds, way("share.link", "share.link.local", nothing)];
  }

  render(): Content {
    const { words } = this.host;
    return this.#dialog.render(
      words.t("share"),
      () => [
        choices(
          {
            options: this.#options,
            plan: this.#plan,
            catalogue: this.host.engines.catalogue,
            step: this.#shared.step,
            set: (changes) => this.#set(changes),
          },
          words,
        ),
        this.#preview(),
        this.#ways(),
        this.#exporter.render(words),
      ],
      words,
    );
  }
}
