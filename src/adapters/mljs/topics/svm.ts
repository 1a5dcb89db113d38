import type { SvmInput } from "../../../contract/linear/svm.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";
import { SVM_TOLERANCE, type Svm, type SvmOptions, trainedSvm } from "../svm.js";

export function svmBinding(options: SvmOptions = {}): Binding {
  return binding<Svm>("ml-svm", (Machine, version) => ({
    "svm.fit": {
      tolerance: SVM_TOLERANCE,
      run({ x, y, c, queries }: Writable<SvmInput>) {
        // whitening rescales the features, which is another problem.
        const model = trainedSvm(Machine, x, y, { C: c, whitening: false, ...options });
        const positions = model.supportVectors();
        // No public method gives the multipliers, so they are read only from the version that this was written for.
        const alphas = version === "2.1.2" ? y.map((_, i) => model.alphas[positions.indexOf(i)] ?? 0) : undefined;
        const { W, b } = model.toJSON();
        return { predictions: model.predict(queries), scores: model.margin(queries), weights: W, bias: b, alphas };
      },
    },
  }));
}

export default [svmBinding()];
