/** Refines the minimum of a penalised cross-entropy from doubles to high precision, for answers that are written down. */
import type { Vector } from "../../core/fields.js";
import { Undecidable } from "../../core/judge.js";
import { Precise, precise } from "../exact/precise.js";
import { largestSize } from "../judging/tolerances.js";
import type { Optimum, Problem } from "./cross-entropy-optimum.js";

const MOST_ROUNDS = 12;
const ZERO = new Precise(0);

function preciseDot(a: readonly Precise[], b: readonly Precise[]): Precise {
  return a.reduce((total, value, j) => total.plus(value.times(b[j])), ZERO);
}

export interface PreciseModel {
  /** For each class, about the true origin. A class without parameters has zeros. */
  readonly weights: readonly (readonly Precise[])[];
  readonly biases: readonly Precise[];
  scoresAt(point: Vector): Precise[];
}

/**
 * Newton steps whose gradient has 40 digits and whose Hessian stays in doubles. Each multiplies the error by about
 * u·condition, and they go on until no score is off by more than about `goal`.
 */
export function refined(problem: Problem, optimum: Optimum, goal: number): PreciseModel {
  const { members, firstScored, penalties } = problem;
  const width = penalties.length;
  const origin = problem.origin.map(precise);
  const extended = (point: Vector): Precise[] => [
    ...point.map((value, j) => precise(value).minus(origin[j])),
    precise(problem.constant),
  ];
  const rows = problem.x.map(extended);
  const reach = penalties.map((_, j) =>
    problem.x.reduce((most, row) => Math.max(most, j < row.length ? Math.abs(row[j] - problem.origin[j]) : 1), 0),
  );
  let blocks = Array.from({ length: problem.classes - firstScored }, (_, k) =>
    optimum.parameters.slice(k * width, (k + 1) * width).map(precise),
  );
  const scoresOf = (row: readonly Precise[]): Precise[] => [
    ...(firstScored ? [ZERO] : []),
    ...blocks.map((block) => preciseDot(block, row)),
  ];

  function residualsOf(row: readonly Precise[], i: number): Precise[] {
    const scores = scoresOf(row);
    const highest = Precise.max(...scores);
    const odds = scores.map((score) => score.minus(highest).exp());
    const others = Precise.sum(...odds.with(members[i], ZERO));
    const total = others.plus(odds[members[i]]);
    return odds
      .with(members[i], others.negated())
      .slice(firstScored)
      .map((one) => one.div(total));
  }

  for (let round = 0, error = Number.POSITIVE_INFINITY; error > goal; round++) {
    if (round === MOST_ROUNDS) throw new Undecidable("the problem is too ill-conditioned to solve to full precision");
    const residuals = rows.map(residualsOf);
    const sums = penalties.map((_, j) =>
      Precise.sum(...blocks.map((block) => block[j])).times(precise(optimum.stiffness[j])),
    );
    const gradient = blocks.flatMap((block, k) =>
      block.map((value, j) =>
        rows
          .reduce(
            (total, row, i) => total.plus(row[j].times(residuals[i][k])),
            value.times(precise(penalties[j])).plus(sums[j]),
          )
          .toNumber(),
      ),
    );
    const step = optimum.inverseHessian.map((line) => line.reduce((total, value, a) => total + value * gradient[a], 0));
    blocks = blocks.map((block, k) => block.map((value, j) => value.minus(step[k * width + j])));
    const move = step.reduce((total, value, a) => total + Math.abs(value) * reach[a % width], 0);
    error = move * (move + Number.EPSILON * optimum.condition);
  }

  // What is left of a parameter that is 0 by symmetry is the search's noise.
  const noise = goal * Math.min(1, largestSize(optimum.parameters.map((value, a) => value * reach[a % width])));
  const settled = (value: Precise, j: number): Precise =>
    Math.abs(value.toNumber()) * reach[j] < noise ? ZERO : value;
  blocks = blocks.map((block) => block.map(settled));
  const all = firstScored ? [penalties.map(() => ZERO), ...blocks] : blocks;
  return {
    weights: all.map((block) => block.slice(0, -1)),
    biases: all.map((block) => settled(block[width - 1].minus(preciseDot(origin, block)), width - 1)),
    scoresAt: (point) => scoresOf(extended(point)),
  };
}
