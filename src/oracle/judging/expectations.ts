/** Builds the comparisons that an oracle expects an answer to meet. */
import type { Comparison, Step } from "../../core/comparison.js";
import type { Label } from "../../core/fields.js";
import { type Precise, precise } from "../exact/precise.js";
import { Rational } from "../exact/rational.js";

export type Truth = Rational | Precise;
type Where = string | readonly Step[];

const LONGEST_FRACTION = 60;

function pathOf(where: Where): readonly Step[] {
  return typeof where === "string" ? [where] : where;
}

function exactText(truth: Truth): string {
  if (!(truth instanceof Rational)) return `~${truth.toSignificantDigits(30)}`;
  const fraction = truth.toString();
  return fraction.length > LONGEST_FRACTION ? exactText(precise(truth)) : fraction;
}

/** The value at `where` is within `tolerance` of the truth. For a list, `tolerance` may be one number or one each. */
export function near(where: Where, truth: Truth | readonly Truth[], tolerance: number | readonly number[]): Comparison {
  const each = <Result>(convert: (one: Truth) => Result): Result | Result[] =>
    Array.isArray(truth) ? truth.map(convert) : convert(truth as Truth);
  return {
    compare: "near",
    path: pathOf(where),
    value: each((one) => one.toNumber() + 0),
    // Only golden files read the text, and lowest terms are costly.
    get exact(): string | string[] {
      return each(exactText);
    },
    tolerance,
  };
}

/** The value at `where` is one of these. `null` stands for null and NaN. */
export function oneOf(where: Where, values: readonly (Label | null)[]): Comparison {
  return { compare: "oneOf", path: pathOf(where), values };
}

/** The labels at `where` group the rows as these do, under any numbering. */
export function samePartitionAs(where: Where, value: readonly Label[]): Comparison {
  return { compare: "samePartition", path: pathOf(where), value };
}

/** The list at `where` holds these, in any order. */
export function sameMembersAs(where: Where, value: readonly Label[]): Comparison {
  return { compare: "sameMembers", path: pathOf(where), value };
}
