import type contracts from "../../contract/reinforcement/reinforcement.js";
import type { VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { stoppingWhen, sweepInPlace, sweeping } from "../../faults/reinforcement/reinforcement.js";
import reference, { actionValues, bellmanSweep, greedyPolicy } from "../../reference/reinforcement/reinforcement.js";

const { run: solve } = reference["valueIteration.solve"];

export default {
  "valueIteration.solve": [
    { name: "sweeps in place", declaration: { accepts: [] }, run: sweeping(sweepInPlace) },
    {
      name: "ties go to the last action",
      run(input) {
        const { values } = solve(input);
        const worths = values.map((_, state) => actionValues(input, values, state));
        return { values, policy: worths.map((row) => row.lastIndexOf(Math.max(...row))) };
      },
    },
    {
      name: "the policy of the last counted sweep",
      run(input) {
        if (!input.sweeps) return solve(input);
        const before =
          input.sweeps > 1 ? solve({ ...input, sweeps: input.sweeps - 1 }).values : input.rewards.map(() => 0);
        return { values: bellmanSweep(input, before), policy: greedyPolicy(input, before) };
      },
    },
    {
      name: "stops as soon as a loose tolerance is met",
      declaration: { tolerance: 1e-2 },
      run: stoppingWhen(
        (changes, values, discount) =>
          Math.max(...changes) / (1 - discount) < 0.0098 * Math.max(...values.map(Math.abs)),
      ),
    },
    {
      name: "the textbook's fixed threshold, no policy",
      tiers: ["core", "edge"],
      run: (input) => ({ values: stoppingWhen((changes) => Math.max(...changes) < 1e-6)(input).values }),
    },
    {
      name: "float32 values",
      declaration: { precision: "float32" },
      run: sweeping((process, values) => inFloat32(bellmanSweep(process, values))),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
