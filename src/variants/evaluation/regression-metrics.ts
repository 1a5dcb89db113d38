import type contracts from "../../contract/evaluation/regression-metrics.js";
import type { VariantsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import { onePass, withCentring } from "../../faults/evaluation/regression-metrics.js";
import { inFloat32, mapNumbers } from "../../faults/generic/changes.js";
import { regressionMetrics } from "../../reference/evaluation/regression-metrics.js";

function welford(a: Vector, b: Vector): number {
  let [meanOfA, meanOfB, total] = [0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    const step = a[i] - meanOfA;
    meanOfA += step / (i + 1);
    meanOfB += (b[i] - meanOfB) / (i + 1);
    total += step * (b[i] - meanOfB);
  }
  return total;
}

function sumInFloat32(values: Vector): number {
  return values.reduce((total, value) => Math.fround(total + Math.fround(value)));
}

const twoPassesInFloat32 = withCentring((a, b) => {
  const [meanOfA, meanOfB] = [a, b].map((values) => Math.fround(sumInFloat32(values) / values.length));
  return sumInFloat32(a.map((value, i) => Math.fround(value - meanOfA) * Math.fround(b[i] - meanOfB)));
});

export default {
  "metrics.regression": [
    { name: "the one-pass formula", tiers: ["core", "edge"], run: onePass },
    { name: "Welford's running means", run: withCentring(welford) },
    {
      name: "undefined is 0, and one row is refused",
      run({ actual, predicted }) {
        if (actual.length < 2) throw new RangeError("a correlation needs two rows");
        return mapNumbers(regressionMetrics(actual, predicted), (score) => score || 0);
      },
    },
    { name: "only R²", run: ({ actual, predicted }) => ({ r2: regressionMetrics(actual, predicted).r2 }) },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(twoPassesInFloat32(input)) },
  ],
} satisfies VariantsFor<typeof contracts>;
