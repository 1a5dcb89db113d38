import type contracts from "../../contract/networks/networks.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32, mapNumbers } from "../../faults/generic/changes.js";
import { withForward, withKinkSlope, withSlope } from "../../faults/networks/networks.js";
import { outputsBy } from "../../faults/networks/passes.js";
import { logSumExp, sigmoid } from "../../reference/math/activations.js";
import reference from "../../reference/networks/networks.js";
import { float32Gradient, float32Rule } from "./float32-networks.js";

const { run: differentiate } = reference["network.gradient"];

export default {
  "network.forward": [
    {
      name: "the sigmoid through tanh",
      run: withForward("sigmoid", (z) => z.map((score) => (1 + Math.tanh(score / 2)) / 2)),
    },
    { name: "tanh through the sigmoid", run: withForward("tanh", (z) => z.map((score) => 2 * sigmoid(2 * score) - 1)) },
    {
      name: "the softmax through log-sum-exp",
      run: withForward("softmax", (z) => z.map((score) => Math.exp(score - logSumExp(z)))),
    },
    {
      name: "float32 scores and activations",
      declaration: { precision: "float32" },
      run: (input) => ({ outputs: inFloat32(outputsBy(float32Rule, input)) }),
    },
  ],
  "network.gradient": [
    { name: "ReLU's derivative at 0 is 1", run: withKinkSlope(1) },
    { name: "ReLU's derivative at 0 is 1/2", run: withKinkSlope(1 / 2) },
    { name: "the sigmoid's derivative as a − a²", run: withSlope("sigmoid", (a) => a - a * a) },
    {
      name: "rows in reverse, the gradient alone",
      run: (input) => ({
        gradient: differentiate({ ...input, x: input.x.toReversed(), y: input.y.toReversed() }).gradient,
      }),
    },
    {
      name: "a mean over rows, with halved squares",
      declaration: { conventions: { reduction: "rowMean", squaredFactor: 0.5 } },
      run: (input) =>
        mapNumbers(differentiate(input), (sum) => sum / input.x.length / (input.loss === "squared" ? 2 : 1)),
    },
    { name: "float32 in both passes", declaration: { precision: "float32" }, run: float32Gradient },
  ],
} satisfies VariantsFor<typeof contracts>;
