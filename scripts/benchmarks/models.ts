/** The reference's functions against the fastest npm package for each job, and against scikit-learn. */
import { admit } from "../../src/contract/support/admit.js";
import type { Subject } from "../../src/contract/support/check.js";
import { encode } from "../../src/contract/support/encode.js";
import type { Fields } from "../../src/contract/support/shape.js";
import { settingOf, type Target } from "../../src/contract/support/target.js";
import { partOf } from "../../src/suite.js";
import { markdownTable } from "../support/spec-blocks.js";
import type { Workload } from "../support/workload.js";
import { againstGoal, built, duration, freshDraw, leastSeconds, pythonPeer, ratio } from "./timing.js";

const { TOPICS } = await built<typeof import("../../src/topics.js")>("topics");

const PEERS = ["mljs", "simple-statistics", "tfjs"];
/** Ten times the large input is left out where the peer, growing with twice our exponent, could take longer than this. */
const MOST_PEER_SECONDS = 25;

export async function workloadOf(subject: Subject): Promise<Workload> {
  return (await partOf("../scripts/workloads", subject)) as unknown as Workload;
}

/** `undefined` if the peer cannot take the input. It gets a copy each time, since some change their arguments. */
async function peerSeconds(peer: Target, { op, contract }: Subject, input: Fields): Promise<number | undefined> {
  const operation = peer.operations[op];
  const admission = operation && admit(contract, input, settingOf(contract, operation));
  if (!admission || !("input" in admission)) return undefined;
  const text = JSON.stringify(admission.input);
  return leastSeconds(
    (copy) => operation.run(copy),
    () => JSON.parse(text),
  ).catch(() => undefined);
}

export async function models(subjects: readonly Subject[]): Promise<string[]> {
  const adapters = await Promise.all(
    PEERS.map((name) => built<{ default: Target; unseeded?: Target }>(`adapters/${name}/adapter`)),
  );
  // Seeding from each request is our work, and must not count as the peer's time.
  const peers: Target[] = adapters.map((adapter) => adapter.unseeded ?? adapter.default);
  const rows: { cells: string[]; seconds: number; request: string }[] = [];
  for (const subject of subjects) {
    const { op, topic, contract } = subject;
    const workload = await workloadOf(subject);
    for (const size of [workload.small, workload.large, 10 * workload.large]) {
      const input = workload.input(freshDraw(), size);
      const text = JSON.stringify(input);
      const seconds = await leastSeconds(TOPICS[topic].reference[op].run, () => JSON.parse(text));
      let best = { name: "", seconds: Number.POSITIVE_INFINITY };
      for (const peer of peers) {
        const theirs = await peerSeconds(peer, subject, input);
        if (theirs !== undefined && theirs < best.seconds) best = { name: peer.name, seconds: theirs };
      }
      const gain = best.seconds / seconds;
      const comparison = best.name
        ? [`${best.name}: ${duration(best.seconds)}`, againstGoal(ratio(gain), gain >= 2)]
        : ["", ""];
      const job =
        size === workload.small ? [`\`${op}\``, `${size} ${workload.about}`] : ["", size.toLocaleString("en-US")];
      rows.push({
        cells: [...job, duration(seconds), ...comparison],
        seconds,
        request: `["${op}",${encode(contract.inputShape, input)}]`,
      });
      console.error(op, rows.at(-1)?.cells.slice(1).join("  "));
      if (size === workload.large && best.seconds * 100 ** workload.growth > MOST_PEER_SECONDS) break;
    }
  }
  const optional = JSON.stringify(
    Object.fromEntries(subjects.map(({ op, contract }) => [op, contract.inputShape.optional])),
  );
  const sklearn = pythonPeer<(number | null)[]>(
    "sklearn",
    `{"optional":${optional},"inputs":[${rows.map(({ request }) => request)}]}`,
  );
  return markdownTable(
    ["Operation", "Size", "Reference", "Fastest npm peer", "Faster by", "Against scikit-learn"],
    rows.map(({ cells, seconds }, i) => [...cells, sklearn[i] === null ? "" : ratio(sklearn[i] / seconds)]),
  );
}
