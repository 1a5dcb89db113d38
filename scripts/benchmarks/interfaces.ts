/** Every operation through each way of reaching it, with how its time grows and its peak memory. */
import type { Subject } from "../../src/contract/support/check.js";
import { markdownTable } from "../support/spec-blocks.js";
import { inFreshProcess } from "./timing.js";

export async function interfaces(subjects: readonly Subject[]): Promise<string[]> {
  const rows = subjects.map(({ topic, op }) => {
    const cells = inFreshProcess<string[]>("one-interface", [topic, op]);
    console.error(cells.join("  "));
    return cells;
  });
  return markdownTable(
    ["Operation", "Sizes", "Library", "Validated", "Module target", "Protocol", "Growth (expected)", "Peak memory"],
    rows,
  );
}
