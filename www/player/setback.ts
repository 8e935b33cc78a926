import type { Setback, Snapshot } from "../core/types";

/** The setback that the run stands at, if nothing has happened since. */
export function setbackNow({ after }: Snapshot): Setback | undefined {
  const last = after.at(-1);
  return last?.kind === "setback" ? last.setback : undefined;
}
