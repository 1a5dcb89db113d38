/** A golden vector as a check. */
import type { Check } from "../contract/support/check.js";
import { meets } from "../contract/support/comparison.js";
import type { Contract } from "../contract/support/contract.js";
import type { Golden } from "../contract/support/golden.js";
import { type Setting, settingOf } from "../contract/support/target.js";
import { undecided } from "../contract/support/verdict.js";

/** The declarations that the expected values depend on. */
function judgedBy({ precision, tolerance, conventions }: Setting): string {
  return JSON.stringify([precision, tolerance, conventions]);
}

/** The oracle judges the answer as it does any other. The stored values hold too, where they are for this setting. */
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
    relate(sent, output, _ask, setting) {
      const isAsStored = sent === input && judgedBy(setting) === judgedBy(settingOf(contract));
      return isAsStored ? meets(expect, output) : undecided("the stored values are for the default declaration");
    },
  };
}
