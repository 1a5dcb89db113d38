import type { Bug } from "../../bug.js";

export default [
  {
    name: "children-impurity-unweighted",
    file: "tree-information-gain",
    truth: "The children's impurities are averaged without their sizes.",
    edits: [
      ["left.length * impurity(take(left))", "0.5 * idxs.length * impurity(take(left))"],
      ["right.length * impurity(take(right))", "0.5 * idxs.length * impurity(take(right))"],
    ],
  },
  {
    name: "traverse-strictly-less",
    file: "tree-information-gain",
    truth: "It splits with <= but predicts with <, and thresholds are data values.",
    edits: [["row[node.feature] <= node.threshold", "row[node.feature] < node.threshold"]],
  },
  {
    name: "entropy-without-minus",
    file: "tree-information-gain",
    truth: "Entropy lacks its minus sign.",
    edits: [["-sum(proportions(y)", "sum(proportions(y)"]],
  },
  {
    name: "best-gain-never-updated",
    file: "tree-information-gain",
    truth: "The best gain is never recorded, so the last valid split wins.",
    edits: [["bestGain = gain;", ""]],
  },
  {
    name: "right-counts-alias-parent",
    file: "tree-cart-running-counts",
    truth: "The right counts alias the parent's, so they are used up after the first feature.",
    edits: [["numRight = [...parent]", "numRight = parent"]],
  },
  {
    name: "sweep-splits-between-equals",
    file: "tree-cart-running-counts",
    truth: "The sweep scores cuts between equal values, which no threshold can make.",
    edits: [["if (sorted[i].row[idx] === sorted[i - 1].row[idx]) continue;", ""]],
  },
  {
    name: "right-branch-keeps-depth",
    file: "tree-cart-running-counts",
    truth: "Only the left branch uses up depth.",
    edits: [[">= best.thr),\n    nClasses,\n    depthLeft - 1", ">= best.thr),\n    nClasses,\n    depthLeft"]],
  },
  {
    name: "thresholds-sorted-as-text",
    file: "regression-tree-rss-masks",
    truth: "The unique values are sorted as strings, so some midpoints are missed.",
    edits: [[".sort((a, b) => a - b)", ".sort()"]],
  },
  {
    name: "split-cost-sums-variances",
    file: "regression-tree-rss-masks",
    truth: "The cost adds the two sides' variances rather than their sums of squares.",
    edits: [["rss(yLeft) + rss(yRight)", "rss(yLeft) / yLeft.length + rss(yRight) / yRight.length"]],
  },
  {
    name: "last-threshold-skipped",
    file: "regression-tree-rss-masks",
    truth: "The loop over midpoints stops one short.",
    edits: [["t < unique.length;", "t < unique.length - 1;"]],
  },
  {
    name: "bootstrap-reseeded-per-tree",
    file: "bagged-trees-bootstrap-mean",
    truth: "The generator is seeded afresh for every tree, so all trees get the same sample.",
    edits: [
      [
        "const draw = (): number[] => arange(size).map(() => Math.floor(random() * n));",
        "const draw = (rng = defaultRng(seed)): number[] => arange(size).map(() => Math.floor(rng() * n));",
      ],
    ],
  },
  {
    name: "bootstrap-never-draws-last-row",
    file: "bagged-trees-bootstrap-mean",
    truth: "The bootstrap's upper bound is n - 1, exclusive, so the last row is never drawn.",
    edits: [["Math.floor(random() * n)", "Math.floor(random() * (n - 1))"]],
  },
  {
    name: "bootstrap-targets-not-resampled",
    file: "bagged-trees-bootstrap-mean",
    truth: "The rows are resampled but the targets are not.",
    edits: [["idxs.map((i) => y[i])", "idxs.map((_, i) => y[i])"]],
  },
  {
    name: "shrinkage-only-at-prediction",
    file: "gradient-boosting-residual-trees",
    truth: "The training predictions are updated without the learning rate.",
    edits: [["f + learningRate * predictRow(tree, x[i])", "f + predictRow(tree, x[i])"]],
  },
  {
    name: "boosting-forgets-earlier-trees",
    file: "gradient-boosting-residual-trees",
    truth: "Each update starts from the initial mean rather than the running prediction.",
    edits: [["(f, i) => f + learningRate", "(_, i) => f0 + learningRate"]],
  },
  {
    name: "boosting-predicts-without-start",
    file: "gradient-boosting-residual-trees",
    truth: "The prediction leaves out the initial mean.",
    edits: [["predictRow(t, q), f0)", "predictRow(t, q), 0)"]],
  },
  {
    name: "adaboost-weights-not-normalised",
    file: "adaboost-polarity-stumps",
    truth: "The weights are not renormalised after a round.",
    edits: [["w = w.map((wi) => wi / Z);", "w.map((wi) => wi / Z);"]],
  },
  {
    name: "adaboost-vote-unweighted",
    file: "adaboost-polarity-stumps",
    truth: "The final vote ignores each stump's alpha.",
    edits: [["clf.alpha * stumpPredict", "stumpPredict"]],
  },
  {
    name: "adaboost-alpha-without-half",
    file: "adaboost-polarity-stumps",
    truth: "Alpha lacks its half although the update scales both right and wrong rows.",
    edits: [["0.5 * Math.log(", "Math.log("]],
  },
] satisfies Bug[];
