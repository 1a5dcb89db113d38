/**
 * The exact optimum of the SVM's dual problem, by an active-set method.
 *
 * The *basic* rows lie on the margin and have independent positions; every other multiplier is 0 or c. Each step takes
 * a row that breaks the KKT conditions and moves its multiplier, with the basic ones following so that they stay on the
 * margin. The loop ends only when no row breaks them, so the result carries its own certificate.
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { reduce, solutionOf } from "../exact/linear-system.js";
import { exactMax, exactMin, magnitude, Rational } from "../exact/rational.js";
import { integerDot, scaledList, scaledTable } from "../exact/scaled.js";

/** Counted, so that a verdict does not depend on the machine, in units of about a nanosecond. */
const MOST_WORK = 3e9;

export interface SvmOptimum {
  readonly weights: readonly Rational[];
  /** Every bias from the first to the second is optimal. */
  readonly biases: readonly [Rational, Rational];
  /** One optimal set of multipliers, of possibly many. */
  readonly alphas: readonly Rational[];
}

/** With x = integers / scale, the problem in the integers has c and α smaller by scale², and w smaller by scale. */
class ActiveSet {
  readonly alphas: Rational[];
  weights: Rational[];
  bias = Rational.ZERO;
  private readonly basic: number[] = [];
  private work = 0;
  /** How many 64-bit words the numbers have grown to. */
  private words = 1;

  /** `rows` holds each y·x. With `hasBias`, Σαy = 0 is kept and one row is always basic. */
  constructor(
    private readonly rows: readonly (readonly bigint[])[],
    private readonly signs: readonly bigint[],
    private readonly c: Rational,
    private readonly hasBias: boolean,
  ) {
    this.alphas = rows.map(() => Rational.ZERO);
    this.weights = rows[0].map(() => Rational.ZERO);
    if (hasBias) this.anchorOn(0);
  }

  solve(): void {
    // After a step of no length, taking the first offender and not the worst is Bland's rule against cycling.
    for (let isStalled = false, next = this.offender(false); next; next = this.offender(isStalled)) {
      isStalled = !this.bringIn(next.row, next.shortfall);
    }
  }

