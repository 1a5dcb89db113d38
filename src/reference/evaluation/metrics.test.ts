import { describe, expect, it } from "vitest";
import { memberships } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { goldenFileOf } from "../../suite.js";
import { expectNear, forDraws } from "../../testing/seeded.js";
import { mean, sum } from "../math/vectors.js";
import { binaryMetrics, binaryOutcomes, confusionMatrix, multiclassMetrics } from "./metrics.js";

describe("claim confusion.counts", () => {
  it("has row sums that are class counts, and a trace that gives the accuracy", () => {
    forDraws((draw) => {
      const [actual, predicted] = listOf(2, () => memberships(draw, 20, 4));
      const { labels, matrix } = confusionMatrix(actual, predicted);
      expect(matrix.map(sum)).toEqual(labels.map((name) => actual.filter((label) => label === name).length));
      expect(sum(matrix.map((row, j) => row[j])) / 20).toBe(multiclassMetrics(actual, predicted).accuracy);
    });
  });
});

describe("claim metric.positive-class", () => {
  it("swaps recall with specificity, and keeps accuracy", () => {
    forDraws((draw) => {
      const [actual, predicted] = listOf(2, () => memberships(draw, 12, 2));
      const [a, b] = [0, 1].map((positive) => binaryMetrics(actual, predicted, positive));
      expect([a.recall, a.specificity, a.accuracy]).toEqual([b.specificity, b.recall, b.accuracy]);
    });
  });
});

describe("claim confusion.digits", () => {
  const { actual, predicted } = goldenFileOf("metrics.confusion").goldens.find(
    ({ id }) => id === "confusion.digits/matrix",
  ).input;
  const { matrix } = confusionMatrix(actual, predicted);
  const { recall, accuracy } = multiclassMetrics(actual, predicted);
  /** The slide's error rates in per cent, for the digits 0 to 9. */
  const printed = [4.5, 4.5, 6, 4.5, 6.5, 3.5, 2, 5, 2, 10.5];

  it("has 200 rows of each digit, but 202 of the digit 8", () => {
    expect(matrix.map(sum)).toEqual(listOf(10, () => 200).with(8, 202));
  });

  it("agrees with the printed rates, except for the digits 0 and 8", () => {
    expectNear(
      recall.map((score) => 100 * (1 - score)),
      printed.with(0, 4).with(8, 600 / 202),
    );
  });

  it("gives the printed 4.85% only from the trace and 2,000 rows", () => {
    const trace = sum(matrix.map((row, j) => row[j]));
    expectNear([1 - trace / 2000, 1 - accuracy, mean(printed)], [0.0485, 99 / 2002, 4.9]);
  });
});

it("counts a million equal rows", () => {
  const same = listOf(1_000_000, () => "a");
  expect(confusionMatrix(same, same)).toEqual({ labels: ["a"], matrix: [[1_000_000]] });
  expect(binaryMetrics(same, same, "b")).toMatchObject({ accuracy: 1, specificity: 1, recall: Number.NaN });
});

it("counts the four outcomes", () => {
  const actual = [1, 1, 1, 0, 0, 0, 0, 0, 0, 0];
  const predicted = [1, 0, 0, 1, 1, 1, 0, 0, 0, 0];
  expect(binaryOutcomes(actual, predicted, 1)).toEqual({ tp: 1, fn: 2, fp: 3, tn: 4 });
});

it("averages over the classes, with 0/0 as 0", () => {
  // The precisions are 1, 1 and 0, and the recalls ½, 1 and 0/0.
  const { macroPrecision, macroRecall, balancedAccuracy } = multiclassMetrics([0, 0, 1], [0, 2, 1]);
  expectNear([macroPrecision, macroRecall, balancedAccuracy], [2 / 3, 1 / 2, 3 / 4]);
});

describe("bad input", () => {
  const distinct = listOf(4097, (i) => i);
  it.each([
    [() => confusionMatrix([], []), "actual: must not be empty"],
    [() => confusionMatrix([1, 2], [1]), "predicted: has length 1, but 2 is needed"],
    [() => confusionMatrix([1, 2], [1, 0.5]), "predicted[1]: is 0.5, but labels must be"],
    [() => confusionMatrix([1, undefined], [1, 1]), "actual[1]: is undefined"],
    [() => multiclassMetrics([1], ["1"]), "predicted: holds strings, but actual holds numbers"],
    [() => confusionMatrix(distinct, distinct), "actual, predicted: hold over 4096 distinct labels"],
    [() => binaryMetrics([0, 1], [0], 1), "predicted: has length 1, but 2 is needed"],
    [() => binaryMetrics([0, 1], [0, 1], "1"), "positive: must be of the labels' type, number"],
    [() => binaryMetrics([0], [0], 0.5), "positive: must be an integer or a string"],
    [() => binaryMetrics([1, 1], [1, 0.5], 1), "predicted[1]: is 0.5"],
    [() => binaryMetrics(["cat", "dog"], ["cat", "cat"], "Cat"), "actual, predicted: hold 2 labels besides positive"],
    [() => binaryMetrics([], [], 1), "actual: must not be empty"],
  ])("is refused by name and cause: %#", (call, message) => {
    expect(call).toThrow(message);
  });
});
