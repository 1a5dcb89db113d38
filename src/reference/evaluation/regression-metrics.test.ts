import { describe, expect, it } from "vitest";
import { ordinaryRows } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { expectNear, forDraws } from "../../testing/seeded.js";
import { transpose } from "../math/vectors.js";
import { regressionMetrics } from "./regression-metrics.js";

describe("claim metric.correlation", () => {
  it("is unchanged by a positive affine map, and negated by a negative one", () => {
    forDraws((draw) => {
      const [actual, predicted] = transpose(ordinaryRows(draw, 12, 2));
      const after = (scale) =>
        regressionMetrics(
          actual,
          predicted.map((value) => scale * value + 5),
        ).correlation;
      const { correlation } = regressionMetrics(actual, predicted);
      expectNear([after(3), after(-0.1)], [correlation, -correlation]);
    });
  });

  it("stays within -1 and 1 on a line, where rounding could carry it past", () => {
    forDraws((draw) => {
      const [actual] = transpose(ordinaryRows(draw, 12, 1));
      const scale = draw.pick([0.1, -0.7]);
      const { correlation } = regressionMetrics(
        actual,
        actual.map((value) => scale * value),
      );
      expect(Math.abs(correlation)).toBeLessThanOrEqual(1);
      expectNear(correlation, Math.sign(scale));
    });
  });
});

it("finds no spread in a million equal targets", () => {
  const [actual, predicted] = [listOf(1_000_000, () => 0.1), listOf(1_000_000, (i) => i % 2)];
  expect(regressionMetrics(actual, predicted)).toMatchObject({ r2: Number.NaN, correlation: Number.NaN });
});

it("has no R² where the targets are all equal", () => {
  expect(regressionMetrics([1, 1], [1, 2]).r2).toBeNaN();
});

it("keeps the spread of targets whose mean is no double", () => {
  // Without the offset, SST = 8/3 and SSE = 4, and the deviations' products sum to 4/3.
  const [actual, predicted] = [
    [0, 0, 2],
    [0, 2, 2],
  ].map((values) => values.map((value) => 1e16 + value));
  const { r2, correlation } = regressionMetrics(actual, predicted);
  expectNear([r2, correlation], [-1 / 2, 1 / 2]);
});

describe("bad input", () => {
  it.each([
    [[1e200, 2e200], [1, 2], "actual: the differences are too large or too small to square"],
    [[1e-200, 2e-200], [1, 2], "actual: the differences are too"],
    [[1, 2], [1e-160, 2e-160], "predicted: the differences are too"],
    [[0, 1], [1e-200, 1], "actual, predicted: the differences are too"],
    [[0, 0], [1e200, 1e200], "actual, predicted: the differences are too"],
    [[], [], "actual: must not be empty"],
    [[1, 2], [1, "2"], 'predicted[1]: is "2", not a finite number'],
    [[1, 2], [1], "predicted: has length 1, but 2 is needed"],
    [[1, 2], [1, Number.NaN], "predicted[1]: is NaN, not a finite number"],
    [["1"], [1], 'actual[0]: is "1", not a finite number'],
    [[1], [Number.NaN], "predicted[0]: is NaN, not a finite number"],
  ])("is refused by name and cause: %#", (actual, predicted, message) => {
    expect(() => regressionMetrics(actual, predicted)).toThrow(message);
  });
});
