/**
 * The exact optimum of the lasso, by an active-set method.
 *
 * A weight's *pull* is xⱼ·r − l2·wⱼ, for the centred column xⱼ and the residuals r. At the optimum it is l1·sign(wⱼ)
 * for each *active* weight, which is one that is not 0, and at most l1 in size for the others. Each step takes a weight
 * whose pull is too large and moves it, with the active ones following so that their pulls stay as they are. The loop
 * ends only when no pull is too large, so the result carries its own certificate.
 */
import type { LassoInput } from "../../contract/linear/lasso.js";
import { TooMuchWork } from "../../core/judge.js";
import { nullSpaceOf, reduce, solutionOf } from "../exact/linear-system.js";
import { exactDot, exactMean, exactMin, magnitude, Rational } from "../exact/rational.js";
import { integerDot, scaledList, scaledTable } from "../exact/scaled.js";

/** Each step is an elimination on numbers that grow with the features, which is some seconds in all at this size. */
const MOST_FEATURES = 40;

export interface LassoOptimum {
  /** One optimum, of possibly many. */
  readonly weights: readonly Rational[];
  readonly bias: Rational;
  readonly means: readonly Rational[];
  /** Any two optima differ by a combination of these changes in w. There are none where the optimum is surely unique. */
  readonly freeDirections: readonly (readonly bigint[])[];
}

/** Minimise ½·wᵀ·gram·w − moments·w + l1·‖w‖₁. */
interface Problem {
  readonly gram: readonly (readonly bigint[])[];
  readonly moments: readonly bigint[];
  readonly l1: bigint;
}

/** The objective, multiplied by whatever makes all its coefficients integers. */
function problemOf({ x, y, l1, l2 = 0 }: LassoInput): Problem {
  const { integers, scale } = scaledTable([...x[0].map((_, j) => x.map((row) => row[j])), y]);
  const count = BigInt(x.length);
  const totals = integers.map((column) => column.reduce((a, b) => a + b));
  const strengths = scaledList([l1, l2]);
  const [first, second] = strengths.integers.map((strength) => strength * count * scale * scale);
  // m·Σ(a − mean a)(b − mean b) = m·Σab − Σa·Σb
  const product = (j: number, k: number): bigint =>
    strengths.scale * (count * integerDot(integers[j], integers[k]) - totals[j] * totals[k]);
  return {
    gram: x[0].map((_, j) => x[0].map((_, k) => product(j, k) + (j === k ? second : 0n))),
    moments: x[0].map((_, j) => product(j, x[0].length)),
    l1: first,
  };
}

/** Each weight's pull, and by how much its size passes l1, over one denominator. */
function pullsAt({ gram, moments, l1 }: Problem, weights: readonly Rational[]): { sign: bigint; excess: Rational }[] {
  const { integers, scale } = scaledList(weights);
  return gram.map((row, j) => {
    const pull = moments[j] * scale - integerDot(row, integers);
    return { sign: pull < 0n ? -1n : 1n, excess: new Rational(magnitude(pull) - l1 * scale, scale) };
  });
}

/** Moves the entering weight until its pull is l1, or until an active weight reaches 0. */
function advance({ gram }: Problem, weights: Rational[], entering: number, sign: bigint, excess: Rational): void {
  const active = weights.flatMap((weight, j) => (j !== entering && weight.sign() !== 0 ? j : []));
  const system = active.map((j) => [...active.map((k) => gram[j][k]), -gram[j][entering]]);
  // The active columns are independent, so the divisor is a positive determinant.
  const reduction = reduce(system, active.length);
  const following = solutionOf(reduction, active.length);
  const rates = weights.map(
    (_, j) => sign * (j === entering ? reduction.divisor : (following[active.indexOf(j)] ?? 0n)),
  );
  const approach = sign * integerDot(gram[entering], rates);
  const step = exactMin([
    ...(approach > 0n ? [excess.over(approach)] : []),
    ...active.flatMap((j) => (rates[j] * weights[j].numerator < 0n ? weights[j].over(-rates[j]) : [])),
  ]);
  for (const j of [entering, ...active]) weights[j] = weights[j].plus(step.times(rates[j])).reduced();
}

export function lassoOptimum(input: LassoInput): LassoOptimum {
  const { x, y } = input;
  if (x[0].length > MOST_FEATURES) throw new TooMuchWork(`the exact lasso takes at most ${MOST_FEATURES} features`);
  const problem = problemOf(input);
  const weights = x[0].map(() => Rational.ZERO);
  let pulls = pullsAt(problem, weights);
  for (;;) {
    const worst = pulls.reduce(
      (best, { excess }, j) => (excess.numerator > pulls[best].excess.numerator ? j : best),
      0,
    );
    if (pulls[worst].excess.sign() <= 0) break;
    while (pulls[worst].excess.sign() > 0) {
      advance(problem, weights, worst, pulls[worst].sign, pulls[worst].excess);
      pulls = pullsAt(problem, weights);
    }
  }
  // All optima have the same pulls, so a weight whose pull is under l1 is 0 in all of them.
  const pinned = pulls.flatMap(({ excess }, j) => (excess.sign() < 0 ? [weights.map((_, k) => BigInt(j === k))] : []));
  const freeDirections = nullSpaceOf(reduce([...pinned, ...problem.gram], weights.length), weights.length);
  const means = x[0].map((_, j) => exactMean(x.map((row) => row[j])));
  return { weights, bias: exactMean(y).minus(exactDot(weights, means)), means, freeDirections };
}
