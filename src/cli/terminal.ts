/** The process's dealings with the person at it: output, progress and Ctrl-C. */
import { fstatSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { oneLine } from "../verify/reports/text.js";

/** For the output that a command exists to give. Node's stream takes a short write to a file for a whole one. */
export function print(text: string): void {
  if (!fstatSync(1).isFile()) return void process.stdout.write(text);
  try {
    writeFileSync(1, text);
  } catch (error) {
    process.stdout.emit("error", error);
  }
}

/** Shows one line that the next one replaces. An empty text clears it. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || !process.stderr.hasColors()) return;
  process.stderr.write(`\r\x1b[K${oneLine(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}

/**
 * The first signal stops the run, which then writes what it has. A second ends the process at once.
 * The abort's reason is the exit code.
 */
export function stopOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    const exitCode = 128 + constants.signals[name];
    process.on(name, () => (controller.signal.aborted ? process.exit(exitCode) : controller.abort(exitCode)));
  }
  return controller.signal;
}
