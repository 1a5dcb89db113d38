import { describe, expect, it } from "vitest";
import { blobRows, memberships } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { sum } from "../math/vectors.js";
import {
  fitCategoricalBayes,
  fitGaussianBayes,
  fitMultinomialBayes,
  gaussianBayesScores,
  predictCategoricalBayes,
  predictGaussianBayes,
  predictMultinomialBayes,
} from "./bayes.js";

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

it("takes the priors from the classes' shares, or makes them equal", () => {
  const priorsBy = (priors) => fitMultinomialBayes([[1], [1], [1], [1]], [0, 0, 0, 1], { priors }).priors;
  expect([priorsBy("empirical"), priorsBy("uniform")]).toEqual([
    [0.75, 0.25],
    [0.5, 0.5],
  ]);
});

it("scores a Gaussian class by the logarithm of its prior times its density", () => {
  const model = { classes: [0], priors: [0.25], means: [[1]], variances: [[4]] };
  expectNear(Math.exp(gaussianBayesScores(model, [[3]])[0][0]), (0.25 * Math.exp(-1 / 2)) / Math.sqrt(8 * Math.PI));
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

describe("extremes", () => {
  const inUnit = (unit, ...values) => values.map((value) => [value * unit]);

  it.each([2 ** -500, 2 ** 510])("gives the same Gaussian posterior in a unit of %d", (unit) => {
    // The classes have means 0 and 1 and variance 1, so the log-odds at 8 are (8² − 7²) / 2.
    const model = fitGaussianBayes(inUnit(unit, -1, 1, 0, 2), [0, 0, 1, 1], { varianceFloor: 0 });
    const [[first, second]] = predictGaussianBayes(model, inUnit(unit, 8)).probabilities;
    expectNear(Math.log(second / first), 7.5);
  });

  it.each([1e-200, 1e-160, 1e200])("refuses a unit of %d, in which a variance is out of range", (unit) => {
    expect(() => fitGaussianBayes(inUnit(unit, -1, 1, 0, 2), [0, 0, 1, 1])).toThrow("underflows or overflows");
  });

  it("refuses a query so far out that the classes' scores round to one number", () => {
    // The last feature is the same in both classes, so the first should decide for class 1.
    const x = listOf(4, (i) => [i, 5]);
    const model = fitGaussianBayes(x, [0, 0, 1, 1]);
    expect(predictGaussianBayes(model, [[3, 50]]).predictions).toEqual([1]);
    expect(predictGaussianBayes(model, [[1e8, 5]]).predictions).toEqual([1]);
    expect(() => predictGaussianBayes(model, [[3, 1e5]])).toThrow("queries[0]: is so unlikely in every class");
    expect(() => predictGaussianBayes(model, [[1e17, 5]])).toThrow("rounding would decide");
  });

  it("refuses a count so large that it drowns the word which tells the classes apart", () => {
    const x = [
      [1, 3, 0],
      [1, 0, 3],
    ];
    expect(() => predictMultinomialBayes(fitMultinomialBayes(x, [0, 1]), [[1e20, 0, 1]])).toThrow("rounding would");
  });

  it.each([
    [[1e308, 1e308], 1],
    [[1e200, 0], 1e-200],
  ])("refuses the counts %j with a smoothing of %d", (counts, smoothing) => {
    expect(() => fitMultinomialBayes([[1, 1], counts], [0, 1], { smoothing })).toThrow("x, smoothing: give a");
  });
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
  [() => fitGaussianBayes([], []), "x: must not be empty"],
  [() => fitGaussianBayes([[1], [2]], [0, 1], { variance: "pooled" }), 'variance: is "pooled"'],
  [
    () =>
      fitGaussianBayes(
        [
          [0, 0],
          [1, 1],
          [2, 5],
          [3, 5],
        ],
        [0, 0, 1, 1],
        { varianceFloor: 0 },
      ),
    "x: has a feature whose",
  ],
  [() => fitCategoricalBayes([null], [0]), "x[0]: must be an array"],
  [() => fitCategoricalBayes([["u", 1]], [0]), "x[0]: must hold only strings"],
  [() => fitCategoricalBayes([["u"]], [0], { smoothing: -1 }), "smoothing: is -1"],
  [() => predictCategoricalBayes(unsmoothed, [["u"]]), "queries[0]: has length 1, but 2 is needed"],
  [() => predictMultinomialBayes(fitMultinomialBayes([[1, 1]], [0]), [[1, -1]]), "queries[0]: holds a negative count"],
])("names the cause of bad input %#", (call, message) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(message);
});
