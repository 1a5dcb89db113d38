import type { LibraryFault } from "../fault.js";

export default [
  {
    title: "ml-cart refuses a split that fits perfectly",
    foundBy: ["mljs", "tree.greedy/perfect-split"],
    cause:
      "The error that remains is taken for the gain. It must be above 0, and differ from the parent's, which starts at 0.",
    code: `
const { DecisionTreeRegression } = require("ml-cart");
const x = [[1], [2], [3], [4], [5], [6]];
const model = new DecisionTreeRegression({ minNumSamples: 1, gainThreshold: 0 });
model.train(x, [0, 0, 0, 10, 10, 10]);
console.log(model.predict(x).join());`,
    right: "0,0,0,10,10,10",
  },
  {
    title: "ml-cart misses a split among repeated values",
    foundBy: ["mljs", "tree.greedy/repeated-values"],
    cause: "Thresholds are tried only between sorted neighbours whose labels differ.",
    code: `
const { DecisionTreeClassifier } = require("ml-cart");
const x = [[0], [0], [1], [0]];
const model = new DecisionTreeClassifier({ minNumSamples: 1, gainThreshold: 0 });
model.train(x, [0, 0, 1, 1]);
console.log(model.predict(x).join());`,
    right: "0,0,1,0",
  },
  {
    title: "ml-cart stops at a node that it could split",
    foundBy: ["mljs", "tree.fits/gain-equals-parent"],
    cause: "A node whose gain equals its parent's becomes a leaf.",
    code: `
const { DecisionTreeClassifier } = require("ml-cart");
const x = [[1], [2], [3], [4], [5], [6], [7], [8]];
const model = new DecisionTreeClassifier({ minNumSamples: 1, gainThreshold: 0 });
model.train(x, [0, 2, 1, 2, 0, 1, 0, 0]);
console.log(model.predict(x).join());`,
    right: "0,2,1,2,0,1,0,0",
  },
  {
    title: "ml-cart crashes on negative or text labels",
    foundBy: ["mljs", "tree.fits/signed-labels"],
    cause:
      "Labels are used as array indices. Its README's example turns them into indices first, but does not say that this is needed.",
    code: `
const { DecisionTreeClassifier } = require("ml-cart");
const x = [[1], [2], [3], [4]];
const model = new DecisionTreeClassifier({ minNumSamples: 1, gainThreshold: 0 });
model.train(x, [-1, -1, 1, 1]);
console.log(model.predict(x).join());`,
    right: "-1,-1,1,1",
  },
  {
    title: "ml-random-forest loses the first tree's vote",
    foundBy: ["mljs", "forest.vote/unanimous"],
    cause:
      "`predictProbability` starts its sum from the first tree's label. It also rounds to six decimals. Here all ten trees vote for 1.",
    code: `
const { RandomForestClassifier } = require("ml-random-forest");
const x = Array.from({ length: 20 }, (_, i) => [i]);
const model = new RandomForestClassifier({ nEstimators: 10, noOOB: true });
model.train(x, x.map(([i]) => Number(i >= 10)));
console.log(model.predictProbability([[19]], 1).join());`,
    right: "1",
  },
  {
    title: "ml-random-forest's maxSamples takes the first rows",
    foundBy: ["mljs", "forest.sampling/sorted-classes"],
    cause: "On sorted rows, no tree sees the second class.",
    code: `
const { RandomForestClassifier } = require("ml-random-forest");
const x = Array.from({ length: 20 }, (_, i) => [i]);
const model = new RandomForestClassifier({ maxSamples: 0.5, noOOB: true });
model.train(x, x.map(([i]) => Number(i >= 10)));
console.log(model.predict([[1], [18]]).join());`,
    right: "0,1",
  },
  {
    title: "ml-random-forest's maxFeatures can select no feature",
    foundBy: ["mljs", "forest.sampling/under-one-feature"],
    cause: "The count is rounded down, with no minimum of 1.",
    code: `
const { RandomForestClassifier } = require("ml-random-forest");
const x = Array.from({ length: 20 }, (_, i) => [i, i]);
const model = new RandomForestClassifier({ maxFeatures: 0.3, noOOB: true });
model.train(x, x.map(([i]) => Number(i >= 10)));
console.log(model.predict([[0, 0], [19, 19]]).join());`,
    right: "0,1",
  },
  {
    title: "ml-random-forest's importances are NaN when a column is constant",
    foundBy: ["mljs", "forest.vote/constant-feature-drawn"],
    cause: "A tree with no split is normalised by 0.",
    code: `
const { RandomForestClassifier } = require("ml-random-forest");
const x = Array.from({ length: 20 }, (_, i) => [i, 7]);
const model = new RandomForestClassifier();
model.train(x, x.map(([i]) => Number(i >= 10)));
console.log(model.featureImportance().join());`,
    right: "1,0",
  },
  {
    title: "ml-random-forest's importances can be negative",
    foundBy: ["mljs", "forest.vote/unsampled-labels"],
    cause: "The gains of a split's children are subtracted from its own. This asks whether any importance is below 0.",
    code: `
const { RandomForestClassifier } = require("ml-random-forest");
const options = { nEstimators: 1, replacement: false, useSampleBagging: false };
const model = new RandomForestClassifier({ ...options, treeOptions: { minNumSamples: 1 } });
model.train([[0, 0], [1, 1], [0, 1]], [0, 0, 1]);
console.log(model.featureImportance().some((share) => share < 0));`,
    right: "false",
  },
] satisfies LibraryFault[];
