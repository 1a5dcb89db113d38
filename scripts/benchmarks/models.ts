/** The reference's functions against the fastest npm package for each job, and against scikit-learn. */
import type { OperationSpec } from "../../src/core/check.js";
import { markdownTable } from "../generation/spec-blocks.js";
import type { Timing } from "./one-model.js";
import { againstGoal, duration, inFreshProcess, loadPeer, partsOf, pythonPeer, ratio, scratchFile } from "./timing.js";

const PEERS = ["mljs", "simple-statistics", "tfjs"];
/** How many times as fast as the fastest peer: about level on each job, and well ahead over all. */
const GOAL = { each: 0.8, geometricMean: 4 };

function comparison({ seconds, peers: [best] }: Timing): string[] {
  if (!best) return ["", ""];
  const gain = best.seconds / seconds;
  return [`${best.name}: ${duration(best.seconds)}`, againstGoal(ratio(gain), gain >= GOAL.each)];
}

export async function models(specs: readonly OperationSpec[]): Promise<string[]> {
  const peers = await Promise.all(PEERS.map(loadPeer));
  const requestFile = scratchFile("requests.jsonl");
  const rows: { cells: string[]; seconds: number }[] = [];
  const logGains: number[] = [];
  for (const { op, topic } of specs) {
    const { small, about } = (await partsOf(topic, op)).workload;
    const rivals = PEERS.filter((_, i) => op in peers[i].operations);
    const timings = inFreshProcess<Timing[]>("one-model", [topic, op, requestFile, ...rivals]);
    for (const timing of timings) {
      const { size, seconds } = timing;
      const job = size === small ? [`\`${op}\``, `${size} ${about}`] : ["", size.toLocaleString("en-US")];
      rows.push({ cells: [...job, duration(seconds), ...comparison(timing)], seconds });
      if (timing.peers.length > 0) logGains.push(Math.log(timing.peers[0].seconds / seconds));
      console.error(op, rows.at(-1)?.cells.slice(1).join("  "));
    }
  }
  const sklearn = pythonPeer<(number | null)[]>("sklearn", JSON.stringify(requestFile));
  const overall = Math.exp(logGains.reduce((a, b) => a + b, 0) / logGains.length);
  const lastRow = ["Geometric mean", "", "", "", againstGoal(ratio(overall), overall >= GOAL.geometricMean), ""];
  return markdownTable(
    ["Operation", "Size", "Reference", "Fastest npm peer", "Faster by", "Against scikit-learn"],
    [
      ...rows.map(({ cells, seconds }, i) => [...cells, sklearn[i] === null ? "" : ratio(sklearn[i] / seconds)]),
      ...(logGains.length > 0 ? [lastRow] : []),
    ],
  );
}
