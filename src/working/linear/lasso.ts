/** The lasso, worked: the optimum, the update that leaves each of its weights where it is, and each prediction. */
import type contracts from "../../contract/linear/lasso.js";
import type { LassoInput, LassoOutput } from "../../contract/linear/lasso.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { centredColumns, fitLasso, softThreshold } from "../../reference/linear/lasso.js";
import type { LinearModel } from "../../reference/linear/linear-model.js";
import { dot, largestSize, mean, meanRow, subtract, sum } from "../../reference/math/vectors.js";
import { agrees, allHold, tidySum } from "../agreement.js";
import { lineStages } from "./line-fit.js";
import { scoreAt, scoreSlack, scoresOf } from "./scores.js";

/** One update of each weight from the model, with the ρ and z that it is made of. */
function updatesOf({ x, y, l1, l2 = 0 }: LassoInput, model: LinearModel) {
  const residuals = subtract(y, scoresOf(model, x));
  return centredColumns(x).map((column, j) => {
    const square = dot(column, column);
    const pull = tidySum([...column.map((value, i) => value * residuals[i]), square * model.weights[j]]);
    return { column, square, pull, weight: softThreshold(pull, l1) / (square + l2) };
  });
}

function work(input: LassoInput, sheet: Sheet<LassoOutput>): LassoOutput {
  const { say, step, each } = sheet;
  const right = sheet.rightAnswer() as Required<LassoOutput>;
  const rows = each("the training rows", [...input.x.keys()]);
  const [x, y] = [rows.map((i) => input.x[i]), rows.map((i) => input.y[i])];
  const l1 = step("the strength of the penalty on absolute values, l1,", input.l1);
  const l2 = input.l2 ? step("the strength of the penalty on squares, l2,", input.l2) : 0;
  const isAsGiven = l1 === input.l1 && l2 === (input.l2 ?? 0) && x.length === input.x.length;
  const fit = isAsGiven ? right : fitLasso(x, y, l1, { l2, tolerance: 1e-8 });
  say`a solver finds w = ${fit.weights}, which is optimal because coordinate descent changes no weight`;
  say`for a centred column x, let z = Σx² and ρ = Σ x·(y − fitted value) + z·w`;
  say`its weight becomes S(ρ, l1) / (z + l2), where S moves ρ toward 0 by l1 and stops at 0:`;
  for (const [j, { square, pull }] of updatesOf({ ...input, x, y }, fit).entries()) {
    if (square === 0) say`  feature ${j} is constant, so it explains nothing: w = 0`;
    else say`  feature ${j}: w = S(${pull}, ${l1}) / (${square} + ${l2}) = ${fit.weights[j]}`;
  }
  const weights = each("the weights", step("a fitted weight", fit.weights));
  const meanY = step("the mean of y", mean(y));
  const shift = step("the term w · mean of x in the bias", dot(weights, step("the mean of a feature", meanRow(x))));
  const model = { weights, bias: step("the bias", tidySum([meanY, -shift], right.bias)) };
  say`b = mean of y − w·(mean of x) = ${meanY} − ${shift} = ${model.bias}`;
  const predictions = input.queries.map((query, i) => scoreAt("prediction", model, query, sheet, right.predictions[i]));
  return { predictions, ...model };
}

/** The bias and the predictions follow from the weights as they do in least squares. */
const [, ...afterTheWeights] = lineStages((input: LassoInput, output: LassoOutput) => [[input, output]]);

export default {
  "lasso.fit": {
    work,
    stages: [
      {
        right: "a step of coordinate descent leaves each returned weight where it is",
        wrong: "a step of coordinate descent would still move a returned weight",
        holds(input, { weights, bias = 0 }, profile) {
          if (!weights) return undefined;
          const { x, y, queries } = input;
          const slack = 2 * scoreSlack({ weights, bias }, [...x, ...queries], Math.max(1, largestSize(y)), profile);
          return allHold(
            updatesOf(input, { weights, bias }).map(({ column, square, weight }, j) =>
              agrees(weights[j], weight, (slack * sum(column.map(Math.abs))) / square),
            ),
          );
        },
      },
      ...afterTheWeights,
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
