import type { OperationSpec } from "../../src/core/check.js";
import { suite } from "../../src/suite.js";
import { unknownName } from "../../src/verify/usage-error.js";

/** The operations that a script's arguments name, by their own name or their topic's. No name means all. */
export function specsNamed(names: readonly string[]): OperationSpec[] {
  const specs = [...suite.specs.values()];
  const known = specs.flatMap(({ op, topic }) => [op, topic]);
  const stray = names.find((name) => !known.includes(name));
  if (stray !== undefined) throw new Error(unknownName("topic or operation", stray, known));
  return specs.filter(({ op, topic }) => names.length === 0 || names.includes(op) || names.includes(topic));
}
