import type contracts from "../../src/contract/trees/trees.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

/** Asks for the training rows themselves. */
function refit<Value>(x: number[][], y: Value[]): { x: number[][]; y: Value[]; queries: number[][] } {
  return { x, y, queries: x };
}

const six = single(1, 2, 3, 4, 5, 6);
/** Gini cuts these after the second row, and entropy after the third. */
const disputed = refit(six, [0, 0, 1, 2, 0, 2]);
const timestamps = single(1_700_000_000, 1_700_000_001, 1_700_000_002, 1_700_000_003);

export default {
  "tree.classify": [
    { id: "tree.fits/three-classes", tier: "core", catches: "Sizing the class counts by the labels that a node holds.", input: refit(six, [0, 0, 1, 1, 2, 2]) },
    { id: "tree.fits/gain-equals-parent", tier: "core", catches: "Stopping at a node whose gain equals its parent's.", input: refit(single(1, 2, 3, 4, 5, 6, 7, 8), [0, 2, 1, 2, 0, 1, 0, 0]) },
    { id: "tree.fits/two-labels", tier: "core", catches: "A hidden least size for a node or a leaf.", input: refit(single(0, 1), [1, 0]) },
    { id: "tree.greedy/gini-stump", tier: "core", catches: "Entropy in place of Gini, or a depth that is off by one.", input: { ...disputed, maxDepth: 1 } },
    { id: "tree.greedy/entropy-stump", tier: "core", catches: "Ignoring the criterion.", input: { ...disputed, maxDepth: 1, criterion: "entropy" } },
    { id: "tree.categorical/middle-category", tier: "core", catches: "Treating category codes as ordered.", input: { ...refit(single(0, 1, 2), [1, 0, 1]), maxDepth: 1, categorical: [0] } },
    { id: "tree.greedy/repeated-values", tier: "edge", catches: "Trying thresholds only where neighbouring labels differ.", input: refit(single(0, 0, 1, 0), [0, 0, 1, 1]) },
    { id: "tree.fits/signed-labels", tier: "edge", catches: "Labels used as array positions.", input: refit(six, [-1, -1, -1, 1, 1, 1]) },
    { id: "tree.fits/object-key-labels", tier: "edge", catches: "Counting labels in a plain object.", input: refit(six, ["__proto__", "__proto__", "constructor", "constructor", "", ""]) },
    { id: "tree.fits/exclusive-or", tier: "edge", catches: "Failing or looping at a root where no split gains.", input: refit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]) },
    { id: "tree.greedy/equal-rows", tier: "edge", catches: "Failing or looping where no split exists.", input: refit(single(3, 3, 3), [0, 1, 1]) },
    { id: "tree.fits/timestamps", tier: "numerics", catches: "Features or thresholds stored in float32.", input: refit(timestamps, [0, 0, 1, 1]) },
    { id: "tree.fits/tiny-gaps", tier: "numerics", catches: "An absolute threshold below which two values count as equal.", input: refit(single(1e-9, 2e-9, 3e-9, 4e-9), [0, 0, 1, 1]) },
  ],
  "tree.regress": [
    { id: "tree.greedy/perfect-split", tier: "core", catches: "Refusing a split that leaves no error.", input: { ...refit(six, [0, 0, 0, 10, 10, 10]), maxDepth: 1 } },
    { id: "tree.greedy/noisy-step", tier: "core", catches: "Never splitting, or a median in place of the mean.", input: { ...refit(six, [0, 1, 0, 10, 11, 10]), maxDepth: 1 } },
    { id: "tree.fits/two-targets", tier: "core", catches: "A hidden least size for a node or a leaf.", input: refit(single(0, 1), [3, -2]) },
    { id: "tree.categorical/unseen-category", tier: "core", catches: "Treating category codes as ordered.", input: { x: single(0, 1, 2), y: [1, 0, 1], queries: single(0, 1, 2, 7), maxDepth: 1, categorical: [0] } },
    { id: "tree.greedy/repeated-least-value", tier: "edge", catches: "A threshold between equal values, which leaves one side empty.", input: { ...refit(single(1, 1, 2, 3, 4, 5), [0, 1, 0, 10, 11, 10]), maxDepth: 1 } },
    { id: "tree.greedy/rows-that-disagree", tier: "edge", catches: "A leaf that gives one of its targets, not their mean.", input: refit(single(0, 0, 0, 1), [0, 1, 7, 9]) },
    { id: "tree.greedy/small-targets", tier: "numerics", catches: "An absolute threshold on the gain.", input: { ...refit(six, [0, 0.001, 0, 0.01, 0.011, 0.01]), maxDepth: 1 } },
    { id: "tree.fits/offset-targets", tier: "numerics", catches: "Variance as the mean square less the squared mean, which cancels.", input: refit(single(0, 1, 2, 3), [1e9, 1e9, 1e9 + 4, 1e9 + 4]) },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
