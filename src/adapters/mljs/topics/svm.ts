import type { SvmInput } from "../../../contract/linear/svm.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";
import { SVM_TOLERANCE, type Svm, trainedSvm } from "../svm.js";

const bindings: Binding[] = [
  binding<Svm>("ml-svm", (Machine) => ({
    "svm.fit": {
      tolerance: SVM_TOLERANCE,
      run({ x, y, c, queries }: Writable<SvmInput>) {
        // whitening rescales the features, which is another problem.
        const model = trainedSvm(Machine, x, y, { C: c, whitening: false });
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
