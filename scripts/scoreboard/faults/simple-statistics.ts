import type { LibraryFault } from "../fault.js";

export default [
  {
    title: "BayesianClassifier adds where naive Bayes multiplies",
    foundBy: ["simple-statistics", "bayes.naive/product-not-sum"],
    cause: "It sums joint frequencies, so class p wins although it never has the value w.",
    code: `
const { BayesianClassifier } = require("simple-statistics");
const model = new BayesianClassifier();
for (let i = 0; i < 7; i++) model.train({ a: "u", b: i < 5 ? "x" : "w" }, i < 5 ? "p" : "q");
const { p, q } = model.score({ a: "u", b: "w" });
console.log(p > q ? "p" : "q");`,
    right: "q",
  },
  {
    title: "kMeansCluster throws on repeated rows",
    foundBy: ["simple-statistics", "kmeans.assign/ties-and-repeats"],
    cause: "Two copies of one row can be drawn as starts, which leaves a cluster empty.",
    documented: "its doc comment says that it throws if a centroid ends with no points.",
    code: `
const { kMeansCluster } = require("simple-statistics");
for (let run = 0; run < 200; run++) kMeansCluster([[1], [1], [1], [5], [5], [9]], 2);
console.log("done");`,
    right: "done",
  },
  {
    title: "linearRegression gives NaN when x is constant",
    foundBy: ["simple-statistics", "linreg.normal-equations/any-rank"],
    cause:
      "The slope is 0/0, though every least-squares line has the same value at that x. ml-regression-simple-linear does the same.",
    code: `
const { linearRegression, linearRegressionLine } = require("simple-statistics");
console.log(linearRegressionLine(linearRegression([[1, 6], [1, 3]]))(1));`,
    right: "4.5",
  },
] satisfies LibraryFault[];
