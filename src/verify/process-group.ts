/** Starts a program so that it, and whatever it starts, ends no later than this process does. */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  /** Where replies come from. With 3, standard output is all log. */
  readonly replyDescriptor?: 1 | 3;
  /** What to tell the user if the program cannot be found. */
  readonly whenMissing?: string;
}

const running = new Set<ChildProcess>();

export function killGroup(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    else process.kill(-child.pid, "SIGKILL");
  } catch {
    // Every process in the group has ended already.
  }
}

function killAll(): void {
  running.forEach(killGroup);
}

export function startGroup({ program, args, replyDescriptor = 1 }: Command): ChildProcess {
  if (!process.listeners("exit").includes(killAll)) process.on("exit", killAll);
  const stdio = new Array<"pipe">(replyDescriptor === 3 ? 4 : 3).fill("pipe");
  const child = spawn(program, args, { stdio, detached: process.platform !== "win32" });
  running.add(child);
  return child;
}
