import type contracts from "../../contract/linear/lasso.js";
import type { LassoInput, LassoOutput } from "../../contract/linear/lasso.js";
import type { FaultsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import reference, { centredColumns, fitLasso, softThreshold } from "../../reference/linear/lasso.js";
import { dot } from "../../reference/math/vectors.js";
import { firstFeatures } from "../generic/changes.js";
import { firstBatchOfQueries, lastRowOfFullBlock, staleField } from "../generic/requests.js";
import { descend, guarded, textbook, type Update, withWeights } from "./coordinate-descent.js";
import { answerWith } from "./least-squares.js";

type Run = (input: LassoInput) => LassoOutput;

const { run: fit } = reference["lasso.fit"];

function updating(update: Update, sweeps?: number): Run {
  return (input) => withWeights(input, descend(input, guarded(update), sweeps));
}

function changing(change: (input: LassoInput & { l2: number }) => Partial<LassoInput>): Run {
  return (input) => fit({ ...input, ...change({ ...input, l2: input.l2 ?? 0 }) });
}

export default {
  "lasso.fit": [
    {
      name: "error-not-halved",
      mistake: "the squared error is not halved, which halves the penalties",
      cure: "Minimise ½·Σ error² + l1·‖w‖₁, whose threshold is l1 and not l1 / 2.",
      run: changing(({ l1, l2 }) => ({ l1: l1 / 2, l2: l2 / 2 })),
    },
    {
      name: "mean-error",
      mistake: "the squared error is averaged over the rows, not summed",
      cure: "Divide l1 and l2 by the number of rows for a solver that averages, as scikit-learn's and glmnet do.",
      run: changing(({ l1, l2, y }) => ({ l1: l1 * y.length, l2: l2 * y.length })),
    },
    {
      name: "zero-penalty-as-missing",
      mistake: "an l1 of 0 is taken for a missing one, and 1 is used",
      cure: "Test whether l1 is given, not whether it is true.",
      run: changing(({ l1 }) => ({ l1: l1 || 1 })),
    },
    {
      name: "zero-penalty-zero-weights",
      mistake: "an l1 of 0 gives weights of 0",
      cure: "With no penalty, still run the solver: the answer is that of least squares.",
      run: (input) =>
        input.l1 === 0
          ? withWeights(
              input,
              input.x[0].map(() => 0),
            )
          : fit(input),
    },
    {
      name: "ridge-penalty",
      mistake: "l1 penalises the squares of the weights, not their absolute values",
      cure: "The slope of |w| is sign(w), not w.",
      run: changing(({ l1, l2 }) => ({ l1: 0, l2: l1 + l2 })),
    },
    {
      name: "ignores-l2",
      mistake: "l2 is ignored",
      cure: "Add l2 to the divisor of each update, or leave it out of accepts.",
      run: changing(() => ({ l2: 0 })),
    },
    {
      name: "l2-not-halved",
      mistake: "the second penalty is l2·‖w‖² and not ½·l2·‖w‖²",
      cure: "Divide by z + l2, not by z + 2·l2.",
      run: changing(({ l2 }) => ({ l2: 2 * l2 })),
    },
    {
      name: "hard-threshold",
      mistake: "a weight that passes the threshold is not shrunk",
      cure: "Move ρ toward 0 by l1, also where it does not reach 0.",
      run: updating((pull, square, l1, l2) => (Math.abs(pull) > l1 ? pull / (square + l2) : 0)),
    },
    {
      name: "threshold-after-dividing",
      mistake: "the threshold is applied after dividing by the column's sum of squares",
      cure: "Use S(ρ, l1) / z. It equals S(ρ / z, l1) only where z is 1.",
      run: updating((pull, square, l1, l2) => softThreshold(pull / (square + l2), l1)),
    },
    {
      name: "no-negative-weights",
      mistake: "a weight that should be negative is set to 0",
      cure: "Threshold the size of ρ, and then give it back its sign.",
      run: updating((pull, square, l1, l2) => Math.max(0, pull - l1) / (square + l2)),
    },
    {
      name: "shrinks-past-zero",
      mistake: "a weight is moved past 0 when its pull is under l1",
      cure: "Set the weight to 0 where |ρ| ≤ l1.",
      run: updating((pull, square, l1, l2) => (pull - Math.sign(pull) * l1) / (square + l2)),
    },
    {
      name: "one-sweep",
      mistake: "each weight is updated only once",
      cure: "Sweep over the weights until none changes.",
      run: updating(textbook, 1),
    },
    {
      name: "divides-by-constant-column",
      mistake: "a constant column's weight is 0 / 0",
      cure: "Leave a weight at 0 where its centred column is all zeros.",
      run: (input) => withWeights(input, descend(input, textbook)),
    },
    {
      name: "no-bias",
      mistake: "no bias is fitted",
      cure: "Centre x and y, and set b = mean y − w·(mean x).",
      run: (input) => answerWith({ weights: descend(input, guarded(textbook), 300, false), bias: 0 }, input.queries),
    },
    {
      name: "penalized-bias",
      mistake: "the bias is penalized as a weight is",
      cure: "Leave b out of both penalties.",
      run(input) {
        const line = descend({ ...input, x: input.x.map((row) => [...row, 1]) }, guarded(textbook), 1000, false);
        return answerWith({ weights: line.slice(0, -1), bias: line[line.length - 1] }, input.queries);
      },
    },
    {
      name: "built-in-scaling",
      mistake: "each feature is standardised before the fit",
      cure: "Fit the features as they are given: the penalty depends on their units. glmnet needs standardize = FALSE.",
      run(input) {
        const { x, y, l1, l2 } = input;
        const spreads = centredColumns(x).map((column) => Math.sqrt(dot(column, column) / x.length) || 1);
        const scaled = (values: Vector): Vector => values.map((value, j) => value / spreads[j]);
        return withWeights(input, scaled(fitLasso(x.map(scaled), y, l1, { l2 }).weights));
      },
    },
    {
      name: "small-weights-dropped",
      mistake: "weights under a fixed threshold are set to 0, which is all of them when the features are large",
      cure: "Let the soft threshold alone decide which weights are 0.",
      run: (input) =>
        withWeights(
          input,
          fit(input).weights.map((weight) => (Math.abs(weight) < 1e-6 ? 0 : weight)),
        ),
    },
    {
      name: "first-eight-features",
      mistake: "only the first eight features are used",
      cure: "Finish the loop over the features that are left after the last whole block.",
      run: changing(({ x }) => ({ x: firstFeatures(x, 8) })),
    },
    ...(["y", "l1", "l2"] as const).map((field) => staleField(fit, field)),
    firstBatchOfQueries(fit),
    lastRowOfFullBlock(fit),
  ],
} satisfies FaultsFor<typeof contracts>;
