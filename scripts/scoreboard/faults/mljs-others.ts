import type { LibraryFault } from "../fault.js";

export default [
  {
    title: "ml-regression-multivariate-linear misses a plane that has an offset",
    foundBy: ["mljs", "linreg.normal-equations/offset-column"],
    cause: "The pseudo-inverse of XᵀX on raw columns drops a direction. Here y is exactly linear in x.",
    code: `
const Regression = require("ml-regression-multivariate-linear");
const x = [[100000, 1], [100001, 0], [100002, 2], [100003, 1], [100004, 3]];
console.log(new Regression(x, [[4], [3], [11], [10], [18]]).predict(x).map(Math.round).join());`,
    right: "4,3,11,10,18",
  },
  {
    title: "ml-regression-multivariate-linear drops a column in tiny units",
    foundBy: ["mljs", "linreg.normal-equations/tiny-column"],
    cause: "The same pseudo-inverse takes the column for zero.",
    code: `
const Regression = require("ml-regression-multivariate-linear");
const x = [[0, 1], [1e-9, 0], [2e-9, 2], [3e-9, 1], [4e-9, 3]];
console.log(new Regression(x, [[4], [3], [11], [10], [18]]).predict(x).map(Math.round).join());`,
    right: "4,3,11,10,18",
  },
  {
    title: "ml-regression-polynomial misses a cubic in calendar years",
    foundBy: ["mljs", "linreg.polynomial/cubic-in-years"],
    cause: "It solves the normal equations on raw powers. Here y is (year − 2019)³.",
    code: `
const { PolynomialRegression } = require("ml-regression-polynomial");
const x = [2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023];
console.log(new PolynomialRegression(x, [-27, -8, -1, 0, 1, 8, 27, 64], 3).predict(x).map(Math.round).join());`,
    right: "-27,-8,-1,0,1,8,27,64",
  },
  {
    title: "ml-regression-polynomial calls a parabola singular",
    foundBy: ["mljs", "linreg.polynomial/far-parabola"],
    cause: "The same equations lose their rank to rounding.",
    code: `
const { PolynomialRegression } = require("ml-regression-polynomial");
const x = [100000, 100001, 100002, 100003, 100004];
console.log(new PolynomialRegression(x, [4, 1, 0, 1, 4], 2).predict(x).map(Math.round).join());`,
    right: "4,1,0,1,4",
  },
  {
    title: "ml-regression-simple-linear gives NaN on timestamps",
    foundBy: ["mljs-alternatives", "linreg.normal-equations/timestamps"],
    cause: "The slope comes from raw sums of squares, which cancel.",
    code: `
const { SimpleLinearRegression } = require("ml-regression-simple-linear");
const x = [0, 1000, 2000, 3000, 4000].map((milliseconds) => 1.7e12 + milliseconds);
console.log(new SimpleLinearRegression(x, [3, 5, 7, 9, 11]).predict(x).map(Math.round).join());`,
    right: "3,5,7,9,11",
  },
  {
    title: "A regression's score has no correlation on timestamps",
    foundBy: ["mljs", "metric.correlation/timestamps"],
    cause: "`score` computes r from raw sums of squares too.",
    code: `
const { SimpleLinearRegression } = require("ml-regression-simple-linear");
const [x, y] = [[2, 2, 6, 7], [1, 2, 4, 9]].map((list) => list.map((second) => 1.7e9 + second));
console.log(new SimpleLinearRegression([0, 1], [0, 1]).score(x, y).r.toFixed(3));`,
    right: "0.890",
  },
  {
    title: "ml-kmeans's earlier steps show the last labels",
    foundBy: ["mljs-alternatives", "kmeans.update/counted-rounds"],
    cause: "Every step that `kmeansGenerator` yields shares one array.",
    code: `
const { kmeansGenerator } = require("ml-kmeans");
const [first] = [...kmeansGenerator([[0], [1], [2], [10], [11], [12]], 2, { initialization: [[0], [1]] })];
console.log(first.clusters.join());`,
    right: "0,1,1,1,1,1",
  },
  {
    title: "ml-hclust's groups lose rows",
    foundBy: ["mljs", "cluster.agglomerative/cut-among-copies"],
    cause:
      "`group` discards a leaf that it meets while merges at height 0 remain. This counts the rows in all the groups.",
    code: `
const { agnes } = require("ml-hclust");
console.log(agnes([[5], [1], [1], [1]]).group(3).indices().length);`,
    right: "4",
  },
  {
    title: "ml-confusion-matrix's false omission rate is the false negative rate",
    foundBy: ["mljs", "metric.formulas/false-omission"],
    cause: "It computes FN / (FN + TP), where the rate is FN / (FN + TN).",
    code: `
const { ConfusionMatrix } = require("ml-confusion-matrix");
console.log(ConfusionMatrix.fromLabels([1, 1, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0]).getFalseOmissionRate(1));`,
    right: "0.2",
  },
  {
    title: "ml-cross-validation's folds lose rows",
    foundBy: ["mljs", "cv.k-fold/large-remainder"],
    cause: "When the remainder is at least a fold's size, whole extra folds are cut off. This counts the tested rows.",
    code: `
const { getFolds } = require("ml-cross-validation");
console.log(getFolds(new Array(14).fill(0), 5).flatMap((fold) => fold.testIndex).length);`,
    right: "14",
  },
  {
    title: "ml-cross-validation does not stratify negative labels",
    foundBy: ["mljs", "split.stratified/signed-labels"],
    cause:
      "The order of an object's keys is taken for the sorted order. This asks whether each of 200 halves holds one of the two positive rows.",
    code: `
const { sampleAClass } = require("ml-cross-validation");
const y = [-1, -1, -1, -1, -1, -1, -1, -1, 1, 1];
const halves = Array.from({ length: 200 }, () => sampleAClass(y, 0.5).trainIndex);
console.log(halves.every((rows) => rows.filter((i) => y[i] === 1).length === 1));`,
    right: "true",
  },
] satisfies LibraryFault[];
