/** Networks, worked: each layer's sums and activations, and then each layer's δ and gradient. */
import type contracts from "../../contract/networks/networks.js";
import type { WorkingsFor } from "../../core/working.js";
import { largestSize, sum } from "../../reference/math/vectors.js";
import { agrees } from "../agreement.js";
import { bothPasses, forwardPass } from "./passes.js";

export default {
  "network.forward": {
    work({ layers, x }, sheet) {
      const outputs = forwardPass(layers, x, sheet).map((visits) => visits[layers.length - 1].outputs);
      const counted = sheet.each("the layers whose parameters are counted", layers);
      const weights = sheet.step("the number of weights", sum(counted.map((layer) => layer.weights.flat().length)));
      const biases = sheet.step("the number of biases", sum(counted.map((layer) => layer.biases.length)));
      sheet.say`parameters = weights + biases = ${weights} + ${biases} = ${weights + biases}`;
      return { outputs, parameters: weights + biases };
    },
    stages: [
      {
        right: "each row's softmax outputs sum to 1",
        wrong: "a row's softmax outputs do not sum to 1",
        holds: ({ layers }, { outputs }) =>
          layers.at(-1)?.activation === "softmax"
            ? agrees(
                outputs.map(sum),
                outputs.map(() => 1),
                1e-3,
              )
            : undefined,
      },
    ],
  },
  "network.gradient": {
    work: (input, sheet) => bothPasses(input, sheet),
    stages: [
      {
        right: "in the first layer, each weight's gradient is its bias's gradient times the input",
        wrong: "in the first layer, a weight's gradient is not its bias's gradient times the input",
        holds({ x }, { gradient: [{ weights, biases }] }) {
          const expected = biases.flatMap((delta) => x[0].map((input) => delta * input));
          if (x.length > 1 || expected.length !== weights.flat().length) return undefined;
          return agrees(weights.flat(), expected, 1e-3 * Math.max(largestSize(expected), 1e-3 * largestSize(x[0])));
        },
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
