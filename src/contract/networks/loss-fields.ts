/** What the operations that compute a loss have in common. */
import type { Matrix } from "../../core/fields.js";

export const LOSS_NAMES = ["squared", "absolute", "hinge", "binaryCrossEntropy", "crossEntropy"] as const;

export const LOSS_CONVENTIONS = {
  reduction: {
    about:
      "The terms are summed; or the sum is divided by the rows; or by the terms (rows · outputs, but rows for `crossEntropy`).",
    values: ["sum", "rowMean", "termMean"],
  },
  squaredFactor: { about: "What each squared error is multiplied by.", values: [1, 0.5] },
} as const;

/** Why `y` does not suit the loss, if it does not. */
export function invalidTargets(loss: (typeof LOSS_NAMES)[number], y: Matrix): string | undefined {
  if (loss === "squared" || loss === "absolute") return undefined;
  const negative = loss === "hinge" ? -1 : 0;
  const stray = y.findIndex((row) => row.some((target) => target !== negative && target !== 1));
  if (stray >= 0) return `y[${stray}]: must hold only ${negative} and 1 for ${loss}`;
  if (loss !== "crossEntropy") return undefined;
  if (y[0].length < 2) return "y: needs at least two columns for crossEntropy";
  const unclear = y.findIndex((row) => row.filter((target) => target === 1).length !== 1);
  return unclear >= 0 ? `y[${unclear}]: must hold exactly one 1 for crossEntropy` : undefined;
}
