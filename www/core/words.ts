// Looks texts up in www/texts/, and fills their blanks.

import { TEXTS } from "../texts";
import type { Message, Values } from "./facts";

export type Language = keyof typeof TEXTS;

export class Words {
  readonly #texts: Record<string, string>;
  readonly #whole: Intl.NumberFormat;
  readonly #rounded: Intl.NumberFormat;
  readonly #compact: Intl.NumberFormat;

  constructor(readonly language: Language) {
    this.#texts = TEXTS[language];
    this.#whole = new Intl.NumberFormat(language, { maximumFractionDigits: 0 });
    this.#rounded = new Intl.NumberFormat(language, { maximumSignificantDigits: 3 });
    this.#compact = new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 3 });
  }

  /** A blank is `{name}`, `{name|%}` for a share, or `{name|one|many}` for the word that agrees. */
  readonly t = (key: string, values: Values = {}): string =>
    (this.#texts[key] ?? key).replace(/\{(.+?)\}/g, (_, blank: string) => {
      const [name = "", one, many] = blank.split("|");
      const value = values[name] ?? "";
      if (many !== undefined) return value === 1 ? `${one}` : many;
      if (typeof value === "string") return value;
      return one === "%" ? `${this.number(Number((100 * value).toPrecision(2)))}%` : this.number(value);
    });

  readonly say = (message: Message): string => this.t(message.key, message.values);

  readonly number = (value: number): string => {
    if (value !== 0 && Math.abs(value) < 1e-3) return value.toExponential(0).replace("-", "−");
    return (Math.abs(value) >= 100 ? this.#whole : this.#rounded).format(value);
  };

  /** Rounded where it would take more than `digits`. */
  readonly short = (value: number, digits = 6): string =>
    value < 10 ** digits ? this.number(value) : this.#compact.format(value);

  readonly time = (milliseconds: number): string => {
    if (milliseconds > 0 && milliseconds < 1e-3) return `${this.number(milliseconds * 1e6)}\u00a0ns`;
    if (milliseconds >= 1000) return `${this.number(milliseconds / 1000)}\u00a0s`;
    return milliseconds >= 1
      ? `${this.number(milliseconds)}\u00a0ms`
      : `${this.number(milliseconds * 1000)}\u00a0µs`;
  };
}
