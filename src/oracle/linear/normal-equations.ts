/** The exact solution of XᵀXw = Xᵀy at any rank, and the measures of X that tolerances are made from. */
import { TooMuchWork } from "../../core/judge.js";
import { ExactColumn } from "../exact/exact-column.js";
import { nullSpaceOf, type Reduction, reduce, solutionOf } from "../exact/linear-system.js";
import { type Exact, Rational } from "../exact/rational.js";
import { integerDot, type Scaled, scaledList } from "../exact/scaled.js";
import { lengthOf } from "../judging/tolerances.js";

/** Elimination takes columns³ steps on numbers that grow with the columns, which is some seconds at this size. */
export const MOST_COLUMNS = 64;

/** The columns of X. Each has its own scale, and everything here is worked out for the columns as integers. */
export class Design {
  private readonly columns: readonly ExactColumn[];
  private readonly gram: readonly (readonly bigint[])[];
  private inverted?: { readonly reduction: Reduction; readonly inverse: bigint[][]; readonly nullSpace: bigint[][] };

  constructor(columns: readonly (readonly Exact[])[]) {
    if (columns.length > MOST_COLUMNS)
      throw new TooMuchWork(`exact least squares takes at most ${MOST_COLUMNS} columns`);
    this.columns = columns.map((values) => new ExactColumn(values));
    const upper = this.columns.map((a, i) => this.columns.map((b, j) => (j < i ? 0n : a.dot(b))));
    this.gram = upper.map((row, i) => row.map((value, j) => (j < i ? upper[j][i] : value)));
  }

  /** A minimiser of ‖Xw − y‖, over one denominator. Columns that depend on earlier ones get a weight of 0. */
  solve(targets: readonly Exact[]): Scaled<bigint[]> {
    const y = new ExactColumn(targets);
    const moments = this.columns.map((column) => column.dot(y));
    const reduction =
      this.inverted?.reduction ??
      reduce(
        this.gram.map((row, i) => [...row, moments[i]]),
        moments.length,
      );
    const solution =
      this.inverted?.inverse.map((row) => integerDot(row, moments)) ?? solutionOf(reduction, moments.length);
    return { integers: solution.map((value, j) => value * this.columns[j].scale), scale: reduction.divisor * y.scale };
  }

  /** Xw. */
  fitted(weights: Scaled<readonly bigint[]>): Rational[] {
    const factors = scaledList(this.columns.map(({ scale }, j) => new Rational(weights.integers[j], scale)));
    const columns = this.columns.map(({ integers }) => integers);
    const scale = factors.scale * weights.scale;
    return columns[0].map((_, i) => {
      let total = 0n;
      for (let j = 0; j < columns.length; j++) total += factors.integers[j] * columns[j][i];
      return new Rational(total, scale);
    });
  }

  get isFullRank(): boolean {
    return this.invert().nullSpace.length === 0;
  }

  /** An upper bound, from Frobenius norms, on the condition number of the independent columns scaled to length 1. */
  get condition(): number {
    const { reduction, inverse } = this.invert();
    const { pivots, divisor } = reduction;
    const squares = (entry: (i: number, j: number, lengths: bigint) => Rational): number[] =>
      pivots.flatMap((i) => pivots.map((j) => Math.sqrt(entry(i, j, this.gram[i][i] * this.gram[j][j]).toNumber())));
    const forward = squares((i, j, lengths) => new Rational(this.gram[i][j] ** 2n, lengths));
    const backward = squares((i, j, lengths) => new Rational(inverse[i][j] ** 2n * lengths, divisor * divisor));
    return Math.sqrt(lengthOf(forward) * lengthOf(backward));
  }

  /** qᵀ(XᵀX)⁻¹q, which is at most 1 on a row of X. `undefined` outside the row space, where minimisers disagree. */
  leverage(query: readonly Exact[]): number | undefined {
    const { reduction, inverse, nullSpace } = this.invert();
    const { integers, scale } = scaledList(query);
    const q = integers.map((value, j) => value * this.columns[j].scale);
    if (nullSpace.some((vector) => integerDot(vector, q) !== 0n)) return undefined;
    const form = integerDot(
      q,
      inverse.map((row) => integerDot(row, q)),
    );
    return new Rational(form, reduction.divisor * scale * scale).toNumber();
  }

  /** The inverse of XᵀX on its independent columns, times the divisor. */
  private invert(): NonNullable<Design["inverted"]> {
    if (this.inverted) return this.inverted;
    const size = this.gram.length;
    const reduction = reduce(
      this.gram.map((row, i) => [...row, ...row.map((_, j) => BigInt(i === j))]),
      size,
    );
    const inverse = this.gram.map((_, side) => solutionOf(reduction, size, side));
    this.inverted = { reduction, inverse, nullSpace: nullSpaceOf(reduction, size) };
    return this.inverted;
  }
}

export function unscaled({ integers, scale }: Scaled<readonly bigint[]>): Rational[] {
  return integers.map((value) => new Rational(value, scale));
}

/** w·q. */
export function valueAt(weights: Scaled<readonly bigint[]>, query: readonly Exact[]): Rational {
  const { integers, scale } = scaledList(query);
  return new Rational(integerDot(weights.integers, integers), weights.scale * scale);
}
