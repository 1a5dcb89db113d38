/** From a target as the user names it to a way of reaching it. */
import { existsSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { extname, resolve } from "node:path";
import { modulePath, packagePath } from "../package-files.js";
import { oracle, reference } from "../targets.js";
import { commandLine } from "../verify/reports/text.js";
import { localSession } from "../verify/transport/local-session.js";
import type { Command } from "../verify/transport/process-group.js";
import { processSession } from "../verify/transport/process-session.js";
import type { Session } from "../verify/transport/session.js";
import { UsageError, unknownName } from "../verify/usage-error.js";

/** A shipped adapter's name, a module's path, or the words of a command. */
export type TargetName = string | readonly string[];

export function labelOf(target: TargetName): string {
  return typeof target === "string" ? target : commandLine(target);
}

export const pythonProgram = (): string => process.env.MLSPEC_PYTHON || "python3";
export const rProgram = (): string => process.env.MLSPEC_RSCRIPT || "Rscript";

function nodeModule(path: string): Command {
  const args = [...process.execArgv, modulePath("verify/hosts/node-host"), path];
  return { program: process.execPath, args, replyDescriptor: 3 };
}

function pythonModule(path: string): Command {
  return {
    program: pythonProgram(),
    // -B: verifying leaves no __pycache__ behind.
    args: ["-B", packagePath("src/verify/hosts/python_host.py"), path],
    whenMissing: "Install Python 3.8 or later, or set MLSPEC_PYTHON to its path.",
  };
}

function rModule(path: string): Command {
  return {
    program: rProgram(),
    args: [packagePath("src/verify/hosts/r_host.R"), path, packagePath("golden/schemas")],
    whenMissing: "Install R 3.6 or later, or set MLSPEC_RSCRIPT to the path of Rscript.",
  };
}

const OWN_TARGETS = new Map([reference, oracle].map((target) => [target.name, target]));

const ADAPTERS = new Map<string, () => Command>([
  ["sklearn", () => pythonModule(packagePath("src/adapters/sklearn/adapter.py"))],
  ["sklearn-sparse", () => pythonModule(packagePath("src/adapters/sklearn/sparse.py"))],
  ["mljs", () => nodeModule(modulePath("adapters/mljs/adapter"))],
  ["mljs-alternatives", () => nodeModule(modulePath("adapters/mljs-alternatives/adapter"))],
  ["simple-statistics", () => nodeModule(modulePath("adapters/simple-statistics/adapter"))],
  ["r", () => rModule(packagePath("src/adapters/r/adapter.R"))],
  ["tfjs", () => nodeModule(modulePath("adapters/tfjs/adapter"))],
]);

export const ADAPTER_NAMES: readonly string[] = [...ADAPTERS.keys()];

const HOSTS = new Map<string, (path: string) => Command>([
  ...[".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"].map((extension) => [extension, nodeModule] as const),
  [".py", pythonModule],
  [".R", rModule],
  [".r", rModule],
]);

function commandFor(name: string): Command {
  const adapter = ADAPTERS.get(name);
  if (adapter) return adapter();
  const host = HOSTS.get(extname(name));
  const isFile = existsSync(name) && statSync(name).isFile();
  if (host && isFile) return host(resolve(name));
  if (host) throw new UsageError(`${name}: no such file`);
  if (isFile)
    throw new UsageError(`${name} is not a .ts, .js, .py or .R module. To run it as a program, put -- before it.`);
  throw new UsageError(unknownName("target", name, [...OWN_TARGETS.keys(), ...ADAPTER_NAMES]));
}

/** Whether the target runs inside mlspec. */
export function isOwn(target: TargetName): target is "reference" | "oracle" {
  return typeof target === "string" && OWN_TARGETS.has(target);
}

/** These are known to be safe to run twice at once, and have enough to do. Another target may not be. */
export function defaultJobs(target: TargetName): number {
  return isOwn(target) || target === "sklearn" ? Math.min(2, availableParallelism()) : 1;
}

export function connector(target: TargetName, timeoutSeconds: number): () => Session {
  const own = typeof target === "string" ? OWN_TARGETS.get(target) : undefined;
  if (own) return () => localSession(own);
  if (!target[0])
    throw new UsageError(typeof target === "string" ? "the target's name is empty" : "-- needs a command after it");
  const command = typeof target === "string" ? commandFor(target) : { program: target[0], args: target.slice(1) };
  return () => processSession(command, timeoutSeconds);
}
