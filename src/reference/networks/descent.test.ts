import { describe, expect, it } from "vitest";
import { listOf } from "../../../properties/generators/draw.js";
import { LINEAR, networkProblem } from "../../../properties/networks/network-inputs.js";
import { curvatureBound } from "../../oracle/networks/descent-path.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { fitLeastSquares } from "../linear/least-squares.js";
import { permutation, randomSource } from "../math/random.js";
import { sum, transpose } from "../math/vectors.js";
import { epochBatches, fitNetworkClassifier, predictNetworkClass, shuffledOrders, trainNetwork } from "./descent.js";
import { networkGradient, randomNetwork } from "./networks.js";

const single = (...values) => values.map((value) => [value]);
const line = (activation = "identity") => [{ weights: [[0]], biases: [0], activation }];
const [x, y] = [single(0, 0.5, 1), single(0, 0.6, 0.9)];
const numbersOf = (layers) => layers.flatMap(({ weights, biases }) => [...weights.flat(), ...biases]);

describe("claim gd.converges", () => {
  it("never raises the loss at a safe rate, and reaches the closed form", () => {
    forDraws((draw) => {
      const problem = networkProblem(draw, { head: LINEAR, hidden: [], rows: 6, widths: [2, 1] });
      // Three more rows keep the columns far from dependent.
      const rows = [...problem.x, [2, 0], [0, 2], [-2, -2]];
      const targets = [...problem.y, ...single(0, 1, 2)];
      const options = { learningRate: 0.9 / curvatureBound(rows), epochs: 500 };
      const { layers, losses } = trainNetwork(problem.layers, rows, targets, options);
      expect(losses.filter((loss, epoch) => loss > losses[epoch - 1] + 1e-12)).toEqual([]);
      const { weights, bias } = fitLeastSquares(rows, targets.flat());
      expectNear(numbersOf(layers), [...weights, bias]);
    }, 20);
  });
});

describe("claim gd.diverges", () => {
  const rises = (copies, learningRate) => {
    const [rows, targets] = [x, y].map((table) => listOf(copies, () => table).flat());
    const { losses } = trainNetwork(line(), rows, targets, { learningRate, epochs: 500 });
    return losses[499] > losses[0];
  };

  it("does so just past 1/μ, and at the lecture's rate once its example is repeated 26 times", () => {
    const limit = 8 / (17 + Math.sqrt(193));
    expect([rises(1, 0.99 * limit), rises(1, 1.01 * limit)]).toEqual([false, true]);
    expect([rises(25, 0.01), rises(26, 0.01)]).toEqual([false, true]);
  });

  it("with no bias, cycles on the row (10, 10), and multiplies the error by −1.42 on (11, 11)", () => {
    const next = (value, w) => {
      const start = [{ ...line()[0], weights: [[w]] }];
      return trainNetwork(start, [[value]], [[value]], { epochs: 1 }).layers[0].weights[0][0];
    };
    expectNear([next(10, 0), next(10, 2)], [2, 0]);
    expectNear(
      [0, 3].map((w) => (next(11, w) - 1) / (w - 1)),
      [-1.42, -1.42],
    );
  });
});

describe("claim sgd.batches", () => {
  it("covers each row once in ⌈m/B⌉ batches", () => {
    forDraws((draw) => {
      const [rows, batchSize] = [draw.integer(1, 40), draw.integer(1, 50)];
      const batches = epochBatches(shuffledOrders(rows, 2, draw.seed())[1], batchSize);
      expect(batches).toHaveLength(Math.ceil(rows / batchSize));
      expect(batches.flat().sort((a, b) => a - b)).toEqual(listOf(rows, (i) => i));
    });
  });
});

describe("claim sgd.gradient-sum", () => {
  it("adds up over an epoch, and is (B/m)·∇L on average over all batches of B rows", () => {
    forDraws((draw) => {
      const problem = networkProblem(draw, { rows: 5, widest: 3 });
      const gradientOf = (batch) => {
        const [rows, targets] = [problem.x, problem.y].map((table) => batch.map((i) => table[i]));
        return numbersOf(networkGradient(problem.layers, rows, targets, problem.loss).gradient);
      };
      const all = listOf(5, (i) => i);
      const added = (batches) => transpose(batches.map(gradientOf)).map(sum);
      expectNear(added(epochBatches(draw.shuffle(all), draw.integer(1, 4))), gradientOf(all));
      const pairs = all.flatMap((i) => all.slice(i + 1).map((j) => [i, j]));
      expectNear(
        added(pairs).map((total) => total / pairs.length),
        gradientOf(all).map((slope) => (2 / 5) * slope),
      );
    }, 30);
  });
});

