/** Refines the minimum of a penalised cross-entropy from doubles to high precision, for answers that are written down. */
import type { Vector } from "../../core/fields.js";
import { Undecidable } from "../../core/judge.js";
import { Precise } from "../exact/precise.js";
import { Rational } from "../exact/rational.js";
import type { Optimum, Problem } from "./cross-entropy-optimum.js";

/** A round that gains fewer digits than this, on average, is not converging. */
const LEAST_GAIN = 3;

function preciseDot(a: readonly Precise[], b: readonly Precise[]): Precise {
  return a.map((value, j) => value.times(b[j])).reduce((total, term) => total.plus(term));
}

export interface PreciseModel {
  /** For each class, about the true origin. A class without parameters has zeros. */
  readonly weights: readonly (readonly Precise[])[];
  readonly biases: readonly Precise[];
  scoresAt(point: Vector): Precise[];
}

/**
 * Newton steps whose gradient has 40 digits or more and whose Hessian stays in doubles. They go on until no score is off
 * by more than about `goal`, or by less where some parameter's part in the scores is small.
 */
export function refined(problem: Problem, optimum: Optimum, goal: number): PreciseModel {
  const { members, firstScored, penalties } = problem;
  const width = penalties.length;
  const reach = penalties.map((_, j) =>
    problem.x.reduce((most, row) => Math.max(most, j < row.length ? Math.abs(row[j] - problem.origin[j]) : 1), 0),
  );
  // If nothing cancelled, a parameter's part in the scores would be about reach·H⁻¹·size. Where the rows' pulls on it do
  // cancel, what is left comes by way of another parameter, and is the product of two such parts.
  const orders = optimum.inverseHessian.map(
    (line, a) => Math.log10(reach[a % width]) + Math.log10(line[a]) + Math.log10(optimum.sizes[a]),
  );
  const extraDigits = Math.floor(-2 * Math.min(0, ...orders.filter(Number.isFinite)));
  const Wide = Precise.clone({ precision: Precise.precision + extraDigits });
  const noise = new Wide(10).pow(-extraDigits).times(goal);
  const zero = new Wide(0);
  const precise = (value: number): Precise => {
    const { numerator, denominator } = Rational.of(value);
    return new Wide(numerator.toString()).div(denominator.toString());
  };

  const origin = problem.origin.map(precise);
  const extended = (point: Vector): Precise[] => [
    ...point.map((value, j) => precise(value).minus(origin[j])),
    precise(problem.constant),
  ];
  const rows = problem.x.map(extended);
  let blocks = Array.from({ length: problem.classes - firstScored }, (_, k) =>
    optimum.parameters.slice(k * width, (k + 1) * width).map(precise),
  );
  const scoresOf = (row: readonly Precise[]): Precise[] => [
    ...(firstScored ? [zero] : []),
    ...blocks.map((block) => preciseDot(block, row)),
  ];

  function residualsOf(row: readonly Precise[], i: number): Precise[] {
    const scores = scoresOf(row);
    const highest = Wide.max(...scores);
    const odds = scores.map((score) => score.minus(highest).exp());
    const others = Wide.sum(...odds.with(members[i], zero));
    const total = others.plus(odds[members[i]]);
    return odds
      .with(members[i], others.negated())
      .slice(firstScored)
      .map((one) => one.div(total));
  }

  const inverseHessian = optimum.inverseHessian.map((line) => line.map((value) => new Wide(value)));
  // Each round multiplies the error by that of the Hessian, which has its rounding and is of the point before any move.
  let rate = Number.EPSILON * optimum.condition;
  for (let round = 0, error = new Wide(1); error.gt(noise); round++) {
    if (round * LEAST_GAIN > Wide.precision) {
      throw new Undecidable("the problem is too ill-conditioned to solve to full precision");
    }
    const residuals = rows.map(residualsOf);
    const sums = penalties.map((_, j) =>
      Wide.sum(...blocks.map((block) => block[j])).times(precise(optimum.stiffness[j])),
    );
    const gradient = blocks.flatMap((block, k) =>
      block.map((value, j) =>
        rows.reduce(
          (total, row, i) => total.plus(row[j].times(residuals[i][k])),
          value.times(precise(penalties[j])).plus(sums[j]),
        ),
      ),
    );
    const step = inverseHessian.map((line) => preciseDot(line, gradient));
    blocks = blocks.map((block, k) => block.map((value, j) => value.minus(step[k * width + j])));
    const move = Wide.sum(...step.map((value, a) => value.abs().times(reach[a % width])));
    rate += move.toNumber();
    error = move.times(rate);
  }

  // What is left of a parameter that is 0 by symmetry is the search's noise.
  const settled = (value: Precise, j: number): Precise => (value.abs().times(reach[j]).lt(noise) ? zero : value);
  blocks = blocks.map((block) => block.map(settled));
  const all = firstScored ? [penalties.map(() => zero), ...blocks] : blocks;
  return {
    weights: all.map((block) => block.slice(0, -1)),
    biases: all.map((block) => settled(block[width - 1].minus(preciseDot(origin, block)), width - 1)),
    scoresAt: (point) => scoresOf(extended(point)),
  };
}
