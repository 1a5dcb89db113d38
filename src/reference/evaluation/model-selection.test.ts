import { describe, expect, it } from "vitest";
import { expectOnEverySeed, meansOfTrials } from "../../testing/experiments.js";
import { expectNear, forDraws, frozen } from "../../testing/seeded.js";
import { fitPolynomial, predictPolynomial } from "../linear/least-squares.js";
import { indices, squaredDistance } from "../math/vectors.js";
import {
  growUntilOverfit,
  oneInTenLimit,
  selectAndTest,
  stopAtFirstRise,
  trainWithEarlyStopping,
} from "./model-selection.js";
import { holdoutSplit } from "./splits.js";

const itself = (value) => value;

describe("claim overfit.one-in-ten", () => {
  it("allows one predictor for each whole ten events", () => {
    expect([0, 9, 10, 23, 100].map(oneInTenLimit)).toEqual([0, 0, 1, 2, 10]);
  });
});

describe("claim split.roles", () => {
  it("chooses the same model whatever the test rows hold", () => {
    const fits = indices(4).map(
      (degree) =>
        ({ x, y }) =>
          fitPolynomial(x, y, degree),
    );
    const errorOf = (model, { x, y }) => squaredDistance(predictPolynomial(model, x), y);
    forDraws((draw) => {
      const split = holdoutSplit(40, 15, { validationPercent: 5, seed: draw.seed() });
      const select = (y) => {
        const parts = Object.entries(split).map(([role, rows]) => [role, { x: rows, y: rows.map((i) => y[i]) }]);
        return selectAndTest(Object.fromEntries(parts), fits, errorOf);
      };
      const y = indices(40).map((i) => i + draw.integer(-9, 9));
      const { testError, ...choice } = select(y);
      const { testError: alteredError, ...altered } = select(
        y.map((value, i) => (split.test.includes(i) ? 1e4 : value)),
      );
      expect(altered).toEqual(choice);
      expect(alteredError).toBeGreaterThan(testError);
    }, 20);
  });

  it("fits on the training data, chooses on the validation data, and scores once on the test data", () => {
    const scored = [];
    const errorOf = (model, data) => {
      scored.push(data);
      return Math.abs(model - data);
    };
    const fits = [1, 2, 3].map((factor) => (train) => factor * train);
    const choice = selectAndTest({ train: 10, validation: 21, test: 30 }, fits, errorOf);
    expect(choice).toEqual({ model: 20, position: 1, validationErrors: [11, 1, 9], testError: 10 });
    expect(scored).toEqual([21, 21, 21, 30]);
  });
});

describe("claim split.test-reuse", () => {
  it("scores the best of 20 guessers at 0.79 on the labels that chose it, and at 0.5 on others", () => {
    expectOnEverySeed({ reusedAccuracy: [0.75, 0.82], freshAccuracy: [0.44, 0.56] }, (random) => {
      const flips = () => indices(10).map(() => random.below(2));
      const guesser = () => ({ first: flips(), second: flips() });
      const errorOf = (guesses, { part, labels }) => squaredDistance(guesses[part], labels) / 10;
      const [reusedAccuracy, freshAccuracy] = meansOfTrials(200, () => {
        const [validation, test] = ["first", "second"].map((part) => ({ part, labels: flips() }));
        const choice = selectAndTest({ validation, test }, Array(20).fill(guesser), errorOf);
        return [1 - choice.validationErrors[choice.position], 1 - choice.testError];
      });
      return { reusedAccuracy, freshAccuracy };
    });
  });
});

describe("claim split.early-stopping", () => {
  it.each([
    [[5, 3, 4, 1], 1, [5, 3, 4]],
    [[5, 3, 3, 1], 3, [5, 3, 3, 1]],
    [[1, Infinity, 0], 0, [1, Infinity]],
    [[7], 0, [7]],
  ])("of %j keeps position %i", (errors, position, validationErrors) => {
    expect(stopAtFirstRise(errors, itself)).toEqual({ model: errors[position], position, validationErrors });
  });

  // With x = 0 only the bias moves. At this rate, each update takes it halfway to its row's target.
  const biased = (bias) => [{ weights: [[0]], biases: [bias], activation: "identity" }];
  const examples = (...targets) => frozen({ x: targets.map(() => [0]), y: targets.map((target) => [target]) });
  const descend = (train, validation, options) =>
    trainWithEarlyStopping(frozen(biased(0)), train, validation, { learningRate: 0.25, ...options });

  it("keeps the network from before the rise, on the path 0, 4, 6, 7", () => {
    const choice = descend(examples(8), examples(6), { epochs: 50 });
    expect(choice).toEqual({ model: biased(6), position: 2, validationErrors: [36, 4, 0, 1] });
  });

  it("stops at the last epoch if the loss never rises", () => {
    expect(descend(examples(8), examples(8), { epochs: 3 }).model).toEqual(biased(7));
  });

  it("takes each epoch's rows in that epoch's order", () => {
    const { model } = descend(examples(8, 16), examples(99), {
      epochs: 2,
      batchSize: 1,
      orders: [
        [0, 1],
        [1, 0],
      ],
    });
    expectNear(model, biased(10.5));
  });
});

it.each([
  [() => oneInTenLimit(2.5), "events: is 2.5"],
  [() => stopAtFirstRise([], itself), "candidates: must not be empty"],
  [() => stopAtFirstRise([1, Number.NaN], itself), "errorOf: gave NaN for candidate 1"],
  [() => growUntilOverfit([], itself, itself), "sizes: must not be empty"],
  [() => selectAndTest({}, [], itself), "fits: must not be empty"],
  [() => selectAndTest({}, [itself], itself), "errorOf: gave undefined for candidate 0"],
  [() => trainWithEarlyStopping([], {}, {}, { epochs: 0 }), "epochs: is 0"],
  [() => trainWithEarlyStopping([], {}, {}, { epochs: 2, orders: [[0]] }), "orders: has length 1, but 2 is needed"],
  [() => selectAndTest({ validation: 0 }, [itself], (_, data) => data), "errorOf: gave undefined for the test data"],
])("names the bad argument: %#", (call, message) => {
  expect(call).toThrow(message);
});
