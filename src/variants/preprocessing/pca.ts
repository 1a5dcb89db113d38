import type contracts from "../../contract/preprocessing/pca.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32, mapNumbers } from "../../faults/generic/changes.js";
import { onePass, pcaBy, powerIteration } from "../../faults/preprocessing/pca-steps.js";
import { covarianceMatrix, fitPca, leadingComponents, pcaAnswer } from "../../reference/preprocessing/pca.js";

/** Taking the features backwards picks other directions among tied ones. Every sign is changed too. */
const backwards = pcaBy((covariance, k) => {
  const { components, variances } = leadingComponents(covariance.map((row) => row.toReversed()).reverse(), k);
  return {
    variances,
    components: mapNumbers(
      components.map((one) => one.toReversed()),
      (value) => -value,
    ),
  };
});

const inSinglePrecision = pcaBy(
  (covariance, k) => inFloat32(leadingComponents(covariance, k)),
  (x, mean) => inFloat32(covarianceMatrix(x, inFloat32(mean))),
);

export default {
  "pca.fit": [
    { name: "other signs and other tied directions", run: backwards },
    { name: "scores without components", run: (input) => ({ ...backwards(input), components: undefined }) },
    { name: "the one-pass formula", tiers: ["core", "edge"], run: onePass },
    { name: "power iteration", tiers: ["core"], run: pcaBy(powerIteration(500)) },
    {
      name: "less power iteration, with a tolerance",
      tiers: ["core"],
      declaration: { tolerance: 1e-3 },
      run: pcaBy(powerIteration(150)),
    },
    {
      name: "the population variance",
      declaration: { conventions: { variance: "population" } },
      run: ({ x, k, queries }) => pcaAnswer(fitPca(x, k, { variance: "population" }), queries),
    },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(inSinglePrecision(input)) },
  ],
} satisfies VariantsFor<typeof contracts>;
