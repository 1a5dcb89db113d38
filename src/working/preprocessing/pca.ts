/** PCA, worked: the mean, the covariance matrix and its leading eigenvectors, and each query's way there and back. */
import type contracts from "../../contract/preprocessing/pca.js";
import type { PcaInput, PcaOutput } from "../../contract/preprocessing/pca.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { Sheet, Stage, WorkingsFor } from "../../core/working.js";
import { add, dot, largestSize, meanRow, subtract, transpose } from "../../reference/math/vectors.js";
import { covarianceMatrix, leadingComponents } from "../../reference/preprocessing/pca.js";
import { agrees, allHold, tidySum } from "../agreement.js";

const tidyDot = (a: Vector, b: Vector): number => tidySum(a.map((value, j) => value * b[j]));

function work({ x, k, queries }: PcaInput, { say, step, each, profile }: Sheet<PcaOutput>): PcaOutput {
  const rows = each("the training rows", x);
  step("the mean of the queries", meanRow(queries));
  const mean = step("the mean of the training rows", meanRow(rows));
  const isSample = profile.conventions.variance === "sample";
  const divisor = step("the divisor of the covariance", rows.length - Number(isSample));
  const center = step("the mean that is subtracted from the training rows", mean);
  const covariance = step("the covariance matrix", covarianceMatrix(rows, center, divisor));
  say`mean = ${mean}`;
  say`covariance matrix C = Σ (row − mean)(row − mean)ᵀ / ${divisor} = ${covariance}`;
  const all = leadingComponents(covariance, mean.length);
  say`its eigenvalues, which are the variances along its eigenvectors, are ${all.variances}`;
  const kept = each("the eigenvectors in order of variance", [...all.variances.keys()]).slice(0, k);
  step("the transposed matrix of eigenvectors", transpose(all.components));
  const vectors = step("the matrix of eigenvectors", all.components);
  const components = kept.map((c) => vectors[c]);
  const variances = step(
    "the variance along a component",
    kept.map((c) => all.variances[c]),
  );
  for (const [c, one] of components.entries()) {
    say`  component ${c}: v = ${one} has length 1, and C·v = ${variances[c]} · v`;
  }
  say`−v is as right as v, and so is any turn among components whose variances are equal`;
  const scores: Vector[] = [];
  const reconstructions = queries.map((query) => {
    const centred = subtract(query, step("the mean that is subtracted from a query", mean));
    const row = step(
      "the score",
      components.map((one) => tidyDot(centred, one)),
    );
    const image = step(
      "the sum of score · component",
      transpose(components).map((entries) => tidyDot(row, entries)),
    );
    const reconstruction = add(step("the mean that is added back", mean), image);
    say`query ${query}: scores = (query − mean) · v = ${row}`;
    say`  reconstruction = mean + Σ score · v = ${mean} + ${image} = ${reconstruction}`;
    scores.push(row);
    return reconstruction;
  });
  return { reconstructions, variances, components, scores };
}

/** A stage about the returned components. `allowed` is a generous error for a position among the rows. */
function ofComponents(
  holds: (components: Matrix, input: PcaInput, output: PcaOutput, mean: Vector, allowed: number) => boolean | undefined,
): Stage<PcaInput, PcaOutput>["holds"] {
  return (input, output, { precision, declaredTolerance }) => {
    const mean = meanRow(input.x);
    const reach = largestSize([...input.x, ...input.queries].flatMap((row) => subtract(row, mean)));
    const rounding = 3 * (input.x.length + 4) * (precision === "float32" ? 2 ** -24 : 2 ** -53) * largestSize(mean);
    const allowed = mean.length * ((1e-3 + 2 * declaredTolerance) * reach + rounding);
    return output.components && holds(output.components, input, output, mean, allowed);
  };
}

const stages: Stage<PcaInput, PcaOutput>[] = [
  {
    right: "the components have length 1 and are at right angles",
    wrong: "the components do not all have length 1 and stand at right angles",
    holds: ofComponents((components) =>
      components.every((a, i) => components.every((b, j) => Math.abs(dot(a, b) - Number(i === j)) <= 0.04)),
    ),
  },
  {
    right: "the scores follow from the returned components",
    wrong: "the scores do not follow from the returned components",
    holds: ofComponents((components, { queries }, { scores }, mean, allowed) =>
      allHold(
        queries.map((query, i) =>
          agrees(
            scores?.[i],
            components.map((one) => dot(subtract(query, mean), one)),
            allowed,
          ),
        ),
      ),
    ),
  },
  {
    right: "the reconstructions follow from the returned scores and components",
    wrong: "the reconstructions do not follow from the returned scores and components",
    holds: ofComponents((components, _, { scores, reconstructions }, mean, allowed) => {
      const built = scores?.map((row) =>
        add(
          mean,
          transpose(components).map((entries) => dot(row, entries)),
        ),
      );
      return agrees(reconstructions.flat(), built?.flat(), allowed);
    }),
  },
];

export default { "pca.fit": { work, stages } } satisfies WorkingsFor<typeof contracts>;
