import { TIERS, type Tier } from "../core/declaration.js";
import type { Filter } from "../verify/run/selection.js";
import { UsageError, unknownName } from "../verify/usage-error.js";
import type { SelectionOptions } from "./options.js";

function tierNamed(name: string): Tier {
  const tier = TIERS.find((one) => one === name);
  if (!tier) throw new UsageError(`--tier: ${unknownName("tier", name, TIERS)}`);
  return tier;
}

/** `--only` and `--tier`, in a form that does not depend on the order in which they were given. */
export function filterOf({ only = [], tier = [] }: SelectionOptions): Required<Pick<Filter, "only" | "tiers">> {
  return { only: [...new Set(only)].sort(), tiers: [...new Set(tier)].sort().map(tierNamed) };
}
