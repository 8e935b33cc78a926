export const program = {
  /** The bundle's own text: an expression that starts it again, in a worker or in a baked page. */
  text: "",
  /** Where it was loaded from, if by a script tag. */
  url: (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src ?? "",
};
