/** The eigenvalues and eigenvectors of a symmetric integer matrix, to about 45 digits, by rotations in fixed point. */
import { magnitude, Rational } from "./rational.js";
import { wholeRoot } from "./whole-root.js";

/** A vector's entries are integers over 2 to this power. */
export const VECTOR_BITS = 160n;

/** An entry this small, in units of the last place, is what rounding leaves. */
const NOISE = 1n << 10n;

/** Rounding at this place clears that noise, so that a true 0 or 5/2 comes out as just that. */
const SURE_BITS = 120n;

export interface ExactEigenpair {
  readonly value: Rational;
  readonly vector: readonly bigint[];
}

/** value / 2^bits, to the places that are sure. */
export function withoutNoise(value: bigint, bits: bigint): Rational {
  return new Rational(((value >> (bits - SURE_BITS - 1n)) + 1n) >> 1n, 1n << SURE_BITS);
}

/** The cosine and sine of the smaller angle that makes the corner of [[a, corner], [corner, b]] zero. */
function turnOf(a: bigint, b: bigint, corner: bigint): [bigint, bigint] {
  const run = magnitude(b - a) + wholeRoot((b - a) ** 2n + 4n * corner * corner);
  const tangent = ((b < a ? -2n : 2n) * (corner << VECTOR_BITS)) / run;
  const cosine = (1n << (2n * VECTOR_BITS)) / wholeRoot((1n << (2n * VECTOR_BITS)) + tangent * tangent);
  return [cosine, (tangent * cosine) >> VECTOR_BITS];
}

/** With the largest value first. No eigenvalue may be negative. Each sweep then shrinks what is off the diagonal. */
export function eigensystem(matrix: readonly (readonly bigint[])[]): ExactEigenpair[] {
  const trace = matrix.reduce((sum, row, j) => sum + row[j], 0n);
  const size = BigInt(trace.toString(2).length);
  const rows = matrix.map((row) => row.map((value) => (value << VECTOR_BITS) >> size));
  const vectors = matrix.map((row, i) => row.map((_, j) => BigInt(i === j) << VECTOR_BITS));

  function clear(p: number, q: number): void {
    const [cosine, sine] = turnOf(rows[p][p], rows[q][q], rows[p][q]);
    function turn(first: bigint[], i: number, second: bigint[], j: number): void {
      const [a, b] = [first[i], second[j]];
      first[i] = (cosine * a - sine * b) >> VECTOR_BITS;
      second[j] = (sine * a + cosine * b) >> VECTOR_BITS;
    }
    for (const table of [rows, vectors]) for (const j of rows.keys()) turn(table[p], j, table[q], j);
    for (const j of [p, q]) turn(rows[j], p, rows[j], q);
    rows[p][q] = rows[q][p] = 0n;
    for (const j of rows.keys()) [rows[j][p], rows[j][q]] = [rows[p][j], rows[q][j]];
  }

  const pairs = rows.flatMap((_, q) => rows.slice(0, q).map((_, p) => [p, q]));
  const isLeft = ([p, q]: number[]): boolean => magnitude(rows[p][q]) > NOISE;
  while (pairs.some(isLeft)) for (const pair of pairs) if (isLeft(pair)) clear(pair[0], pair[1]);
  return vectors
    .map((vector, j) => ({ vector, value: withoutNoise(rows[j][j], VECTOR_BITS).times(1n << size) }))
    .sort((a, b) => b.value.compare(a.value));
}
