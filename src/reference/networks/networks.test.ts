import { describe, expect, it } from "vitest";
import { gridValue } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { networkProblem } from "../../../properties/networks/network-inputs.js";
import { mapNumbers } from "../../faults/generic/changes.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { hiddenFeatures, networkGradient, networkParameterCount, predictNetwork, randomNetwork } from "./networks.js";

const corners = listOf(4, (i) => [i >> 1, i & 1]);
const single = (...values) => values.map((value) => [value]);
const unit = (weights, bias) => [{ weights: [weights], biases: [bias], activation: "sigmoid" }];

describe("claim nn.forward", () => {
  it("has a sigmoid that rises, and σ(−z) = 1 − σ(z)", () => {
    forDraws((draw) => {
      const z = gridValue(draw, 16);
      const [at, beyond, opposite] = predictNetwork(unit([1], 0), single(z, z + 1 / 8, -z)).flat();
      expect(beyond).toBeGreaterThan(at);
      expectNear(opposite, 1 - at, 1e-15);
    });
  });
});

describe("claim nn.gradient", () => {
  it("agrees with central differences, for every activation and loss", () => {
    forDraws((draw) => {
      // Weights off any grid keep ReLU units away from their kinks.
      const value = () => draw.integer(-1e6, 1e6) / 1_000_003;
      const { layers, x, y, loss } = networkProblem(draw, { rows: 3, widest: 3, value });
      const lossWith = (moved, step) => {
        let position = 0;
        const nudged = mapNumbers(layers, (parameter) => parameter + (position++ === moved ? step : 0));
        return networkGradient(nudged, x, y, loss).total;
      };
      const slopes = networkGradient(layers, x, y, loss).gradient.flatMap((one) => Object.values(one).flat(2));
      expectNear(
        slopes,
        slopes.map((_, p) => (lossWith(p, 1e-6) - lossWith(p, -1e-6)) / 2e-6),
        1e-6,
      );
    });
  });
});

describe("claim nn.no-closed-form", () => {
  it("on AND, the loss falls toward 0 as the weights grow, and its gradient never vanishes", () => {
    const results = [1, 2, 4, 8, 16].map((t) =>
      networkGradient(unit([2 * t, 2 * t], -3 * t), corners, single(0, 0, 0, 1)),
    );
    results.forEach(({ total, gradient }, i) => {
      expect(total).toBeGreaterThan(results[i + 1]?.total ?? 0);
      expect(gradient[0].biases[0]).not.toBe(0);
    });
    expect(results[4].total).toBeLessThan(1e-12);
  });
});

describe("claim nn.xor", () => {
  const xor = [0, 1, 1, 0];

  it("leaves one unit with at most three rows right, and a loss of at least 1", () => {
    forDraws((draw) => {
      const layers = unit([gridValue(draw), gridValue(draw)], gridValue(draw));
      const right = predictNetwork(layers, corners).filter(([a], i) => Number(a > 0.5) === xor[i]);
      expect(right.length).toBeLessThanOrEqual(3);
      expect(networkGradient(layers, corners, single(...xor)).total).toBeGreaterThanOrEqual(1 - 1e-15);
    }, 1000);
  });
});

describe("claim overfit.parameter-count", () => {
  it("gives the lecture's 17, 32 and 102, which are the numbers that such networks hold", () => {
    const shapes = [3, 6, 20].map((hidden) => [2, hidden, 2]);
    const held = (widths) =>
      randomNetwork(widths, ["tanh", "softmax"], 0).flatMap((one) => [one.weights, one.biases].flat(2));
    expect(shapes.map(networkParameterCount)).toEqual([17, 32, 102]);
    expect(shapes.map((widths) => held(widths).length)).toEqual([17, 32, 102]);
  });
});

it("starts from the same weights for a seed, and from others for another", () => {
  const [first, again, other] = [0, 0, 1].map((seed) => randomNetwork([4, 2], ["relu"], seed));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(first[0].weights.flat().every((weight) => Math.abs(weight) <= 1)).toBe(true);
});

it("gives hidden features on which the last layer alone predicts as the saved network does", () => {
  const layers = frozen(randomNetwork([2, 5, 3, 2], ["relu", "tanh", "softmax"], 7));
  expect(predictNetwork(layers.slice(-1), hiddenFeatures(layers, corners))).toEqual(
    predictNetwork(roundTrip(layers), corners),
  );
});

describe("extremes", () => {
  const chain = (...weights) => weights.map((weight) => ({ weights: [[weight]], biases: [0], activation: "identity" }));

  it("refuses a hidden score that overflows, though a later sigmoid would hide it", () => {
    // The last score is 1e-100, so the output is ½. From an infinite score it would be 1.
    const layers = [...chain(1e200, 1e-250), ...unit([1e-250], 0)];
    expect(() => predictNetwork(layers, [[1e200]])).toThrow("layers: a score overflows");
    expect(() => networkGradient(layers, [[1e200]], [[0]])).toThrow("layers: a score overflows");
  });

  it("refuses a gradient that overflows", () => {
    expect(() => networkGradient(chain(1), [[1e200]], [[0]])).toThrow("layers: the gradient overflows");
  });

  it("takes huge inputs with tiny weights", () => {
    expect(networkGradient(chain(2 ** -700), [[2 ** 700]], [[0]])).toEqual({
      gradient: [{ weights: [[2 ** 701]], biases: [2] }],
      total: 1,
    });
  });
});

it.each([
  [() => predictNetwork([], corners), "layers: must not be empty"],
  [() => predictNetwork([null], corners), "layers[0].weights: must be an array"],
  [() => predictNetwork(unit([1], 0), corners), "x[0]: has length 2, but 1 is needed"],
  [() => predictNetwork([...unit([1, 1], 0), ...unit([1, 1], 0)], corners), "layers[1].weights[0]: has length 2"],
  [() => predictNetwork([{ ...unit([1], 0)[0], activation: "toString" }], [[1]]), "layers[0].activation"],
  [() => networkGradient(unit([1], 0), [[1]], [[1]], "crossEntropy"), "loss (after a last layer of sigmoid)"],
  [() => networkGradient(unit([1], 0), [[1]], [[1, 0]]), "y[0]: has length 2"],
  [() => hiddenFeatures(unit([1], 0), [[1]]), "none is hidden"],
  [() => randomNetwork([2, 0], ["tanh"], 0), "widths[1]: is 0"],
  [() => randomNetwork([2, 3, 1], ["tanh"], 0), "activations: has length 1"],
  [() => networkParameterCount([]), "widths: must not be empty"],
  [() => randomNetwork([2], [], 0), "widths: must give the inputs and at least one layer"],
  [() => randomNetwork([2, 1], ["step"], 0), 'activations[0]: is "step"'],
  [() => predictNetwork([{ ...unit([1], 0)[0], biases: [] }], [[1]]), "layers[0].biases: must not be empty"],
  [() => networkGradient(unit([1], 0), [[1]], [[1], [0]]), "y: has length 2"],
  [() => randomNetwork([1, 1], ["tanh"], 2 ** 31), "seed: is 2147483648, but must be an integer from 0 to 2147483647"],
  ...["identity", "tanh", "relu"].map((last) => [
    () => networkGradient(randomNetwork([1, 1], [last], 0), [[1]], [[1]], "crossEntropy"),
    /but must be "squared"$/,
  ]),
])("refuses bad argument %#", (call, message) => {
  expect(call).toThrow(message);
});
