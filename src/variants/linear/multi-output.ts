import type contracts from "../../contract/linear/multi-output.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { byClosedForm } from "../../faults/linear/least-squares.js";
import { outputByOutput } from "../../faults/linear/multi-output.js";
import single from "../../reference/linear/least-squares.js";
import reference from "../../reference/linear/multi-output.js";

export default {
  "leastSquares.multiOutput": [
    { name: "the lecture's closed form", tiers: ["core"], run: outputByOutput(byClosedForm) },
    {
      name: "separate fits, predictions only",
      declaration: { accepts: [] },
      run: outputByOutput(single["leastSquares.fit"].run),
    },
    {
      name: "float32",
      declaration: { precision: "float32" },
      run: (input) => inFloat32(reference["leastSquares.multiOutput"].run(input)),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
