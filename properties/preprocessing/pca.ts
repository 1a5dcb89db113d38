import type contracts from "../../src/contract/preprocessing/pca.js";
import type { PcaInput } from "../../src/contract/preprocessing/pca.js";
import type { Matrix } from "../../src/core/fields.js";
import { meanRow } from "../../src/reference/math/vectors.js";
import { covarianceMatrix, leadingComponents } from "../../src/reference/preprocessing/pca.js";
import { awkwardRows, gridValue, ordinaryRows, queriesNear } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, queryCount, rowCount } from "../generators/sizes.js";
import { inUnits, sharedUnits } from "../generators/units.js";
import { reflected } from "../generic/changes.js";
import type { PropertiesFor } from "../property.js";

function projecting(draw: Draw, x: Matrix, most = x[0].length): PcaInput {
  const features = x[0].length;
  const k = draw.integer(1, Math.min(most, x.length, features));
  return { x, k, queries: queriesNear(draw, x, queryCount(draw, features)) };
}

/** Columns that rise and fall with one hidden factor, each to its own degree. */
function ordinary(draw: Draw, rows = rowCount(draw, 4), features = featureCount(draw, 6)): PcaInput {
  const loadings = listOf(features, () => gridValue(draw, 2, 1 / 2));
  const x = ordinaryRows(draw, rows, features).map((row) => {
    const factor = gridValue(draw);
    return row.map((value, j) => value + loadings[j] * factor);
  });
  return projecting(draw, x, 4);
}

/** Each kept variance stands clear of the next and of 0, so power iteration finds its component in a few hundred steps. */
function standsClear({ x, k }: PcaInput): boolean {
  const { variances } = leadingComponents(covarianceMatrix(x, meanRow(x)), k + 1);
  return variances[k - 1] > variances[0] / 1000 && variances.slice(1).every((next, j) => next <= 0.9 * variances[j]);
}

export default {
  "pca.fit": [
    {
      id: "pca.components/ordinary",
      about: "The components, their variances, the scores and the reconstructions, on correlated columns.",
      share: 0.6,
      draw: (draw) => ordinary(draw),
      assume: standsClear,
    },
    {
      id: "pca.components/wide",
      about: "More features than rows.",
      share: 0.01,
      draw: (draw) => ordinary(draw, draw.integer(4, 8), Math.min(17, draw.profile.limits.features ?? 17)),
      assume: standsClear,
    },
    {
      id: "pca.ties/few-values",
      tier: "edge",
      about: "Constant and repeated columns, as few as two rows, and components with no variance.",
      share: 0.6,
      draw: (draw) => projecting(draw, awkwardRows(draw, draw.integer(2, 8), featureCount(draw, 4))),
    },
    {
      id: "pca.ties/equal-variances",
      tier: "edge",
      about: "Rows that are spread equally in several directions, so that any of those will do.",
      share: 0.3,
      draw(draw) {
        const features = featureCount(draw, 4);
        const [lengths, slant] = [listOf(features, () => draw.pick([1, 2, 2])), draw.pick([0, 1, 2])];
        // The axes, reflected in a slanted mirror and stretched so that they stay whole numbers.
        const mirror = listOf(features, (j) => (j === 0 ? 1 : slant));
        const stretch = 1 + (features - 1) * slant * slant;
        const axes = mirror.map((a, i) => mirror.map((b, j) => lengths[i] * (stretch * Number(i === j) - 2 * a * b)));
        const x = axes.flatMap((axis) => [axis.map((value) => 1 + value), axis.map((value) => 1 - value)]);
        return projecting(draw, draw.shuffle(x));
      },
    },
    {
      id: "pca.components/real-units",
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      share: 0.5,
      draw(draw) {
        const { x, k, queries } = ordinary(draw);
        const units = sharedUnits(draw, x[0].length);
        return { x: inUnits(x, units), k, queries: inUnits(queries, units) };
      },
    },
    {
      prefix: "pca.reconstruction/",
      ordinary,
      assume: standsClear,
      changes: (input) => [{ x: reflected(input).x }, { k: 1 }],
      "many-rows": { share: 0.05 },
      "many-queries": { share: 0.02 },
      "round-sizes": { share: 0.03 },
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
