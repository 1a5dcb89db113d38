/** A least-squares fit to one list of targets, worked, and the stages that its weights, bias and predictions show. */
import type { LeastSquaresInput, LeastSquaresOutput } from "../../contract/linear/least-squares.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { Stage } from "../../core/working.js";
import { fitLeastSquares } from "../../reference/linear/least-squares.js";
import { type LinearModel, withOnes } from "../../reference/linear/linear-model.js";
import { column, dot, largestSize, mean, subtract, sum, transpose } from "../../reference/math/vectors.js";
import { agrees, allHold, tidySum } from "../agreement.js";
import { type Pen, scoreAt, scoreSlack, scoresOf } from "./scores.js";

type Fit = Required<LeastSquaresOutput>;

/** One line for each row of XᵀX·θ = Xᵀy. */
export function sayNormalEquations(rows: Matrix, y: Vector, { say }: Pick<Pen, "say">): void {
  const columns = transpose(rows);
  for (const a of columns) say`  ${columns.map((b) => dot(a, b))} · θ = ${dot(a, y)}`;
}

function fitOneFeature(x: Vector, y: Vector, hasBias: boolean, pen: Pen): LinearModel {
  const { say, step } = pen;
  const [meanX, meanY] = hasBias ? [step("the mean of x", mean(x)), step("the mean of y", mean(y))] : [0, 0];
  const [dx, dy] = [x.map((value) => value - meanX), y.map((value) => value - meanY)];
  step("the sum of the squares of y about its mean", dot(dy, dy));
  step("the sum of the products x·y, with no mean subtracted", dot(x, y));
  step("the sum of the squares of x, with no mean subtracted", dot(x, x));
  const above = step("the numerator of the slope", tidySum(dx.map((value, i) => value * dy[i])));
  const below = step("the denominator of the slope", dot(dx, dx));
  const weight = step("the slope", above / below);
  if (!hasBias) {
    say`with b fixed at 0, w = Σxy / Σx² = ${above} / ${below} = ${weight}`;
    return { weights: [weight], bias: 0 };
  }
  const bias = step("the bias", tidySum([meanY, -step("the term w · mean of x in the bias", weight * meanX)]));
  say`mean of x = ${meanX}, mean of y = ${meanY}`;
  say`w = Σ(x − ${meanX})(y − ${meanY}) / Σ(x − ${meanX})² = ${above} / ${below} = ${weight}`;
  say`b = ${meanY} − ${weight} · ${meanX} = ${bias}`;
  return { weights: [weight], bias };
}

export function fitLine(input: LeastSquaresInput, right: Fit, pen: Pen): Fit {
  const { queries, intercept = true } = input;
  const { say, step, each } = pen;
  const rows = each("the training rows", [...input.x.keys()]);
  const [x, y] = [rows.map((i) => input.x[i]), rows.map((i) => input.y[i])];
  const hasBias = step("the decision to fit a bias", intercept);
  let model: LinearModel;
  if (x[0].length === 1 && x.some(([value]) => value !== (hasBias ? x[0][0] : 0))) {
    model = fitOneFeature(column(x, 0), y, hasBias, pen);
  } else {
    const isAsGiven = hasBias === intercept && rows.length === input.x.length;
    const { weights, bias } = isAsGiven ? right : fitLeastSquares(x, y, { intercept: hasBias });
    model = { weights: each("the weights", step("a fitted weight", weights)), bias: step("the bias", bias) };
    if (hasBias) say`let X be x with a last column of ones, and θ be the weights followed by the bias`;
    else say`with b fixed at 0, let X be x, and θ be the weights`;
    say`the squared error is least where XᵀX·θ = Xᵀy (if several θ solve this, any is right):`;
    sayNormalEquations(hasBias ? withOnes(x) : x, y, pen);
    say`a solution is w = ${model.weights}, b = ${model.bias}`;
  }
  return {
    predictions: queries.map((query, i) => scoreAt("prediction", model, query, pen, right.predictions[i])),
    ...model,
  };
}

type Check = (model: LinearModel, input: LeastSquaresInput, predictions: Vector, slack: number) => boolean | undefined;

/** `linesOf` splits an input and its answer into those of each output. */
export function lineStages<Input, Output>(
  linesOf: (input: Input, output: Output) => readonly (readonly [LeastSquaresInput, LeastSquaresOutput])[],
): Stage<Input, Output>[] {
  const always = (check: Check) => (whole: Input, output: Output, profile: Profile) =>
    allHold(
      linesOf(whole, output).map(
        ([input, { predictions, weights, bias = input.intercept === false ? 0 : undefined }]) => {
          if (!weights || bias === undefined) return undefined;
          const slack = scoreSlack({ weights, bias }, [...input.x, ...input.queries], largestSize(input.y), profile);
          return check({ weights, bias }, input, predictions, slack);
        },
      ),
    );
  return [
    {
      right: "the returned weights meet the normal equations",
      wrong: "the returned weights do not meet the normal equations",
      holds: always((model, { x, y, intercept = true }, _, slack) => {
        // Centred columns take the bias out of the equations.
        const centred = (values: Vector, center = intercept ? mean(values) : 0) =>
          values.map((value) => value - center);
        const residuals = centred(subtract(scoresOf(model, x), y));
        const columns = transpose(x).map((values) => centred(values));
        return allHold(columns.map((values) => agrees(0, dot(values, residuals), slack * sum(values.map(Math.abs)))));
      }),
    },
    {
      right: "the returned bias is the best one for the returned weights",
      wrong: "the returned bias is not the best one for the returned weights",
      holds: always((model, { x, y, intercept = true }, _, slack) =>
        intercept ? agrees(mean(y), mean(scoresOf(model, x)), slack) : undefined,
      ),
    },
    {
      right: "the predictions follow from the returned weights and bias",
      wrong: "the predictions do not follow from the returned weights and bias",
      holds: always((model, { queries }, predictions, slack) => agrees(predictions, scoresOf(model, queries), slack)),
    },
  ];
}
