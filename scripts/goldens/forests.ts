import type contracts from "../../src/contract/trees/forests.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
/** Class 0, then as many of class 1. */
const halves = (count: number): number[] => upTo(count).map((i) => Number(i >= count / 2));
const three = single(0, 1, 2);
const resamples = [[0, 0, 2], [0, 2, 2], [0, 1, 2]];

export default {
  "forest.classify": [
    { id: "forest.vote/outvoted", tier: "core", catches: "Ignoring the given samples, or losing a vote.", input: { x: three, y: ["A", "B", "A"], queries: three, trees: 3, samples: resamples } },
    { id: "forest.vote/repeats-count", tier: "core", catches: "Counting a row once, however often it was drawn.", input: { x: single(0, 0, 0), y: [0, 0, 1], queries: single(0), trees: 1, samples: [[0, 1, 2, 2, 2]] } },
    { id: "forest.vote/own-columns", tier: "core", catches: "Predicting from other columns than a tree was grown on.", input: { x: [[0, 0], [1, 1]], y: [0, 1], queries: [[0, 1], [1, 0]], trees: 3, samples: [[0, 1], [0, 1], [0, 1]], columns: [[1], [0], [1]] } },
    { id: "forest.vote/unanimous", tier: "core", catches: "Probabilities that lose the first vote.", input: { x: upTo(20).map((i) => [i < 10 ? i : 90 + i]), y: halves(20), queries: [[105]], trees: 10 } },
    { id: "forest.sampling/sorted-classes", tier: "core", catches: "Taking the first rows in place of a sample.", input: { x: single(...upTo(20)), y: halves(20), queries: [[1], [18]], trees: 50, maxSamples: 0.5 } },
    { id: "forest.sampling/four-rows", tier: "edge", catches: "Failing on a sample that leaves no row out.", input: { x: single(1, 2, 8, 9), y: halves(4), queries: [[1], [9]], trees: 50 } },
    { id: "forest.sampling/under-one-feature", tier: "edge", catches: "Rounding a share of the features down to none.", input: { x: upTo(12).map((i) => [i, i]), y: halves(12), queries: [[0, 0], [11, 11]], trees: 50, maxFeatures: 0.3 } },
    { id: "forest.vote/constant-feature", tier: "edge", catches: "Importances that are NaN, or that credit a constant column.", input: { x: upTo(12).map((i) => [i, 7]), y: halves(12), queries: [[0, 7], [11, 7]], trees: 50 } },
    { id: "forest.vote/constant-feature-drawn", tier: "edge", catches: "0/0 in the importances of a tree that has no split.", input: { x: upTo(12).map((i) => [i, 7]), y: halves(12), queries: [[0, 7]], trees: 50, maxFeatures: 0.5 } },
  ],
  "forest.regress": [
    { id: "forest.vote/mean-of-three", tier: "core", catches: "A median in place of the mean.", input: { x: three, y: [0, 1, 0], queries: three, trees: 3, samples: resamples } },
    { id: "forest.vote/plain-stump", tier: "core", catches: "Sampling although bootstrap is false, or ignoring maxDepth.", input: { x: single(1, 2, 3, 4, 5, 6), y: [0, 1, 0, 10, 11, 10], queries: single(2, 5), trees: 1, bootstrap: false, maxDepth: 1 } },
    { id: "forest.sampling/three-trees", tier: "edge", catches: "Failing on a row that every sample holds.", input: { x: single(...upTo(12)), y: upTo(12), queries: [[5]], trees: 3 } },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
