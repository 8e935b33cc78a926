// What the board's picture needs to have explained.

import type { Key, Scale, Sign } from "../core/types";

export class Legend {
  signs: Sign[] = [];
  /** None while each queen is drawn. */
  scale: Scale | undefined;

  /** With `keep`, a mark that has been seen stays named, so that the list does not flicker. True for a change. */
  note({ signs, scale }: Key, keep: boolean): boolean {
    const all = [...new Set([...signs, ...(keep ? this.signs : [])])].sort();
    const isNews = `${all}` !== `${this.signs}` || scale !== this.scale;
    this.signs = all;
    this.scale = scale;
    return isNews;
  }
}
