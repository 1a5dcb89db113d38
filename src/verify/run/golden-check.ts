/** A golden vector as a check. */
import type { Check } from "../../core/check.js";
import { meets } from "../../core/comparison.js";
import type { Contract } from "../../core/contract.js";
import { type Profile, profileOf } from "../../core/declaration.js";
import type { Golden } from "../../core/golden.js";
import { undecided } from "../../core/verdict.js";

/** The declarations that the expected values depend on. */
function judgedBy({ precision, tolerance, conventions }: Profile): string {
  return JSON.stringify([precision, tolerance, conventions]);
}

/** The oracle judges the answer as it does any other. The stored values hold too, where they are for this profile. */
export function goldenCheck(
  op: string,
  contract: Contract,
  { id, claim, tier, catches, input, expect }: Golden,
): Check {
  return {
    ...{ id, op, claim, tier },
    kind: "golden",
    about: catches,
    needs: contract.inputShape.optional.filter((name) => name in input),
    shrinks: false,
    cases: () => [input],
    relate(sent, output, _ask, profile) {
      const isAsStored = sent === input && judgedBy(profile) === judgedBy(profileOf(contract));
      return isAsStored ? meets(expect, output) : undecided("the stored values are for the default declaration");
    },
  };
}
