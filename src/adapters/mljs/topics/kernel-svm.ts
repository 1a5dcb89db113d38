import { DEFAULT_DEGREE, type KernelSvmInput } from "../../../contract/linear/kernel-svm.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";
import { SVM_TOLERANCE, type Svm, type SvmOptions, trainedSvm } from "../svm.js";

export function kernelSvmBinding(options: SvmOptions = {}): Binding {
  return binding<Svm>("ml-svm", (Machine) => ({
    "kernelSvm.fit": {
      accepts: ["degree"],
      tolerance: SVM_TOLERANCE,
      run({ x, y, c, kernel, gamma, degree = DEFAULT_DEGREE, queries }: Writable<KernelSvmInput>) {
        const kernelOptions = kernel === "rbf" ? { sigma: Math.sqrt(0.5 / gamma) } : { scale: gamma, degree };
        // whitening rescales the features, which is another problem.
        const model = trainedSvm(Machine, x, y, { C: c, whitening: false, kernel, kernelOptions, ...options });
        return { predictions: model.predict(queries), scores: model.margin(queries) };
      },
    },
  }));
}

export default [kernelSvmBinding()];