describe("claim sgd.choices", () => {
  it("ends elsewhere for another batch size, rate, loss or model", () => {
    const endOf = (activation, options) =>
      trainNetwork(line(activation), x, single(0, 1, 1), { epochs: 5, learningRate: 0.1, ...options }).layers[0]
        .weights[0][0];
    const ends = [{}, { batchSize: 1 }, { learningRate: 0.2 }, { loss: "binaryCrossEntropy" }].map((one) =>
      endOf("sigmoid", one),
    );
    expect(new Set([...ends, endOf("identity", {})].map((end) => end.toFixed(5))).size).toBe(5);
  });
});

it("classifies timestamps, and does the same after the model is saved", () => {
  const rows = frozen(listOf(6, (i) => [1_700_000_000 + i + (i > 2 ? 5 : 0), 7]));
  const labels = frozen(listOf(6, (i) => (i > 2 ? "__proto__" : "")));
  expect(predictNetworkClass(roundTrip(fitNetworkClassifier(rows, labels)), rows)).toEqual(labels);
});

it("trains a classifier by descent on shuffled batches of 32 rows, which it first brings within ±1", () => {
  const rows = listOf(36, (i) => [[9, 10, 14][i % 3]]);
  const labels = rows.map(([value]) => Number(value === 14));
  const { center, spread, layers } = fitNetworkClassifier(rows, labels, { hiddenUnits: 2, epochs: 2 });
  expect([center, spread]).toEqual([[11], [3]]);
  const random = randomSource(0);
  const start = randomNetwork([1, 2, 2], ["tanh", "softmax"], random.below(2 ** 31));
  const orders = listOf(2, () => permutation(36, random));
  const options = { epochs: 2, loss: "crossEntropy", learningRate: 0.5 / 32, batchSize: 32, orders };
  const inputs = rows.map(([value]) => [(value - 11) / 3]);
  const targets = labels.map((label) => [1 - label, label]);
  expectNear(layers, trainNetwork(start, inputs, targets, options).layers);
});

it("refuses to go on when only one weight has overflowed", () => {
  const start = [
    {
      weights: [
        [0, 0],
        [0, 0],
      ],
      biases: [0, 0],
      activation: "identity",
    },
  ];
  expect(() => trainNetwork(start, [[1e200, 0]], [[1e200, 0]], { epochs: 1 })).toThrow("until they overflow");
  // The saturated unit passes no gradient back, so the first layer stays as it is.
  const deeper = [{ weights: [[0]], biases: [100], activation: "tanh" }, ...line()];
  expect(() => trainNetwork(deeper, [[0]], [[1e200]], { epochs: 1, learningRate: 1e200 })).toThrow("they overflow");
});

it.each([
  [() => shuffledOrders(0, 1, 0), "rows: is 0"],
  [() => shuffledOrders(1, 0, 0), "epochs: is 0"],
  [() => fitNetworkClassifier([[-1e308], [1e308]], [0, 1]), "x: has a feature whose range overflows"],
  [() => fitNetworkClassifier([], []), "x: must not be empty"],
  [() => fitNetworkClassifier(x, [0]), "y: has length 1"],
  [() => fitNetworkClassifier(x, [0, 0, 1], { hiddenUnits: 0 }), "hiddenUnits: is 0"],
  [() => fitNetworkClassifier(x, [0, 0, 1], { epochs: 0 }), "epochs: is 0"],
  [() => predictNetworkClass(fitNetworkClassifier(x, [0, 0, 1]), [[0, 0]]), "queries[0]: has length 2"],
])("names the bad argument: %#", (call, message) => {
  expect(call).toThrow(message);
});

it.each([
  [{}, "epochs: is undefined"],
  [{ epochs: 1, learningRate: 0 }, "learningRate: is 0"],
  [{ epochs: 1, batchSize: 0 }, "batchSize: is 0"],
  [{ epochs: 2, orders: [[0, 1, 2]] }, "orders: has length 1"],
  [{ epochs: 1, orders: [[0, 1, 1]] }, "orders[0]: must list each row"],
  [{ epochs: 1000, learningRate: 10 }, "learningRate: is 10, at which the weights grow until they overflow"],
  [{ epochs: 1, orders: [[0, 1]] }, "orders[0]: has length 2"],
  ...[-1, 0.5, 3].map((row) => [
    { epochs: 1, orders: [[0, 1, row]] },
    "orders[0]: must list each row from 0 to 2 once",
  ]),
])("refuses to train with %j", (options, message) => {
  expect(() => trainNetwork(line(), x, y, options)).toThrow(message);
});
