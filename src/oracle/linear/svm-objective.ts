/** ½‖w‖² + c·Σ hinge loss at an answer of a linear SVM. */
import type { SvmInput, SvmOutput } from "../../contract/linear/svm.js";
import type { Objective } from "../../core/check.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { answeredLine, halfSquare, lineAt } from "./answered-model.js";

/** `optimum` is an optimal w and then b. */
export function svmObjective(
  { x, y, c, queries }: SvmInput,
  { weights, bias, scores = [], alphas }: SvmOutput,
  optimum: Vector,
  profile: Profile,
): Objective | undefined {
  const fromAlphas = alphas && x[0].map((_, j) => x.reduce((total, row, i) => total + alphas[i] * y[i] * row[j], 0));
  const answered = answeredLine({ weights: weights ?? fromAlphas, bias }, queries, scores, profile);
  const valueAt = (line: Vector): number =>
    x.reduce((total, row, i) => total + c * Math.max(0, 1 - y[i] * lineAt(line, row)), halfSquare(line, profile));
  return (
    answered && { name: "penalised hinge loss", value: valueAt(answered), least: valueAt(optimum), start: c * x.length }
  );
}
