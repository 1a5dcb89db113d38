/**
 * The kernel SVM is the linear SVM on other features, whose dot products the kernel gives. For the training rows such
 * features can be written out, so the linear SVM's solver serves as it is. See spec/kernel-svm.md.
 */
import type contracts from "../../contract/linear/kernel-svm.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkInteger, checkMatrix, checkPositive, checkVector, demand } from "../math/arguments.js";
import { argMax, dot, largestSize, squaredDistance, sum } from "../math/vectors.js";
import { checkPredictions } from "./linear-model.js";
import { fitSvm, type SvmOptions, supportVectors } from "./svm.js";

export interface Kernel {
  readonly kernel: "rbf" | "polynomial";
  readonly gamma: number;
  /** The power of the polynomial kernel. The default is 3. */
  readonly degree?: number;
}

export interface KernelSvmModel extends Kernel {
  /** The support vectors: the training rows with α > 0. */
  readonly rows: Matrix;
  /** α·y for each of them. */
  readonly coefficients: Vector;
  readonly bias: number;
}

/** What is left of the largest K(a, a) at this share of it is rounding error. */
const NEGLIGIBLE = 1e-14;

/** K(a, b). */
export function kernelValue({ kernel, gamma, degree = 3 }: Kernel, a: Vector, b: Vector): number {
  return kernel === "rbf" ? Math.exp(-gamma * squaredDistance(a, b)) : (gamma * dot(a, b) + 1) ** degree;
}

/**
 * Features φ for each row, such that φ(a)·φ(b) = K(a, b). This is Cholesky's factoring of the table of K, in O(rows³):
 * each new feature accounts for all that is left of the row that has the most left.
 */
export function kernelFeatures(x: Matrix, kernel: (a: Vector, b: Vector) => number): Matrix {
  const features = x.map((): number[] => []);
  const left = x.map((row) => kernel(row, row));
  demand(left.every(Number.isFinite), "x", "makes the kernel overflow: rescale it, or lower gamma");
  const negligible = NEGLIGIBLE * largestSize(left);
  for (let pivot = argMax(left); left[pivot] > negligible; pivot = argMax(left)) {
    const length = Math.sqrt(left[pivot]);
    const values = x.map((row, i) => (kernel(row, x[pivot]) - dot(features[i], features[pivot])) / length);
    for (const [i, value] of values.entries()) {
      features[i].push(value);
      left[i] -= value * value;
    }
    left[pivot] = 0;
  }
  return features;
}

/** Maximises Σα − ½·ΣΣ αᵢαⱼyᵢyⱼK(xᵢ, xⱼ), where 0 ≤ α ≤ c and Σαy = 0. */
export function fitKernelSvm(x: Matrix, y: Vector, c: number, options: Kernel & SvmOptions): KernelSvmModel {
  const { kernel, gamma, degree = 3, tolerance } = options;
  checkMatrix("x", x);
  checkVector("y", y, x.length);
  checkChoice("kernel", kernel, ["rbf", "polynomial"]);
  checkPositive("gamma", gamma);
  checkInteger("degree", degree, 1);
  const linear = fitSvm(
    kernelFeatures(x, (a, b) => kernelValue(options, a, b)),
    y,
    c,
    { tolerance },
  );
  const support = supportVectors(linear);
  const rows = support.map((i) => [...x[i]]);
  return { kernel, gamma, degree, rows, coefficients: support.map((i) => linear.alphas[i] * y[i]), bias: linear.bias };
}

/** f = Σ α·y·K(row, query) + b for each query, and its sign. A score of 0 gives −1. */
export function predictKernelSvm(
  model: KernelSvmModel,
  queries: Matrix,
): { predictions: (-1 | 1)[]; scores: number[] } {
  const { rows, coefficients, bias } = model;
  checkMatrix("queries", queries, rows[0]?.length);
  const scores = queries.map(
    (query) => sum(rows.map((row, i) => coefficients[i] * kernelValue(model, row, query))) + bias,
  );
  checkPredictions(scores);
  return { predictions: scores.map((score) => (score > 0 ? 1 : -1)), scores };
}

export default {
  "kernelSvm.fit": {
    accepts: ["degree"],
    run: ({ x, y, c, queries, ...kernel }) => predictKernelSvm(fitKernelSvm(x, y, c, kernel), queries),
  },
} satisfies OperationsFor<typeof contracts>;
