import { describe, expect, it } from "vitest";
import { blobRows, memberships, ordinaryRows } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { single } from "../../../scripts/goldens/golden-cases.js";
import { oracle } from "../../targets.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { dot, sum, transpose } from "../math/vectors.js";
import { crossEntropy } from "./cross-entropy.js";
import { fitLeastSquares, predictLinear, withOnes } from "./least-squares.js";
import {
  classifyByArgMax,
  fitLeastSquaresClassifier,
  fitLogistic,
  fitSoftmax,
  predictLogistic,
  predictSoftmax,
} from "./logistic.js";

function blobs(draw, classes) {
  const y = memberships(draw, 12, classes);
  return frozen({ x: blobRows(draw, y, 2), y });
}

const middleOf = (a, b) => a.map((value, j) => (value + b[j]) / 2);

describe("claim linear.classifier", () => {
  it("ignores a positive factor, and has convex regions", () => {
    forDraws((draw) => {
      const [biases, ...weights] = ordinaryRows(draw, 4, 3);
      const model = { classes: ["a", "b", "c"], weights, biases };
      const points = ordinaryRows(draw, 8, 3);
      const predictions = classifyByArgMax(model, points);
      const triple = (row) => row.map((value) => 3 * value);
      expect(classifyByArgMax({ ...model, weights: weights.map(triple), biases: triple(biases) }, points)).toEqual(
        predictions,
      );
      const alike = points.filter((_, i) => predictions[i] === predictions[0]);
      expect(
        new Set(
          classifyByArgMax(
            model,
            alike.map((point) => middleOf(point, points[0])),
          ),
        ),
      ).toEqual(new Set([predictions[0]]));
    });
  });

  it("by least squares, is the sign of a fit to −1 and 1, which a far row can pull wrong", () => {
    const [x, y] = [
      [[0], [1], [2], [10]],
      [-1, -1, 1, 1],
    ];
    expect(predictLinear(fitLeastSquares(x, y), x).map(Math.sign)).toEqual([-1, -1, -1, 1]);
    expect(classifyByArgMax(roundTrip(fitLeastSquaresClassifier(x, y)), x)).toEqual([-1, -1, -1, 1]);
  });
});

describe("claim logistic.fit", () => {
  it.each([2, 3])("has a convex objective for %i classes, whose derivatives match central differences", (classes) => {
    forDraws((draw) => {
      const { x, y } = blobs(draw, classes);
      const [a, b] = ordinaryRows(draw, 2, 3 * (classes - 1)).map((row) => row.map((value) => value / 8));
      const penalty = a.map((_, i) => a.map((_, j) => Number(i === j) / 2));
      const at = (parameters) => crossEntropy({ rows: withOnes(x), members: y, penalty }, parameters);
      expect(at(middleOf(a, b)).loss).toBeLessThanOrEqual((at(a).loss + at(b).loss) / 2);
      const sides = a.map((value, j) => [at(a.with(j, value + 1e-5)), at(a.with(j, value - 1e-5))]);
      const slopes = sides.map(([up, down]) => (up.loss - down.loss) / 2e-5);
      const bends = sides.map(([up, down]) => up.gradient.map((slope, j) => (slope - down.gradient[j]) / 2e-5));
      expectNear([at(a).gradient, at(a).hessian], [slopes, bends], 1e-6);
    }, 30);
  });

  it.each([
    [2, fitLogistic, predictLogistic],
    [4, fitSoftmax, predictSoftmax],
  ])("gives each of %i classes its number of rows in all, from a saved model", (classes, fit, predict) => {
    forDraws((draw) => {
      const { x, y } = blobs(draw, classes);
      const totals = transpose(predict(frozen(roundTrip(fit(x, y, 1))), x).probabilities).map(sum);
      expectNear(
        totals,
        listOf(classes, (k) => y.filter((name) => name === k).length),
      );
    }, 30);
  });
});

it.each([1e-100, 1, 1e100])("balances the penalty on separable rows in a unit of %d", (unit) => {
  // At the optimum l2·w = 2·unit·σ(−w·unit).
  const [w] = fitLogistic([[-unit], [unit]], [0, 1], 1e-100).weights;
  expectNear((1e-100 * w * (1 + Math.exp(w * unit))) / unit, 2);
  expectNear((2 * fitSoftmax([[-unit], [unit]], [0, 1], 2e-100).weights[1][0]) / w, 1);
});

