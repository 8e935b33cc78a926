// The wasm module, compiled once, and its instances.

import { instantiate, packed } from "#wasm";
import type { Message } from "./facts";

export type Engine = ReturnType<typeof instantiate>;
export type Search = InstanceType<Engine["Search"]>;
export type Easel = InstanceType<Engine["Easel"]>;
export type Lab = InstanceType<Engine["Lab"]>;
export type Marked = InstanceType<Engine["Marked"]>;
export type Count = InstanceType<Engine["Count"]>;

/** Names with their values, as text. */
export type Pairs = [string, string][];

/** Work that nobody on this page asked for waits for a click before it takes more bytes than this. */
export const MOST_UNASKED = 128e6;

/** For `Search.columns`. */
export const ALL_ROWS = 0xffffffff;

/** The share of a frame that wasm may take, in milliseconds. */
export const WORK_A_FRAME = 11;

/** An instance with more memory than this serves no further run. */
const LARGEST_REUSED = 32 * 2 ** 20;

let compiling: Promise<void> | undefined;
let compiled: WebAssembly.Module | undefined;

export function compile(): Promise<void> {
  compiling ??= (async () => {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  })();
  return compiling;
}

/**
 * Hands out an instance. Wasm memory never shrinks and a panic poisons what it touched, so an
 * instance that has grown or crashed is left to the garbage collector.
 */
export class Engines {
  #current: Engine | undefined;

  get(): Engine {
    if (!compiled) throw new Error("Call and await init() first.");
    if (!this.#current || this.#current.memory.buffer.byteLength > LARGEST_REUSED) {
      this.#current = instantiate(compiled);
    }
    return this.#current;
  }

  release(): void {
    this.#current = undefined;
  }

  /** What a thrown value has to tell the user. */
  explain(error: unknown): Message {
    if (typeof error === "object" && error !== null && "key" in error) return error as Message;
    this.release();
    if (error instanceof RangeError) return { key: "error.memory" };
    return { key: "error.crash", values: { cause: String(error) } };
  }
}

/** Frees a wasm object. One that a panic has poisoned refuses, and goes with its instance. */
export function free(object: { free(): void } | undefined): void {
  try {
    object?.free();
  } catch {}
}

export function lookUp(pairs: Pairs, name: string): string | undefined {
  return pairs.findLast(([given]) => given === name)?.[1];
}

/** The pairs with some values changed in place, added, or removed by `undefined`. */
export function changed(pairs: Pairs, changes: Record<string, string | undefined>): Pairs {
  const entries = [...new Map([...pairs, ...Object.entries(changes)])];
  return entries.filter((entry): entry is [string, string] => entry[1] !== undefined);
}
