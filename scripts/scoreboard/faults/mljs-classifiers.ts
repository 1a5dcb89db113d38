import type { LibraryFault } from "../fault.js";

export default [
  {
    title: "ml-naivebayes ignores every feature after the second",
    foundBy: ["mljs", "bayes.naive/third-feature"],
    cause: "The loop over features always runs twice.",
    code: `
const { GaussianNB } = require("ml-naivebayes");
const model = new GaussianNB();
model.train([[0, 1, 0], [1, 0, 1], [2, 2, 2], [0, 1, 10], [1, 0, 11], [2, 2, 12]], [0, 0, 0, 1, 1, 1]);
console.log(model.predict([[1, 1, 1], [1, 1, 11]]).join());`,
    right: "0,1",
  },
  {
    title: "ml-naivebayes crashes on one feature",
    foundBy: ["mljs", "bayes.naive/one-feature"],
    cause: "The same loop reads a second feature that is not there.",
    code: `
const { GaussianNB } = require("ml-naivebayes");
const model = new GaussianNB();
model.train([[0], [1], [2], [10], [11], [12]], [0, 0, 0, 1, 1, 1]);
console.log(model.predict([[1]]).join());`,
    right: "0",
  },
  {
    title: "ml-naivebayes refuses some numbers of queries",
    foundBy: ["mljs", "bayes.naive/three-queries"],
    cause: "Its check of the shape throws when there is one more query than there are features.",
    code: `
const { GaussianNB } = require("ml-naivebayes");
const model = new GaussianNB();
model.train([[0, 1], [1, 0], [2, 2], [10, 11], [11, 10], [12, 12]], [0, 0, 0, 1, 1, 1]);
console.log(model.predict([[1, 1], [11, 11], [2, 1]]).join());`,
    right: "0,1,0",
  },
  {
    title: "ml-naivebayes predicts −1 far from the data",
    foundBy: ["mljs", "bayes.naive/far-query"],
    cause: "The likelihoods underflow to 0 before they are compared.",
    code: `
const { GaussianNB } = require("ml-naivebayes");
const model = new GaussianNB();
model.train([[0, 1], [1, 0], [2, 2], [10, 11], [11, 10], [12, 12]], [0, 0, 0, 1, 1, 1]);
console.log(model.predict([[60, 60]]).join());`,
    right: "1",
  },
  {
    title: "ml-naivebayes needs the labels 0 to K − 1",
    foundBy: ["mljs", "bayes.naive/larger-class-wins"],
    cause: "Labels are used as array indices, also in `MultinomialNB`.",
    code: `
const { GaussianNB } = require("ml-naivebayes");
const model = new GaussianNB();
model.train([[0, 1], [1, 0], [2, 2], [10, 11], [11, 10], [12, 12]], [1, 1, 1, 2, 2, 2]);
console.log(model.predict([[1, 1]]).join());`,
    right: "1",
  },
  {
    title: "ml-svm's multipliers exceed C",
    foundBy: ["mljs", "svm.quadratic-program/box-constraint"],
    cause:
      "A multiplier's upper bound is computed as C + aⱼ + aᵢ, where it is C + aⱼ − aᵢ. Pairs are drawn at random, so this trains 100 times.",
    code: `
const SVM = require("ml-svm");
const alphas = Array.from({ length: 100 }, () => {
  const model = new SVM({ C: 1, whitening: false });
  model.train([[3], [0], [5], [3]], [-1, 1, -1, 1]);
  return model.alphas;
});
console.log(alphas.flat().some((alpha) => alpha > 1.01));`,
    right: "false",
  },
  {
    title: "ml-svm learns nothing from features in the hundreds",
    foundBy: ["mljs", "svm.max-margin/hundreds"],
    cause: "Steps under 1e-3 are dropped, and every step here is smaller.",
    documented:
      "its doc comment calls the solver a simplified SMO. By default it scales the features, which the adapter turns off.",
    code: `
const SVM = require("ml-svm");
const model = new SVM({ whitening: false });
model.train([[0], [100], [300], [400]], [-1, -1, 1, 1]);
console.log(model.predict([[0], [400]]).join());`,
    right: "-1,1",
  },
  {
    title: "ml-svm learns nothing when a column is constant",
    foundBy: ["mljs-alternatives", "svm.max-margin/constant-column"],
    cause: "The default scaling divides by the column's range of 0.",
    code: `
const SVM = require("ml-svm");
const model = new SVM();
model.train([[0, 7], [1, 7], [4, 7], [5, 7]], [-1, -1, 1, 1]);
console.log(model.predict([[0, 7], [5, 7]]).join());`,
    right: "-1,1",
  },
  {
    title: "ml-svm gives one row two margins",
    foundBy: ["mljs-alternatives", "svm.max-margin/repeated-query"],
    cause: "`margin` passes each row's position as the flag that turns scaling off.",
    code: `
const SVM = require("ml-svm");
const model = new SVM({ maxPasses: 100 });
model.train([[10], [11], [14], [15]], [-1, -1, 1, 1]);
console.log(model.margin([[10], [10]]).map(Math.sign).join());`,
    right: "-1,-1",
  },
  {
    title: "ml-knn never predicts the label `__proto__`",
    foundBy: ["mljs", "knn.classify/proto-label"],
    cause: "Votes are kept in a plain object.",
    code: `
const KNN = require("ml-knn");
console.log(new KNN([[0], [9]], ["__proto__", "b"], { k: 1 }).predict([[0], [9]]).join());`,
    right: "__proto__,b",
  },
  {
    title: "ml-logistic-regression has no intercept",
    foundBy: ["mljs", "logistic.fit/needs-a-bias"],
    cause: "Its boundary always passes through the origin.",
    code: `
const Regression = require("ml-logistic-regression");
const { Matrix } = require("ml-matrix");
const [x, model] = [Matrix.columnVector([1, 2, 3, 7, 8, 9]), new Regression()];
model.train(x, Matrix.columnVector([0, 0, 0, 1, 1, 1]));
console.log(model.predict(x).join());`,
    right: "0,0,0,1,1,1",
  },
  {
    title: "ml-logistic-regression predicts labels that it was not given",
    foundBy: ["mljs", "logistic.fit/labels-one-and-two"],
    cause: "The classes are assumed to be 0 to K − 1.",
    code: `
const Regression = require("ml-logistic-regression");
const { Matrix } = require("ml-matrix");
const [x, model] = [Matrix.columnVector([-4, -3, -2, 2, 3, 4]), new Regression()];
model.train(x, Matrix.columnVector([1, 1, 1, 2, 2, 2]));
console.log(model.predict(x).join());`,
    right: "1,1,1,2,2,2",
  },
  {
    title: "ml-fnn ignores the activation",
    foundBy: ["mljs", "nn.forward/relu"],
    cause: "The name is looked for among an array's indices, and is never found.",
    code: `
const Network = require("ml-fnn");
console.log(new Network({ activation: "relu" }).activation);`,
    right: "relu",
  },
  {
    title: "ml-fnn cannot turn its penalty off",
    foundBy: ["mljs", "gd.step/no-penalty"],
    cause: "A `regularization` of 0 is taken as absent.",
    code: `
const Network = require("ml-fnn");
console.log(new Network({ regularization: 0 }).regularization);`,
    right: "0",
  },
  {
    title: "ml-fnn never predicts the label `constructor`",
    foundBy: ["mljs", "gd.random-start/constructor-label"],
    cause: "Labels are keys of a plain object.",
    code: `
const Network = require("ml-fnn");
const model = new Network({ iterations: 500 });
model.train([[-4], [-3], [3], [4]], ["constructor", "constructor", "b", "b"]);
console.log(model.predict([[-4], [4]]).join());`,
    right: "constructor,b",
  },
] satisfies LibraryFault[];
