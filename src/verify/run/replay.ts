/** A suite whose one check sends the input of a saved failure. */
import type { Check, OperationSpec, Suite } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import { profileOf } from "../../core/declaration.js";
import { judge } from "../../core/judge.js";
import type { Report, Result } from "../../core/report.js";
import { UsageError, unknownName } from "../usage-error.js";

function savedFailure({ results }: Report, id: string): Result {
  const result = results.find((one) => one.id === id);
  if (result?.input) return result;
  if (result) throw new UsageError(`the report holds no failing input for ${id}, whose status is ${result.status}`);
  const ids = results.filter(({ input }) => input).map((one) => one.id);
  throw new UsageError(unknownName("saved failure", id, ids));
}

async function replayCheck(spec: OperationSpec, report: Report, saved: Result): Promise<Check> {
  const { id, op, claim, kind, tier } = saved;
  const reading = readInput(spec.contract, saved.input);
  if ("problem" in reading) throw new UsageError(`the saved input of ${id} is not valid: ${reading.problem}`);
  const input = reading.value;
  const original = (await spec.checks()).find((check) => check.id === id);
  const profile = profileOf(spec.contract, report.target.operations[op], tier);
  // A golden's stored values belong to its own copy of the input.
  const isGolden = original?.kind === "golden";
  if (isGolden && JSON.stringify([...original.cases(profile, 0, 1)]) === JSON.stringify([input])) return original;
  // An answer that the oracle rejects may be to a follow-up, of which the check's own demand need not hold.
  const isByRelation = saved.failure === "wrong" && judge(spec, input, saved.output, profile).verdict.status !== "fail";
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
  const spec = suite.specs.get(saved.op);
  if (!spec) throw new UsageError(`${id} is about an ${unknownName("operation", saved.op, suite.specs.keys())}`);
  const others = (await spec.checks()).filter((check) => check.id !== id);
  const checks = [await replayCheck(spec, report, saved), ...others];
  return { ...suite, specs: new Map(suite.specs).set(saved.op, { ...spec, checks: async () => checks }) };
}
