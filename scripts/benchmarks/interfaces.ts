/** Every operation through each way of reaching it, with how its time grows and its peak memory. */
import type { OperationSpec } from "../../src/core/check.js";
import { markdownTable } from "../generation/spec-blocks.js";
import { inFreshProcess } from "./timing.js";

export async function interfaces(specs: readonly OperationSpec[]): Promise<string[]> {
  const rows = specs.map(({ topic, op }) => {
    const cells = inFreshProcess<string[]>("one-interface", [topic, op]);
    console.error(cells.join("  "));
    return cells;
  });
  return markdownTable(
    ["Operation", "Sizes", "Library", "Validated", "Module target", "Protocol", "Growth (expected)", "Peak memory"],
    rows,
  );
}
