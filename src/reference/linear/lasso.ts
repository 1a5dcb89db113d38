/**
 * The lasso and the elastic net, by coordinate descent: each weight in turn is set to its best value while the others
 * stay fixed. A sweep over the weights costs O(rows · features). See spec/lasso.md.
 */
import type contracts from "../../contract/linear/lasso.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkMatrix, checkPositive, checkSpread, checkVector, demand } from "../math/arguments.js";
import { addMultiple, dot, largestSize, mean, meanRow, subtract, transpose, zeros } from "../math/vectors.js";
import { type LinearModel, predictLinear } from "./linear-model.js";

export interface LassoOptions {
  /** The strength of the penalty ½‖w‖². The default is 0. */
  readonly l2?: number;
  /** The solver stops when no update moves a fitted value by more than this share of y's spread. The default is 1e-12. */
  readonly tolerance?: number;
}

const TOLERANCE = 1e-12;
const MOST_SWEEPS = 1_000_000;

function checkStrength(name: string, value: number): void {
  demand(Number.isFinite(value) && value >= 0, name, `is ${value}, but must be a finite number of at least 0`);
}

/** Moves a value toward 0 by `threshold`, and stops at 0. */
export function softThreshold(value: number, threshold: number): number {
  return Math.abs(value) <= threshold ? 0 : value - Math.sign(value) * threshold;
}

/** Each column of x, less its mean. */
export function centredColumns(x: Matrix): Matrix {
  const means = meanRow(x);
  return transpose(x.map((row) => subtract(row, means)));
}

/** Minimises ½·Σ error² + l1·‖w‖₁ + ½·l2·‖w‖². */
export function fitLasso(x: Matrix, y: Vector, l1: number, options: LassoOptions = {}): LinearModel {
  const { l2 = 0, tolerance = TOLERANCE } = options;
  checkMatrix("x", x);
  checkSpread("x", x);
  checkVector("y", y, x.length);
  checkStrength("l1", l1);
  checkStrength("l2", l2);
  checkPositive("tolerance", tolerance);

  // Centring takes the bias out of the problem.
  const columns = centredColumns(x);
  const meanY = mean(y);
  const residuals = y.map((target) => target - meanY);
  const squares = columns.map((column) => dot(column, column));
  const sizes = columns.map(largestSize);
  const negligible = tolerance * largestSize(residuals);
  const weights = zeros(columns.length);
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    let largestMove = 0;
    for (const [j, column] of columns.entries()) {
      // A constant column explains nothing, so its weight stays 0.
      if (squares[j] === 0) continue;
      // ρ = xⱼ·r + zⱼ·wⱼ
      const pull = dot(column, residuals) + squares[j] * weights[j];
      // wⱼ = S(ρ, l1) / (zⱼ + l2)
      const weight = softThreshold(pull, l1) / (squares[j] + l2);
      addMultiple(residuals, weights[j] - weight, column);
      largestMove = Math.max(largestMove, Math.abs(weights[j] - weight) * sizes[j]);
      weights[j] = weight;
    }
    demand(Number.isFinite(largestMove), "y", "is so large beside x that the fit overflows: rescale it");
    // b = mean y − w·(mean x)
    if (largestMove <= negligible) return { weights, bias: meanY - dot(weights, meanRow(x)) };
  }
  throw new RangeError("the lasso did not converge: drop features that nearly repeat others, or raise l1 or l2");
}

export default {
  "lasso.fit": {
    accepts: ["l2"],
    run({ x, y, l1, l2, queries }) {
      const model = fitLasso(x, y, l1, { l2 });
      return { predictions: predictLinear(model, queries), ...model };
    },
  },
} satisfies OperationsFor<typeof contracts>;
