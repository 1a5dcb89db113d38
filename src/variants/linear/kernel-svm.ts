import type contracts from "../../contract/linear/kernel-svm.js";
import type { KernelSvmInput, KernelSvmOutput } from "../../contract/linear/kernel-svm.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { answerFrom, askedKernel } from "../../faults/linear/kernel-steps.js";
import { kernelOptimum } from "../../oracle/linear/kernel-svm.js";
import reference from "../../reference/linear/kernel-svm.js";
import { addMultiple, argMax, argMin } from "../../reference/math/vectors.js";

const { run: fit } = reference["kernelSvm.fit"];

/** The textbook's SMO on the table of K: each step optimises the pair that most breaks the KKT conditions. */
function plainSmo(input: KernelSvmInput, tolerance: number, kept = (value: number) => value): KernelSvmOutput {
  const { x, y, c } = input;
  const kernel = askedKernel(input);
  const table = x.map((a) => x.map((b) => kept(kernel(a, b))));
  const alphas = y.map(() => 0);
  // The bias that puts each row on the margin.
  const biases: number[] = [...y];
  const room = (i: number, sense: number): number => (y[i] * sense > 0 ? c - alphas[i] : alphas[i]);
  for (let steps = 0; ; steps++) {
    const i = argMax(biases.map((bias, k) => (room(k, 1) > 1e-12 ? bias : -Infinity)));
    const j = argMin(biases.map((bias, k) => (room(k, -1) > 1e-12 ? bias : Infinity)));
    const gap = biases[i] - biases[j];
    if (gap <= tolerance || steps === 100_000) return answerFrom(input, { alphas, bias: (biases[i] + biases[j]) / 2 });
    const step = Math.min(gap / Math.max(0, table[i][i] + table[j][j] - 2 * table[i][j]), room(i, 1), room(j, -1));
    alphas[i] += y[i] * step;
    alphas[j] -= y[j] * step;
    addMultiple(biases, -step, table[i]);
    addMultiple(biases, step, table[j]);
  }
}

function withBiasAt(end: -1 | 1): (input: KernelSvmInput) => KernelSvmOutput {
  return (input) => {
    const { alphas, bias, play } = kernelOptimum(input);
    return answerFrom(input, { alphas, bias: bias + end * play });
  };
}

export default {
  "kernelSvm.fit": [
    { name: "plain SMO", run: (input) => plainSmo(input, 1e-5) },
    { name: "a loose solver that says so", declaration: { tolerance: 1e-2 }, run: (input) => plainSmo(input, 1e-4) },
    { name: "the least optimal bias", run: withBiasAt(-1) },
    { name: "the greatest optimal bias", run: withBiasAt(1) },
    {
      name: "no degree, and predictions only, with a score of 0 as positive",
      declaration: { accepts: [] },
      run: (input) => ({ predictions: fit(input).scores.map((score) => (score >= 0 ? 1 : -1)) }),
    },
    {
      name: "float32",
      declaration: { precision: "float32" },
      run: (input) => inFloat32(plainSmo(input, 1e-5, Math.fround)),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
