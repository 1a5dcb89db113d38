import { describe, expect, it } from "vitest";
import { listOf } from "../../../properties/generators/draw.js";
import { LABELS, ordinaryData, REALS } from "../../../properties/trees/tree-data.js";
import { forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { mean, squaredDistance } from "../math/vectors.js";
import operations, {
  averageOfForest,
  classificationForest,
  forestImportances,
  forestMembers,
  forestSamples,
  regressionForest,
  voteOfForest,
} from "./forests.js";
import { classificationTree, predictWithTree, regressionTree } from "./trees.js";

describe("claim forest.vote", () => {
  it("has a squared error of at most its members' mean", () => {
    forDraws((draw) => {
      const { x, y } = ordinaryData(draw, REALS);
      const forest = regressionForest(x, y, { trees: 5, maxFeatures: 0.5, seed: draw.seed() });
      const errors = forestMembers(forest, x).map((predictions) => squaredDistance(predictions, y));
      expect(squaredDistance(averageOfForest(forest, x), y)).toBeLessThanOrEqual(mean(errors) + 1e-9);
    }, 40);
  });

  it("is the plain tree when it has one tree and does not sample", () => {
    forDraws((draw) => {
      const { x, y } = ordinaryData(draw, LABELS);
      expect(classificationForest(x, y, { trees: 1, bootstrap: false }).trees).toEqual([classificationTree(x, y)]);
    }, 40);
  });

  it("varies less than one tree around the true value of noise", () => {
    forDraws((draw) => {
      const x = listOf(300, (i) => [i]);
      const y = x.map(() => draw.pick([-1, 1]));
      const spread = (predictions) => mean(predictions.map((value) => value * value));
      const forest = regressionForest(x, y, { trees: 20, seed: draw.seed() });
      expect(spread(averageOfForest(forest, x))).toBeLessThan(0.75 * spread(predictWithTree(regressionTree(x, y), x)));
    }, 3);
  });
});

describe("a forest", () => {
  it("predicts the same after being saved as JSON, and leaves frozen input alone", () => {
    forDraws((draw) => {
      const { x, y, queries } = frozen(ordinaryData(draw, LABELS));
      const forest = classificationForest(x, y, { trees: 4, maxFeatures: 0.5 });
      expect(voteOfForest(frozen(roundTrip(forest)), queries)).toEqual(voteOfForest(forest, queries));
    }, 20);
  });

  it("shares importance by gain, and gives none where nothing splits", () => {
    const corners = [
      [0, 0, 7],
      [0, 1, 7],
      [1, 0, 7],
      [1, 1, 7],
    ];
    expect(forestImportances(regressionForest(corners, [0, 1, 2, 3], { trees: 1, bootstrap: false }))).toEqual([
      0.8, 0.2, 0,
    ]);
    expect(forestImportances(regressionForest(corners, [5, 5, 5, 5]))).toEqual([0, 0, 0]);
  });

  it("shows its members, samples and importances through the operation", () => {
    const samples = [
      [0, 1],
      [1, 1],
    ];
    const answer = operations["forest.regress"].run({ x: [[0], [1]], y: [2, 4], queries: [[0]], trees: 2, samples });
    expect(answer).toEqual({ predictions: [3], members: [[2], [4]], samples, importances: [1] });
  });

  it("refuses labels that do not match the rows, and a sample of no rows", () => {
    expect(() => classificationForest([[0], [1]], [0])).toThrow("y: has length 1");
    expect(() => forestSamples(0)).toThrow("rows: is 0");
  });

  it.each([
    ["trees: is 0", { trees: 0 }],
    ["samples: has length 1, but 2", { trees: 2, samples: [[0]] }],
    ["samples[0][1]: is 2", { samples: [[0, 2]] }],
    ["columns[0]: must not be empty", { trees: 1, columns: [[]] }],
    ["maxFeatures: is 2", { maxFeatures: 2 }],
    ["maxSamples: is 0", { maxSamples: 0 }],
    ["maxSamples: is only for drawn samples", { maxSamples: 0.5, bootstrap: false }],
    ["seed: is -1", { seed: -1 }],
    ["bootstrap: is 1", { bootstrap: 1 }],
  ])("refuses bad input with %s", (message, options) => {
    expect(() => regressionForest([[0], [1]], [0, 1], options)).toThrow(message);
  });
});
