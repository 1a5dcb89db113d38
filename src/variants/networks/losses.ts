import type contracts from "../../contract/networks/losses.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32, mapNumbers } from "../../faults/generic/changes.js";
import { fromProbability, withLosses } from "../../faults/networks/losses.js";
import { logSumExp, softplus } from "../../reference/math/activations.js";
import { dot, sum } from "../../reference/math/vectors.js";
import reference from "../../reference/networks/losses.js";

const { run: evaluate } = reference["loss.evaluate"];

export default {
  "loss.evaluate": [
    {
      name: "the logarithm of a probability, as in the textbook",
      tiers: ["core", "edge"],
      run: fromProbability((probability) => -Math.log(probability)),
    },
    {
      name: "the true score subtracted last",
      run: withLosses({
        binaryCrossEntropy: (scores, y) => sum(scores.map((score, j) => softplus(score) - y[j] * score)),
        crossEntropy: (scores, y) => logSumExp(scores) - dot(scores, y),
      }),
    },
    {
      name: "a mean over rows, the total alone",
      declaration: { conventions: { reduction: "rowMean", squaredFactor: 1 } },
      run: (input) => ({ total: evaluate(input).total / input.y.length }),
    },
    {
      name: "a mean over terms, with halved squares",
      declaration: { conventions: { reduction: "termMean", squaredFactor: 0.5 } },
      run(input) {
        const divisor = (input.loss === "crossEntropy" ? 1 : input.y[0].length) * (input.loss === "squared" ? 2 : 1);
        const { total, losses } = mapNumbers(evaluate(input), (loss) => loss / divisor);
        return { total: total / input.y.length, losses };
      },
    },
    {
      name: "a running total in float32",
      declaration: { precision: "float32" },
      run(input) {
        const losses = inFloat32(evaluate(input).losses);
        return { total: losses.reduce((total, loss) => Math.fround(total + loss)), losses };
      },
    },
  ],
} satisfies VariantsFor<typeof contracts>;
