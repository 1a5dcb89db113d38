/** Starts a program so that it, and whatever it starts, ends no later than this process does. */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  /** Where replies come from. With 3, standard output is all log. */
  readonly replyDescriptor?: 1 | 3;
  /** What to tell the user if the program cannot be found. */
  readonly whenMissing?: string;
}

const IS_WINDOWS = process.platform === "win32";
/** Every descendant inherits this variable, even one that leaves its process group. */
const MARK = `MLSPEC_RUN_${randomUUID().replaceAll("-", "")}`;

/** Each running target, and the watcher that ends it if this process is killed outright. */
const running = new Map<ChildProcess, ChildProcess | undefined>();

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

export function killGroup(child: ChildProcess): void {
  const watcher = running.get(child);
  if (!running.delete(child) || child.pid === undefined) return;
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  else kill(-child.pid);
  watcher?.kill("SIGKILL");
}

function isMarked(pid: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(MARK);
  } catch {
    // It has ended, or it is another user's.
    return false;
  }
}

function killAll(): void {
  for (const child of running.keys()) killGroup(child);
  if (process.platform !== "linux") return;
  for (const pid of readdirSync("/proc")) if (/^\d+$/.test(pid) && isMarked(pid)) kill(Number(pid));
}

/** A shell that waits for its input to end, which happens when this process does, however it does. */
function watcherOf(group: number): ChildProcess {
  const watcher = spawn("/bin/sh", ["-c", 'read _; kill -9 "-$0"', String(group)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  return watcher.on("error", () => {});
}

export function startGroup({ program, args, replyDescriptor = 1 }: Command): ChildProcess {
  if (!process.listeners("exit").includes(killAll)) process.on("exit", killAll);
  const stdio = new Array<"pipe">(replyDescriptor === 3 ? 4 : 3).fill("pipe");
  const child = spawn(program, args, { stdio, detached: !IS_WINDOWS, env: { ...process.env, [MARK]: "1" } });
  running.set(child, IS_WINDOWS || child.pid === undefined ? undefined : watcherOf(child.pid));
  return child;
}
