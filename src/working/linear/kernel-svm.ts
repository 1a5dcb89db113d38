/** The kernel SVM, worked: the table of K, the conditions that the multipliers meet, and each query's score. */
import type contracts from "../../contract/linear/kernel-svm.js";
import { DEFAULT_DEGREE, type KernelSvmInput, type KernelSvmOutput } from "../../contract/linear/kernel-svm.js";
import type { Vector } from "../../core/fields.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { kernelOptimum } from "../../oracle/linear/kernel-svm.js";
import { kernelFeatures, kernelValue } from "../../reference/linear/kernel-svm.js";
import { fitSvm } from "../../reference/linear/svm.js";
import { dot, squaredDistance, sum } from "../../reference/math/vectors.js";
import { tidySum } from "../agreement.js";
import type { Pen } from "./scores.js";
import { signsOf, signsStage } from "./signs.js";

/** The kernel, with its inner quantities as steps. */
function kernelOf(input: KernelSvmInput, { say, step }: Pen): (a: Vector, b: Vector) => number {
  const gamma = step("gamma", input.gamma);
  if (input.kernel === "rbf") {
    say`K(a, b) = exp(−gamma·‖a − b‖²), with gamma = ${gamma}`;
    return (a, b) => Math.exp(-gamma * step("the squared distance between two rows", squaredDistance(a, b)));
  }
  const degree = step("the degree", input.degree ?? DEFAULT_DEGREE);
  const constant = step("the 1 that the polynomial kernel adds", 1);
  say`K(a, b) = (gamma·a·b + 1)^degree, with gamma = ${gamma} and degree = ${degree}`;
  return (a, b) => (gamma * step("the dot product of two rows", dot(a, b)) + constant) ** degree;
}

function work(input: KernelSvmInput, sheet: Sheet<KernelSvmOutput>): KernelSvmOutput {
  const { say, step, each } = sheet;
  const { x, y, queries } = input;
  const kernel = kernelOf(input, sheet);
  const c = step("the price of a margin violation, c,", input.c);
  const table = x.map((a) => x.map((b) => kernel(a, b)));
  const isAsGiven = c === input.c && table.every((row, i) => row.every((k, j) => k === kernelValue(input, x[i], x[j])));
  const right = kernelOptimum(input);
  const { alphas, bias } = isAsGiven ? right : fitSvm(kernelFeatures(x, kernel), y, c);
  const signed = alphas.map((alpha, i) => alpha * y[i]);
  for (const [i, row] of table.entries()) say`  K between x[${i}] and each row = ${row}`;
  say`a solver finds b = ${bias} and the multipliers α below, for the score f = Σ α·y·K + b`;
  say`this is the optimum, because Σ α·y = ${tidySum(signed)} and each row's margin y·f is as it must be:`;
  say`at least 1 if α = 0, at most 1 if α = c = ${c}, and otherwise exactly 1`;
  for (const [i, row] of x.entries())
    say`  x[${i}] = ${row}, y = ${y[i]}: α = ${alphas[i]}, margin = ${y[i] * right.scores[i]}`;
  if (right.play > 0) say`any b within ${right.play} of this one keeps these conditions, and is right too`;

  step("a multiplier α, without its y,", alphas);
  const coefficients = step("a row's coefficient α·y", signed);
  const support = each(
    "the support vectors",
    [...x.keys()].filter((i) => alphas[i] > 0),
  );
  const scores = queries.map((query, q) => {
    const values = step(
      "the kernel between a support vector and a query",
      support.map((i) => kernel(x[i], query)),
    );
    const terms = support.map((i, k) => coefficients[i] * values[k]);
    const added = step("the bias, when it is added for a query,", bias);
    const score = step("the score of a query", tidySum([...terms, added], right.scores[x.length + q]));
    say`at ${query}, K with the rows whose α is above 0 = ${values}`;
    say`  score = Σ α·y·K + b = ${sum(terms)} + ${added} = ${score}`;
    return score;
  });
  return { predictions: signsOf(scores, sheet), scores: step("a returned score", scores) };
}

export default { "kernelSvm.fit": { work, stages: [signsStage] } } satisfies WorkingsFor<typeof contracts>;
