import { describe, expect, it } from "vitest";
import { gridValue, memberships } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { regression } from "../../../properties/linear/least-squares.js";
import { single } from "../../../scripts/goldens/golden-cases.js";
import { oracle } from "../../targets.js";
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
    for (const unit of [1e-300, 1e-200, 1e-100, 1e99, 1e200, 5e307]) {
      const { weights, bias } = fitLeastSquares(single(unit, 2 * unit, 3 * unit), [1, 2, 3]);
      expectNear([weights[0] * unit, bias], [1, 0]);
      expectNear(fitLeastSquares(single(-3 * unit, 3 * unit), [3 * unit, -3 * unit]).weights, [-1]);
    }
  });
});

describe("a polynomial with one far x", () => {
  it.each([99999, -1e12, 1e40])("passes through five points, one of them at %d", (far) => {
    const [x, y] = [
      [0, 1, 2, 3, far],
      [1, 5, 2, 7, 3],
    ];
    for (const order of [(list) => list, (list) => list.toReversed()]) {
      expectNear(predictPolynomial(fitPolynomial(order(x), order(y), 4), x), y, 1e-13);
    }
  });

  it("is the oracle's at degree 5 on 40 further rows", () => {
    forDraws((draw) => {
      const x = draw.shuffle([...listOf(40, () => gridValue(draw)), 99999]);
      const y = x.map(() => gridValue(draw));
      const model = fitPolynomial(x, y, 5);
      expectNear(
        { predictions: predictPolynomial(model, x), coefficients: polynomialCoefficients(model) },
        oracle.operations["polynomial.fit"].run({ x, y, degree: 5, queries: x }),
      );
    }, 10);
  });
});

it("reads a polynomial with one centre as one in the powers of (x − center) / halfWidth", () => {
  expect(predictPolynomial({ weights: [1, 10], bias: 100, center: 5, halfWidth: 3 }, [11])).toEqual([142]);
});

it("takes columns to be dependent when they differ by less than 64 roundings times √rows", () => {
  const x = listOf(100, (i) => [1, 1 + (i === 0 ? 1000 * Number.EPSILON : 0)]);
  const y = listOf(100, (i) => Number(i === 0));
  expectNear(fitLeastSquares(x, y, { intercept: false }).weights, [0.01, 0]);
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
    [() => fitLeastSquares(single(1e200, 2e200), [1e-200, 2e-200]), "the weights do not fit in doubles"],
    [() => fitLeastSquares(single(1e-200, 2e-200), [1e200, 2e200]), "the weights do not fit in doubles"],
    [
      () =>
        fitLeastSquares(
          transpose([
            [1, 0, 2, 1e20],
            [0, 1, 1, 1e20],
          ]),
          [1, 2, 3, 4],
        ),
      "x: has rows so much larger",
    ],
    [() => closedFormWeights(single(1e200, 2e200), [1, 2]), "x: holds numbers so far apart"],
    [() => closedFormWeights(single(1e-160, 2e-160), [1, 2]), "x: holds numbers so close"],
    [() => closedFormWeights(single(1e100, 2e100), [1e300, 2e300]), "y: holds numbers so far apart"],
    [() => fitPolynomial([0, 1, 2, 3, 1e200], [1, 5, 2, 7, 3], 4), "x: is spread too widely for degree 4"],
    [() => predictLinear({ weights: [1e200, 1e200], bias: 0 }, [[1e200, -1e200]]), "queries[0]: gives the model"],
    [() => predictPolynomial(fitPolynomial([0, 1, 2], [0, 1, 4], 2), [1, 1e200]), "queries[1]: gives the model"],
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
