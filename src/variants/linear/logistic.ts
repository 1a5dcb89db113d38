import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type contracts from "../../contract/linear/logistic.js";
import type { LogisticInput } from "../../contract/linear/logistic.js";
import type { Variant, VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { lineAnswer, logistic, planesAnswer, softmax } from "../../faults/linear/logistic.js";
import { predictLinear } from "../../reference/linear/least-squares.js";
import { fitLogistic, fitSoftmax, type LogisticModel, type LogisticOptions } from "../../reference/linear/logistic.js";
import { subtract } from "../../reference/math/vectors.js";

function variantsOf<Output extends Classification>(
  run: (input: LogisticInput, options?: LogisticOptions) => Output,
): Variant<LogisticInput, Classification>[] {
  return [
    ...(["penalized", "none"] as const).map((bias) => ({
      name: `bias ${bias}`,
      declaration: { conventions: { bias } },
      run: (input: LogisticInput) => run(input, { bias }),
    })),
    {
      name: "predictions only, for indexed classes and one feature",
      declaration: { labels: "indices", limits: { features: 1, classes: 3 } },
      run: (input) => ({ predictions: run(input).predictions }),
    },
    { name: "a tolerance of 1e-9", declaration: { tolerance: 1e-9 }, run: (input) => run(input) },
  ];
}

function scaled({ classes, weights, bias }: LogisticModel, factor: number): LogisticModel {
  return { classes, weights: weights.map((weight) => factor * weight), bias: factor * bias };
}

function swapped({ x, y, l2, queries }: LogisticInput): ReturnType<typeof lineAnswer> {
  const model = fitLogistic(x, y, l2);
  return lineAnswer({ ...scaled(model, -1), classes: model.classes.toReversed() }, queries);
}

export default {
  "logistic.fit": [
    ...variantsOf(logistic),
    { name: "classes in descending order", run: swapped },
    { name: "no classes and no bias", run: (input) => ({ ...swapped(input), classes: undefined, bias: undefined }) },
    {
      name: "a bias that uses nearly all of a tolerance of 1e-2",
      declaration: { tolerance: 1e-2 },
      run({ x, y, l2, queries }) {
        const model = fitLogistic(x, y, l2);
        const largest = predictLinear(model, [...x, ...queries]).reduce(
          (most, score) => Math.max(most, Math.abs(score)),
          1,
        );
        return lineAnswer({ ...model, bias: model.bias + 0.0099 * largest }, queries);
      },
    },
    {
      name: "float32",
      declaration: { precision: "float32" },
      run: ({ x, y, l2, queries }) => inFloat32(lineAnswer(inFloat32(fitLogistic(x, y, l2)), queries)),
    },
  ],
  "softmax.fit": [
    ...variantsOf(softmax),
    {
      name: "classes in descending order, with the scores of one shifted to 0",
      run({ x, y, l2, queries }) {
        const { classes, weights, biases } = fitSoftmax(x, y, l2);
        const model = {
          classes: classes.toReversed(),
          weights: weights.map((row) => subtract(row, weights[0])).reverse(),
          biases: biases.map((bias) => bias - biases[0]).reverse(),
        };
        return planesAnswer(model, queries);
      },
    },
    {
      name: "scores that fall short by nearly all of a tolerance of 1e-2",
      declaration: { tolerance: 1e-2 },
      run({ x, y, l2, queries }) {
        const { classes, weights, biases } = fitSoftmax(x, y, l2);
        const [shortBiases, ...shortWeights] = [biases, ...weights].map((row) => row.map((value) => 0.9901 * value));
        return planesAnswer({ classes, weights: shortWeights, biases: shortBiases }, queries);
      },
    },
    {
      name: "float32",
      declaration: { precision: "float32" },
      run: ({ x, y, l2, queries }) => inFloat32(planesAnswer(inFloat32(fitSoftmax(x, y, l2)), queries)),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
