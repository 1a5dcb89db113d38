/**
 * `--jobs` for the reference and the oracle. They run inside mlspec, so a further job is a thread with a runner of its
 * own. Each thread makes the same selection of checks, and an operation goes to whichever comes to it first.
 */
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import type { Result } from "../core/report.js";
import { modulePath } from "../package-files.js";
import { suite } from "../suite.js";
import { type RunOptions, type SharedWork, verify } from "../verify/run/run.js";
import type { Filter } from "../verify/run/selection.js";
import { connector } from "./connect.js";

type Selection = Filter & Pick<RunOptions, "seed" | "runs">;

interface Assignment {
  readonly target: string;
  readonly selection: Selection;
  /** For each operation, the number of the thread that has taken it, or 0. */
  readonly owners: Int32Array;
  readonly thread: number;
}

const MAIN_THREAD = 1;

function takerFor(owners: Int32Array, thread: number): SharedWork["takes"] {
  const ops = [...suite.specs.keys()];
  return (op) => Atomics.compareExchange(owners, ops.indexOf(op), 0, thread) === 0;
}

/** The threads end when `signal` aborts, and what they have done is then lost. */
export function startThreads(target: string, selection: Selection, count: number, signal: AbortSignal): SharedWork {
  const owners = new Int32Array(new SharedArrayBuffer(4 * suite.specs.size));
  const threads = Array.from({ length: count }, (_, i) => {
    const assignment: Assignment = { target, selection, owners, thread: MAIN_THREAD + 1 + i };
    const worker = new Worker(modulePath("cli/threads"), { workerData: { assignment } });
    signal.addEventListener("abort", () => worker.terminate());
    const outcome = new Promise<Result[] | Error>((resolve) => {
      worker
        .on("message", resolve)
        .on("error", resolve)
        .on("exit", () => resolve([]));
    });
    return { ...assignment, outcome };
  });
  return {
    takes: takerFor(owners, MAIN_THREAD),
    async results() {
      // A thread that took nothing may still be starting, and is not waited for.
      const outcomes = await Promise.all(
        threads.filter(({ thread }) => owners.includes(thread)).map(({ outcome }) => outcome),
      );
      return outcomes.flatMap((outcome) => {
        if (outcome instanceof Error) throw outcome;
        return outcome;
      });
    },
  };
}

if (!isMainThread && workerData?.assignment) {
  const { target, selection, owners, thread }: Assignment = workerData.assignment;
  const sharedWork = { takes: takerFor(owners, thread), results: async () => [] };
  const { results } = await verify(suite, connector(target, 0), { ...selection, sharedWork });
  parentPort?.postMessage(results);
}
