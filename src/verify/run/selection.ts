/** Which checks a run is asked for. */
import type { Check, Suite } from "../../core/check.js";
import type { Tier } from "../../core/declaration.js";
import { UsageError, unknownName } from "../usage-error.js";

export interface Filter {
  /** Prefixes of operations, claims or check ids. An operation's or a check's whole name selects it alone. */
  readonly only?: readonly string[];
  readonly tiers?: readonly Tier[];
  /** Keeps every `count`th of the selected checks, starting at `index`, which counts from 1. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** Lets a prefix match nothing, where one filter serves targets that declare different operations. */
  readonly allowsUndeclared?: boolean;
}

async function checksOf(suite: Suite, keep: (op: string) => boolean): Promise<Check[]> {
  const specs = [...suite.specs.values()].filter(({ op }) => keep(op));
  return (await Promise.all(specs.map((spec) => spec.checks()))).flat();
}

export function matching<Item extends { readonly id?: string; readonly op: string }>(
  suite: Suite,
  items: readonly Item[],
  prefix: string,
): Item[] {
  const isWhole = suite.specs.has(prefix) || items.some(({ id }) => id === prefix);
  const matches = (name = ""): boolean => (isWhole ? name === prefix : name.startsWith(prefix));
  return items.filter(({ id, op }) => matches(id) || matches(op));
}

async function explainNoMatch(suite: Suite, prefix: string): Promise<string> {
  const all = await checksOf(suite, () => true);
  const ops = [...new Set(matching(suite, all, prefix).map(({ op }) => op))];
  if (ops.length > 0) return `--only ${prefix} is about ${ops.join(", ")}, which the target does not declare`;
  if (suite.claim(prefix)) return `--only ${prefix}: no operation expresses that claim, so no target is checked on it`;
  const names = all.flatMap(({ id, claim, op }) => [op.split(".")[0], op, claim, id]);
  return `--only: ${unknownName("operation, claim or check", prefix, names)}`;
}

/** The checks of the given operations that pass the filter, in the suite's order. */
export async function selectChecks(suite: Suite, ops: readonly string[], filter: Filter): Promise<Check[]> {
  const { only = [], tiers = [], shard = { index: 1, count: 1 } } = filter;
  const offered = await checksOf(suite, (op) => ops.includes(op));
  const wanted = new Set(only.length === 0 ? offered : []);
  for (const prefix of only) {
    const found = matching(suite, offered, prefix);
    if (found.length === 0 && !filter.allowsUndeclared) throw new UsageError(await explainNoMatch(suite, prefix));
    for (const check of found) wanted.add(check);
  }
  return offered
    .filter((check) => wanted.has(check) && (tiers.length === 0 || tiers.includes(check.tier)))
    .filter((_, position) => position % shard.count === shard.index - 1);
}
