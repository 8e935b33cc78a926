// Compiles Learn's Markdown into the essay that www/modules.d.ts declares.
//
// "# Title" begins the opening, and "## Title {#name}" a chapter. The chapters after "---" are extras.
// A <queens-2n> or a <chance-curve> ends a scene, and stands beside the text before it. A quotation is a
// question: a paragraph, a task list with the right guess ticked, and the answer.
// A figure that is marked `data-plays` starts when the reader guesses, and its ending brings the answer.
// `data-dial="cooling:0.9,0.99"` gives it a slider that stops at those values of a setting.

import { marked } from "marked";

const toHtml = (tokens) => marked.parser(tokens).trim();

function question({ tokens }) {
  const at = tokens.findIndex(({ type }) => type === "list");
  const { items } = tokens[at];
  return {
    asks: toHtml(tokens.slice(0, at)),
    guesses: items.map(({ text }) => text),
    right: items.findIndex(({ checked }) => checked),
    answer: toHtml(tokens.slice(at + 1)),
  };
}

function figure(kind, text) {
  const all = [...text.matchAll(/([\w-]+)(?:="(.*?)")?/g)].map(([, name, value = "true"]) => [name, value]);
  const marks = Object.fromEntries(all);
  const [setting, stops] = marks["data-dial"]?.split(":") ?? [];
  return {
    kind,
    attributes: all.filter(([name]) => !name.startsWith("data-")),
    plays: "data-plays" in marks,
    dial: setting && { setting, stops: stops.split(","), first: marks[setting] },
  };
}

/** The scenes of a chapter's text, and what follows the last of them. */
function body(tokens) {
  const scenes = [];
  let before = [];
  for (const token of tokens) {
    const [, kind, attributes] = token.raw.match(/^<(queens-2n|chance-curve) (.*)><\/\1>/) ?? [];
    if (!kind) {
      before.push(token);
      continue;
    }
    const quoted = before.find(({ type }) => type === "blockquote");
    const prose = toHtml(before.filter((token) => token !== quoted));
    scenes.push({ prose, question: quoted && question(quoted), figure: figure(kind, attributes) });
    before = [];
  }
  return { scenes, closing: toHtml(before) };
}

export function compileEssay(markdown) {
  const sections = [];
  let isExtra = false;
  for (const token of marked.lexer(markdown)) {
    if (token.type === "hr") isExtra = true;
    else if (token.type === "heading") sections.push({ heading: token.text, isExtra, tokens: [] });
    else sections.at(-1).tokens.push(token);
  }
  const chapter = ({ heading, isExtra, tokens }) => {
    const [, title, name] = heading.match(/(.*) \{#(\w+)\}/);
    return { name, title, isExtra, ...body(tokens) };
  };
  const [opening, ...chapters] = sections;
  return { title: opening.heading, opening: body(opening.tokens).scenes[0], chapters: chapters.map(chapter) };
}