  /** w·(y·x) for one row. */
  product(row: number): Rational {
    const { integers, scale } = scaledList(this.weights);
    return new Rational(integerDot(integers, this.rows[row]), scale);
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > MOST_WORK) throw new TooMuchWork("the exact SVM optimum takes too many steps at this size");
  }

  private anchorOn(row: number): void {
    this.basic.push(row);
    this.bias = Rational.ONE.minus(this.product(row)).times(this.signs[row]);
  }

  /** A row whose multiplier is 0 although y·f < 1, or c although y·f > 1. Its shortfall is 1 − y·f. */
  private offender(takesFirst: boolean): { row: number; shortfall: Rational } | undefined {
    const { integers, scale } = scaledList([...this.weights, this.bias]);
    const bias = integers.pop() as bigint;
    this.words = scale.toString(16).length / 16 + 1;
    this.spend(this.rows.length * (integers.length + 1) * (60 + 4 * this.words));
    let [row, worst] = [-1, 0n];
    for (let i = 0; i < this.rows.length && !(takesFirst && row >= 0); i++) {
      const shortfall = scale - integerDot(integers, this.rows[i]) - this.signs[i] * bias;
      const offends = this.alphas[i].numerator === 0n ? shortfall > 0n : shortfall < 0n;
      if (offends && magnitude(shortfall) > magnitude(worst)) [row, worst] = [i, shortfall];
    }
    return row < 0 ? undefined : { row, shortfall: new Rational(worst, scale) };
  }

  /** How the multipliers of the entering and the basic rows, w and b change together, as integers. */
  private direction(entering: number, sense: bigint): { rates: bigint[]; weights: bigint[]; bias: bigint } {
    const { rows, signs, basic, hasBias, words } = this;
    // The elimination, and then a gcd for each value that moves.
    this.spend(
      basic.length ** 3 * (150 + words * words) + (basic.length + rows[0].length) * words * (6000 + 300 * words),
    );
    const system = basic.map((i) => [
      ...basic.map((j) => integerDot(rows[i], rows[j])),
      ...(hasBias ? [signs[i]] : []),
      -integerDot(rows[i], rows[entering]),
    ]);
    if (hasBias) system.push([...basic.map((j) => signs[j]), 0n, -signs[entering]]);
    const reduction = reduce(system, system.length);
    const orientation = reduction.divisor > 0n ? sense : -sense;
    const solution = solutionOf(reduction, system.length).map((value) => value * orientation);
    const rates = [reduction.divisor * orientation, ...solution.slice(0, basic.length)];
    const weights = rows[0].map((_, j) =>
      integerDot(
        rates,
        [entering, ...basic].map((i) => rows[i][j]),
      ),
    );
    return { rates, weights, bias: solution[basic.length] ?? 0n };
  }

  /** Moves one multiplier until its row reaches the margin or it reaches its other bound. False if nothing moved. */
  private bringIn(entering: number, initialShortfall: Rational): boolean {
    const sense = BigInt(initialShortfall.sign());
    let [shortfall, hasMoved] = [initialShortfall, false];
    for (;;) {
      const { rates, weights, bias } = this.direction(entering, sense);
      const movers = [entering, ...this.basic];
      const approach = integerDot(weights, this.rows[entering]) + this.signs[entering] * bias;
      const limits = movers.flatMap((row, k) =>
        rates[k] === 0n
          ? []
          : { row, step: (rates[k] > 0n ? this.c : Rational.ZERO).minus(this.alphas[row]).over(rates[k]) },
      );
      const [limit] = limits.sort((a, b) => a.step.compare(b.step) || a.row - b.row);
      const arrives = approach !== 0n && shortfall.over(approach).compare(limit.step) <= 0;
      const step = (arrives ? shortfall.over(approach) : limit.step).reduced();
      const moved = (value: Rational, rate: bigint): Rational =>
        rate === 0n ? value : value.plus(step.times(rate)).reduced();
      for (const [k, row] of movers.entries()) this.alphas[row] = moved(this.alphas[row], rates[k]);
      this.weights = this.weights.map((weight, j) => moved(weight, weights[j]));
      this.bias = moved(this.bias, bias);
      hasMoved ||= step.sign() > 0;
      if (arrives) this.basic.push(entering);
      if (arrives || limit.row === entering) return hasMoved;
      shortfall = shortfall.minus(step.times(approach));
      this.basic.splice(this.basic.indexOf(limit.row), 1);
      if (this.hasBias && this.basic.length === 0) {
        this.anchorOn(entering);
        return hasMoved;
      }
    }
  }
}

/** `bias` is the convention. A penalized bias is the weight of a column of ones. */
export function svmOptimum(x: Matrix, y: Vector, c: number, bias: unknown): SvmOptimum {
  const { integers, scale } = scaledTable(bias === "penalized" ? x.map((row) => [...row, 1]) : x);
  const signs = y.map(BigInt);
  const price = Rational.of(c)
    .over(scale * scale)
    .reduced();
  const set = new ActiveSet(
    integers.map((row, i) => row.map((value) => value * signs[i])),
    signs,
    price,
    bias === "free",
  );
  set.solve();
  const weights = set.weights.map((weight) => weight.times(scale));
  const alphas = set.alphas.map((alpha) => alpha.times(scale * scale));
  if (bias !== "free") {
    const only = weights[x[0].length] ?? Rational.ZERO;
    return { weights: weights.slice(0, x[0].length), biases: [only, only], alphas };
  }
  if (set.alphas.some((alpha) => alpha.sign() > 0 && alpha.compare(price) < 0))
    return { weights, biases: [set.bias, set.bias], alphas };
  // Each row is on the margin at one bias. That is a least bias if y·α could rise, and a greatest if it could fall.
  const onMargin = y.map((sign, i) => Rational.ONE.minus(set.product(i)).times(sign));
  const isLeast = y.map((sign, i) => sign > 0 === (alphas[i].sign() === 0));
  const biases = [
    exactMax(onMargin.filter((_, i) => isLeast[i])),
    exactMin(onMargin.filter((_, i) => !isLeast[i])),
  ] as const;
  return { weights, biases, alphas };
}
