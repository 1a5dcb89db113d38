/** Clocks, and the processes that they time. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Draw, drawFrom, seededRandom } from "../../properties/generators/draw.js";
import type { Contract } from "../../src/core/contract.js";
import { profileOf } from "../../src/core/declaration.js";
import type { Target } from "../../src/core/target.js";
import { packagePath } from "../../src/package-files.js";
import { type Workload, workloadOf } from "./workload.js";

export const CLI = packagePath("dist/src/cli/main.js");
const scratch = mkdtempSync(join(tmpdir(), "mlspec-benchmark-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** One of our modules as it is shipped. tsx wraps every closure to keep its name, which would slow what is timed. */
export function built<Module>(name: string): Promise<Module> {
  return import(pathToFileURL(packagePath("dist/src", `${name}.js`)).href);
}

/** Seeding from each request is our work, and must not count as the peer's time. */
export async function loadPeer(name: string): Promise<Target> {
  const adapter = await built<{ default: Target; unseeded?: Target }>(`adapters/${name}/adapter`);
  return adapter.unseeded ?? adapter.default;
}

interface Parts {
  readonly contract: Contract;
  readonly reference: Target["operations"][string];
  readonly workload: Workload;
}

export async function partsOf(topic: string, op: string): Promise<Parts> {
  const { TOPICS } = await built<typeof import("../../src/generated/topics.js")>("generated/topics");
  const contract = TOPICS[topic].contracts[op];
  return { contract, reference: TOPICS[topic].reference[op], workload: workloadOf({ op, contract }) };
}

/** What a script in this folder prints, as JSON. Code that operations share gets slower once it has seen all their arrays. */
export function inFreshProcess<Answer>(script: string, words: readonly string[]): Answer {
  const path = packagePath("scripts/benchmarks", `${script}.ts`);
  return JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, "--expose-gc", path, ...words], { encoding: "utf8" }),
  );
}

export function scratchFile(name: string, text = ""): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export function freshDraw(): Draw {
  return drawFrom(seededRandom(2027), profileOf({}));
}

/** Reading the clock takes as long as the quickest jobs do, so those are timed in batches of about this many seconds. */
const LEAST_BATCH = 2e-5;
/** A first call may be spent compiling. Calls of over a second lose little by that, and are not repeated. */
const LEAST_TRIES = 3;

/** The least time of repeated calls, in seconds, going on for about `patience` seconds. `prepare` is not timed. */
export async function leastSeconds<Argument>(
  job: (argument: Argument) => unknown,
  prepare: () => Argument,
  patience = 0.25,
): Promise<number> {
  let least = Number.POSITIVE_INFINITY;
  async function tryOnce(beforeStart?: () => void): Promise<void> {
    const batch = Array.from({ length: Math.max(1, Math.min(100, Math.floor(LEAST_BATCH / least))) }, prepare);
    beforeStart?.();
    const started = performance.now();
    for (const argument of batch) {
      const result = job(argument);
      // Waiting takes as long as the quickest jobs do.
      if (result instanceof Promise) await result;
    }
    least = Math.min(least, (performance.now() - started) / 1000 / batch.length);
  }

  const end = performance.now() + 1000 * patience;
  for (let tries = 0; tries === 0 || performance.now() < end || (tries < LEAST_TRIES && least < 1); tries++)
    await tryOnce();
  // A long job may have been charged for moving its own fresh input. These come last, since collecting can undo compiling.
  for (let tries = 0; tries < LEAST_TRIES && least > 1e-3 && least < 1; tries++) await tryOnce(globalThis.gc);
  return least;
}

/** Node's options that make a process record its peak memory, and the reading of it once it has ended. */
export function memoryProbe(): { options: string[]; megabytes(): number } {
  const path = scratchFile("peak");
  const hook = `process.on("exit", () => require("node:fs").writeFileSync(${JSON.stringify(path)}, String(process.resourceUsage().maxRSS)));`;
  return {
    options: ["--require", scratchFile("peak.cjs", hook)],
    megabytes: () => Number(readFileSync(path, "utf8")) / 1024,
  };
}

/** The built command line, from start to exit. */
export function commandSeconds(
  words: readonly string[],
  patience: number,
  nodeOptions: readonly string[] = [],
): Promise<number> {
  const run = (): void => {
    const { status, stderr } = spawnSync(process.execPath, [...nodeOptions, CLI, ...words], {
      encoding: "utf8",
      maxBuffer: 1e8,
    });
    if (status !== 0 && status !== 1) throw new Error(`mlspec ${words.join(" ")} exited with ${status}: ${stderr}`);
  };
  return leastSeconds(run, () => undefined, patience);
}

/** Runs one job of peers.py. */
export function pythonPeer<Answer>(job: string, input: string): Answer {
  const words = ["-B", packagePath("scripts/benchmarks/peers.py"), job];
  return JSON.parse(execFileSync(process.env.MLSPEC_PYTHON || "python3", words, { input, encoding: "utf8" }));
}

export function duration(seconds: number): string {
  const [unit, factor] = seconds >= 1 ? ["s", 1] : seconds >= 1e-3 ? ["ms", 1e3] : ["µs", 1e6];
  return `${Number((seconds * factor).toPrecision(seconds * factor >= 100 ? 3 : 2))} ${unit}`;
}

export function ratio(value: number): string {
  return `${Number(value.toPrecision(value >= 100 ? 3 : 2)).toLocaleString("en-US")}x`;
}

export function againstGoal(figure: string, isMet: boolean): string {
  return isMet ? figure : `**${figure}, short of the goal**`;
}
