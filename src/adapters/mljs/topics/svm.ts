import type { SvmInput } from "../../../contract/svm.js";
import { randomSource } from "../../../reference/support/random.js";
import { type Binding, binding, type Writable } from "../../support/libraries.js";

type Svm = new (
  options: object,
) => {
  W: number[];
  b: number;
  /** Of the support vectors alone. */
  alphas: number[];
  train(x: number[][], y: number[]): void;
  predict(queries: number[][]): number[];
  margin(queries: number[][]): number[];
  supportVectors(): number[];
};

const bindings: Binding[] = [
  binding<Svm>("ml-svm", (Machine) => ({
    "svm.fit": {
      // Its solver drops every step under 1e-3, whatever the options say.
      tolerance: 1e-2,
      run({ x, y, c, queries }: Writable<SvmInput>) {
        // whitening rescales the features, which is another problem. maxPasses is how many idle passes end the
        // search, and 10 can miss the pair that would still move. The generator is seeded so that a run repeats.
        const model = new Machine({ C: c, whitening: false, maxPasses: 50, random: randomSource(0).fraction });
        model.train(x, y);
        const positions = model.supportVectors();
        const alphas = y.map((_, i) => model.alphas[positions.indexOf(i)] ?? 0);
        return {
          predictions: model.predict(queries),
          scores: model.margin(queries),
          weights: model.W,
          bias: model.b,
          alphas,
        };
      },
    },
  })),
];

export default bindings;
