/** The linear SVM, worked: the optimum, the conditions that its multipliers meet, and each query's score. */
import type contracts from "../../contract/linear/svm.js";
import type { SvmInput, SvmOutput } from "../../contract/linear/svm.js";
import type { Vector } from "../../core/fields.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { fitSvm, type SvmModel } from "../../reference/linear/svm.js";
import { dot, largestSize, sum, transpose } from "../../reference/math/vectors.js";
import { agrees, tidySum } from "../agreement.js";
import { type Pen, scoreAt, scoreSlack, scoresOf } from "./scores.js";
import { signsOf, signsStage } from "./signs.js";

/** Σ α·y·x */
function weightsFrom({ x, y }: SvmInput, alphas: Vector): Vector {
  return transpose(x).map((values) => tidySum(values.map((value, i) => alphas[i] * y[i] * value)));
}

function sayConditions(input: SvmInput, { weights, bias, alphas }: SvmModel, { say, profile }: Pen): void {
  const { x, y, c } = input;
  const convention = profile.conventions.bias;
  const balance = tidySum(alphas.map((alpha, i) => alpha * y[i]));
  say`a solver finds w = ${weights}, b = ${bias}, with multipliers α = ${alphas}`;
  say`this is the optimum, because it meets these conditions (any other α that meets them is right too):`;
  say`  w = Σ α·y·x = ${weightsFrom(input, alphas)}`;
  if (convention === "free") say`  Σ α·y = ${balance}, as it must be when the bias is not penalised`;
  if (convention === "penalized") say`  b = Σ α·y = ${balance}, since the bias is penalised`;
  say`  a row's margin y·(w·x + b) is at least 1 if α = 0, at most 1 if α = c = ${c}, and otherwise exactly 1`;
  for (const [i, row] of x.entries()) {
    const margin = tidySum([...row.map((value, j) => y[i] * weights[j] * value), y[i] * bias]);
    say`    x[${i}] = ${row}, y = ${y[i]}: α = ${alphas[i]}, margin = ${margin}`;
  }
  if (convention === "free" && alphas.every((alpha) => alpha === 0 || alpha === c))
    say`  no α is strictly between 0 and c, so any other b that keeps these conditions is right too`;
}

function work(input: SvmInput, sheet: Sheet<SvmOutput>): SvmOutput {
  const { step, profile } = sheet;
  const { x, y, queries } = input;
  // The reference solves a changed problem only with a free bias.
  const c = profile.conventions.bias === "free" ? step("the price of a margin violation, c,", input.c) : input.c;
  const fit = c === input.c ? (sheet.rightAnswer() as Required<SvmOutput>) : fitSvm(x, y, c);
  sayConditions(input, fit, sheet);
  const weights = step("a fitted weight", fit.weights);
  const model = { weights, bias: step("the fitted bias", fit.bias) };
  step(
    "α·y",
    fit.alphas.map((alpha, i) => alpha * y[i]),
  );
  const alphas = step("a returned multiplier α", fit.alphas);
  const scores = queries.map((query) => scoreAt("score", model, query, sheet));
  step(
    "the distance from the boundary (score / ‖w‖)",
    scores.map((score) => score / Math.sqrt(dot(weights, weights))),
  );
  return { predictions: signsOf(scores, sheet), scores: step("a returned score", scores), ...model, alphas };
}

export default {
  "svm.fit": {
    work,
    stages: [
      {
        right: "each multiplier lies between 0 and c",
        wrong: "a multiplier lies outside 0 to c",
        holds: ({ c }, { alphas }) => alphas?.every((alpha) => Math.abs(alpha - c / 2) <= 0.501 * c),
      },
      {
        right: "the multipliers of the two classes balance, so that Σ α·y = 0",
        wrong: "the multipliers of the two classes do not balance, so Σ α·y is not 0",
        holds: ({ y }, { alphas }, { conventions, tolerance }) =>
          alphas && conventions.bias === "free"
            ? agrees(0, dot(alphas, y), 2 * tolerance * sum(alphas.map(Math.abs)))
            : undefined,
      },
      {
        right: "the weights are Σ α·y·x for the returned multipliers",
        wrong: "the weights are not Σ α·y·x for the returned multipliers",
        holds(input, { weights, bias = 0, alphas }, profile) {
          if (!weights || !alphas) return undefined;
          const points = [...input.x, ...input.queries];
          const expected = scoresOf({ weights: weightsFrom(input, alphas), bias }, input.x);
          const got = scoresOf({ weights, bias }, input.x);
          const slack = 2 * scoreSlack({ weights, bias }, points, 1, profile);
          // Multipliers that balance only to the tolerance move the sum by up to this much more.
          const drift = 2 * profile.tolerance * sum(alphas) * largestSize(input.x.map((row) => dot(row, row)));
          const rises = (scores: Vector): Vector => scores.map((score) => score - scores[0]);
          return (
            agrees(rises(got), rises(expected), slack) ||
            (agrees(rises(got), rises(expected), slack + drift) && undefined)
          );
        },
      },
      {
        right: "the scores follow from the returned weights and bias",
        wrong: "the scores do not follow from the returned weights and bias",
        holds({ x, queries }, { weights, bias, scores }, profile) {
          if (!weights || bias === undefined) return undefined;
          const slack = scoreSlack({ weights, bias }, [...x, ...queries], 1, profile);
          return agrees(scores, scoresOf({ weights, bias }, queries), slack);
        },
      },
      signsStage,
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
