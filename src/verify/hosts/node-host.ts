/** Runs a .ts or .js module target in a process of its own. Replies go to descriptor 3, so all it prints is log. */
import { Socket } from "node:net";
import { pathToFileURL } from "node:url";
import type { Target } from "../../core/target.js";
import { serve } from "../transport/server.js";

const MOST_FRAMES = 3;

async function load(path: string): Promise<Record<string, unknown>> {
  const url = pathToFileURL(path).href;
  if (!/\.[cm]?tsx?$/.test(path)) return import(url);
  const { tsImport } = await import("tsx/esm/api");
  return tsImport(url, import.meta.url);
}

function targetIn(module: Record<string, unknown>): Target {
  // A TypeScript file outside a "type": "module" package becomes CommonJS, which nests the default export once more.
  const exported = module.default as { default?: unknown } | undefined;
  const target = [exported, exported?.default].find((one) => (one as Target | undefined)?.operations) as
    | Target
    | undefined;
  if (!target) throw new Error("its default export must be an object like { name, version, operations }");
  const idle = Object.keys(target.operations).find((op) => typeof target.operations[op]?.run !== "function");
  if (idle !== undefined) throw new Error(`operations[${JSON.stringify(idle)}] must be an object with a run function`);
  return target;
}

/** Where in the target's own code it was thrown. */
function logThrown(error: unknown): void {
  const frames = (error instanceof Error ? (error.stack ?? "") : "")
    .split("\n")
    .filter((line) => line.startsWith("    at "));
  const ours = frames.findIndex((frame) => /verify[\\/]answer\.[jt]s/.test(frame));
  console.error(frames.slice(0, ours < 0 ? MOST_FRAMES : Math.min(ours, MOST_FRAMES)).join("\n"));
}

const path = process.argv[2];
const module = await load(path);
let target: Target;
try {
  target = targetIn(module);
} catch (error) {
  console.error(`${path}: ${(error as Error).message}`);
  process.exit(1);
}
const replies = new Socket({ fd: 3, readable: false });
const write = (line: string): Promise<unknown> => new Promise((resolve) => replies.write(line, resolve));
await serve(target, process.stdin, write, logThrown);
process.exit(0);
