import type contracts from "../../contract/linear/svm.js";
import type { SvmInput, SvmOutput } from "../../contract/linear/svm.js";
import type { FaultsFor } from "../../core/check.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { fitLeastSquares, type LinearModel, predictLinear, withOnes } from "../../reference/linear/least-squares.js";
import reference, {
  fitHardMarginSvm,
  fitSvm,
  predictSvm,
  type SvmModel,
  supportVectors,
} from "../../reference/linear/svm.js";
import { dot, mean, subtract, transpose } from "../../reference/math/vectors.js";
import { firstFeatures } from "../generic/changes.js";
import { firstBatchOfQueries, lastRowOfFullBlock, staleField } from "../generic/requests.js";

const { run: fit } = reference["svm.fit"];

export function svmFrom(train: (input: SvmInput) => LinearModel): (input: SvmInput) => SvmOutput {
  return (input) => {
    const model = train(input);
    // A NaN weight is no valid model, but it is what some faults give.
    const scores = input.queries.map((query) => dot(model.weights, query) + model.bias);
    return { predictions: scores.map((score) => (score > 0 ? 1 : -1)), scores, ...model };
  };
}

/** With every row also mirrored through the origin under the other label, the best bias is 0. */
export function fitThroughOrigin(x: Matrix, y: Vector, c: number): SvmModel {
  const negated = (values: Vector): Vector => values.map((value) => -value);
  const { weights, alphas } = fitSvm([...x, ...x.map(negated)], [...y, ...negated(y)], c / 2);
  return { weights, bias: 0, alphas: y.map((_, i) => alphas[i] + alphas[i + y.length]) };
}

export function fitWithPenalizedBias({ x, y, c }: SvmInput): SvmModel {
  const { weights, alphas } = fitThroughOrigin(withOnes(x), y, c);
  return { weights: weights.slice(0, -1), bias: weights[weights.length - 1], alphas };
}

function withPrice(price: (input: SvmInput) => number): (input: SvmInput) => SvmOutput {
  return (input) => ({ ...fit({ ...input, c: price(input) }), alphas: undefined });
}

