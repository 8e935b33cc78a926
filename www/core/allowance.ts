// The memory that a page may take for work that nobody on it has asked for. All its elements share it.

const MOST_BYTES = 128e6;
/** A run that needs no more than this always starts without a click. */
const NEGLIGIBLE = 1e6;

const claims = new Map<object, number>();

/** Replaces the owner's earlier claim. If the page cannot spare so many bytes, it claims nothing and returns false. */
export function claim(owner: object, bytes: number): boolean {
  claims.delete(owner);
  if (bytes <= NEGLIGIBLE) return true;
  const fits = [...claims.values()].reduce((sum, claimed) => sum + claimed, bytes) <= MOST_BYTES;
  if (fits) claims.set(owner, bytes);
  return fits;
}

export function dropClaim(owner: object): void {
  claims.delete(owner);
}
