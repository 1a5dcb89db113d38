/**
 * Naive Bayes: P(class | row) ∝ P(class) · Π P(feature | class). See spec/bayes.md.
 *
 * The three models differ only in P(feature | class). A class's score is the logarithm of the product, since the product
 * itself underflows. Fitting costs O(rows · features), and each query O(classes · features).
 */
import type contracts from "../../contract/bayes/bayes.js";
import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkLabels, checkList, checkMatrix, checkPositive, demand } from "../math/arguments.js";
import { classifyByScores } from "../math/classification.js";
import { classesOf, classIndices } from "../math/labels.js";
import { argMax, dot, meanRow, sum, zeros } from "../math/vectors.js";

type Categories = readonly (readonly string[])[];

export interface BayesOptions {
  readonly priors?: "empirical" | "uniform";
}

export interface GaussianBayesOptions extends BayesOptions {
  readonly variance?: "population" | "sample";
  /** The share of the largest variance of a feature that is added to every variance. The default is 1e-9. */
  readonly varianceFloor?: number;
}

export interface CountingBayesOptions extends BayesOptions {
  /** α, added to every count. The default is 1. */
  readonly smoothing?: number;
}

export interface BayesModel {
  readonly classes: readonly Label[];
  readonly priors: Vector;
}

export interface GaussianBayesModel extends BayesModel {
  /** By class, then feature, as are the variances. */
  readonly means: Matrix;
  readonly variances: Matrix;
}

export interface CategoricalBayesModel extends BayesModel {
  /** The values that each feature takes. */
  readonly categories: Categories;
  /** By class, then feature, then position in `categories`. */
  readonly likelihoods: readonly Matrix[];
}

export interface MultinomialBayesModel extends BayesModel {
  /** By class, then feature: the chance that one draw is that feature. */
  readonly likelihoods: Matrix;
}

/** Below this a double starts to lose digits. */
const SMALLEST_NORMAL = 2 ** -1022;

function byClass<Row>(x: readonly Row[], y: readonly Label[], priors = "empirical"): BayesModel & { groups: Row[][] } {
  checkLabels("y", y, x.length);
  checkChoice("priors", priors, ["empirical", "uniform"]);
  const classes = classesOf(y);
  const groups = classes.map((): Row[] => []);
  for (const [i, k] of classIndices(y, classes).entries()) groups[k].push(x[i]);
  const shares = groups.map((rows) => (priors === "uniform" ? 1 / classes.length : rows.length / x.length));
  return { classes, priors: shares, groups };
}

function checkNotNegative(name: string, value: number): void {
  demand(Number.isFinite(value) && value >= 0, name, `is ${value}, but must be a finite number from 0 up`);
}

/** Σ (x − mean)² / divisor for each column, from the differences: Σx² − n·mean² cancels on a large offset. */
function variancesAbout(means: Vector, rows: Matrix, divisor: number): number[] {
  const totals = zeros(means.length);
  for (const row of rows) for (let j = 0; j < row.length; j++) totals[j] += (row[j] - means[j]) ** 2;
  return totals.map((total) => total / divisor);
}

/** Far enough from every class, the scores are so large that their rounding would choose between the best two. */
function classifyUnlessTooFar(classes: readonly Label[], scores: Matrix): Required<Classification> {
  scores.forEach((row, i) => {
    const best = argMax(row);
    const rounding = 4 * Number.EPSILON * Math.abs(row[best]);
    // A class that is 20 behind has a probability of about 1e-9.
    const isInDoubt = rounding > 0.01 && row.some((score, k) => k !== best && row[best] - score < rounding + 20);
    if (isInDoubt) throw new RangeError(`queries[${i}]: is so unlikely in every class that rounding would decide`);
  });
  return classifyByScores(classes, scores);
}

export function fitGaussianBayes(
  x: Matrix,
  y: readonly Label[],
  options: GaussianBayesOptions = {},
): GaussianBayesModel {
  const { variance = "population", varianceFloor = 1e-9 } = options;
  checkMatrix("x", x);
  checkChoice("variance", variance, ["population", "sample"]);
  checkNotNegative("varianceFloor", varianceFloor);
  const { classes, priors, groups } = byClass(x, y, options.priors);
  const floor = varianceFloor * variancesAbout(meanRow(x), x, x.length).reduce((a, b) => Math.max(a, b));
  const means = groups.map(meanRow);
  const variances = groups.map((rows, k) => {
    const divisor = variance === "sample" ? rows.length - 1 : rows.length;
    demand(divisor > 0, "y", "has a class of one row, whose sample variance is 0/0");
    return variancesAbout(means[k], rows, divisor).map((value) => value + floor);
  });
  const isDefined = variances.every((row) => row.every((value) => value >= SMALLEST_NORMAL && Number.isFinite(value)));
  demand(isDefined, "x", "has a feature whose variance in a class is 0, underflows or overflows, even with the floor");
  return { classes, priors, means, variances };
}

/** ln prior − Σ [ln σ√(2π) + ½((x − μ) / σ)²], for each query and class. */
export function gaussianBayesScores({ priors, means, variances }: GaussianBayesModel, queries: Matrix): number[][] {
  checkMatrix("queries", queries, means[0].length);
  const sigmas = variances.map((row) => row.map(Math.sqrt));
  const logWidths = sigmas.map((row) => sum(row.map((sigma) => Math.log(sigma * Math.sqrt(2 * Math.PI)))));
  return queries.map((query) =>
    priors.map((prior, k) => {
      let squares = 0;
      for (let j = 0; j < query.length; j++) squares += ((query[j] - means[k][j]) / sigmas[k][j]) ** 2;
      return Math.log(prior) - logWidths[k] - squares / 2;
    }),
  );
}

