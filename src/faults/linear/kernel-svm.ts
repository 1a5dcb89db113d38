import type contracts from "../../contract/linear/kernel-svm.js";
import { DEFAULT_DEGREE, type KernelSvmInput, type KernelSvmOutput } from "../../contract/linear/kernel-svm.js";
import type { FaultsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import reference from "../../reference/linear/kernel-svm.js";
import { dot, mean, squaredDistance, transpose } from "../../reference/math/vectors.js";
import { firstFeatures } from "../generic/changes.js";
import { firstBatchOfQueries, lastRowOfFullBlock, staleField } from "../generic/requests.js";
import { answerFrom, askedKernel, dualOf, withKernel } from "./kernel-steps.js";

type Run = (input: KernelSvmInput) => KernelSvmOutput;

const { run: fit } = reference["kernelSvm.fit"];

function changing(change: (input: KernelSvmInput) => Partial<KernelSvmInput>): Run {
  return (input) => fit({ ...input, ...change(input) });
}

function withRbf(exponent: (a: Vector, b: Vector, gamma: number) => number): Run {
  return (input) =>
    input.kernel === "rbf" ? withKernel(input, (a, b) => Math.exp(-exponent(a, b, input.gamma))) : fit(input);
}

function withPolynomial(formula: (product: number, gamma: number, degree: number) => number): Run {
  return (input) => {
    const { kernel, gamma, degree = DEFAULT_DEGREE } = input;
    return kernel === "rbf" ? fit(input) : withKernel(input, (a, b) => formula(dot(a, b), gamma, degree));
  };
}

export default {
  "kernelSvm.fit": [
    {
      name: "distance-squared-twice",
      mistake: "the squared distance is squared again inside the exponential",
      cure: "Use exp(−gamma·‖a − b‖²), and check whether your distance function already returns the square.",
      run: withRbf((a, b, gamma) => gamma * squaredDistance(a, b) ** 2),
    },
    {
      name: "distance-not-squared",
      mistake: "the distance inside the exponential is not squared",
      cure: "Use the sum of the squared differences, with no square root.",
      run: withRbf((a, b, gamma) => gamma * Math.sqrt(squaredDistance(a, b))),
    },
    {
      name: "gamma-as-width",
      mistake: "gamma is taken for the width σ in exp(−‖a − b‖² / 2σ²)",
      cure: "Pass σ = 1 / √(2·gamma) to a kernel that takes a width.",
      run: withRbf((a, b, gamma) => squaredDistance(a, b) / (2 * gamma * gamma)),
    },
    {
      name: "expanded-distance",
      mistake: "the squared distance is worked out as a·a − 2a·b + b·b, which cancels far from the origin",
      cure: "Subtract the rows before squaring, or centre the columns first.",
      run: withRbf((a, b, gamma) => gamma * Math.max(0, dot(a, a) + dot(b, b) - 2 * dot(a, b))),
    },
    {
      name: "ignores-gamma",
      mistake: "gamma is ignored, and 1 over the number of features is used",
      cure: "Pass gamma to the kernel.",
      run: changing(({ x }) => ({ gamma: 1 / x[0].length })),
    },
    {
      name: "no-constant",
      mistake: "the polynomial kernel does not add 1",
      cure: "Use (gamma·a·b + 1)^degree. In libsvm and scikit-learn, set coef0 = 1.",
      run: withPolynomial((product, gamma, degree) => (gamma * product) ** degree),
    },
    {
      name: "gamma-outside",
      mistake: "gamma multiplies the 1 of the polynomial kernel too",
      cure: "Multiply only a·b by gamma.",
      run: withPolynomial((product, gamma, degree) => (gamma * (product + 1)) ** degree),
    },
    {
      name: "ignores-degree",
      mistake: "the degree is ignored, and 3 is used",
      cure: "Pass the degree to the kernel, or leave it out of accepts.",
      run: changing(() => ({ degree: 3 })),
    },
    {
      name: "ignores-kernel",
      mistake: "the plain dot product is used, whatever the kernel",
      cure: "Put K(a, b) in the place of every a·b.",
      run: (input) => withKernel(input, (a, b) => dot(a, b) + 1),
    },
    {
      name: "linear-scores",
      mistake: "the fit uses the kernel, but queries are scored by w·x + b",
      cure: "Score a query by Σ α·y·K(row, query) + b. There is no w among the original features.",
      run: (input) => answerFrom(input, dualOf(input), dot),
    },
    {
      name: "ignores-c",
      mistake: "c is ignored, and 1 is used",
      cure: "Pass c to the solver.",
      run: changing(() => ({ c: 1 })),
    },
    {
      name: "mean-hinge",
      mistake: "the hinge loss is averaged over the rows, not summed",
      cure: "Bound each multiplier by c itself, not by c over the number of rows.",
      run: changing(({ c, y }) => ({ c: c / y.length })),
    },
    {
      name: "bias-left-out",
      mistake: "the bias is left out of the scores",
      cure: "Add b to Σ α·y·K.",
      run: (input) => answerFrom(input, { ...dualOf(input), bias: 0 }),
    },
    {
      name: "bias-from-all-support-vectors",
      mistake: "the bias is averaged over all support vectors, those at the bound c among them",
      cure: "Average y − Σ α·y·K over the rows with 0 < α < c, which alone lie on the margin.",
      run(input) {
        const { x, y } = input;
        const { alphas } = dualOf(input);
        const { scores } = answerFrom({ ...input, queries: x }, { alphas, bias: 0 });
        return answerFrom(input, {
          alphas,
          bias: mean(y.flatMap((sign, i) => (alphas[i] > 0 ? sign - scores[i] : []))),
        });
      },
    },
    {
      name: "stops-early",
      mistake: "the solver stops while the KKT conditions are still broken by 0.1",
      cure: "Tighten the stopping tolerance, or declare the tolerance that the solver meets.",
      run: (input) => answerFrom(input, dualOf(input, askedKernel(input), 0.1)),
    },
    {
      name: "built-in-scaling",
      mistake: "each feature is scaled to [0, 1] before the fit",
      cure: "Fit the features as they are given: the kernel depends on their units.",
      run: changing(({ x, queries }) => {
        const bounds = transpose(x).map((values) => [Math.min(...values), Math.max(...values)]);
        const scaled = (row: Vector): Vector =>
          bounds.map(([least, most], j) => (row[j] - least) / (most - least || 1));
        return { x: x.map(scaled), queries: queries.map(scaled) };
      }),
    },
    {
      name: "first-eight-features",
      mistake: "only the first eight features are used",
      cure: "Finish the loop over the features that are left after the last whole block.",
      run: changing(({ x, queries }) => ({ x: firstFeatures(x, 8), queries: firstFeatures(queries, 8) })),
    },
    ...(["y", "c", "gamma", "degree"] as const).map((field) => staleField(fit, field)),
    firstBatchOfQueries(fit),
    lastRowOfFullBlock(fit),
  ],
} satisfies FaultsFor<typeof contracts>;
