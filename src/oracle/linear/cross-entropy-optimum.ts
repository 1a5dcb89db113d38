/**
 * The minimum of a penalised cross-entropy, found in doubles, with a certificate of how far each score can be from the
 * true one. Nothing rests on the search: the certificate needs only the gradient g and the Hessian H where it ended.
 *
 * A move that changes no row's score differences by more than r keeps the curvature above e^−r·H. So with ν = ‖g‖ and R
 * the longest row, both measured by H⁻¹, νR ≤ ½ puts the optimum within 2ν, measured by H.
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { TooMuchWork, Undecidable } from "../../core/judge.js";
import { largestSize } from "../judging/tolerances.js";

export interface Problem {
  readonly x: Matrix;
  /** Each row's class, from 0. */
  readonly members: Vector;
  readonly classes: number;
  /** 1 where class 0 has no parameters and scores 0, as in logistic regression. Otherwise 0. */
  readonly firstScored: number;
  /** What is subtracted from each row, and then appended to it. */
  readonly origin: Vector;
  readonly constant: number;
  /** One for each feature, then the bias's. */
  readonly penalties: Vector;
}

export interface Optimum {
  /** The scored classes' parameters, one class after another. */
  readonly parameters: Vector;
  readonly inverseHessian: Matrix;
  /** For each parameter, the summed sizes of its gradient's terms. */
  readonly sizes: Vector;
  /** The factor by which the inverse may magnify a relative error. */
  readonly condition: number;
  /** For each column, the weight of a further penalty on its sum over the classes, which is 0 at the optimum. */
  readonly stiffness: Vector;
  /** A bound on the error of a difference of two classes' scores. */
  uncertaintyAt(point: Vector): number;
}

const MOST_PARAMETERS = 400;
const MOST_PRODUCTS = 4e9;
const MOST_STEPS = 1000;
/** Past this, too few digits of the inverse are right for a certificate. */
const MOST_CONDITION = 1e12;

function extended({ origin, constant }: Problem, point: Vector): number[] {
  const row = point.map((value, j) => value - origin[j]);
  row.push(constant);
  return row;
}

function scoresOf({ classes, firstScored }: Problem, parameters: Vector, row: Vector): number[] {
  const scores = firstScored ? [0] : [];
  for (let at = 0; scores.length < classes; at += row.length) {
    let score = 0;
    for (let j = 0; j < row.length; j++) score += parameters[at + j] * row[j];
    scores.push(score);
  }
  return scores;
}

export function scoresAt(problem: Problem, parameters: Vector, point: Vector): number[] {
  return scoresOf(problem, parameters, extended(problem, point));
}

/** The loss and its derivatives. `sizes` sums the sizes of the gradient's terms. Only the Hessian's lower half is set. */
function expand(problem: Problem, rows: Matrix, parameters: Vector) {
  const { members, classes, firstScored, penalties } = problem;
  const width = penalties.length;
  const gradient = parameters.map((value, a) => penalties[a % width] * value);
  const sizes = gradient.map(Math.abs);
  const hessian = parameters.map((_, a) => parameters.map((_, b) => (a === b ? penalties[a % width] : 0)));
  let loss = gradient.reduce((total, value, a) => total + (value * parameters[a]) / 2, 0);
  rows.forEach((row, i) => {
    const scores = scoresOf(problem, parameters, row);
    const highest = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - highest));
    const rest = odds.map((_, k) => odds.reduce((total, one, l) => (l === k ? total : total + one), 0));
    const total = odds[0] + rest[0];
    loss += highest - scores[members[i]] + Math.log1p(rest[scores.indexOf(highest)]);
    for (let k = firstScored, a = 0; k < classes; k++) {
      const residual = (k === members[i] ? -rest[k] : odds[k]) / total;
      for (let j = 0; j < width; j++, a++) {
        gradient[a] += residual * row[j];
        sizes[a] += Math.abs(residual * row[j]);
        const line = hessian[a];
        for (let l = firstScored, b = 0; l <= k; l++) {
          const factor = (row[j] * odds[k] * (l === k ? rest[k] : -odds[l])) / (total * total);
          for (let other = 0; other < width && b <= a; other++, b++) line[b] += factor * row[other];
        }
      }
    }
  });
  const stiffness = penalties.map((_, j) => (firstScored ? 0 : hessian[j][j]));
  for (let a = 0; a < parameters.length; a++) {
    for (let b = a % width; b < parameters.length; b += width) {
      gradient[a] += stiffness[a % width] * parameters[b];
      sizes[a] += Math.abs(stiffness[a % width] * parameters[b]);
      hessian[a][b] += stiffness[a % width];
    }
  }
  return { loss, gradient, sizes, hessian, stiffness };
}

