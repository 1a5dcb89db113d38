/** The two halves of a kernel SVM, the fit and the scores, each with a kernel that a fault can replace. */
import type { KernelSvmInput, KernelSvmOutput } from "../../contract/linear/kernel-svm.js";
import type { Vector } from "../../core/fields.js";
import { kernelFeatures, kernelValue } from "../../reference/linear/kernel-svm.js";
import { fitSvm, type SvmModel } from "../../reference/linear/svm.js";
import { sum } from "../../reference/math/vectors.js";

type Formula = (a: Vector, b: Vector) => number;
type Dual = Pick<SvmModel, "alphas" | "bias">;

export function askedKernel(input: KernelSvmInput): Formula {
  return (a, b) => kernelValue(input, a, b);
}

export function dualOf(input: KernelSvmInput, kernel = askedKernel(input), tolerance?: number): Dual {
  return fitSvm(kernelFeatures(input.x, kernel), input.y, input.c, { tolerance });
}

export function answerFrom(
  input: KernelSvmInput,
  { alphas, bias }: Dual,
  kernel = askedKernel(input),
): Required<KernelSvmOutput> {
  const { x, y, queries } = input;
  const scores = queries.map((query) => sum(x.map((row, i) => alphas[i] * y[i] * kernel(row, query))) + bias);
  return { predictions: scores.map((score) => (score > 0 ? 1 : -1)), scores };
}

export function withKernel(input: KernelSvmInput, kernel: Formula): KernelSvmOutput {
  return answerFrom(input, dualOf(input, kernel), kernel);
}
