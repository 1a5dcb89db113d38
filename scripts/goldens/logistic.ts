import type contracts from "../../src/contract/linear/logistic.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const threeEach = [0, 0, 0, 1, 1, 1];
const offCenter = single(1, 2, 3, 7, 8, 9);
const aroundZero = single(-4, -3, -2, 2, 3, 4);
const uneven = { x: single(0, 1, 2, 3, 5), y: [0, 0, 0, 0, 1] };
const threeInARow = { x: single(0, 1, 4, 5, 8, 9), y: [0, 0, 1, 1, 2, 2], l2: 1 };

export default {
  "logistic.fit": [
    {
      id: "logistic.fit/one-and-three-of-four",
      tier: "core",
      catches: "Anything but the observed frequencies, which an all but unpenalised fit to two distinct rows gives back.",
      input: { x: single(0, 0, 0, 0, 1, 1, 1, 1), y: [0, 0, 0, 1, 0, 1, 1, 1], l2: 1 / 65536, queries: single(0, 1) },
    },
    {
      id: "logistic.fit/needs-a-bias",
      tier: "core",
      catches: "A missing intercept.",
      input: { x: offCenter, y: threeEach, l2: 1 / 1024, queries: offCenter },
    },
    {
      id: "logistic.fit/penalty-moves-the-boundary",
      tier: "core",
      catches: "A penalty that is doubled, averaged, inverted or 10% off.",
      input: { ...uneven, l2: 16, queries: single(9, 10, 11, 12) },
    },
    {
      id: "linear.classifier/two-features",
      tier: "core",
      catches: "Comparing the score with anything but 0, or scaling the columns.",
      input: { x: [[0, 0], [1, 8], [2, -4], [2, 12], [3, 4], [1, 0]], y: [0, 0, 0, 1, 1, 1], l2: 0.5, queries: [[1, 2], [1.75, 3], [4, -8]] },
    },
    {
      id: "logistic.fit/labels-one-and-two",
      tier: "edge",
      catches: "Taking the classes to be 0 and 1.",
      input: { x: aroundZero, y: [1, 1, 1, 2, 2, 2], l2: 1 / 1024, queries: aroundZero },
    },
    {
      id: "logistic.fit/constant-column",
      tier: "edge",
      catches: "A penalised bias: with nothing to learn from x, the probabilities are the classes' shares.",
      input: { x: single(7, 7, 7, 7), y: [0, 0, 0, 1], l2: 1, queries: single(7, 0) },
    },
    {
      id: "logistic.fit/huge-scores",
      tier: "numerics",
      catches: "A sigmoid that overflows.",
      input: { x: aroundZero, y: threeEach, l2: 1, queries: single(-4096, 4096) },
    },
    {
      id: "logistic.fit/years",
      tier: "numerics",
      catches: "A solver that stalls when a column has an offset.",
      input: { x: single(2018, 2019, 2020, 2021, 2022, 2023), y: [0, 0, 1, 0, 1, 1], l2: 1, queries: single(2018, 2020, 2021) },
    },
    {
      id: "logistic.fit/serial-numbers",
      tier: "numerics",
      catches: "Calling the Hessian singular because the column was not centred.",
      input: { x: single(100_000, 100_001, 100_002, 100_003), y: [0, 0, 1, 1], l2: 4, queries: single(100_000, 100_003) },
    },
    {
      id: "logistic.fit/far-row",
      tier: "numerics",
      catches: "Newton's method, or reweighted least squares, that always takes the whole step: from 0 it diverges here.",
      input: { x: [[0, 3], [10, -5], [-3, 0], [100, 20]], y: [1, 0, 0, 1], l2: 0.125, queries: [[0, 3], [10, -5], [-3, 0], [100, 20]] },
    },
  ],
  "softmax.fit": [
    {
      id: "linear.classifier/middle-class",
      tier: "core",
      catches: "Fitting each class against the rest, or by least squares, which hides the middle class.",
      input: { ...threeInARow, queries: single(2, 2.75, 4.5, 7) },
    },
    {
      id: "logistic.fit/softmax-of-two-classes",
      tier: "core",
      catches: "Penalising one weight vector where there are two: this is logistic regression with half the l2.",
      input: { ...uneven, l2: 32, queries: single(9, 10, 11, 12) },
    },
    {
      id: "logistic.fit/softmax-class-shares",
      tier: "edge",
      catches: "Penalised biases, or labels taken as positions.",
      input: { x: single(1, 1, 1, 1, 1, 1), y: [10, 10, 10, -1, -1, 2], l2: 1, queries: single(1) },
    },
    {
      id: "logistic.fit/softmax-huge-scores",
      tier: "numerics",
      catches: "Exponentiating without subtracting the highest score.",
      input: { ...threeInARow, queries: single(-4096, 4096) },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
