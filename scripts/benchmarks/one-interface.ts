/** Times one operation through the library, a module target and the protocol, and prints its row of the table as JSON. */
import { pathToFileURL } from "node:url";
import { encode } from "../../src/core/encode.js";
import type { Fields } from "../../src/core/shape.js";
import { packagePath } from "../../src/package-files.js";
import type { Command } from "../../src/verify/transport/process-group.js";
import { MOST_LINE_BYTES, MOST_VALUES, toJson } from "../../src/verify/transport/wire.js";
import {
  againstGoal,
  built,
  CLI,
  duration,
  freshDraw,
  leastSeconds,
  memoryProbe,
  partsOf,
  scratchFile,
} from "./timing.js";

/** Caches and garbage collection add about this much to a measured exponent. */
const GROWTH_SLACK = 0.35;
const PATIENCE = 0.1;

const [topic, op] = process.argv.slice(2);
const { processSession } = await built<typeof import("../../src/verify/transport/process-session.js")>(
  "verify/transport/process-session",
);
const { contract, reference, workload } = await partsOf(topic, op);
const { small, large, growth } = workload;

/** Ten times the large size, or as many whole times as keep the input and its answer within the protocol's limits. */
async function largestSize(): Promise<number> {
  const sample = workload.input(freshDraw(), large);
  const lines = [encode(contract.inputShape, sample), toJson(await reference.run(sample))];
  const room = Math.min(
    ...lines.flatMap((line) => [MOST_LINE_BYTES / line.length, MOST_VALUES / line.split(",").length]),
  );
  return large * Math.max(1, Math.min(10, Math.floor((0.9 * room) ** (1 / growth))));
}

async function secondsThrough(command: Command, inputs: readonly Fields[]): Promise<number[]> {
  const session = processSession(command, 600);
  await session.describe();
  const call = async (input: Fields): Promise<void> => {
    const reply = await session.call({ op, input, shape: contract.inputShape, check: op });
    if (reply.kind !== "output") throw new Error(`${op}: ${reply.message}`);
  };
  const seconds: number[] = [];
  for (const input of inputs) seconds.push(await leastSeconds(call, () => input, PATIENCE));
  await session.close();
  return seconds;
}

const largest = await largestSize();
// Through text, as a user's come: a generator's lists may hold their numbers boxed.
const inputs: Fields[] = [small, Math.round(largest / 10), largest].map((size) =>
  JSON.parse(toJson(workload.input(freshDraw(), size))),
);
const library: number[] = [];
for (const input of inputs) library.push(await leastSeconds(reference.run, () => input, 2 * PATIENCE));
const exponent = Math.log10(library[2] / library[1]);

const ends = [inputs[0], inputs[2]];
const { reference: target } = await built<typeof import("../../src/targets.js")>("targets");
const validated: number[] = [];
for (const input of ends) validated.push(await leastSeconds(target.operations[op].run, () => input, PATIENCE));
const root = pathToFileURL(packagePath("dist/src/index.js")).href;
const module = scratchFile("reference.mjs", `export { reference as default } from "${root}";`);
const host = packagePath("dist/src/verify/hosts/node-host.js");
const viaModule = await secondsThrough({ program: process.execPath, args: [host, module], replyDescriptor: 3 }, ends);
const memory = memoryProbe();
const viaProtocol = await secondsThrough({ program: process.execPath, args: [...memory.options, CLI, "serve"] }, ends);

console.log(
  JSON.stringify([
    `\`${op}\``,
    [small, largest].map((size) => size.toLocaleString("en-US")).join(" / "),
    ...[[library[0], library[2]], validated, viaModule, viaProtocol].map((pair) => pair.map(duration).join(" / ")),
    againstGoal(`${exponent.toFixed(1)} (${growth})`, exponent <= growth + GROWTH_SLACK),
    `${Math.round(memory.megabytes())} MB`,
  ]),
);
