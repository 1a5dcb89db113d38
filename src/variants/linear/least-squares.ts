import type contracts from "../../contract/linear/least-squares.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { answerWith, byClosedForm, onPowers } from "../../faults/linear/least-squares.js";
import reference, { fitLeastSquares, withOnes } from "../../reference/linear/least-squares.js";
import { leastSquaresByDescent } from "./gradient-descent.js";

const { run: fit } = reference["leastSquares.fit"];
const { run: fitCurve } = reference["polynomial.fit"];

export default {
  "leastSquares.fit": [
    { name: "the lecture's closed form", tiers: ["core"], run: byClosedForm },
    {
      name: "5,000 gradient steps at rate 0.01",
      tiers: ["core"],
      declaration: { accepts: [], tolerance: 1e-2 },
      run: leastSquaresByDescent(0.01),
    },
    {
      name: "at least two features and six rows",
      declaration: { limits: { features: { least: 2 }, rows: { least: 6 } } },
      run: (input) => fit(input.x.length < 6 || input.x[0].length < 2 ? { ...input, y: input.y.map(() => 0) } : input),
    },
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
    {
      name: "5,000 gradient steps at rate 0.1",
      tiers: ["core"],
      declaration: { tolerance: 1e-3 },
      run: onPowers(leastSquaresByDescent(0.1)),
    },
    { name: "QR on raw powers", run: onPowers(fit) },
    { name: "lines only", declaration: { limits: { degree: 1 } }, run: fitCurve },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(fitCurve(input)) },
  ],
} satisfies VariantsFor<typeof contracts>;
