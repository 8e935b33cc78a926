// What an element takes from the page around it, and gives to a page that it owns.

import type { Language, Words } from "../core/words";
import { layoutOf, type Options } from "../views/options";

/** A guest follows its host's language. The `lang` of index.html is only what it has before this runs. */
export function languageFor(lang: Options["lang"], guest: Element | undefined): Language {
  const host = guest?.parentElement?.closest<HTMLElement>("[lang]")?.lang;
  const wanted = lang === "auto" ? host || navigator.language : lang;
  return wanted.toLowerCase().startsWith("zh") ? "zh" : "en";
}

export function dressPage(options: Options, { language, t }: Words): void {
  const { documentElement: page } = document;
  const { theme, view } = options;
  const layout = layoutOf(options);
  page.toggleAttribute("data-bare", layout !== "full" || self !== top);
  if (page.dataset.layout !== `${view} ${layout}`) page.dataset.layout = `${view} ${layout}`;
  if (page.lang !== language) {
    page.lang = language;
    document.title = t("title");
  }
  if (page.dataset.theme !== theme) page.dataset.theme = theme;
}
