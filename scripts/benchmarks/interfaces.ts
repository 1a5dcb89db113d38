/** Every operation through each way of reaching it, with how its time grows and its peak memory. */
import { pathToFileURL } from "node:url";
import type { Subject } from "../../src/contract/support/check.js";
import type { Fields } from "../../src/contract/support/shape.js";
import { packagePath } from "../../src/package-files.js";
import type { Command } from "../../src/verify/process-group.js";
import { processSession } from "../../src/verify/process-session.js";
import { toJson } from "../../src/verify/wire.js";
import { markdownTable } from "../support/spec-blocks.js";
import type { Workload } from "../support/workload.js";
import {
  againstGoal,
  built,
  CLI,
  duration,
  freshDraw,
  leastSeconds,
  memoryProbe,
  scratchFile,
  workloadOf,
} from "./timing.js";

const { TOPICS } = await built<typeof import("../../src/topics.js")>("topics");

/** Caches and garbage collection add about this much to a measured exponent. */
const GROWTH_SLACK = 0.35;
/** In an input and its answer together. It is well inside the protocol's limits, and keeps the table to minutes. */
const MOST_VALUES = 500_000;

/** Ten times the workload's large size, or as many whole times as stay within `MOST_VALUES`. */
async function largestSize({ large, growth, input }: Workload, run: (input: Fields) => unknown): Promise<number> {
  const sample = input(freshDraw(), large);
  const room = MOST_VALUES / toJson([sample, await run(sample)]).split(",").length;
  return large * Math.max(1, Math.min(10, Math.floor(room ** (1 / growth))));
}

async function secondsThrough(
  command: Command,
  { op, contract }: Subject,
  inputs: readonly Fields[],
): Promise<string[]> {
  const session = processSession(command, 600);
  await session.describe();
  const call = async (input: Fields): Promise<void> => {
    const reply = await session.call({ op, input, shape: contract.inputShape, check: op });
    if (reply.kind !== "output") throw new Error(`${op}: ${reply.message}`);
  };
  const cells: string[] = [];
  for (const input of inputs) cells.push(duration(await leastSeconds(call, () => input, 0.1)));
  await session.close();
  return cells;
}

export async function interfaces(subjects: readonly Subject[]): Promise<string[]> {
  const root = pathToFileURL(packagePath("dist/src/index.js")).href;
  const module = scratchFile("reference.mjs", `export { reference as default } from "${root}";`);
  const host: Command = {
    program: process.execPath,
    args: [packagePath("dist/src/verify/hosts/node-host.js"), module],
    replyDescriptor: 3,
  };
  const rows: string[][] = [];
  for (const subject of subjects) {
    const workload = await workloadOf(subject);
    const { small, growth, input } = workload;
    const { run } = TOPICS[subject.topic].reference[subject.op];
    const largest = await largestSize(workload, run);
    const inputs = [small, Math.round(largest / 10), largest].map((size) => input(freshDraw(), size));
    const library: number[] = [];
    for (const one of inputs) library.push(await leastSeconds(run, () => one, 0.1));
    const ends = [inputs[0], inputs[2]];
    const memory = memoryProbe();
    const viaModule = await secondsThrough(host, subject, ends);
    const viaProtocol = await secondsThrough(
      { program: process.execPath, args: [...memory.options, CLI, "serve"] },
      subject,
      ends,
    );
    const exponent = Math.log10(library[2] / library[1]);
    rows.push([
      `\`${subject.op}\``,
      ...[
        [small, largest].map((size) => size.toLocaleString("en-US")),
        [library[0], library[2]].map(duration),
        viaModule,
        viaProtocol,
      ].map((pair) => pair.join(" / ")),
      againstGoal(`${exponent.toFixed(1)} (${growth})`, exponent <= growth + GROWTH_SLACK),
      `${Math.round(memory.megabytes())} MB`,
    ]);
    console.error(rows.at(-1)?.join("  "));
  }
  return markdownTable(
    ["Operation", "Sizes", "Library", "Module target", "Protocol", "Growth (expected)", "Peak memory"],
    rows,
  );
}
