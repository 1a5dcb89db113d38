import type contracts from "../../contract/linear/least-squares.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { answerWith, byClosedForm, onPowers } from "../../faults/linear/least-squares.js";
import reference, { fitLeastSquares, withOnes } from "../../reference/linear/least-squares.js";

const { run: fit } = reference["leastSquares.fit"];
const { run: fitCurve } = reference["polynomial.fit"];

export default {
  "leastSquares.fit": [
    { name: "the lecture's closed form", tiers: ["core"], run: byClosedForm },
    {
      name: "QR with a column of ones and no centring",
      declaration: { accepts: [] },
      run({ x, y, queries }) {
        const { weights } = fitLeastSquares(withOnes(x), y, { intercept: false });
        return answerWith({ weights: weights.slice(0, -1), bias: weights[weights.length - 1] }, queries);
      },
    },
    {
      name: "keeps the last of dependent columns, and gives no bias",
      run(input) {
        const [x, queries] = [input.x, input.queries].map((rows) => rows.map((row) => row.toReversed()));
        const { predictions, weights } = fit({ ...input, x, queries });
        return { predictions, weights: weights.toReversed() };
      },
    },
    {
      name: "one feature only",
      declaration: { limits: { features: 1 } },
      run: (input) => ({ predictions: fit(input).predictions }),
    },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(fit(input)) },
  ],
  "polynomial.fit": [
    { name: "the lecture's closed form", tiers: ["core"], run: onPowers(byClosedForm) },
    { name: "QR on raw powers", run: onPowers(fit) },
    { name: "lines only", declaration: { limits: { degree: 1 } }, run: fitCurve },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(fitCurve(input)) },
  ],
} satisfies VariantsFor<typeof contracts>;
