/** The losses as spec/losses.md defines them, and what the conventions do to them. */
import type { LossName } from "../../contract/networks/losses.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { Arithmetic } from "./arithmetic.js";

export function lossOfRow<Value>(math: Arithmetic<Value>, loss: LossName, scores: readonly Value[], y: Vector): Value {
  if (loss === "crossEntropy") return math.surprise(scores, y.indexOf(1));
  const terms = scores.map((score, j) => {
    if (loss === "binaryCrossEntropy") return math.surprise([math.of(0), score], y[j]);
    if (loss === "hinge") return math.relu(math.minus(math.of(1), math.times(math.of(y[j]), score)));
    const residual = math.minus(score, math.of(y[j]));
    return loss === "absolute" ? math.abs(residual) : math.times(residual, residual);
  });
  return math.sum(terms);
}

/** Turns a plain sum over the rows of `y`, of losses or of their derivatives, into what the conventions call for. */
export function reducer<Value>(
  math: Arithmetic<Value>,
  loss: LossName,
  y: Matrix,
  { conventions: { reduction, squaredFactor } }: Profile,
): (sum: Value) => Value {
  const termsInRow = reduction === "termMean" && loss !== "crossEntropy" ? y[0].length : 1;
  const count = reduction === "sum" ? 1 : y.length * termsInRow;
  const factor = math.of(loss === "squared" ? Number(squaredFactor) : 1);
  return (sum) => math.over(math.times(factor, sum), count);
}
