/** Trains ml-svm, which ships no types. */
import { randomSource } from "../../reference/math/random.js";

interface Model {
  W: number[];
  b: number;
  /** Of the support vectors alone. */
  alphas: number[];
  train(x: number[][], y: number[]): void;
  predict(queries: number[][]): number[];
  margin(queries: number[][]): number[];
  supportVectors(): number[];
}

export type Svm = new (options: object) => Model;

/** Its solver drops every step under 1e-3, whatever the options say. */
export const SVM_TOLERANCE = 1e-2;

export function trainedSvm(Machine: Svm, x: number[][], y: number[], options: object): Model {
  // maxPasses is how many idle passes end the search, and 10 can miss the pair that would still move.
  // The generator is seeded so that a run repeats.
  const model = new Machine({ ...options, maxPasses: 50, random: randomSource(0).fraction });
  model.train(x, y);
  return model;
}
