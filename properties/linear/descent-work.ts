/**
 * Which problems plain gradient descent solves in the steps that a course allows it. `core` sends only those. A step at
 * rate λ shrinks the error along a direction of curvature c by 1 − λc, so the rules bound the mean loss's curvature.
 */
import type { LogisticInput } from "../../src/contract/linear/logistic.js";
import type { Profile } from "../../src/core/declaration.js";
import type { Matrix } from "../../src/core/fields.js";
import { Undecidable } from "../../src/core/judge.js";
import { type Link, solved } from "../../src/oracle/linear/logistic.js";
import { dot, mean, sum, transpose } from "../../src/reference/math/vectors.js";

/** A rate of 0.1 is stable below a curvature of 20. */
const MOST_CURVATURE = 16;
/** Once rate · steps is 1,000, an error has shrunk by e¹⁰. */
const LEAST_CURVATURE = 0.01;

/** Whether every eigenvalue of a symmetric matrix is above `least`: the pivots of matrix − least·I are all positive. */
function eigenvaluesExceed(matrix: Matrix, least: number): boolean {
  const rest = matrix.map((row, i) => row.with(i, row[i] - least));
  return rest.every((pivotRow, i) => {
    for (const row of rest.slice(i + 1)) {
      const factor = row[i] / pivotRow[i];
      for (let j = i; j < row.length; j++) row[j] -= factor * pivotRow[j];
    }
    return pivotRow[i] > 0;
  });
}

/** Whether least squares on standardised columns has a curvature above `least` in every direction. */
export function hasDistinctColumns(x: Matrix, intercept: boolean, least: number): boolean {
  const columns = transpose(x).map((column) => {
    const center = intercept ? mean(column) : 0;
    const deviations = column.map((value) => value - center);
    const length = Math.sqrt(dot(deviations, deviations));
    return deviations.map((value) => value / length);
  });
  return eigenvaluesExceed(
    columns.map((a) => columns.map((b) => dot(a, b))),
    least,
  );
}

/** What the rows and the penalty each add to L / rows, where L is the textbook's bound on the curvature anywhere. */
function curvatureBounds({ x, l2 }: LogisticInput, link: Link): { ofRows: number; ofPenalty: number } {
  return { ofRows: mean(x.map((row) => 1 + dot(row, row))) / (link === "logistic" ? 4 : 2), ofPenalty: l2 / x.length };
}

function isSteep(input: LogisticInput, link: Link): boolean {
  return sum(Object.values(curvatureBounds(input, link))) > MOST_CURVATURE;
}

/** Whether the curvature at the optimum is too small in some direction, where the inverse Hessian is then too large. */
function isFlat(input: LogisticInput, link: Link, profile: Profile): boolean {
  try {
    const { problem, optimum } = solved(input, link, profile);
    const width = problem.penalties.length;
    // The oracle measures the bias at the rows' mean, and a descent measures it at the origin.
    const moved = (line: readonly number[]): number[] =>
      line.map((value, a) =>
        a % width === width - 1 ? value - dot(problem.origin, line.slice(a + 1 - width, a)) : value,
      );
    const inverse = transpose(optimum.inverseHessian.map(moved)).map(moved);
    const negated = inverse.map((line) => line.map((value) => -value));
    return !eigenvaluesExceed(negated, -1 / (LEAST_CURVATURE * input.x.length));
  } catch (error) {
    if (error instanceof Undecidable) return true;
    throw error;
  }
}

export function suitsDescent(input: LogisticInput, link: Link, profile: Profile): boolean {
  return !isSteep(input, link) && !isFlat(input, link, profile);
}

/** Halves the rows or the penalty until the problem is not steep, and then raises the penalty while it is flat. */
export function easedForDescent(input: LogisticInput, link: Link, profile: Profile): LogisticInput {
  const halved = (rows: Matrix): Matrix => rows.map((row) => row.map((value) => value / 2));
  let eased = input;
  while (isSteep(eased, link)) {
    const { ofRows, ofPenalty } = curvatureBounds(eased, link);
    const { x, queries, l2 } = eased;
    eased = ofRows > ofPenalty ? { ...eased, x: halved(x), queries: halved(queries) } : { ...eased, l2: l2 / 2 };
  }
  while (!isSteep(eased, link) && isFlat(eased, link, profile)) eased = { ...eased, l2: 4 * eased.l2 };
  return eased;
}
