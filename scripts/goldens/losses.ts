import type contracts from "../../src/contract/networks/losses.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

/** The best line's predictions in the least-squares lecture's example. */
const line = { scores: single(0.05, 0.5, 0.95), y: single(0, 0.6, 0.9) };

export default {
  "loss.evaluate": [
    {
      id: "loss.distance/squared",
      tier: "core",
      catches: "A ½, a mean or a square root in the squared loss.",
      input: { loss: "squared", ...line },
    },
    {
      id: "loss.distance/absolute",
      tier: "core",
      catches: "Residuals of opposite signs that cancel.",
      input: { loss: "absolute", ...line },
    },
    {
      id: "loss.distance/two-outputs",
      tier: "core",
      catches: "Only the first output, or the Euclidean length of a row's residuals.",
      input: { loss: "absolute", scores: [[3, 4], [1, -1], [0, 2]], y: [[0, 0], [1, 1], [0, 0]] },
    },
    {
      id: "loss.margin/inside-the-margin",
      tier: "core",
      catches: "No loss for a row that is on the right side but inside the margin, or a squared hinge.",
      input: { loss: "hinge", scores: single(0.5, 3, 2, -1), y: single(1, 1, -1, -1) },
    },
    {
      id: "loss.margin/one-class",
      tier: "edge",
      catches: "Working out the positive class from the targets that happen to be present.",
      input: { loss: "hinge", scores: single(2, 0.5), y: single(1, 1) },
    },
    {
      id: "loss.cross-entropy/uniform",
      tier: "core",
      catches: "Logarithms to another base than e: equal scores for three classes cost ln 3.",
      input: { loss: "crossEntropy", scores: [[2, 2, 2]], y: [[0, 1, 0]] },
    },
    {
      id: "loss.cross-entropy/two-classes",
      tier: "core",
      catches: "A sigmoid for each class in place of the softmax.",
      input: { loss: "crossEntropy", scores: [[0, 1.5], [0, -2], [0, 3]], y: [[0, 1], [1, 0], [1, 0]] },
    },
    {
      id: "loss.cross-entropy/binary",
      tier: "core",
      catches: "Leaving out the term for targets of 0. The answer is that of `two-classes`.",
      input: { loss: "binaryCrossEntropy", scores: single(1.5, -2, 3), y: single(1, 0, 0) },
    },
    {
      id: "loss.cross-entropy/rounded-probability",
      tier: "numerics",
      catches: "ln(1 − σ(z)) where σ(z) has rounded to 1, and probabilities that are clipped.",
      input: { loss: "binaryCrossEntropy", scores: single(40, -800, 800), y: single(0, 1, 1) },
    },
    {
      id: "loss.cross-entropy/overflow",
      tier: "numerics",
      catches: "Exponentials of the scores as they are, or the logarithm of a softmax that has underflowed.",
      input: { loss: "crossEntropy", scores: [[1000, 999, 0], [-1000, 0, -1001]], y: [[0, 1, 0], [1, 0, 0]] },
    },
    {
      id: "loss.distance/timestamps",
      tier: "numerics",
      catches: "A square expanded as z² − 2zy + y², which cancels.",
      input: { loss: "squared", scores: single(1_700_000_001, 1_700_000_005), y: single(1_700_000_000, 1_700_000_007) },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
