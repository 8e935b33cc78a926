// The forms in which settings leave the page: a link, two snippets of HTML, and a whole file.

import { toHash } from "../../core/entries";
import { program } from "../../core/program";
import type { Entries } from "../../core/types";
import pageStyles from "../../page.css";
import { type FrameSize, WIDEST_PHONE } from "./frames";

export const BAKED_NAME = "queens.html";
export const SCRIPT_NAME = "queens2n.js";

const isHosted = (url: string): boolean => /^https?:/.test(url);

const escaped = (text: string): string => text.replace(/[&"<>\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Where others can open the page, if anywhere. A guest knows only by where its script is. */
export function address(ownsPage: boolean): string | undefined {
  const page = ownsPage
    ? location.href.replace(/[?#].*/, "")
    : program.url.match(/^(.*\/)www\/dist\/queens2n\.js/)?.[1];
  return page && isHosted(page) ? page : undefined;
}

export const isLocal = (url: string): boolean => /^http:\/\/(localhost|127\.|\[::1)/.test(url);

export function frame(page: string | undefined, entries: Entries, size: FrameSize, title: string): string {
  const { width, wide, narrow } = size;
  const source = escaped((page ?? BAKED_NAME) + toHash(entries)).replaceAll("&#38;", "&amp;");
  // A style attribute has no media queries. This jumps from one height to the other at that width.
  const height = narrow > wide ? `;height:clamp(${wide}px,(${WIDEST_PHONE}px - 100vw)*999,${narrow}px)` : "";
  return `<iframe src="${source}" title="${escaped(title)}" width="${width}" height="${wide}" style="max-width:100%;border:0${height}" allowfullscreen></iframe>`;
}

/** `fallback` shows where the script does not run. */
function element(entries: Entries, fallback: string, more = ""): string {
  const attributes = entries.filter(([name]) => /^[a-z-]+$/.test(name) && !name.startsWith("on"));
  return `<queens-2n${more}${attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("")}>${escaped(fallback)}</queens-2n>`;
}

export const hasHostedScript = (): boolean => isHosted(program.url);

export function scriptTag(entries: Entries, fallback: string): string {
  return `<script src="${escaped(hasHostedScript() ? program.url : SCRIPT_NAME)}" defer></script>\n${element(entries, fallback)}`;
}

export const script = (): string => `globalThis.Queens2N??=${program.text};\n`;

export function baked(entries: Entries, title: string, fallback: string): string {
  // Inside a script element, these would end it early or keep it from ending.
  const inline = script().replace(/<(?=!--|\/?script)/gi, "\\x3C");
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title><style>${pageStyles}</style></head>
<body><main>${element(entries, fallback, " data-page")}</main><script>${inline}</script></body></html>
`;
}
