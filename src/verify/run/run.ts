/** A whole run: every selected check of every operation that a target declares. */
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Check, OperationSpec, Suite } from "../../core/check.js";
import type { Failing, Report, Result } from "../../core/report.js";
import { confirm, type Examined } from "../diagnose/confirm.js";
import { worseOfEach } from "../known/failing.js";
import type { Session } from "../transport/session.js";
import { type Description, readDescription } from "./description.js";
import { DEFAULT_RUNS, DEFAULT_SEED, emptyReport } from "./report-frame.js";
import { runCheck, skipped } from "./run-check.js";
import { type Filter, selectChecks } from "./selection.js";
import type { SurveyOptions } from "./survey.js";
import { isFatal } from "./trial.js";

/** Each hang costs a whole timeout. Crashes are cheap, so only a string of them ends an operation. */
const MOST_HANGS = 3;
const MOST_CRASHES_IN_A_ROW = 5;

/** Other runners that work through the same checks at the same time. */
export interface SharedWork {
  /** Takes an operation for this runner. False if another has it. */
  takes(op: string): boolean;
  results(): Promise<readonly Result[]>;
}

export interface RunOptions extends Filter, Partial<SurveyOptions> {
  /** How many processes of the target work at once, each on its own operations. */
  readonly jobs?: number;
  readonly sharedWork?: SharedWork;
  /** Hears what the target says of itself before any check, and gives the description to go by. It may refuse it. */
  onDescribed?(target: Description): Description;
  onProgress?(done: number, total: number, next: Check): void;
}

/** What the workers share. */
interface Run {
  readonly suite: Suite;
  readonly target: Description;
  readonly options: SurveyOptions;
  /** The checks of the next operation that nobody has begun. */
  next(): Check[] | undefined;
  starting(check: Check): void;
}

async function examine(run: Run, session: Session, checks: readonly Check[], mostHangs: number): Promise<Examined[]> {
  const [{ op }] = checks;
  const tested = { spec: run.suite.specs.get(op) as OperationSpec, declaration: run.target.operations[op], session };
  const examined: Examined[] = [];
  let [hangs, crashes] = [0, 0];
  for (const check of checks) {
    run.starting(check);
    // A target in this process never waits, so give signals and timers their turn.
    await nextTurn();
    const isGivenUp = hangs >= mostHangs || crashes >= MOST_CRASHES_IN_A_ROW;
    const checked = isGivenUp
      ? { result: skipped(check, `${op} was given up, because it kept ${hangs >= mostHangs ? "hanging" : "crashing"}`) }
      : await runCheck(tested, check, run.options);
    // Stopping a run kills the target, which is no failure of the check that was under way.
    if (run.options.signal?.aborted) break;
    examined.push({ ...checked, tested, check });
    const { failure, status } = checked.result;
    if (failure === "hang") hangs++;
    else if (status !== "skip") crashes = failure && isFatal({ kind: failure }) ? crashes + 1 : 0;
  }
  return examined;
}

function withRepeats(results: readonly Result[], session: Session, options: SurveyOptions): Result[] {
  return results.map((result) => {
    const request = session.answeredTwice.find(({ check }) => check === result.id);
    if (!request || result.status === "fail") return result;
    const twice: Failing = { failsAs: ["protocol"], fields: {}, share: 0 };
    const failing = options.knownReason && worseOfEach(result.failing ?? twice, twice);
    const reason = failing && options.knownReason?.(result.id, failing);
    const message = "the target broke the protocol: it answered one request twice";
    const status = reason === undefined ? "fail" : "known";
    return { ...result, status, reason, failing, failure: "protocol", message, input: request.input, output: null };
  });
}

async function work(run: Run, session: Session): Promise<Result[]> {
  const examined: Examined[] = [];
  for (let checks = run.next(); checks && !run.options.signal?.aborted; checks = run.next()) {
    // A target that has done nothing but hang gets one try at each further operation.
    const hasOnlyHung =
      examined.length > 0 && examined.every(({ result }) => result.status === "skip" || result.failure === "hang");
    const mostHangs = hasOnlyHung && examined.some(({ result }) => result.failure) ? 1 : MOST_HANGS;
    examined.push(...(await examine(run, session, checks, mostHangs)));
  }
  const results = await confirm(examined, run.options.signal);
  await session.close();
  return withRepeats(results, session, run.options);
}

/** A call would start the target again, so once the run is stopped it fails at once, which ends any search. */
function stoppable(session: Session, signal?: AbortSignal): Session {
  const call: Session["call"] = async (request) =>
    signal?.aborted ? { kind: "crash", message: "the run was stopped" } : session.call(request);
  return Object.assign(Object.create(session), { call });
}

/** `connect` makes a session with the target, once for each worker. */
export async function verify(suite: Suite, connect: () => Session, options: RunOptions = {}): Promise<Report> {
  const { seed = DEFAULT_SEED, runs = DEFAULT_RUNS, jobs = 1, signal, knownReason, sharedWork } = options;
  const started = performance.now();
  const sessions = [stoppable(connect(), signal)];
  const closeAll = (): Promise<unknown> => Promise.all(sessions.map((session) => session.close()));
  signal?.addEventListener("abort", closeAll);
  try {
    const described = readDescription(await sessions[0].describe(), suite);
    const target = options.onDescribed?.(described) ?? described;
    const checks = await selectChecks(suite, Object.keys(target.operations), options);
    const queue = [...Map.groupBy(checks, ({ op }) => op).values()];
    while (sessions.length < Math.min(jobs, queue.length)) sessions.push(stoppable(connect(), signal));
    let done = 0;
    const starting = (check: Check): void => options.onProgress?.(done++, checks.length, check);
    const next = (): Check[] | undefined => {
      while (queue.length > 0 && sharedWork?.takes(queue[0][0].op) === false) done += queue.shift()?.length ?? 0;
      return queue.shift();
    };
    const run = { suite, target, options: { seed, runs, signal, knownReason }, next, starting };
    const ours = await Promise.all(sessions.map((session) => work(run, session)));
    const finished = [...ours, (await sharedWork?.results()) ?? []].flat();
    const byId = new Map(finished.map((result) => [result.id, result]));
    return {
      ...emptyReport(suite, target, seed, runs),
      partial: finished.length < checks.length,
      milliseconds: Math.round(performance.now() - started),
      results: checks.flatMap(({ id }) => byId.get(id) ?? []),
    };
  } finally {
    signal?.removeEventListener("abort", closeAll);
    await closeAll();
  }
}
