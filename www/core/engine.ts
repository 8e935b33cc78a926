// The wasm module, compiled once, and its instances.

import { XzReadableStream } from "xz-decompress";
import { instantiate, packed } from "../dist/wasm";
import type * as Public from "../public";
import type { Catalogue, Message, State } from "./types";

export type Engine = ReturnType<typeof instantiate>;

/** An instance with more memory than this serves no further run. */
const LARGEST_REUSED = 32 * 2 ** 20;

let unpacking: Promise<ArrayBuffer> | undefined;
let compiling: Promise<void> | undefined;
let compiled: WebAssembly.Module | undefined;

/** A plain loop is several times faster than `Uint8Array.from` with a callback. */
function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The module's bytes. They are kept, so that a worker need not unpack them again. */
export function unpacked(): Promise<ArrayBuffer> {
  unpacking ??= new Response(
    new XzReadableStream(new Response(fromBase64(packed)).body as ReadableStream<Uint8Array>),
  ).arrayBuffer();
  return unpacking;
}

export async function compileFrom(bytes: ArrayBuffer): Promise<void> {
  compiled = await WebAssembly.compile(bytes);
}

export function compile(): Promise<void> {
  compiling ??= (async () => compileFrom(await unpacked()))();
  return compiling;
}

/**
 * Hands out an instance. Wasm memory never shrinks and a panic poisons what it touched, so an
 * instance that has grown or crashed is left to the garbage collector.
 */
export class Engines {
  #current: Engine | undefined;
  #catalogue: Catalogue | undefined;

  /** The core's names and limits. */
  get catalogue(): Catalogue {
    this.#catalogue ??= this.get().catalogue();
    return this.#catalogue;
  }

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

/** Frees a wasm object. After a panic that throws, and the memory is freed with the whole instance instead. */
export function free(object: { free(): void } | undefined): void {
  try {
    object?.free();
  } catch {}
}

/** The public API has null where Rust has nothing. */
export const publicState = (state: State): Public.State => ({
  ...state,
  temperature: state.temperature ?? null,
  best: state.best ?? null,
});
