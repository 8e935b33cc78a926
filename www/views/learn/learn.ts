// The Learn view: an essay in chapters, whose figures are elements of their own.

import { ref } from "lit/directives/ref.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing } from "lit/html.js";
import { toHash } from "../../core/entries";
import type { Entries } from "../../core/types";
import { LESSONS } from "../../player/lessons";
import { ESSAYS } from "../../texts/essays";
import { button, type Content } from "../../ui/parts";
import type { Host, View } from "../view";
import { type Reply, scene } from "./scene";

/** Between the top of the window and a chapter that is scrolled to, in pixels. */
const ROOM_ABOVE = 16;

interface Reading {
  replies: Record<string, Reply>;
  /** The index of the scene that is being read. */
  scene: number | undefined;
}

export class Learn implements View {
  readonly entries: Entries = [];
  readonly refused = false;
  /** Whether the next drawing is to bring the chosen chapter into sight. */
  #scrolls = false;
  /** A chapter that an author has put into their notes stands alone. */
  #isExcerpt = false;
  #essay: Element | undefined;
  /** The scene that a reload is to come back to, in place of the chapter. */
  #resumeAt: number | undefined;
  /** By the chapter's name and the scene's number, which are the same in each language. */
  #replies: Record<string, Reply> = {};

  constructor(private readonly host: Host) {}

  get #isWholePage(): boolean {
    return this.host.ownsPage && this.host.options.controls === "full";
  }

  load(): void {
    this.#isExcerpt = this.host.options.chapter !== undefined && !this.#isWholePage;
    this.#scrolls = true;
  }

  get #scenes(): Element[] {
    return [...(this.#essay?.querySelectorAll(".scene") ?? [])];
  }

  keep(): Reading {
    const scene = this.#scenes.findLastIndex((scene) => scene.getBoundingClientRect().top < innerHeight / 3);
    return { replies: this.#replies, scene: scene >= 0 && this.#isWholePage ? scene : undefined };
  }

  restore({ replies, scene }: Reading): void {
    this.#replies = replies;
    this.#resumeAt = scene;
  }

  formulate(): void {}

  release(): void {}

  resume(): void {}

  /** A page scrolls only itself, as `scrollIntoView` would also scroll the host of a frame. */
  #scrollTo(element: Element | undefined): void {
    if (!element) return;
    if (this.host.ownsPage) scrollBy(0, element.getBoundingClientRect().top - ROOM_ABOVE);
    else element.scrollIntoView();
  }

  #link(chapter: string, title: string): Content {
    const { host } = this;
    const follow = (event: MouseEvent) => {
      if (host.ownsPage && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      this.#scrolls = true;
      host.setOptions({ chapter });
    };
    return html`<a href=${toHash(Object.entries({ view: "learn", chapter }))} @click=${follow}>${title}</a>`;
  }

  #reply(key: string): Reply {
    this.#replies[key] ??= { isAnswered: false };
    return this.#replies[key];
  }

  #chapter(chapter: Chapter, main: Chapter[]): Content {
    const { host } = this;
    const { name, title, scenes, closing, isExtra } = chapter;
    const place = { number: main.indexOf(chapter) + 1, count: main.length };
    const arrive = (section?: Element) => {
      if (!section || !this.#scrolls || name !== host.options.chapter) return;
      this.#scrolls = false;
      if (!this.#isExcerpt) requestAnimationFrame(() => this.#scrollTo(section));
    };
    const note = () => this.#notePlace(name);
    return html`<section ${ref(arrive)} @pointerdown=${note} @focusin=${note}>
      <p class="muted">${host.words.t(isExtra ? "learn.extra" : "learn.number", place)}</p>
      <h2>${this.#link(name, title)}</h2>
      ${scenes.map((own, number) => scene(own, this.#reply(`${name} ${number}`), host))}
      ${closing ? html`<div class="prose closing">${unsafeHTML(closing)}</div>` : nothing}
    </section>`;
  }

  /** The address names the chapter that the reader has last touched, so that Back returns to it. */
  #notePlace(chapter: string | undefined): void {
    if (this.#isWholePage && chapter !== this.host.options.chapter) {
      this.#scrolls = false;
      this.host.setOptions({ chapter });
    }
  }

  readonly #shown = (essay?: Element) => {
    const resumeAt = this.#resumeAt;
    this.#essay = essay;
    this.#resumeAt = undefined;
    if (essay && this.#isWholePage) this.#scrolls = resumeAt === undefined;
    if (resumeAt !== undefined) requestAnimationFrame(() => this.#scrollTo(this.#scenes[resumeAt]));
  };

  #opening({ title, opening, chapters }: Essay): Content {
    const { host } = this;
    const note = () => this.#notePlace(undefined);
    const item = ({ name, title }: Chapter) => html`<li>${this.#link(name, title)}</li>`;
    return html`<section class="opening">
      <p class="muted">${host.words.t("learn.about")}</p>
      <h2>${title}</h2>
      <div @pointerdown=${note} @focusin=${note}>${scene(opening, this.#reply("opening"), host)}</div>
      <nav aria-label=${host.words.t("learn.contents")}>
        <ul>${chapters.map(item)}</ul>
      </nav>
    </section>`;
  }

  #further(last: string | undefined): Content {
    const { host } = this;
    const note = () => this.#notePlace(last);
    const { t } = host.words;
    const lesson = (lesson: (typeof LESSONS)[number]) =>
      button(t(`lesson.${lesson.name}`), () => host.watch([["lesson", lesson.name]]));
    return html`<section @pointerdown=${note} @focusin=${note}>
      <h2>${t("learn.further")}</h2>
      <p>${t("learn.lessons")}</p>
      <div class="row">${LESSONS.map(lesson)}</div>
      <p>${t("learn.views")}</p>
      <div class="row">${(["watch", "compare", "check"] as const).map((view) => button(t(`view.${view}`), () => host.show(view)))}</div>
    </section>`;
  }

  render(): Content {
    const { words, options } = this.host;
    const essay = ESSAYS[words.language];
    const main = essay.chapters.filter(({ isExtra }) => !isExtra);
    const chapters = essay.chapters.map((chapter) =>
      this.#isExcerpt && chapter.name !== options.chapter ? nothing : this.#chapter(chapter, main),
    );
    // A figure's ending is no ending of this element's own run.
    return html`<div class="learn" ${ref(this.#shown)} @finish=${(event: Event) => event.stopPropagation()}>
      ${this.#isExcerpt ? chapters : [this.#opening(essay), chapters, this.#further(essay.chapters.at(-1)?.name)]}
    </div>`;
  }
}
