/** What counts toward a score. Neither declining nor declaring may gain anything that the grader has not allowed. */
import type { Check } from "../../core/check.js";
import type { Declaration } from "../../core/declaration.js";
import type { Result } from "../../core/report.js";
import type { Description } from "./description.js";
import { looseningsOf } from "./summary.js";

/** A convention is not among them: it asks for another answer, as exactly as the default does. */
const LOOSENINGS = ["precision", "tolerance", "labels", "limits"] as const;
export const ALLOWANCES = [...LOOSENINGS, "unsupported"] as const;
export type Allowance = (typeof ALLOWANCES)[number];

/** The operations whose declarations loosen the test beyond what is allowed, each without those declarations. */
export function tightened(target: Description, allowed: readonly Allowance[]): Description {
  const operations = Object.entries(target.operations).flatMap(([op, declaration]): [string, Declaration][] => {
    const loose = LOOSENINGS.filter(
      (name) => !allowed.includes(name) && looseningsOf({ [name]: declaration[name] }).length > 0,
    );
    return loose.length > 0
      ? [[op, { ...declaration, ...Object.fromEntries(loose.map((name) => [name, undefined])) }]]
      : [];
  });
  return { ...target, operations: Object.fromEntries(operations) };
}

/** The ids of the checks that passed with nothing declined. */
export function earnedIn(results: readonly Result[], allowed: readonly Allowance[]): Set<string> {
  const isWhole = ({ unsupported }: Result): boolean => unsupported === 0 || allowed.includes("unsupported");
  return new Set(results.filter((result) => result.status === "pass" && isWhole(result)).map(({ id }) => id));
}

/** The mean over operations of the percentage earned. It is rounded down, so that 100 means every check. */
export function scoreOn(checks: readonly Check[], earned: ReadonlySet<string>): number {
  const groups = [...Map.groupBy(checks, ({ op }) => op).values()];
  const total = groups.reduce((sum, own) => sum + own.filter(({ id }) => earned.has(id)).length / own.length, 0);
  // The nudge keeps a rounding error in the sum from costing a tenth.
  return Math.floor((1000 * total) / groups.length + 1e-9) / 10;
}
