import type contracts from "../../contract/evaluation/ranking.js";
import type { VariantsFor } from "../../core/check.js";
import { byPairs } from "../../faults/evaluation/ranking.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import reference from "../../reference/evaluation/ranking.js";
import { mean } from "../../reference/math/vectors.js";

const { run: rank } = reference["metrics.ranking"];

export default {
  "metrics.ranking": [
    { name: "only the area, from every pair", run: byPairs(1 / 2) },
    {
      name: "only the average precision, as a mean over the positive rows",
      run({ actual, scores, positive }) {
        const hits = scores.filter((_, i) => actual[i] === positive);
        const precisionAt = (threshold: number): number =>
          hits.filter((score) => score >= threshold).length / scores.filter((score) => score >= threshold).length;
        return { averagePrecision: mean(hits.map(precisionAt)) };
      },
    },
    {
      name: "float32, with labels 0 and 1",
      declaration: { precision: "float32", labels: "indices" },
      run: (input) => inFloat32(rank(input)),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
