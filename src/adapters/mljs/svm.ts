/** Trains ml-svm, which ships no types. */
import { randomSource } from "../../reference/math/random.js";

interface Model {
  /** Of the support vectors alone. It is not documented. */
  alphas: number[];
  train(x: number[][], y: number[]): void;
  predict(queries: number[][]): number[];
  margin(queries: number[][]): number[];
  supportVectors(): number[];
  toJSON(): { W: number[]; b: number };
}

export interface SvmOptions {
  readonly C?: number;
  readonly whitening?: boolean;
  readonly maxPasses?: number;
}

export type Svm = new (options: object) => Model;

/** Its solver drops every step under 1e-3, whatever the options say. */
export const SVM_TOLERANCE = 1e-2;

/** How many idle passes end the search, where time matters. */
export const FEW_PASSES = 50;

export function trainedSvm(Machine: Svm, x: number[][], y: number[], options: SvmOptions): Model {
  // Pairs are drawn at random, so a few idle passes can miss the one that would still move. On many rows they are slow.
  const maxPasses = options.maxPasses ?? (x.length <= 300 ? 2000 : FEW_PASSES);
  const model = new Machine({
    maxPasses,
    // Idle passes count toward this limit, at which the library throws.
    maxIterations: 200 * maxPasses,
    // Large features have tiny multipliers, which the default would drop.
    alphaTol: 0,
    // Seeded, so that a run repeats.
    random: randomSource(0).fraction,
    ...options,
  });
  model.train(x, y);
  return model;
}
