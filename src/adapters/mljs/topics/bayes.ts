import type { GaussianBayesInput } from "../../../contract/bayes/bayes.js";
import type { Label } from "../../../core/fields.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";

type Classifier = new () => {
  train(x: number[][], y: Label[]): void;
  predict(queries: number[][]): number[];
};

function runnerOf(Model: Classifier): (input: Writable<GaussianBayesInput>) => { predictions: number[] } {
  return ({ x, y, queries }) => {
    const model = new Model();
    model.train(x, y);
    return { predictions: model.predict(queries) };
  };
}

const bindings: Binding[] = [
  binding<{ GaussianNB: Classifier; MultinomialNB: Classifier }>("ml-naivebayes", ({ GaussianNB, MultinomialNB }) => ({
    // The variance is ml-matrix's, which divides by n − 1, and nothing is added to it.
    "gaussianBayes.fit": { conventions: { variance: "sample", varianceFloor: 0 }, run: runnerOf(GaussianNB) },
    "multinomialBayes.fit": { run: runnerOf(MultinomialNB) },
  })),
];

export default bindings;
