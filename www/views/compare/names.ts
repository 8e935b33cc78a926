// Variants and their settings, in words.

import { quoted } from "../../core/refusal";
import type { Cell, CellRow, Field, Plan, Variant } from "../../core/types";
import type { Words } from "../../core/words";

/** These say how many runs there are, and not what a variant is. */
const UNNAMED = ["n", "runs"];

/** Such as "steepest" or "no restarts". A value with no phrase of its own follows its setting's label. */
export function phrase([name, value]: [string, string], { t, find, term, number }: Words): string {
  const shown = /^\d{4,15}$/.test(value) ? number(Number(value)) : value;
  return (
    find(`phrase.${name}.${value}`) ??
    find(`phrase.${name}`, { value: shown }) ??
    t("phrase", { setting: term(`setting.${name}`), value })
  );
}

/** As `phrase`, with a long list cut short. */
export const shortPhrase = ([name, value]: [string, string], words: Words): string =>
  phrase([name, quoted(value)], words);

function withSettings(name: string, settings: [string, string][], words: Words): string {
  const phrases = settings
    .filter(([name]) => !UNNAMED.includes(name))
    .map((entry) => shortPhrase(entry, words));
  return phrases.length > 0 ? words.t("phrase.with", { name, settings: words.list(phrases) }) : name;
}

/** What the user calls it, or else what it is. */
export function variantName(
  { algorithm, own, name }: Variant,
  words: Words,
  swept?: [string, string],
): string {
  const settings = [...(name ? [] : own), ...(swept ? [swept] : [])];
  return withSettings(name ?? words.term(`algorithm.${algorithm}`), settings, words);
}

export const cellName = ({ variant, swept }: Cell, words: Words): string =>
  variantName(variant, words, swept);

/** With every digit, as a rounded cooling can give another run. A list that was not given has no text. */
function textOf({ value, given }: Field): string | undefined {
  switch (value.kind) {
    case "number":
      return `${value.number}`;
    case "choice":
      return value.name;
    case "unlimited":
      return "unlimited";
    case "list":
      return given;
  }
}

/** A cell with every setting of its runs, the defaults too, for the method of a report. */
export function inFull({ cell, summary }: CellRow, { fields, algorithm }: Plan, words: Words): string {
  // A climb that scans all its neighbours picks no queen.
  const scans = "choice" in algorithm && algorithm.choice !== "first";
  const leftOut = ["n", "algorithm", ...(scans ? ["pick"] : [])];
  const phrases = fields.flatMap((field) => {
    const text = leftOut.includes(field.name) ? undefined : textOf(field);
    return text ? [phrase([field.name, text], words)] : [];
  });
  return words.t("table.in-full", {
    name: cellName(cell, words),
    n: cell.n,
    runs: summary.finished,
    settings: words.list(phrases),
  });
}
