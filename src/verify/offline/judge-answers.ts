/** Runs the checks against answers that were given beforehand. Nothing new can be asked, so nothing is shrunk. */
import type { Check, OperationSpec, Suite } from "../../core/check.js";
import type { Report, Result } from "../../core/report.js";
import { readDescription } from "../run/description.js";
import { emptyReport } from "../run/report-frame.js";
import type { RunOptions } from "../run/run.js";
import { runCheck } from "../run/run-check.js";
import { counted } from "../run/summary.js";
import type { Reply, Request, Session } from "../transport/session.js";
import type { Answers } from "./answers.js";
import { exportedChecks } from "./exported-checks.js";
import { keyOf, type Requests } from "./requests.js";

export interface Judged {
  readonly report: Report;
  /** The follow-ups that the answers call for, and that the file of requests lacks. */
  readonly followUps: readonly Request[];
}

/** One check's view of the two files, with what it looked for in vain. */
function consult(requests: Requests, answers: Answers, check: Check) {
  const times = new Map<string, number>();
  const lacking = { missing: [] as (number | undefined)[], followUps: [] as Request[] };
  let isRelating = false;

  async function call(request: Request): Promise<Reply> {
    const key = keyOf(request);
    const earlier = times.get(key) ?? 0;
    times.set(key, earlier + 1);
    const id = requests.ids.get(key)?.[earlier];
    const reply = id === undefined ? undefined : answers.replies.get(id);
    if (reply) return reply;
    if (id === undefined && isRelating) lacking.followUps.push(request);
    else lacking.missing.push(id);
    return { kind: "unsupported", message: "there is no answer" };
  }

  const relate: Check["relate"] = async (...parts) => {
    isRelating = true;
    try {
      return await (check.relate as Required<Check>["relate"])(...parts);
    } finally {
      isRelating = false;
    }
  };
  const session: Session = { call, answeredTwice: [], describe: async () => undefined, close: async () => {} };
  return { session, lacking, check: { ...check, shrinks: false, relate: check.relate && relate } };
}

export async function judgeAnswers(
  suite: Suite,
  requests: Requests,
  answers: Answers,
  { knownReason, onDescribed }: Pick<RunOptions, "knownReason" | "onDescribed">,
): Promise<Judged> {
  const { seed, runs } = requests.settings;
  const started = performance.now();
  const target = readDescription(requests.settings.target, suite);
  onDescribed?.(target);
  const results: Result[] = [];
  const followUps: Request[] = [];
  let incomplete = 0;
  for (const original of await exportedChecks(suite, target, requests)) {
    const { session, lacking, check } = consult(requests, answers, original);
    // With no other checks to draw on, diagnosis goes by the failing answers and asks nothing more.
    const spec = { ...(suite.specs.get(check.op) as OperationSpec), checks: async () => [] };
    const tested = { spec, declaration: target.operations[check.op], session };
    const { result } = await runCheck(tested, check, { seed, runs, knownReason });
    const [missing, waiting] = [lacking.missing.length, lacking.followUps.length];
    const counts = { ...result, unsupported: result.unsupported - missing - waiting };
    const isSettled = result.status === "fail" || missing + waiting === 0;
    const first = lacking.missing.find((id) => id !== undefined);
    const reason =
      missing > 0
        ? `an answer is missing${first === undefined ? ", as is its request" : `, first to request ${first}`}`
        : "it needs follow-up requests, which mlspec check --extend adds";
    results.push(isSettled || result.status === "known" ? counts : { ...counts, status: "skip", reason });
    if (missing > 0) incomplete++;
    if (result.status === "pass" || result.status === "skip") followUps.push(...lacking.followUps);
  }
  const gaps = [
    incomplete > 0 && `answers are missing from ${counted(incomplete, "check")}`,
    answers.unjudged > 0 && `${counted(answers.unjudged, "answer")} in the file could not be judged`,
  ].filter(Boolean);
  const report = {
    ...emptyReport(suite, target, seed, runs),
    partial: gaps.length > 0,
    stopped: gaps.join(", ") || undefined,
    warnings: answers.problems.length > 0 ? answers.problems : undefined,
    milliseconds: Math.round(performance.now() - started),
    results,
  };
  return { report, followUps };
}
