import { describe, expect, it } from "vitest";
import { expectOnEverySeed, meansOfTrials, uniformRows } from "../../testing/experiments.js";
import { expectNear } from "../../testing/seeded.js";
import { fitLeastSquares, fitPolynomial, leastSquaresLoss, predictPolynomial } from "../linear/least-squares.js";
import { indices, squaredDistance, sum } from "../math/vectors.js";
import { trainNetwork } from "../networks/descent.js";
import { networkGradient, randomNetwork } from "../networks/networks.js";
import { growUntilOverfit } from "./model-selection.js";

const train = { x: [0, 1, 2, 3, 4], y: [0.5, 0.5, 2.5, 2.5, 4.5] };
const heldOut = { x: [0.5, 1.5, 2.5, 3.5], y: [0.5, 1.5, 2.5, 3.5] };
const fitDegree = (degree) => fitPolynomial(train.x, train.y, degree);
const sseOn =
  ({ x, y }) =>
  (model) =>
    squaredDistance(predictPolynomial(model, x), y);

/** Noise of variance 1. */
const coin = (random) => 2 * random.below(2) - 1;

/** The mean squared errors of a fit with 4 parameters: on its own targets, and on new targets for the same rows. */
function linearErrors(random, rows) {
  const x = uniformRows(random, rows, 3);
  const [y, fresh] = [0, 1].map(() => x.map((row) => sum(row) + coin(random)));
  const model = fitLeastSquares(x, y);
  return [y, fresh].map((targets) => leastSquaresLoss(model, x, targets) / rows);
}

describe("claim overfit.polynomial", () => {
  it("lowers the training error with the degree, while the held-out error falls and then rises", () => {
    const models = indices(5).map(fitDegree);
    expectNear(models.map(sseOn(train)), [56 / 5, 6 / 5, 32 / 35, 32 / 35, 0]);
    expectNear(models.map(sseOn(heldOut)), [126 / 25, 1 / 25, 401 / 4900, 401 / 4900, 89 / 64]);
  });

  it("predicts a noisy line worse at degree 9 than at degree 1", () => {
    const x = indices(10);
    const between = x.slice(1).map((value) => value - 0.5);
    expectOnEverySeed({ heldOutErrorRatio: [5, Infinity] }, (random) => {
      const [line, wiggle] = meansOfTrials(20, () => {
        const y = x.map((value) => value + coin(random));
        return [1, 9].map((degree) => fitPolynomial(x, y, degree)).map(sseOn({ x: between, y: between }));
      });
      return { heldOutErrorRatio: wiggle / line };
    });
  });
});

describe("claim overfit.network-size", () => {
  it("fits wrong labels with 20 hidden units that it cannot fit with 1, and predicts worse", () => {
    // A grid of 5 by 5 less two corners, whose class is the side of a line. Four labels are wrong in each set.
    // The wrong training labels are not symmetric about the origin: if they were, descent could stall at zero biases.
    const x = indices(25)
      .slice(1, -1)
      .map((i) => [(i % 5) - 2, Math.floor(i / 5) - 2]);
    const labels = (wrong) => x.map(([a, b], i) => [Number(a + b / 4 > 0.1 !== wrong.includes(i))]);
    const [y, fresh] = [labels([4, 7, 15, 22]), labels([3, 9, 13, 19])];
    const loss = "binaryCrossEntropy";
    expectOnEverySeed({ trainingLossRatio: [0, 0.7], heldOutLossRatio: [1.2, Infinity] }, (random) => {
      const [small, large] = [1, 20].map((units) => {
        const start = randomNetwork([2, units, 1], ["tanh", "sigmoid"], random.below(2 ** 31));
        const { layers } = trainNetwork(start, x, y, { loss, epochs: 500, learningRate: 0.04 });
        return [y, fresh].map((targets) => networkGradient(layers, x, targets, loss).total);
      });
      return { trainingLossRatio: large[0] / small[0], heldOutLossRatio: large[1] / small[1] };
    });
  });
});

describe("claim overfit.generalization", () => {
  it("averages 1 − p/m on the training targets and 1 + p/m on fresh ones, over every pattern of noise", () => {
    const x = [[0], [1], [3], [4], [9]];
    const targets = indices(32).map((bits) => x.map(([value], i) => value + ((bits >> i) & 1 ? 1 : -1)));
    const errors = targets.map((y) => {
      const model = fitLeastSquares(x, y);
      const errorOn = (others) => leastSquaresLoss(model, x, others) / 5;
      return [errorOn(y), sum(targets.map(errorOn)) / 32];
    });
    expectNear(
      [0, 1].map((j) => sum(errors.map((pair) => pair[j])) / 32),
      [1 - 2 / 5, 1 + 2 / 5],
    );
  });

  it("is underestimated by the training error", () => {
    expectOnEverySeed({ trainingError: [0.45, 0.75], freshError: [1.1, 1.7] }, (random) => {
      const [trainingError, freshError] = meansOfTrials(100, () => linearErrors(random, 10));
      return { trainingError, freshError };
    });
  });
});

describe("claim overfit.more-data", () => {
  it("narrows the gap between training and fresh error", () => {
    expectOnEverySeed({ gapAt10Rows: [0.4, 1.2], gapAt100Rows: [0.03, 0.13] }, (random) => {
      const [gapAt10Rows, gapAt100Rows] = [10, 100].map((rows) => {
        const [training, fresh] = meansOfTrials(50, () => linearErrors(random, rows));
        return fresh - training;
      });
      return { gapAt10Rows, gapAt100Rows };
    });
  });
});

describe("claim overfit.capacity-helps", () => {
  it("predicts 126 times better with a line than with a constant", () => {
    const [constant, line] = [0, 1].map(fitDegree).map(sseOn(heldOut));
    expectNear(constant / line, 126);
  });
});

describe("claim overfit.grow-then-stop", () => {
  it("keeps the line, and fits nothing past the parabola", () => {
    const fitted = [];
    const fit = (degree) => {
      fitted.push(degree);
      return fitDegree(degree);
    };
    const choice = growUntilOverfit(indices(5), fit, sseOn(heldOut));
    expectNear(choice, { model: fitDegree(1), position: 1, validationErrors: [126 / 25, 1 / 25, 401 / 4900] });
    expect(fitted).toEqual([0, 1, 2]);
  });
});
