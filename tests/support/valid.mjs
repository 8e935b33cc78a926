// A checker of the tests' own, which shares nothing with the product. It stands alone, so that its
// text can be run in a browser.

export function isSolution(n, black, white) {
  for (const columns of white ? [black, white] : [black]) {
    if (columns.length !== n) return false;
    const seen = new Uint8Array(5 * n);
    for (let row = 0; row < n; row++) {
      const column = columns[row];
      if (!(column < n) || seen[column]++ || seen[n + row + column]++ || seen[4 * n + row - column]++) {
        return false;
      }
    }
  }
  return !white || black.every((column, row) => column !== white[row]);
}