export default {
  "svm.fit": [
    {
      name: "c-a-tenth-high",
      mistake: "c is about 10% too large",
      cure: "Bound each multiplier by c itself.",
      run: withPrice(({ c }) => 1.1 * c),
    },
    {
      name: "penalty-not-halved",
      mistake: "the penalty is ‖w‖² and not ½‖w‖², which halves c",
      cure: "Minimise ½‖w‖² + c·Σ hinge.",
      run: withPrice(({ c }) => c / 2),
    },
    {
      name: "mean-hinge",
      mistake: "the hinge loss is averaged over the rows, not summed",
      cure: "Sum it, or pass c times the number of rows to a solver that averages.",
      run: withPrice(({ c, y }) => c / y.length),
    },
    {
      name: "ignores-c",
      mistake: "c is ignored, and 1 is used",
      cure: "Pass c to the solver.",
      run: withPrice(() => 1),
    },
    {
      name: "squared-hinge",
      mistake: "the hinge loss is squared",
      cure: "Use the plain hinge; liblinear and LinearSVC square it by default.",
      // A squared hinge is a hard margin in which each row has a feature of its own.
      run: svmFrom(({ x, y, c }) => {
        const { weights, bias } = fitHardMarginSvm(
          x.map((row, i) => [...row, ...y.map((_, own) => (own === i ? Math.sqrt(0.5 / c) : 0))]),
          y,
          { tolerance: 1e-5 },
        );
        return { weights: weights.slice(0, x[0].length), bias };
      }),
    },
    {
      name: "penalized-bias",
      mistake: "the bias is penalized as a weight is",
      cure: 'Leave b out of ‖w‖², or declare the convention bias = "penalized".',
      run: svmFrom(fitWithPenalizedBias),
    },
    {
      name: "no-bias",
      mistake: "no bias is fitted",
      cure: 'Fit b, or declare the convention bias = "none".',
      run: svmFrom(({ x, y, c }) => fitThroughOrigin(x, y, c)),
    },
    {
      name: "bias-from-all-support-vectors",
      mistake: "the bias is averaged over all support vectors, those at the bound c among them",
      cure: "Average y − w·x over the rows with 0 < α < c, which alone lie on the margin.",
      run: svmFrom(({ x, y, c }) => {
        const model = fitSvm(x, y, c);
        return { ...model, bias: mean(supportVectors(model).map((i) => y[i] - dot(model.weights, x[i]))) };
      }),
    },
    {
      name: "rho-as-bias",
      mistake: "the bias is reported with the wrong sign",
      cure: "libsvm's rho is −b: negate it.",
      run(input) {
        const output = fit(input);
        return { ...output, bias: -output.bias };
      },
    },
    {
      name: "stops-early",
      mistake: "the solver stops while the KKT conditions are still broken by 0.1",
      cure: "Tighten the stopping tolerance, or declare the tolerance that the solver meets.",
      run: svmFrom(({ x, y, c }) => fitSvm(x, y, c, { tolerance: 0.1 })),
    },
    {
      name: "least-squares",
      mistake: "the plane is fitted by least squares on the labels",
      cure: "Minimise the hinge loss, which does not punish a row for being far on its own side.",
      run: svmFrom(({ x, y }) => fitLeastSquares(x, y)),
    },
    {
      name: "built-in-scaling",
      mistake: "each feature is scaled to [0, 1] before the fit",
      cure: "Fit the features as they are given: the margin depends on their units.",
      run: svmFrom(({ x, y, c }) => {
        const ranges = transpose(x).map((values) => Math.max(...values) - Math.min(...values) || 1);
        const { weights, bias } = fitSvm(
          x.map((row) => row.map((value, j) => value / ranges[j])),
          y,
          c,
        );
        return { weights: weights.map((weight, j) => weight / ranges[j]), bias };
      }),
    },
    {
      name: "small-multipliers-dropped",
      mistake: "multipliers under a fixed threshold are dropped, which is all of them when the features are large",
      cure: "Make every threshold relative to the size of the multipliers.",
      run: svmFrom(({ x, y, c }) => {
        const model = fitSvm(x, y, c);
        return Math.max(...model.alphas) > 1e-3
          ? model
          : { weights: model.weights.map(() => 0), bias: 0, alphas: y.map(() => 0) };
      }),
    },
    {
      name: "loose-upper-clip",
      mistake: "multipliers are clipped at a bound above c",
      cure: "For a pair with different labels, clip αⱼ at min(c, c + αⱼ − αᵢ).",
      run: (input) => fit({ ...input, c: 1.5 * input.c }),
    },
    {
      name: "signed-multipliers",
      mistake: "the multipliers are reported as y·α",
      cure: "Report α itself, which is never negative.",
      run(input) {
        const output = fit(input);
        return { ...output, alphas: output.alphas.map((alpha, i) => alpha * input.y[i]) };
      },
    },
    {
      name: "only-first-query-centred",
      mistake: "only the first query of a batch is preprocessed as the rows were",
      cure: "Do not pass a method with an optional second argument to map, which supplies the index.",
      run({ x, y, c, queries }) {
        const model = fitSvm(
          x.map((row) => subtract(row, x[0])),
          y,
          c,
        );
        const prepared = queries.with(0, subtract(queries[0], x[0]));
        return { predictions: predictSvm(model, prepared), scores: predictLinear(model, prepared) };
      },
    },
    {
      name: "first-eight-features",
      mistake: "only the first eight features are used",
      cure: "Finish the loop over the features that are left after the last whole block.",
      run: (input) => fit({ ...input, x: firstFeatures(input.x, 8) }),
    },
    staleField(fit, "y"),
    staleField(fit, "c"),
    firstBatchOfQueries(fit),
    { ...lastRowOfFullBlock(fit), fails: "shape" },
  ],
} satisfies FaultsFor<typeof contracts>;
