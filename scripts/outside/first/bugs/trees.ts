import type { Bug } from "../../bug.js";

export default [
  {
    name: "gini-children-unweighted",
    file: "tree-gini-midpoints",
    truth: "It averages the children's impurities without weighting them by size.",
    edits: [
      ["(left.length * gini(left) + right.length * gini(right)) / rows.length", "(gini(left) + gini(right)) / 2"],
    ],
  },
  {
    name: "tree-one-level-too-deep",
    file: "tree-gini-midpoints",
    truth: "It grows one level past the greatest depth.",
    edits: [["depth >= maxDepth", "depth > maxDepth"]],
  },
  {
    name: "tree-leaf-takes-first-label",
    file: "tree-gini-midpoints",
    truth: "A leaf predicts its first row's label rather than the commonest.",
    edits: [["groups[0][0].label", "rows[0].label"]],
  },
  {
    name: "tree-values-sorted-as-text",
    file: "tree-gini-midpoints",
    truth: "It sorts a column's values as strings, so some thresholds are never tried.",
    edits: [[".sort((a, b) => a - b)", ".sort()"]],
  },
  {
    name: "entropy-sign-lost",
    file: "tree-information-gain",
    truth: "Entropy lacks its minus sign, so no node seems impure and the tree never splits.",
    edits: [["-p * Math.log2(p)", "p * Math.log2(p)"]],
  },
  {
    name: "tree-no-branch-depth-stale",
    file: "tree-information-gain",
    truth: "The depth is not increased on the no branch.",
    edits: [["build(noIds, depth + 1)", "build(noIds, depth)"]],
  },
  {
    name: "tree-categorical-by-in",
    file: "tree-information-gain",
    truth: "It tests for a categorical column with the in operator, which looks at positions rather than values.",
    edits: [["categorical.includes(column)", "column in categorical"]],
  },
  {
    name: "running-sum-one-row-ahead",
    file: "tree-regress-running-sums",
    truth: "The running sum takes in the row after the cut rather than the one before it.",
    edits: [["y[order[size - 1]] - mean", "y[order[size]] - mean"]],
  },
  {
    name: "regression-tree-last-cut-missed",
    file: "tree-regress-running-sums",
    truth: "The scan stops before the cut that would leave one row on the right.",
    edits: [["size < n;", "size < n - 1;"]],
  },
  {
    name: "regression-leaf-wrong-count",
    file: "tree-regress-running-sums",
    truth: "A node's sum is divided by all the training rows rather than by its own.",
    edits: [["s + y[i], 0) / n", "s + y[i], 0) / y.length"]],
  },
  {
    name: "forest-reseeds-every-tree",
    file: "forest-classify-bagging",
    truth: "The generator is reseeded for every tree, so all trees get the same sample.",
    edits: [["const sample =", "state = seed >>> 0; const sample ="]],
  },
  {
    name: "forest-labels-not-resampled",
    file: "forest-classify-bagging",
    truth: "It resamples the rows but not their labels.",
    edits: [["grow(x, y, sample, maxDepth)", "grow(sample.map((i) => x[i]), y, [...x.keys()], maxDepth)"]],
  },
  {
    name: "forest-kept-between-calls",
    file: "forest-classify-bagging",
    truth: "The list of trees lives outside the function, so trees from earlier calls vote too.",
    edits: [
      ["const forest: Model[] = [];", ""],
      ["function grow(", "const forest: Model[] = []; function grow("],
    ],
  },
  {
    name: "bootstrap-misses-last-row",
    file: "forest-regress-bagging",
    truth: "The bootstrap never draws the last row.",
    edits: [["Math.random() * x.length", "Math.random() * (x.length - 1)"]],
  },
  {
    name: "bootstrap-draws-from-prefix",
    file: "forest-regress-bagging",
    truth: "A smaller sample is drawn only from the first rows.",
    edits: [["Math.random() * x.length", "Math.random() * size"]],
  },
  {
    name: "boosting-rate-missing-in-training",
    file: "boosting-residual-trees",
    truth: "The training predictions take each whole tree, without the learning rate.",
    edits: [["learningRate * tree(x[i])", "tree(x[i])"]],
  },
  {
    name: "boosting-prediction-omits-start",
    file: "boosting-residual-trees",
    truth: "Predictions leave out the starting mean.",
    edits: [["tree(q), start)", "tree(q), 0)"]],
  },
  {
    name: "boosting-residuals-stale",
    file: "boosting-residual-trees",
    truth: "Every tree is fitted to the first round's residuals.",
    edits: [["target - fitted[i]", "target - start"]],
  },
  {
    name: "adaboost-weights-not-normalised",
    file: "adaboost-value-thresholds",
    truth: "It never rescales the row weights to sum to 1.",
    edits: [["weights = weights.map((w) => w / total);", ""]],
  },
  {
    name: "adaboost-update-sign",
    file: "adaboost-value-thresholds",
    truth: "It raises the weights of the rows that it got right.",
    edits: [["Math.exp(-alpha", "Math.exp(alpha"]],
  },
  {
    name: "adaboost-unweighted-vote",
    file: "adaboost-value-thresholds",
    truth: "The final vote ignores each stump's say.",
    edits: [["s + alpha * vote(stump, q)", "s + vote(stump, q)"]],
  },
] satisfies Bug[];
