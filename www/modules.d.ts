// What xtask/bundle.mjs provides.

declare module "#wasm" {
  /** The wasm module, gzipped and in base 64. */
  export const packed: string;
  export function instantiate(
    module: WebAssembly.Module,
  ): typeof import("./dist/glue") & { memory: WebAssembly.Memory };
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** Evaluates a bundled module when it is called, and not before. */
declare function require(path: string): unknown;
