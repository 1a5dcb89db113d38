import contracts from "../../contract/linear/svm.js";
import type { VariantsFor } from "../../core/check.js";
import { profileOf } from "../../core/declaration.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { fitThroughOrigin, fitWithPenalizedBias, svmFrom } from "../../faults/linear/svm.js";
import { svmTruth } from "../../oracle/linear/svm.js";
import reference, { fitSvm } from "../../reference/linear/svm.js";

const { run: fit } = reference["svm.fit"];

function withBiasAt(end: 0 | 1): ReturnType<typeof svmFrom> {
  return svmFrom((input) => {
    const { weights, biases } = svmTruth(input, profileOf(contracts["svm.fit"]));
    return { weights: weights.map((weight) => weight.toNumber()), bias: biases[end].toNumber() };
  });
}

export default {
  "svm.fit": [
    { name: "the least optimal bias", run: withBiasAt(0) },
    { name: "the greatest optimal bias", run: withBiasAt(1) },
    {
      name: "rows taken backwards, so other multipliers",
      run: svmFrom(({ x, y, c }) => {
        const model = fitSvm(x.toReversed(), y.toReversed(), c);
        return { ...model, alphas: model.alphas.toReversed() };
      }),
    },
    {
      name: "predictions only, with a score of 0 as positive",
      run: (input) => ({ predictions: fit(input).scores.map((score) => (score >= 0 ? 1 : -1)) }),
    },
    {
      name: "a loose solver that says so",
      declaration: { tolerance: 1e-2 },
      run: svmFrom(({ x, y, c }) => fitSvm(x, y, c, { tolerance: 1e-4 })),
    },
    { name: "penalized bias", declaration: { conventions: { bias: "penalized" } }, run: svmFrom(fitWithPenalizedBias) },
    {
      name: "no bias",
      declaration: { conventions: { bias: "none" } },
      run: svmFrom(({ x, y, c }) => fitThroughOrigin(x, y, c)),
    },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(fit(input)) },
  ],
} satisfies VariantsFor<typeof contracts>;
