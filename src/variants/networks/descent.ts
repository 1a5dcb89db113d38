import type contracts from "../../contract/networks/descent.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { withUpdate } from "../../faults/networks/descent.js";
import { withKinkSlope } from "../../faults/networks/networks.js";
import reference, { descentStep, fitNetworkClassifier, predictNetworkClass } from "../../reference/networks/descent.js";
import { backpropagate } from "../../reference/networks/networks.js";
import { float32Gradient } from "./float32-networks.js";

export default {
  "network.train": [
    {
      name: "ReLU's derivative at 0 is 1",
      run: withUpdate(({ loss, learningRate }) => (layers, x, y) => {
        const { gradient, total } = withKinkSlope(1)({ layers, x, y, loss });
        return { layers: descentStep(layers, gradient, learningRate), total: total as number };
      }),
    },
    {
      name: "a mean over terms, with halved squares",
      declaration: { conventions: { reduction: "termMean", squaredFactor: 0.5 } },
      run: withUpdate(({ x: all, loss, learningRate }) => (layers, x, y) => {
        const divisor = (loss === "crossEntropy" ? 1 : y[0].length) * (loss === "squared" ? 2 : 1);
        const { gradient, total } = backpropagate(layers, x, y, loss);
        return {
          layers: descentStep(layers, gradient, learningRate / divisor / x.length),
          total: total / divisor / all.length,
        };
      }),
    },
    {
      name: "float32 throughout",
      declaration: { precision: "float32" },
      run: withUpdate(({ loss, learningRate }) => (layers, x, y) => {
        const { gradient, total } = float32Gradient({ layers, x, y, loss });
        return { layers: inFloat32(descentStep(layers, gradient, learningRate)), total };
      }),
    },
    {
      name: "takes no options, and keeps no history",
      declaration: { accepts: [] },
      run: (input) => ({ layers: reference["network.train"].run(input).layers }),
    },
  ],
  "network.classify": [
    {
      name: "one fixed start, fewer epochs, and numbered classes",
      declaration: { accepts: [], labels: "indices" },
      run: ({ x, y, hiddenUnits, queries }) => ({
        predictions: predictNetworkClass(fitNetworkClassifier(x, y, { hiddenUnits, epochs: 50, seed: 5 }), queries),
      }),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
