import { describe, expect, it } from "vitest";
import { gridValue } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { expectNear, forDraws } from "../../testing/seeded.js";
import { logSumExp, sigmoid, softmax, softplus } from "../math/activations.js";
import { mean } from "../math/vectors.js";
import { lossOfRows, summedLoss } from "./losses.js";

describe("claim loss.distance", () => {
  it("is least at the mean when squared, and at a median when absolute", () => {
    forDraws((draw) => {
      const values = listOf(draw.integer(1, 9), () => gridValue(draw)).sort((a, b) => a - b);
      const y = values.map((value) => [value]);
      const at = (loss, constant) =>
        summedLoss(
          loss,
          listOf(y.length, () => [constant]),
          y,
        );
      const other = gridValue(draw);
      expectNear(at("squared", other) - at("squared", mean(values)), y.length * (other - mean(values)) ** 2);
      expect(at("absolute", values[y.length >> 1])).toBeLessThanOrEqual(at("absolute", other));
    });
  });
});

describe("claim loss.cross-entropy", () => {
  it("is positive, ignores a common shift, and has the gradient p − onehot", () => {
    forDraws((draw) => {
      const scores = listOf(draw.integer(2, 6), () => gridValue(draw));
      const y = draw.shuffle(scores.map((_, j) => Number(j === 0)));
      const at = (row) => summedLoss("crossEntropy", [row], [y]);
      expect(at(scores)).toBeGreaterThan(0);
      expect(at(scores.map((score) => score + 1e9))).toBe(at(scores));
      expectNear(at(scores.map(() => 5)), Math.log(y.length));
      const slopes = scores.map((z, j) => (at(scores.with(j, z + 1e-5)) - at(scores.with(j, z - 1e-5))) / 2e-5);
      expectNear(
        slopes,
        softmax(scores).map((p, j) => p - y[j]),
        1e-8,
      );
    });
  });

  it("is the binary form for two classes", () => {
    forDraws((draw) => {
      const [z, y] = [gridValue(draw, 64), draw.integer(0, 1)];
      const ratio = summedLoss("crossEntropy", [[0, z]], [[1 - y, y]]) / summedLoss("binaryCrossEntropy", [[z]], [[y]]);
      expectNear(ratio, 1);
    });
  });
});

describe("claim loss.margin", () => {
  it("is convex, at least the 0/1 loss, and zero just when y·f ≥ 1", () => {
    forDraws((draw) => {
      const [f, other, y] = [gridValue(draw, 2), gridValue(draw, 2), draw.pick([-1, 1])];
      const at = (score) => summedLoss("hinge", [[score]], [[y]]);
      expect(at((f + other) / 2)).toBeLessThanOrEqual((at(f) + at(other)) / 2);
      expect(at(f)).toBeGreaterThanOrEqual(Number(y * f <= 0));
      expect(at(f) === 0).toBe(y * f >= 1);
    });
  });
});

it("keeps the exponential functions finite and accurate at extreme scores", () => {
  expect([sigmoid(-1e300), sigmoid(1e300), softplus(1e300), softplus(-1e300)]).toEqual([0, 1, 1e300, 0]);
  expectNear(
    [sigmoid(-700), softplus(-700), logSumExp([0, -700])].map((tiny) => tiny / Math.exp(-700)),
    [1, 1, 1],
  );
  expect([logSumExp([-Infinity, -Infinity]), logSumExp([-Infinity, 3])]).toEqual([-Infinity, 3]);
  expect(softmax([1e300, 1e300, -Infinity])).toEqual([0.5, 0.5, 0]);
});

it.each([
  ["huber", [[0]], [[0]], 'loss: is "huber"'],
  ["squared", [[Number.NaN]], [[0]], "scores[0][0]: is NaN"],
  ["squared", [[0]], [[0], [1]], "y: has length 2"],
  ["hinge", [[0]], [[0]], "y[0][0]: is 0, but must be -1 or 1"],
  ["binaryCrossEntropy", [[0]], [[-1]], "y[0][0]: is -1, but must be 0 or 1"],
  ["crossEntropy", [[0, 0]], [[1, 1]], "y[0]: must hold exactly one 1"],
  ["hinge", [[0]], [[1, 1]], "y[0]: has length 2, but 1 is needed"],
  ["hinge", [[0]], [null], "y[0]: must be an array"],
])("refuses %s of %j against %j", (loss, scores, y, message) => {
  expect(() => lossOfRows(loss, scores, y)).toThrow(message);
});
