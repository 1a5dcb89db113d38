import type contracts from "../../src/contract/neighbours/knn.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const line = { x: single(1, 2, 3, 4, 5), queries: single(0) };
const letters = ["A", "A", "B", "B", "B"];
const tens = [10, 20, 30, 40, 50];
/** From the origin, the first is nearest by Euclidean distance, the second by Manhattan and the third by Chebyshev. */
const threeMetrics = { x: [[4, 2], [5, 0], [3.5, 3.5]], k: 1, queries: [[0, 0]] };
const timestamps = (...seconds: number[]): number[][] => seconds.map((second) => [1_700_000_000 + second]);
const moments = { x: timestamps(0, 1, 6, 7, 2, 8), k: 3, queries: timestamps(0, 1, 7, 8) };
const specks = { x: single(0, 1e-12, 3e-12), k: 1, queries: single(0, 1e-12, 3e-12) };

export default {
  "knn.classify": [
    { id: "knn.k-matters/three-labels", tier: "core", catches: "Using more neighbours than k.", input: { ...line, y: letters, k: 3 } },
    { id: "knn.k-matters/five-labels", tier: "core", catches: "Using fewer neighbours than k, or weighting them by distance.", input: { ...line, y: letters, k: 5 } },
    { id: "knn.neighbours/euclidean-label", tier: "core", catches: "Manhattan or Chebyshev distance.", input: { ...threeMetrics, y: [0, 1, 2] } },
    { id: "knn.neighbours/manhattan-label", tier: "core", catches: "Ignoring the metric.", input: { ...threeMetrics, y: [0, 1, 2], metric: "manhattan" } },
    {
      id: "knn.neighbours/distance-callback",
      tier: "core",
      catches: "Handing a distance function something other than two rows of features.",
      input: { x: [[0, 0], [1, 1], [8, 8], [9, 9]], y: [0, 0, 1, 1], k: 3, queries: [[1, 0], [8, 9]], metric: "manhattan" },
    },
    {
      id: "knn.neighbours/unscaled-features",
      tier: "core",
      catches: "Standardising the features unasked.",
      input: { x: [[0, 0], [10, 1]], y: [0, 1], k: 1, queries: [[4, 1]] },
    },
    {
      id: "knn.neighbours/two-digit-distances",
      tier: "core",
      catches: "Sorting distances as text, which puts 10 before 9 and 100 before 81.",
      input: { x: single(10, 9), y: [0, 1], k: 1, queries: single(0) },
    },
    {
      id: "knn.classify/plurality",
      tier: "core",
      catches: "Demanding more than half of the votes, or taking the mean or median of the labels.",
      input: { ...line, y: [1, 2, 3, 0, 0], k: 5 },
    },
    {
      id: "knn.no-training/own-labels",
      tier: "core",
      catches: "Skipping a row that equals the query.",
      input: { x: single(0, 1, 3), y: [0, 1, 2], k: 1, queries: single(0, 1, 3) },
    },
    {
      id: "knn.neighbours/tied-distance",
      tier: "edge",
      catches: "Widening k until a tie in distance is settled, which lets farther rows vote.",
      input: { x: single(-1, 1, 5, 6), y: ["A", "B", "C", "C"], k: 1, queries: single(0) },
    },
    {
      id: "knn.neighbours/crowded-last-place",
      tier: "edge",
      catches: "Letting every row that is tied with the k-th vote.",
      input: { x: [[0, 1], [1, 0], [3, 4], [4, 3], [5, 0]], y: [0, 0, 1, 1, 1], k: 3, queries: [[0, 0]] },
    },
    {
      id: "knn.classify/tied-vote",
      tier: "edge",
      catches: "Widening k to break a tie, which an odd k does not prevent among three classes.",
      input: { x: single(1, 2, 3, 4, 5), y: ["A", "B", "C", "D", "D"], k: 3, queries: single(0) },
    },
    {
      id: "knn.classify/repeated-rows",
      tier: "edge",
      catches: "Counting copies of a row once.",
      input: { x: single(1, 2, 2, 3), y: [0, 1, 1, 0], k: 3, queries: single(0) },
    },
    {
      id: "knn.classify/proto-label",
      tier: "edge",
      catches: "Votes kept in a plain object.",
      input: { x: single(0, 1, 8, 9), y: ["__proto__", "__proto__", "b", "b"], k: 3, queries: single(0, 9) },
    },
    { id: "knn.classify/one-row", tier: "edge", catches: "Trouble with one row and one class.", input: { x: [[3, -2]], y: [7], k: 1, queries: [[0, 0]] } },
    { id: "knn.neighbours/timestamp-labels", tier: "numerics", catches: "Distances expanded into dot products, which cancel.", input: { ...moments, y: [0, 0, 1, 1, 0, 1] } },
    {
      id: "knn.neighbours/tiny-units",
      tier: "numerics",
      catches: "An absolute threshold below which distances count as equal.",
      input: { ...specks, y: [0, 1, 2] },
    },
  ],
  "knn.regress": [
    { id: "knn.k-matters/three-targets", tier: "core", catches: "Using more neighbours than k.", input: { ...line, y: tens, k: 3 } },
    { id: "knn.k-matters/five-targets", tier: "core", catches: "Using fewer neighbours than k, or weighting them by distance.", input: { ...line, y: tens, k: 5 } },
    { id: "knn.neighbours/euclidean-target", tier: "core", catches: "Manhattan or Chebyshev distance.", input: { ...threeMetrics, y: [1, 2, 4] } },
    { id: "knn.neighbours/manhattan-target", tier: "core", catches: "Ignoring the metric.", input: { ...threeMetrics, y: [1, 2, 4], metric: "manhattan" } },
    { id: "knn.regress/thirds", tier: "core", catches: "A median, a mode, integer division or float32.", input: { ...line, y: [1, 1, 8, 0, 0], k: 3 } },
    { id: "knn.regress/even-k", tier: "core", catches: "Changing an even k to an odd one.", input: { ...line, y: tens, k: 2 } },
    {
      id: "knn.no-training/own-targets",
      tier: "core",
      catches: "Skipping a row that equals the query.",
      input: { x: single(0, 1, 3), y: [5, -2, 0.5], k: 1, queries: single(0, 1, 3) },
    },
    {
      id: "knn.regress/tied-rows",
      tier: "edge",
      catches: "Averaging every row that is tied with the k-th.",
      input: { x: single(0, -1, 1), y: [0, 6, 6], k: 2, queries: single(0) },
    },
    { id: "knn.neighbours/timestamp-targets", tier: "numerics", catches: "Distances expanded into dot products, which cancel.", input: { ...moments, y: [1, 2, 30, 40, 6, 80] } },
    { id: "knn.neighbours/tiny-rows", tier: "numerics", catches: "An absolute threshold below which distances count as equal.", input: { ...specks, y: [1, 2, 4] } },
    { id: "knn.regress/offset-targets", tier: "numerics", catches: "Targets summed in float32.", input: { ...line, y: timestamps(1, 2, 4, 8, 16).flat(), k: 3 } },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
