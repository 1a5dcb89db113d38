/** The reference's functions against the fastest npm package for each job, and against scikit-learn. */
import type { OperationSpec } from "../../src/core/check.js";
import { markdownTable } from "../generation/spec-blocks.js";
import type { Timing } from "./one-model.js";
import { againstGoal, duration, inFreshProcess, loadPeer, partsOf, pythonPeer, ratio, scratchFile } from "./timing.js";

const PEERS = ["mljs", "simple-statistics", "tfjs"];

function comparison({ seconds, peers: [best] }: Timing): string[] {
  if (!best) return ["", ""];
  const gain = best.seconds / seconds;
  return [`${best.name}: ${duration(best.seconds)}`, againstGoal(ratio(gain), gain >= 2)];
}

export async function models(specs: readonly OperationSpec[]): Promise<string[]> {
  const peers = await Promise.all(PEERS.map(loadPeer));
  const requestFile = scratchFile("requests.jsonl");
  const rows: { cells: string[]; seconds: number }[] = [];
  for (const { op, topic } of specs) {
    const { small, about } = (await partsOf(topic, op)).workload;
    const rivals = PEERS.filter((_, i) => op in peers[i].operations);
    const timings = inFreshProcess<Timing[]>("one-model", [topic, op, requestFile, ...rivals]);
    for (const timing of timings) {
      const { size, seconds } = timing;
      const job = size === small ? [`\`${op}\``, `${size} ${about}`] : ["", size.toLocaleString("en-US")];
      rows.push({ cells: [...job, duration(seconds), ...comparison(timing)], seconds });
      console.error(op, rows.at(-1)?.cells.slice(1).join("  "));
    }
  }
  const sklearn = pythonPeer<(number | null)[]>("sklearn", JSON.stringify(requestFile));
  return markdownTable(
    ["Operation", "Size", "Reference", "Fastest npm peer", "Faster by", "Against scikit-learn"],
    rows.map(({ cells, seconds }, i) => [...cells, sklearn[i] === null ? "" : ratio(sklearn[i] / seconds)]),
  );
}
