import type contracts from "../../contract/linear/lasso.js";
import type { LassoInput, LassoOutput } from "../../contract/linear/lasso.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { withWeights } from "../../faults/linear/coordinate-descent.js";
import { answerWith } from "../../faults/linear/least-squares.js";
import reference, { fitLasso, softThreshold } from "../../reference/linear/lasso.js";
import { withOnes } from "../../reference/linear/linear-model.js";
import { dot, largestSize, subtract, sum, transpose } from "../../reference/math/vectors.js";

const { run: fit } = reference["lasso.fit"];

/** A gradient step of 1/L and then a soft threshold, on the columns as they are, with the bias as a last weight. */
function proximalDescent({ x, y, l1, l2 = 0, queries }: LassoInput): LassoOutput {
  const columns = transpose(withOnes(x));
  const gram = columns.map((a) => columns.map((b) => dot(a, b)));
  const moments = columns.map((column) => dot(column, y));
  const rate = 1 / (sum(gram.map((row, j) => row[j])) + l2);
  let line = columns.map(() => 0);
  for (let step = 0, move = 1; step < 100_000 && move > 1e-9; step++) {
    const next = line.map((value, j) => {
      const moved = value + rate * (moments[j] - dot(gram[j], line));
      return j < x[0].length ? softThreshold(moved - rate * l2 * value, rate * l1) : moved;
    });
    [line, move] = [next, largestSize(subtract(next, line))];
  }
  return answerWith({ weights: line.slice(0, -1), bias: line[x[0].length] }, queries);
}

export default {
  "lasso.fit": [
    { name: "proximal gradient descent", tiers: ["core"], run: proximalDescent },
    {
      name: "features taken backwards, so another optimum",
      run(input) {
        const { x, y, l1, l2 } = input;
        const backwards = x.map((row) => row.toReversed());
        return withWeights(input, fitLasso(backwards, y, l1, { l2 }).weights.toReversed());
      },
    },
    {
      name: "no l2, and no weights",
      declaration: { accepts: [] },
      run: (input) => ({ ...fit(input), weights: undefined }),
    },
    { name: "no bias returned", run: (input) => ({ ...fit(input), bias: undefined }) },
    {
      name: "a loose solver that says so",
      declaration: { tolerance: 1e-2 },
      run: (input) => withWeights(input, fitLasso(input.x, input.y, input.l1, { ...input, tolerance: 1e-6 }).weights),
    },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(fit(input)) },
  ],
} satisfies VariantsFor<typeof contracts>;
