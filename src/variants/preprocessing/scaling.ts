import type contracts from "../../contract/preprocessing/scaling.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { onePass, withScale } from "../../faults/preprocessing/scaling.js";
import { fitScaler, scaleRows } from "../../reference/preprocessing/scaling.js";

export default {
  "scale.fit": [
    { name: "the one-pass formula", tiers: ["core", "edge"], run: onePass },
    {
      name: "the sample variance",
      declaration: { conventions: { variance: "sample" } },
      run: ({ x, method, queries }) => ({ scaled: scaleRows(fitScaler(x, method, { variance: "sample" }), queries) }),
    },
    {
      name: "a factor and an offset for each column",
      run({ x, method, queries }) {
        const { shifts, divisors } = fitScaler(x, method);
        const factors = divisors.map((divisor) => 1 / divisor);
        return { scaled: queries.map((query) => factors.map((factor, j) => query[j] * factor - shifts[j] * factor)) };
      },
    },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(withScale(inFloat32)(input)) },
  ],
} satisfies VariantsFor<typeof contracts>;
