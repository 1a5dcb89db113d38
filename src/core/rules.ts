/** Rules that tie an input's fields together, for a contract's `invalid`. */

export function tooFewRows(k: number, rows: number): string | undefined {
  return k > rows ? `k: is ${k}, but there are only ${rows} rows` : undefined;
}