export function predictGaussianBayes(model: GaussianBayesModel, queries: Matrix): Required<Classification> {
  return classifyUnlessTooFar(model.classes, gaussianBayesScores(model, queries));
}

/** (count + α) / (Σ counts + α · how many there are). */
function smoothedShares(counts: Vector, smoothing: number): number[] {
  const total = sum(counts) + smoothing * counts.length;
  const shares = counts.map((count) => (count + smoothing) / total);
  const isInRange = smoothing === 0 || shares.every((share) => share >= SMALLEST_NORMAL);
  demand(isInRange, "x, smoothing", "give a likelihood that underflows, or a total that overflows");
  return shares;
}

function checkCategories(name: string, rows: Categories, features?: number): void {
  checkList(name, rows);
  const length = features ?? rows[0]?.length;
  const at = rows.findIndex(
    (row) => !Array.isArray(row) || row.length !== length || !length || row.some((value) => typeof value !== "string"),
  );
  if (at >= 0) checkList(`${name}[${at}]`, rows[at], length);
  demand(at < 0, `${name}[${at}]`, "must hold only strings");
}

export function fitCategoricalBayes(
  x: Categories,
  y: readonly Label[],
  { smoothing = 1, priors }: CountingBayesOptions = {},
): CategoricalBayesModel {
  checkCategories("x", x);
  checkNotNegative("smoothing", smoothing);
  const { groups, ...model } = byClass(x, y, priors);
  const categories = x[0].map((_, j) => [...new Set(x.map((row) => row[j]))]);
  const likelihoods = groups.map((rows) =>
    categories.map((names, j) => {
      const values = rows.map((row) => row[j]);
      const counts = zeros(names.length);
      for (const position of classIndices(values, names)) counts[position]++;
      return smoothedShares(counts, smoothing);
    }),
  );
  return { ...model, categories, likelihoods };
}

/** ln prior + Σ ln P(the query's category | class). Without smoothing, a score may be −Infinity. */
export function categoricalBayesScores(model: CategoricalBayesModel, queries: Categories): number[][] {
  checkCategories("queries", queries, model.categories.length);
  const positions = model.categories.map((names) => new Map(names.map((name, position) => [name, position])));
  const logPriors = model.priors.map(Math.log);
  const logs = model.likelihoods.map((table) => table.map((shares) => shares.map(Math.log)));
  return queries.map((query, i) => {
    const scores = logPriors.slice();
    for (let j = 0; j < query.length; j++) {
      const position = positions[j].get(query[j]);
      if (position === undefined)
        throw new RangeError(`queries[${i}][${j}]: is a category that was not seen in training`);
      for (let k = 0; k < scores.length; k++) scores[k] += logs[k][j][position];
    }
    return scores;
  });
}

export function predictCategoricalBayes(model: CategoricalBayesModel, queries: Categories): Required<Classification> {
  return classifyByScores(model.classes, categoricalBayesScores(model, queries));
}

function checkCounts(name: string, rows: Matrix, features?: number): void {
  checkMatrix(name, rows, features);
  const at = rows.findIndex((row) => row.some((count) => count < 0));
  demand(at < 0, `${name}[${at}]`, "holds a negative count");
}

export function fitMultinomialBayes(
  x: Matrix,
  y: readonly Label[],
  { smoothing = 1, priors }: CountingBayesOptions = {},
): MultinomialBayesModel {
  checkCounts("x", x);
  checkPositive("smoothing", smoothing);
  const { groups, ...model } = byClass(x, y, priors);
  const likelihoods = groups.map((rows) => {
    const totals = zeros(x[0].length);
    for (const row of rows) for (let j = 0; j < row.length; j++) totals[j] += row[j];
    return smoothedShares(totals, smoothing);
  });
  return { ...model, likelihoods };
}

/** ln prior + Σ count · ln P(feature | class). The multinomial coefficient is the same in every class. */
export function multinomialBayesScores({ priors, likelihoods }: MultinomialBayesModel, queries: Matrix): number[][] {
  checkCounts("queries", queries, likelihoods[0].length);
  const logPriors = priors.map(Math.log);
  const logs = likelihoods.map((shares) => shares.map(Math.log));
  return queries.map((query) => logPriors.map((logPrior, k) => logPrior + dot(query, logs[k])));
}

export function predictMultinomialBayes(model: MultinomialBayesModel, queries: Matrix): Required<Classification> {
  return classifyUnlessTooFar(model.classes, multinomialBayesScores(model, queries));
}

export default {
  "gaussianBayes.fit": { run: ({ x, y, queries }) => predictGaussianBayes(fitGaussianBayes(x, y), queries) },
  "categoricalBayes.fit": {
    run: ({ x, y, queries, smoothing }) => predictCategoricalBayes(fitCategoricalBayes(x, y, { smoothing }), queries),
  },
  "multinomialBayes.fit": {
    run: ({ x, y, queries, smoothing }) => predictMultinomialBayes(fitMultinomialBayes(x, y, { smoothing }), queries),
  },
} satisfies OperationsFor<typeof contracts>;