/** Factors a matrix as LLᵀ from its lower half, and returns a solver for it. */
function choleskySolver(matrix: Matrix): (right: Vector) => number[] {
  const lower = matrix.map((line) => line.slice());
  lower.forEach((line, a) => {
    for (let b = 0; b <= a; b++) {
      for (let c = 0; c < b; c++) line[b] -= line[c] * lower[b][c];
      line[b] = a === b ? Math.sqrt(line[b]) : line[b] / lower[b][b];
    }
    if (!(line[a] > 0)) throw new Undecidable("the problem is too ill-conditioned to solve in doubles");
  });
  return (right) => {
    const solution = right.slice();
    for (let a = 0; a < solution.length; a++) {
      for (let b = 0; b < a; b++) solution[a] -= lower[a][b] * solution[b];
      solution[a] /= lower[a][a];
    }
    for (let a = solution.length - 1; a >= 0; a--) {
      solution[a] /= lower[a][a];
      for (let b = 0; b < a; b++) solution[b] -= lower[a][b] * solution[a];
    }
    return solution;
  };
}

export function optimumOf(problem: Problem): Optimum {
  const width = problem.penalties.length;
  const size = width * (problem.classes - problem.firstScored);
  const steps = Math.min(MOST_STEPS, Math.floor(MOST_PRODUCTS / (problem.x.length * size * size)));
  if (size > MOST_PARAMETERS || steps < 10)
    throw new TooMuchWork("the problem has too many rows and parameters to solve");
  const rows = problem.x.map((point) => extended(problem, point));
  const widest = problem.penalties.map((_, j) => largestSize(rows.map((row) => row[j])));
  const along = (row: Vector, values: Vector): number =>
    values.reduce((total, value, a) => total + Math.abs(value * row[a % width]), 0);

  let parameters: Vector = Array.from({ length: size }, () => 0);
  let here = expand(problem, rows, parameters);
  let step = choleskySolver(here.hessian)(here.gradient);
  for (let tries = 0; tries < steps && along(widest, step) > 1e-9; tries++) {
    const trial = parameters.map((value, a) => value - step[a]);
    const there = expand(problem, rows, trial);
    if (there.loss <= here.loss || along(widest, step) < 0.25) {
      [parameters, here] = [trial, there];
      step = choleskySolver(here.hessian)(here.gradient);
    } else step = step.map((value) => value / 2);
  }

  const solve = choleskySolver(here.hessian);
  const inverseHessian = parameters.map((_, a) => solve(parameters.map((_, b) => Number(a === b))));
  const condition = inverseHessian.reduce((total, line, a) => total + line[a] * here.hessian[a][a], 0);
  // By the triangle inequality, a vector v measured by H⁻¹ is at most Σ |vₐ|·spreadₐ.
  const spreads = inverseHessian.map((line, a) => Math.sqrt(line[a]));
  const rounding = Number.EPSILON * (rows.length + size + 8 + 2 * width * along(widest, parameters));
  const decrement = spreads.reduce(
    (total, spread, a) => total + spread * (Math.abs(here.gradient[a]) + rounding * here.sizes[a]),
    0,
  );
  if (!(condition < MOST_CONDITION && decrement * along(widest, spreads) <= 0.25)) {
    throw new Undecidable("the problem is too ill-conditioned to certify a solution in doubles");
  }
  return {
    ...{ parameters, inverseHessian, condition, sizes: here.sizes, stiffness: here.stiffness },
    uncertaintyAt: (point) => 2 * decrement * along(extended(problem, point), spreads),
  };
}
