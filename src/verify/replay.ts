/** A suite whose one check sends the input of a saved failure. */
import type { Check, Subject, Suite } from "../contract/support/check.js";
import { readInput } from "../contract/support/contract.js";
import { judge } from "../contract/support/judge.js";
import type { Report, Result } from "../contract/support/report.js";
import { settingOf } from "../contract/support/target.js";
import { UsageError, unknownName } from "./usage-error.js";

function savedFailure({ results }: Report, id: string): Result {
  const result = results.find((one) => one.id === id);
  if (result?.input) return result;
  if (result) throw new UsageError(`the report holds no failing input for ${id}, whose status is ${result.status}`);
  const ids = results.filter(({ input }) => input).map((one) => one.id);
  throw new UsageError(unknownName("saved failure", id, ids));
}

async function replayCheck(subject: Subject, report: Report, saved: Result): Promise<Check> {
  const { id, op, claim, kind, tier } = saved;
  const reading = readInput(subject.contract, saved.input);
  if ("problem" in reading) throw new UsageError(`the saved input of ${id} is not valid: ${reading.problem}`);
  const input = reading.value;
  const original = (await subject.checks()).find((check) => check.id === id);
  const setting = settingOf(subject.contract, report.target.operations[op], tier);
  // A golden's stored values belong to its own copy of the input.
  const isGolden = original?.kind === "golden";
  if (isGolden && JSON.stringify([...original.cases(setting, 0, 1)]) === JSON.stringify([input])) return original;
  // An answer that the oracle rejects may be to a follow-up, of which the check's own demand need not hold.
  const isByRelation =
    saved.failure === "wrong" && judge(subject, input, saved.output, setting).verdict.status !== "fail";
  const relate = isByRelation && !isGolden ? original?.relate : undefined;
  return {
    id,
    op,
    claim,
    kind,
    tier,
    relate,
    about: "A saved input.",
    needs: [],
    shrinks: false,
    cases: () => [input],
  };
}

/** The operation keeps its other checks, since diagnosis draws on them. Run it with `only: [id]`. */
export async function replaySuite(suite: Suite, report: Report, id: string): Promise<Suite> {
  const saved = savedFailure(report, id);
  const subject = suite.subjects.get(saved.op);
  if (!subject) throw new UsageError(`${id} is about an ${unknownName("operation", saved.op, suite.subjects.keys())}`);
  const others = (await subject.checks()).filter((check) => check.id !== id);
  const checks = [await replayCheck(subject, report, saved), ...others];
  return { ...suite, subjects: new Map(suite.subjects).set(saved.op, { ...subject, checks: async () => checks }) };
}
