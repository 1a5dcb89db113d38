import type contracts from "../../contract/multi-output.js";
import type { VariantsFor } from "../../contract/support/check.js";
import single from "../../reference/least-squares.js";
import reference from "../../reference/multi-output.js";
import { byClosedForm } from "../least-squares.js";
import { outputByOutput } from "../multi-output.js";
import { inFloat32 } from "../support/changes.js";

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
