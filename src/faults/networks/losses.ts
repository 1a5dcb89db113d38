import type contracts from "../../contract/networks/losses.js";
import type { LossInput, LossName, LossOutput } from "../../contract/networks/losses.js";
import type { FaultsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import { sigmoid, softmax } from "../../reference/math/activations.js";
import { dot, sum } from "../../reference/math/vectors.js";
import reference, { ROW_LOSSES } from "../../reference/networks/losses.js";
import { mapNumbers, undeclaredFloat32 } from "../generic/changes.js";

const { run: evaluate } = reference["loss.evaluate"];

type RowLoss = (scores: Vector, y: Vector) => number;

/** The reference with some of its losses replaced. */
export function withLosses(replaced: Partial<Record<LossName, RowLoss>>): (input: LossInput) => LossOutput {
  return ({ loss, scores, y }) => {
    const losses = scores.map((row, i) => (replaced[loss] ?? ROW_LOSSES[loss])(row, y[i]));
    return { total: sum(losses), losses };
  };
}

function termwise(term: (score: number, target: number) => number): RowLoss {
  return (scores, y) => sum(scores.map((score, j) => term(score, y[j])));
}

/** Both cross-entropies as a function of the true class's probability. */
export function fromProbability(lossOf: (probability: number) => number): (input: LossInput) => LossOutput {
  return withLosses({
    binaryCrossEntropy: termwise((score, target) => lossOf(target === 1 ? sigmoid(score) : 1 - sigmoid(score))),
    crossEntropy: (scores, y) => lossOf(dot(softmax(scores), y)),
  });
}

export default {
  "loss.evaluate": [
    {
      name: "euclidean-absolute",
      mistake: "the absolute loss of a row is the Euclidean length of its residuals",
      cure: "Add the absolute residual of each output.",
      run: withLosses({ absolute: (scores, y) => Math.sqrt(ROW_LOSSES.squared(scores, y)) }),
    },
    {
      name: "expanded-square",
      mistake: "the square is expanded as z² − 2zy + y², which cancels on large values",
      cure: "Subtract first, then square.",
      run: withLosses({ squared: (scores, y) => dot(scores, scores) - 2 * dot(scores, y) + dot(y, y) }),
    },
    {
      name: "hinge-only-when-wrong",
      mistake: "the hinge charges nothing for a row on the right side but inside the margin",
      cure: "Use max(0, 1 − y·z), which is zero only from y·z = 1 on.",
      run: withLosses({ hinge: termwise((score, target) => (score * target > 0 ? 0 : 1 - score * target)) }),
    },
    {
      name: "squared-hinge",
      mistake: "the hinge is squared",
      cure: "Use max(0, 1 − y·z) as it is.",
      run: withLosses({ hinge: termwise((score, target) => ROW_LOSSES.hinge([score], [target]) ** 2) }),
    },
    {
      name: "lone-class-is-negative",
      mistake: "when all targets are 1, the hinge takes them for the negative class",
      cure: "Use the targets as they are, and do not encode them from the values that are present.",
      run(input) {
        const isAllPositive = input.loss === "hinge" && input.y.every((row) => !row.includes(-1));
        return evaluate(isAllPositive ? { ...input, y: mapNumbers(input.y, () => -1) } : input);
      },
    },
    {
      name: "bits",
      mistake: "cross-entropy is measured in bits",
      cure: "Use the natural logarithm.",
      run: (input) => mapNumbers(evaluate(input), (loss) => (input.loss.endsWith("Entropy") ? loss / Math.LN2 : loss)),
    },
    {
      name: "positive-term-only",
      mistake: "binary cross-entropy leaves out the term for targets of 0",
      cure: "Add −ln(1 − σ(z)) where the target is 0.",
      run: withLosses({
        binaryCrossEntropy: termwise((score, target) => target * ROW_LOSSES.binaryCrossEntropy([score], [1])),
      }),
    },
    {
      name: "softmax-twice",
      mistake: "the softmax is applied twice",
      cure: "Pass scores, not probabilities, to a loss that applies the softmax itself.",
      run: withLosses({ crossEntropy: (scores, y) => ROW_LOSSES.crossEntropy(softmax(scores), y) }),
    },
    {
      name: "clipped-probability",
      mistake: "probabilities are clipped at 1e-15, which caps the cross-entropy",
      cure: "Work from the scores, with softplus and log-sum-exp, and clip nothing.",
      run: fromProbability((probability) => -Math.log(Math.max(probability, 1e-15))),
    },
    {
      name: "epsilon-in-logarithm",
      mistake: "1e-7 is added to each probability before its logarithm is taken",
      cure: "Work from the scores, with softplus and log-sum-exp, and add nothing.",
      run: fromProbability((probability) => -Math.log(probability + 1e-7)),
    },
    {
      name: "unshifted-exponentials",
      mistake: "the scores are exponentiated as they are, which overflows",
      cure: "Subtract each row's largest score first.",
      run: withLosses({ crossEntropy: (scores, y) => Math.log(sum(scores.map(Math.exp))) - dot(scores, y) }),
    },
    {
      name: "whole-blocks-only",
      mistake: "rows after the last whole block of 64 are left out of the total",
      cure: "Add the last, shorter block too.",
      run(input) {
        const { losses } = evaluate(input);
        return { total: sum(losses.slice(0, losses.length - (losses.length % 64) || undefined)), losses };
      },
    },
    undeclaredFloat32(evaluate),
  ],
} satisfies FaultsFor<typeof contracts>;
