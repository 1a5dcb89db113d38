import { describe, expect, it } from "vitest";
import { gridValue, memberships } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { regression } from "../../../properties/linear/least-squares.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { dot, sum, transpose } from "../math/vectors.js";
import { categoriesOf, oneHot } from "../preprocessing/encoding.js";
import {
  closedFormWeights,
  fitLeastSquares,
  fitPolynomial,
  leastSquaresGradient,
  leastSquaresLoss,
  linearResiduals,
  polynomialCoefficients,
  powersOf,
  predictLinear,
  predictPolynomial,
  withOnes,
} from "./least-squares.js";
import { fitMultiOutput, predictMultiOutput } from "./multi-output.js";

const anyModel = (draw, x) => ({ weights: x[0].map(() => gridValue(draw, 2)), bias: gridValue(draw, 2) });

describe("claim linreg.gradient", () => {
  it("equals the central difference, which is exact for a quadratic", () => {
    forDraws((draw) => {
      const { x, y } = regression(draw, 4, 3);
      const { weights, bias } = anyModel(draw, x);
      const slope = (at) => (leastSquaresLoss(at(1), x, y) - leastSquaresLoss(at(-1), x, y)) / 2;
      expectNear(leastSquaresGradient({ weights, bias }, x, y), {
        weights: weights.map((weight, j) => slope((step) => ({ weights: weights.with(j, weight + step), bias }))),
        bias: slope((step) => ({ weights, bias: bias + step })),
      });
    });
  });
});

describe("claim linreg.normal-equations", () => {
  it("leaves residuals at right angles to every column, and any step d costs ‖Xd‖²", () => {
    forDraws((draw) => {
      const { x, y } = regression(draw, 4, 3);
      const best = fitLeastSquares(x, y);
      const residuals = linearResiduals(best, x, y);
      expectNear(
        transpose(withOnes(x)).map((column) => dot(column, residuals)),
        [0, 0, 0, 0],
        1e-8,
      );
      const step = anyModel(draw, x);
      const moved = { weights: best.weights.map((weight, j) => weight + step.weights[j]), bias: best.bias + step.bias };
      const change = predictLinear(step, x);
      expectNear(leastSquaresLoss(moved, x, y), dot(residuals, residuals) + dot(change, change));
    });
  });
});

describe("claim linreg.intercept", () => {
  it("is the weight of a trailing column of ones", () => {
    forDraws((draw) => {
      const { x, y } = regression(draw, 4, 2, 12);
      const { weights, bias } = fitLeastSquares(x, y);
      expectNear(closedFormWeights(withOnes(x), y), [...weights, bias]);
    });
  });
});

describe("claim linreg.hollywood", () => {
  it("has no closed form with three rows and five features", () => {
    const films = [
      [20, 5, 1, 2, 7],
      [90, 40, 0, 9, 3],
      [45, 10, 1, 4, 8],
    ];
    expect(() => closedFormWeights(films, [12, 70, 25])).toThrow("x: has columns that depend on each other");
  });
});

describe("claim linreg.categorical", () => {
  it("predicts each category's mean, in any order of the columns", () => {
    forDraws((draw) => {
      const genres = memberships(draw, 10, 3);
      const y = genres.map(() => gridValue(draw));
      const x = oneHot(draw.shuffle(categoriesOf(genres)), genres);
      const groups = genres.map((genre) => y.filter((_, i) => genres[i] === genre));
      expectNear(
        predictLinear(fitLeastSquares(x, y), x),
        groups.map((group) => sum(group) / group.length),
      );
    });
  });

  it("makes XᵀX singular beside a column of ones", () => {
    expect(() => closedFormWeights(withOnes(oneHot([0, 1], [0, 1, 1, 0])), [1, 2, 3, 4])).toThrow("has no inverse");
  });
});

describe("models", () => {
  const x = frozen([[0], [1], [3]]);
  const y = frozen([1, 2, 10]);

  it("predict the same after a trip through JSON", () => {
    expectNear(predictLinear(roundTrip(fitLeastSquares(x, [1, 3, 7])), [[10]]), [21]);
    expectNear(
      predictMultiOutput(
        roundTrip(
          fitMultiOutput(x, [
            [1, 0],
            [3, -1],
            [7, -3],
          ]),
        ),
        [[10]],
      ),
      [[21, -10]],
    );
    const parabola = roundTrip(fitPolynomial(frozen([0, 1, 3]), y, 2));
    expectNear([predictPolynomial(parabola, [10]), polynomialCoefficients(parabola)], [[101], [1, 0, 1]]);
  });

  it("come from a million rows, and from rows that are all equal", () => {
    const many = listOf(1_000_000, (i) => [i % 1000, 7]);
    expectNear(
      fitLeastSquares(
        many,
        many.map(([value]) => 2 * value + 1),
      ),
      { weights: [2, 0], bias: 1 },
      1e-7,
    );
    expectNear(fitLeastSquares([[0.1], [0.1], [0.1]], [1, 2, 6]), { weights: [0], bias: 3 });
  });

  it("come from the largest and the smallest numbers", () => {
    for (const unit of [1e-100, 1e99]) expectNear(fitLeastSquares([[unit], [3 * unit]], [1, 5]).weights[0] * unit, 2);
  });
});

