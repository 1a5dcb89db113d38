import { describe, expect, it } from "vitest";
import { expectOnEverySeed, meansOfTrials, uniformRows } from "../../testing/experiments.js";
import { expectNear, frozen, roundTrip } from "../../testing/seeded.js";
import { fitSvm, predictSvm } from "../linear/svm.js";
import { randomSource } from "../math/random.js";
import { dot, indices, mean } from "../math/vectors.js";
import { fitNetworkClassifier, predictNetworkClass } from "./descent.js";
import { fitTransferSvm, predictTransferSvm } from "./transfer.js";

const accuracy = (predicted, y) => mean(y.map((label, i) => Number(label === predicted[i])));

/** Points of the square, of the two classes in turn. */
function balanced(random, rows, classOf) {
  const y = indices(rows).map((i) => (i % 2 ? 1 : -1));
  const x = y.map((label) => {
    for (;;) {
      const [row] = uniformRows(random, 1, 2);
      if (classOf(row) === label) return row;
    }
  });
  return { x, y };
}

describe("claim svm.small-data", () => {
  it("matches a network on 6 rows, and falls behind it on 160", () => {
    const classOf = ([a, b]) => (b > 1.5 * a * a - 0.5 ? 1 : -1);
    expectOnEverySeed({ leadOn6Rows: [-0.1, 0.1], leadOn160Rows: [0.05, 1] }, (random) => {
      const test = balanced(random, 200, classOf);
      const networkLead = (rows) => {
        const { x, y } = balanced(random, rows, classOf);
        const network = fitNetworkClassifier(x, y, { hiddenUnits: 8, epochs: 80, seed: random.below(2 ** 31) });
        const svm = fitSvm(x, y, 10);
        return accuracy(predictNetworkClass(network, test.x), test.y) - accuracy(predictSvm(svm, test.x), test.y);
      };
      const [leadOn6Rows] = meansOfTrials(20, () => [networkLead(6)]);
      const [leadOn160Rows] = meansOfTrials(2, () => [networkLead(160)]);
      return { leadOn6Rows, leadOn160Rows };
    });
  });
});

describe("claim svm.transfer", () => {
  const corners = frozen([
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
  const xor = frozen([-1, 1, 1, -1]);
  const orAndNand = frozen([
    {
      weights: [
        [40, 40],
        [-40, -40],
      ],
      biases: [-20, 60],
      activation: "sigmoid",
    },
    { weights: [[0, 0]], biases: [0], activation: "sigmoid" },
  ]);

  it("separates XOR on the units OR and NAND, with the widest margin between (1, 1) and (0, 1), (1, 0)", () => {
    const model = fitTransferSvm(orAndNand, corners, xor, 100);
    expectNear([model.svm.weights, model.svm.bias], [[2, 2], -3], 1e-5);
    expect(predictTransferSvm(roundTrip(model), corners)).toEqual(xor);
    expect(model.layers).toEqual(orAndNand);
  });

  it("beats an SVM on the raw features, with a network that learnt a related problem", () => {
    // The network learns three rings. The new problem is a disc whose edge lies inside the middle one.
    const source = uniformRows(randomSource(2 ** 30), 300, 2);
    const rings = source.map((row) => [0.3, 0.9].filter((edge) => dot(row, row) > edge).length);
    const { layers } = fitNetworkClassifier(source, rings, { hiddenUnits: 8, epochs: 200 });
    const classOf = (row) => (dot(row, row) < 0.6 ? 1 : -1);
    expectOnEverySeed({ rawAccuracy: [0.4, 0.7], transferAccuracy: [0.75, 1] }, (random) => {
      const test = balanced(random, 200, classOf);
      const [rawAccuracy, transferAccuracy] = meansOfTrials(5, () => {
        const { x, y } = balanced(random, 20, classOf);
        const predictions = [
          predictSvm(fitSvm(x, y, 10), test.x),
          predictTransferSvm(fitTransferSvm(layers, x, y, 10), test.x),
        ];
        return predictions.map((predicted) => accuracy(predicted, test.y));
      });
      return { rawAccuracy, transferAccuracy };
    });
  });

  it("refuses a network with no hidden layer", () => {
    expect(() => fitTransferSvm(orAndNand.slice(0, 1), corners, xor, 1)).toThrow("layers: has only one layer");
  });
});
