// Starts workers from the bundle's own text, which is the one way that works from file:// too.

import { type Engines, unpacked } from "./engine";
import { type Input, type JobName, Jobs, type Output, WORKER_NAME } from "./jobs";
import { program } from "./program";

/** Some hosts neither start a worker nor say so. In milliseconds. */
const LONGEST_WAIT = 5000;

let source: string | undefined;

type Progress = (share: number) => void;

function reply<Result>(worker: Worker, progress?: Progress): Promise<Result> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if ("progress" in data) progress?.(data.progress);
      else if ("error" in data) reject(data.error);
      else resolve(data.result);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event.message);
    };
  });
}

/** A worker that is ready, or undefined where the host refuses them. */
export async function startWorker(): Promise<Worker | undefined> {
  let worker: Worker | undefined;
  try {
    source ??= URL.createObjectURL(new Blob([program.text], { type: "text/javascript" }));
    const wasm = await unpacked();
    worker = new Worker(source, { name: WORKER_NAME });
    worker.postMessage(wasm);
    await Promise.race([reply(worker), new Promise((_, reject) => setTimeout(reject, LONGEST_WAIT))]);
    return worker;
  } catch {
    worker?.terminate();
    return undefined;
  }
}

export function ask<Name extends JobName>(
  worker: Worker,
  name: Name,
  input: Input<Name>,
  progress?: Progress,
): Promise<Output<Name>> {
  // A zip's bytes are handed over, and not copied.
  const buffers = [input].flat().filter((part) => part instanceof ArrayBuffer);
  worker.postMessage([name, input], buffers);
  return reply(worker, progress);
}

/** Does jobs one after another: in one worker, or in the page where the host refuses workers. */
export class JobQueue {
  readonly #worker = startWorker();
  readonly #inPage: Jobs;
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    engines: Engines,
    private readonly progress?: Progress,
  ) {
    this.#inPage = new Jobs(engines);
  }

  /** A job keeps its place in the queue while its input is still being read. */
  ask<Name extends JobName>(name: Name, given: Input<Name> | Promise<Input<Name>>): Promise<Output<Name>> {
    const result = Promise.all([given, this.#worker, this.#last]).then(([input, worker]) => {
      return worker
        ? ask(worker, name, input, this.progress)
        : (this.#inPage[name](input as never) as Output<Name>);
    });
    this.#last = Promise.allSettled([this.#last, result]).then(() => {});
    return result as Promise<Output<Name>>;
  }

  /** Jobs that are under way get no answer. */
  close(): void {
    this.#inPage.close();
    void this.#worker.then((worker) => worker?.terminate());
  }
}
