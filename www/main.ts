// The bundle's entry, in a page, in a worker and in Node.

import * as api from "./core/api";
import { program } from "./core/program";
import { serve, WORKER_NAME } from "./jobs/jobs";
import type * as Public from "./public";

export function start(bundle: () => unknown): typeof Public {
  program.text = `(${bundle})()`;
  // Lit and uPlot need a document as soon as they load.
  if (typeof customElements !== "undefined") require("./element/element");
  else if (globalThis.self?.name === WORKER_NAME) void serve();
  return { ...api };
}
