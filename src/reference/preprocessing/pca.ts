/** Principal component analysis, from the eigenvectors of the covariance matrix. See spec/pca.md. */
import type contracts from "../../contract/preprocessing/pca.js";
import type { PcaOutput } from "../../contract/preprocessing/pca.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkInteger, checkMatrix, checkSpread, demand } from "../math/arguments.js";
import { add, dot, meanRow, subtract, transpose } from "../math/vectors.js";
import { eigenpairs } from "./jacobi.js";

export interface PcaModel {
  readonly mean: Vector;
  /** Unit vectors at right angles, with the largest variance first. */
  readonly components: Matrix;
  readonly variances: Vector;
}

export interface PcaOptions {
  /** Whether squared deviations are divided by m − 1, which is the default, or by m. */
  readonly variance?: "sample" | "population";
}

/** C[a][b] = Σ (x[a] − mean[a]) · (x[b] − mean[b]) / divisor */
export function covarianceMatrix(x: Matrix, mean: Vector, divisor = x.length - 1): number[][] {
  const columns = transpose(x.map((row) => subtract(row, mean)));
  return columns.map((a) => columns.map((b) => dot(a, b) / divisor));
}

export function leadingComponents(covariance: Matrix, k: number): Omit<PcaModel, "mean"> {
  const leading = eigenpairs(covariance).slice(0, k);
  // Rounding can carry a variance of 0 just below it.
  return { components: leading.map(({ vector }) => vector), variances: leading.map(({ value }) => Math.max(0, value)) };
}

export function fitPca(x: Matrix, k: number, { variance = "sample" }: PcaOptions = {}): PcaModel {
  checkMatrix("x", x);
  checkSpread("x", x);
  demand(x.length > 1, "x", "has one row, but a variance needs two");
  checkInteger("k", k, 1, Math.min(x.length, x[0].length));
  checkChoice("variance", variance, ["sample", "population"]);
  const mean = meanRow(x);
  return { mean, ...leadingComponents(covarianceMatrix(x, mean, x.length - Number(variance === "sample")), k) };
}

/** score = (query − mean) · component */
export function pcaScores({ mean, components }: PcaModel, queries: Matrix): number[][] {
  checkMatrix("queries", queries, mean.length);
  return queries.map((query) => subtract(query, mean)).map((centred) => components.map((one) => dot(centred, one)));
}

/** reconstruction = mean + Σ score · component */
export function pcaReconstructions({ mean, components }: PcaModel, scores: Matrix): number[][] {
  checkMatrix("scores", scores, components.length);
  const byFeature = transpose(components);
  return scores.map((row) =>
    add(
      mean,
      byFeature.map((entries) => dot(row, entries)),
    ),
  );
}

export function pcaAnswer(model: PcaModel, queries: Matrix): Required<PcaOutput> {
  const { variances, components } = model;
  const scores = pcaScores(model, queries);
  return { reconstructions: pcaReconstructions(model, scores), variances, components, scores };
}

export default {
  "pca.fit": { run: ({ x, k, queries }) => pcaAnswer(fitPca(x, k), queries) },
} satisfies OperationsFor<typeof contracts>;