it("maps a polynomial's x onto −1 to 1", () => {
  expectNear(fitPolynomial([2, 3, 8], [2, 3, 8], 1), { center: 5, halfWidth: 3, weights: [3], bias: 5 });
});

it("takes columns to be dependent when they differ by less than 64 roundings times √rows", () => {
  const x = listOf(
    100,
    (i) =>
      [
        [1, 1],
        [0, 100 * Number.EPSILON],
      ][i] ?? [0, 0],
  );
  const y = listOf(100, (i) => Number(i < 2));
  expectNear(fitLeastSquares(x, y, { intercept: false }).weights, [1, 0]);
});

it("lists each value's powers, and none for degree 0", () => {
  expect([powersOf([2, -3], 3), powersOf([2], 0)]).toEqual([
    [
      [2, 4, 8],
      [-3, 9, -27],
    ],
    [[]],
  ]);
});

it("fits a line over a range whose halves underflow", () => {
  const x = [-Number.MIN_VALUE, Number.MIN_VALUE];
  expectNear(predictPolynomial(fitPolynomial(x, [1, 2], 1), x), [1, 2]);
});

describe("bad input", () => {
  it.each([
    [() => fitLeastSquares([], []), "x: must not be empty"],
    [() => fitLeastSquares([[1], [2, 3]], [1, 2]), "x[1]: has length 2, but 1 is needed"],
    [() => fitLeastSquares([[1], [2]], [1]), "y: has length 1, but 2 is needed"],
    [() => fitLeastSquares([[1], [2]], [1, Number.NaN]), "y[1]: is NaN, not a finite number"],
    [() => fitLeastSquares([[1], ["2"]], [1, 2]), 'x[1][0]: is "2", not a finite number'],
    [() => closedFormWeights([[1], [2]], [1]), "y: has length 1"],
    [() => predictLinear({ weights: [1], bias: 0 }, [[1, 2]]), "queries[0]: has length 2, but 1 is needed"],
    [() => fitPolynomial([1, 1, 2], [1, 2, 3], 2), "degree: is 2, but must be an integer from 0 to 1"],
    [() => fitPolynomial([1, Number.NaN], [1, 2], 0), "x[1]: is NaN"],
    [() => fitPolynomial([1, 2], [1], 0), "y: has length 1"],
    [() => predictPolynomial(fitPolynomial([1], [1], 0), []), "queries: must not be empty"],
    [() => fitMultiOutput([[1], [2]], [[1, 2], [3]]), "y[1]: has length 1, but 2 is needed"],
    [() => predictMultiOutput([], [[1]]), "models: must not be empty"],
    [() => categoriesOf(["a", 1]), "values[1]: is 1, but labels must be all integers or all strings"],
    [() => oneHot([], ["a"]), "categories: must not be empty"],
    [() => oneHot([1], [0.5]), "queries[0]: is 0.5"],
    [() => closedFormWeights([], []), "x: must not be empty"],
    [() => fitLeastSquares([null], [1]), "x[0]: must be an array"],
    [() => fitLeastSquares([[]], [1]), "x[0]: must not be empty"],
    [() => closedFormWeights([[0], [0]], [1, 2]), "x: has columns that depend on each other"],
    [() => fitPolynomial([1, 2], [1, 2], -1), "degree: is -1"],
    [() => fitPolynomial([1, 2], [1, 2], 0.5), "degree: is 0.5"],
  ])("is refused by name and cause: %#", (call, message) => {
    expect(call).toThrow(message);
  });
});

it("keeps a column in tiny units beside a huge one and its multiple", () => {
  const x = [0.1, 0.7, 0.3, 1.9].map((value, i) => [1e30 * value, 3e30 * value, 1e-30 * (i % 2)]);
  const y = [0, 1, 0, 1];
  expectNear(predictLinear(fitLeastSquares(x, y), x), y);
});
