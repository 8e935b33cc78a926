// The bundle's entry, in a page, in a worker and in Node.

import * as api from "./api";
import { serve, WORKER_NAME } from "./core/jobs";
import { program } from "./core/program";
import type * as Public from "./public";

export function start(bundle: () => unknown): typeof Public {
  program.text = `(${bundle})()`;
  // The element needs a document as soon as it loads.
  if (typeof customElements !== "undefined") require("./element/define");
  else if (globalThis.self?.name === WORKER_NAME) serve();
  return { ...api };
}
