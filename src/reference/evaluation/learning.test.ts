import { describe, expect, it } from "vitest";
import { expectNear } from "../../testing/seeded.js";
import { fitLeastSquares, predictLinear } from "../linear/least-squares.js";
import { knnClassify } from "../neighbours/knn.js";

describe("claim learning.from-data", () => {
  const x = [[0], [1]];

  it("learns another line from other targets", () => {
    expectNear(predictLinear(fitLeastSquares(x, [0, 1]), [[3]]), [3]);
    expectNear(predictLinear(fitLeastSquares(x, [1, 0]), [[3]]), [-2]);
  });

  it("changes a prediction when one example is added", () => {
    expect(knnClassify(x, ["cat", "dog"], 1, [[3]])).toEqual(["dog"]);
    expect(knnClassify([...x, [4]], ["cat", "dog", "bear"], 1, [[3]])).toEqual(["bear"]);
  });
});