it("fits timestamps as it fits their differences", () => {
  const at = (offset) =>
    fitLogistic(
      [0, 1, 2, 3].map((t) => [offset + t]),
      [0, 1, 0, 1],
      1,
    ).weights;
  expectNear(at(1.7e12), at(0));
});

it("gives 200,000 equal rows the classes' shares", () => {
  const y = listOf(200_000, (i) => Number(i % 4 === 0));
  expectNear(
    fitLogistic(
      y.map(() => [3]),
      y,
      1,
    ),
    { classes: [0, 1], weights: [0], bias: -Math.log(3) },
  );
});

it.each([
  ["free", (_, residual) => residual],
  ["penalized", (bias, residual) => residual + 2 * bias],
  ["none", (bias) => bias],
])("is stationary with the bias option %s", (option, biasCondition) => {
  const [x, y] = [
    [[1], [2], [4]],
    [1, 0, 1],
  ];
  const {
    weights: [w],
    bias,
  } = fitLogistic(x, y, 2, { bias: option });
  const residuals = x.map(([value], i) => 1 / (1 + Math.exp(-w * value - bias)) - y[i]);
  expectNear([dot(residuals, x.flat()) + 2 * w, biasCondition(bias, sum(residuals))], [0, 0]);
});

it("has the loss −ln p(the row's class) + ½·θᵀPθ", () => {
  // The scores are ln 1, ln 2 and ln 5, so the second class has a chance of ¼.
  const objective = {
    rows: [[1]],
    members: [1],
    penalty: [
      [6, 0],
      [0, 0],
    ],
  };
  expectNear(crossEntropy(objective, [2, 5].map(Math.log)).loss, Math.log(4) + 3 * Math.LN2 ** 2);
});

describe.each([1e8, 1e12, 1e100])("a row at %d, far on its own side, has no pull", (far) => {
  it("on logistic regression", () => {
    const [x, y] = [single(0, 1, 2, 3, 4), [0, 0, 1, 0, 1]];
    const { weights, bias } = oracle.operations["logistic.fit"].run({ x, y, l2: 1, queries: x });
    expectNear(fitLogistic([...x, [far]], [...y, 1], 1), { classes: [0, 1], weights, bias });
  });

  it("on softmax regression, even where it makes two columns look alike", () => {
    const [x, y] = [
      transpose([
        [0, 1, 2, 3, 4],
        [1, 0, 2, 1, 3],
      ]),
      [0, 2, 1, 0, 1],
    ];
    const { probabilities } = oracle.operations["softmax.fit"].run({ x, y, l2: 1, queries: x });
    expectNear(predictSoftmax(fitSoftmax([...x, [far, far]], [...y, 1], 1), x).probabilities, probabilities);
  });
});

it.each([
  [() => fitLogistic([[0], [1]], [0, 0], 1), "y: holds only one class"],
  [() => fitLogistic([[0], [1], [2]], [0, 1, 2], 1), "y: holds 3 classes"],
  [() => fitLogistic([[0], [1]], [0, 1], 0), "l2: is 0"],
  [
    () =>
      fitLogistic(
        [
          [0, 0],
          [1, 1],
          [2, 2],
        ],
        [0, 1, 0],
        1e-30,
      ),
    "l2: is too small beside the sizes in x",
  ],
  [
    () =>
      fitSoftmax(
        listOf(2000, (i) => [i]),
        listOf(2000, (i) => i),
        1,
      ),
    "x and y: need 3998 parameters",
  ],
  [() => fitSoftmax([[0], [1]], [0, 1], 1, { bias: true }), "bias: is true"],
  [() => fitSoftmax([[0], [Number.NaN]], [0, 1], 1), "x[1][0]: is NaN"],
  [() => predictSoftmax(fitSoftmax([[0], [1]], [0, 1], 1), [[0, 1]]), "queries[0]: has length 2"],
  [() => fitLogistic([[0], [1]], [0], 1), "y: has length 1"],
  [() => fitLeastSquaresClassifier([[0]], [0.5]), "y[0]: is 0.5"],
  [() => fitLogistic([[-1e200], [1e200]], [0, 1], 1), "x: holds numbers whose squares overflow"],
])("names the cause of bad input %#", (call, message) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(message);
});
