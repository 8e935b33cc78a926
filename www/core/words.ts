// Looks texts up in www/texts/, and fills their blanks.

import { TEXTS } from "../texts";
import type { Blank, Message } from "./types";

export type Language = keyof typeof TEXTS;

/** A lower temperature is shown as about zero. */
export const COLDEST_SHOWN = 0.001;

export class Words {
  readonly #texts: Record<string, string>;
  #transposed: Words | undefined;
  readonly #whole: Intl.NumberFormat;
  readonly #rounded: Intl.NumberFormat;
  readonly #compact: Intl.NumberFormat;
  readonly #thousandths: Intl.NumberFormat;

  /** A reader of the page knows a setting by its label, and a programmer by its name. */
  constructor(
    readonly language: Language,
    private readonly terms: "labels" | "names" = "labels",
    private readonly isTransposed = false,
  ) {
    this.#texts = TEXTS[language];
    this.#whole = new Intl.NumberFormat(language, { maximumFractionDigits: 0 });
    this.#rounded = new Intl.NumberFormat(language, { maximumSignificantDigits: 3 });
    this.#compact = new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 3 });
    this.#thousandths = new Intl.NumberFormat(language, { maximumFractionDigits: 3 });
  }

  /** The same words for the textbook's board, where each `[row]` of a text is a column. */
  get transposed(): Words {
    this.#transposed ??= new Words(this.language, this.terms, true);
    return this.#transposed;
  }

  #template(key: string): string {
    const word = (_: string, own: string) =>
      this.isTransposed ? (this.#texts[`transposed.${own}`] ?? own) : own;
    return (this.#texts[key] ?? key).replace(/\[(.+?)\]/g, word);
  }

  /** A blank is `{name}`, `{name|one|many}` for the word that agrees, or a term such as `{@setting.move}`. */
  readonly t = (key: string, values: Record<string, Blank> = {}): string =>
    this.#template(key).replace(/\{(.+?)\}/g, (_, blank: string) => {
      if (blank.startsWith("@")) return this.term(blank.slice(1));
      const [name = "", one, many] = blank.split("|");
      const value = values[name] ?? "";
      if (many !== undefined) return value === 1 ? `${one}` : many;
      if (typeof value === "number") return this.number(value);
      if (typeof value === "string") return value;
      return "term" in value ? this.term(value.term) : this.t(value.phrase, values);
    });

  readonly say = (message: Message): string => this.t(message.key, message.values);

  /** Chinese has no space between its sentences. */
  readonly join = (sentences: string[]): string =>
    sentences.filter(Boolean).join(this.language === "zh" ? "" : " ");

  readonly list = (items: string[]): string => items.join(this.language === "zh" ? "，" : ", ");

  /** As `t`, for a text that may not exist. */
  readonly find = (key: string, values?: Record<string, Blank>): string | undefined =>
    key in this.#texts ? this.t(key, values) : undefined;

  /** The label of a key such as `setting.move`, or else the name after its dot. */
  readonly term = (key: string): string =>
    this.terms === "labels" && key in this.#texts ? this.#template(key) : key.slice(key.indexOf(".") + 1);

  readonly number = (value: number): string =>
    (Math.abs(value) >= 100 ? this.#whole : this.#rounded).format(value);

  /** Rounded where it would take more than `digits`. */
  readonly short = (value: number, digits = 6): string =>
    value < 10 ** digits ? this.number(value) : this.#compact.format(value);

  /** With enough digits to work a step's chance out again. */
  readonly temperature = (value: number): string => {
    if (value > 0 && value < COLDEST_SHOWN) return "≈\u00a00";
    return this.#thousandths.format(value < 10 ? value : Number(value.toPrecision(4)));
  };

  readonly time = (milliseconds: number): string => {
    const inUnit = (value: number, unit: string) => `${this.number(value)}\u00a0${unit}`;
    if (milliseconds >= 1000) return inUnit(milliseconds / 1000, "s");
    if (milliseconds >= 1) return inUnit(milliseconds, "ms");
    if (milliseconds > 0 && milliseconds < 1e-3) return inUnit(milliseconds * 1e6, "ns");
    return inUnit(milliseconds * 1000, "µs");
  };
}
