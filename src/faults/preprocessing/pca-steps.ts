/** Other ways to find the components, which wrong and right implementations are both made of. */
import type { PcaInput, PcaOutput } from "../../contract/preprocessing/pca.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { dot, indices, meanRow, zeros } from "../../reference/math/vectors.js";
import { covarianceMatrix, leadingComponents, pcaAnswer } from "../../reference/preprocessing/pca.js";

export type Solver = typeof leadingComponents;

/** A PCA with another solver, or another matrix to solve. */
export function pcaBy(solver: Solver, matrixOf: (x: Matrix, mean: Vector) => Matrix = covarianceMatrix) {
  return ({ x, k, queries }: PcaInput): Required<PcaOutput> => {
    const mean = meanRow(x);
    return pcaAnswer({ mean, ...solver(matrixOf(x, mean), k) }, queries);
  };
}

export const onePass = pcaBy(leadingComponents, (x, mean) =>
  covarianceMatrix(x, zeros(mean.length)).map((row, a) =>
    row.map((product, b) => product - (mean[a] * mean[b] * x.length) / (x.length - 1)),
  ),
);

/** Multiplies a vector by the matrix again and again, and then takes that component out of the matrix. */
export function powerIteration(
  steps: number,
  start = (j: number, c: number): number => Math.sin(1 + j + 7 * c * j),
): Solver {
  return (covariance, k) => {
    let matrix = covariance;
    const variances: number[] = [];
    const components = indices(k).map((c) => {
      let vector = matrix.map((_, j) => start(j, c));
      for (let step = 0; step < steps; step++) {
        const product = matrix.map((row) => dot(row, vector));
        const length = Math.sqrt(dot(product, product)) || 1;
        vector = product.map((value) => value / length);
      }
      variances.push(
        dot(
          vector,
          matrix.map((row) => dot(row, vector)),
        ),
      );
      matrix = matrix.map((row, a) => row.map((value, b) => value - variances[c] * vector[a] * vector[b]));
      return vector;
    });
    return { components, variances };
  };
}
