/** Judges a PCA: by comparison where the truth is unique, and by a certificate where signs and ties leave it free. */
import type contracts from "../../contract/preprocessing/pca.js";
import type { PcaInput, PcaOutput } from "../../contract/preprocessing/pca.js";
import type { Objective, OraclesFor } from "../../core/check.js";
import { type Comparison, meets } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import { allOf, type Verdict } from "../../core/verdict.js";
import { near } from "../judging/expectations.js";
import { lengthOf } from "../judging/tolerances.js";
import { certificate, dot, less } from "./pca-certificate.js";
import { allowanceOf, truthOf, variancesOf } from "./principal-axes.js";

function solve(input: PcaInput, profile: Profile): PcaOutput {
  const { reconstructions, mean, axes } = truthOf(input);
  const components = axes.slice(0, input.k);
  return {
    reconstructions: reconstructions.map((row) => row.map((value) => value.toNumber())),
    variances: variancesOf(input, profile)
      .slice(0, input.k)
      .map((variance) => variance.toNumber()),
    components,
    scores: input.queries.map((query) => components.map((component) => dot(less(query, mean), component))),
  };
}

function expect(input: PcaInput, profile: Profile): Comparison[] {
  const { k, queries } = input;
  const { reconstructions, mean } = truthOf(input);
  const { cuts, drift, varianceError } = allowanceOf(input, profile);
  const rows = (cuts.includes(k) ? reconstructions : []).map((row, i) =>
    near(["reconstructions", i], row, drift(k, lengthOf(less(queries[i], mean)))),
  );
  return [...rows, near("variances", variancesOf(input, profile).slice(0, k), varianceError)];
}

function judge(input: PcaInput, output: PcaOutput, profile: Profile): Verdict {
  return allOf([meets(expect(input, profile), output), ...certificate(input, output, allowanceOf(input, profile))]);
}

function objective(input: PcaInput, { components }: PcaOutput): Objective | undefined {
  if (!components) return undefined;
  const { axes, squares } = truthOf(input);
  const weights = squares.map((sum) => sum.toNumber());
  const rests = axes.map((axis) =>
    components.reduce((rest, one) => less(rest, one, dot(one, axis)), [...axis] as readonly number[]),
  );
  const errorWith = (lost: (axis: number) => number): number => dot(weights, [...axes.keys()].map(lost));
  return {
    name: "squared error of the training rows' reconstructions",
    value: errorWith((j) => dot(rests[j], rests[j])),
    least: errorWith((j) => Number(j >= input.k)),
    start: errorWith(() => 1),
  };
}

export default { "pca.fit": { solve, expect, judge, objective } } satisfies OraclesFor<typeof contracts>;
