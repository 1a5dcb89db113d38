import { describe, expect, it } from "vitest";
import { blobRows, memberships } from "../../properties/support/datasets.js";
import { listOf } from "../../properties/support/draw.js";
import { expectNear, forDraws, frozen, roundTrip } from "../testing/seeded.js";
import {
  fitCategoricalBayes,
  fitGaussianBayes,
  fitMultinomialBayes,
  predictCategoricalBayes,
  predictGaussianBayes,
  predictMultinomialBayes,
} from "./bayes.js";
import { sum } from "./support/vectors.js";

const models = [
  ["Gaussian", fitGaussianBayes, predictGaussianBayes, (value) => value],
  ["categorical", fitCategoricalBayes, predictCategoricalBayes, (value) => String(Math.round(value))],
  ["multinomial", fitMultinomialBayes, predictMultinomialBayes, Math.abs],
];

describe("claim bayes.naive", () => {
  it.each(models)("%s posteriors sum to 1, and survive saving the model", (_, fit, predict, feature) => {
    forDraws((draw) => {
      const y = frozen(memberships(draw, 12, 3));
      const x = frozen(blobRows(draw, y, 3).map((row) => row.map(feature)));
      const model = fit(x, y);
      const answer = predict(model, x);
      for (const row of answer.probabilities) expectNear(sum(row), 1);
      expect(predict(frozen(roundTrip(model)), x)).toEqual(answer);
    }, 20);
  });
});

it("saves a likelihood of 0", () => {
  const model = roundTrip(fitCategoricalBayes([["u"], ["v"]], [0, 1], { smoothing: 0 }));
  expect(predictCategoricalBayes(model, [["v"]]).probabilities).toEqual([[0, 1]]);
});

it("fits 200,000 rows", () => {
  const y = listOf(200_000, (i) => i % 2);
  const { means, variances } = fitGaussianBayes(
    y.map((name, i) => [10 * name + (i & 2)]),
    y,
    { varianceFloor: 0 },
  );
  expectNear(
    [means, variances],
    [
      [[1], [11]],
      [[1], [1]],
    ],
  );
});

const unsmoothed = fitCategoricalBayes(
  [
    ["u", "u"],
    ["v", "v"],
  ],
  [0, 1],
  { smoothing: 0 },
);

it.each([
  [() => fitGaussianBayes([[1], [1]], [0, 1]), "x: has a feature whose variance in a class is 0"],
  [() => fitGaussianBayes([[1], [2]], [0, 1], { variance: "sample" }), "y: has a class of one row"],
  [() => fitGaussianBayes([[1], [2]], [0, 1], { varianceFloor: -1 }), "varianceFloor: is -1"],
  [() => fitGaussianBayes([[1], [2]], [0, 1], { priors: "flat" }), 'priors: is "flat"'],
  [() => fitGaussianBayes([[1], [2]], [0]), "y: has length 1"],
  [() => predictGaussianBayes(fitGaussianBayes([[1], [2]], [0, 1]), [[1, 2]]), "queries[0]: has length 2"],
  [() => fitCategoricalBayes([["u"], [1]], [0, 1]), "x[1]: must hold only strings"],
  [() => fitCategoricalBayes([["u"], []], [0, 1]), "x[1]: must not be empty"],
  [() => predictCategoricalBayes(unsmoothed, [["u", "w"]]), "queries[0][1]: is a category that was not seen"],
  [() => predictCategoricalBayes(unsmoothed, [["u", "v"]]), "queries[0]: has no finite score"],
  [() => fitMultinomialBayes([[1], [-1]], [0, 1]), "x[1]: holds a negative count"],
  [() => fitMultinomialBayes([[1], [1]], [0, 1], { smoothing: 0 }), "smoothing: is 0"],
])("names the cause of bad input %#", (call, message) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(message);
});
