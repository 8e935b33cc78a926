// The bundle's entry, in a page, in a worker and in Node.

import * as api from "./core/api";
import { program } from "./core/program";
import type * as Public from "./public";

export function start(self: () => unknown): typeof Public {
  program.text = `(${self})()`;
  // Lit and uPlot need a document as soon as they load.
  if (typeof customElements !== "undefined") require("./element/element");
  return { ...api };
}
