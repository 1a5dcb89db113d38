/**
 * Audits the checks themselves: every right implementation must pass, and every known fault must be caught.
 *
 *   npm run audit -- [TOPIC or OPERATION...] [--right] [--seeds N] [--first-seed N] [--faults] [--diagnose] [--write]
 *
 * With neither --right nor --faults it does both. --diagnose also gives each fault a whole run, to see what cause is
 * named and how small the counterexamples get. --write records the figures of a whole audit in the guide.
 */
import { parseArgs } from "node:util";
import { measure } from "../src/contract/support/axes.js";
import type { Fault, Subject } from "../src/contract/support/check.js";
import type { Result } from "../src/contract/support/report.js";
import { show } from "../src/contract/support/show.js";
import { concealedTarget, faultyTarget, firstCatch, rightTargets } from "../src/faults/testing/audit.js";
import { suite } from "../src/suite.js";
import { localSession } from "../src/verify/local-session.js";
import { verify } from "../src/verify/run.js";
import { totalsOf } from "../src/verify/summary.js";
import { record } from "./support/measured.js";
import { markdownTable } from "./support/spec-blocks.js";

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    right: { type: "boolean" },
    faults: { type: "boolean" },
    diagnose: { type: "boolean" },
    write: { type: "boolean" },
    seeds: { type: "string", default: "1" },
    "first-seed": { type: "string", default: "0" },
  },
});

const tally = {
  rightTargets: 0,
  answers: 0,
  falseAlarms: 0,
  faults: 0,
  caught: 0,
  byGoldens: 0,
  whenConcealed: 0,
  named: 0,
  misnamed: 0,
};
const shrunkRows: number[] = [];

function lineFor({ id, answers, undecided, milliseconds, status, reason = "" }: Result): string {
  return `    ${status} ${id}: ${answers} answers, ${undecided} undecided, ${milliseconds} ms ${reason}`;
}

async function auditRight(subject: Subject): Promise<void> {
  const seeds = Array.from({ length: Number(options.seeds) }, (_, i) => Number(options["first-seed"]) + i);
  for (const { target, tiers } of await rightTargets(subject)) {
    tally.rightTargets++;
    for (const seed of seeds) {
      const { results, milliseconds } = await verify(suite, () => localSession(target), { seed, tiers });
      const { pass, skip, answers } = totalsOf(results);
      tally.answers += answers;
      if (seed === seeds[0])
        console.log(`  right: ${target.name}: ${pass} passed, ${skip} skipped, ${answers} answers, ${milliseconds} ms`);
      const isWeak = (one: Result): boolean =>
        one.status === "skip" || one.undecided > one.answers / 4 || one.milliseconds > 100;
      if (target.name === "reference" && seed === seeds[0])
        for (const one of results.filter(isWeak)) console.log(lineFor(one));
      for (const { id, message, input } of results.filter(({ status }) => status === "fail")) {
        tally.falseAlarms++;
        console.log(`  FALSE ALARM on "${target.name}", seed ${seed}, ${id}: ${message}\n    ${show(input, 1500)}`);
      }
    }
  }
}

async function diagnosisOf(subject: Subject, fault: Fault): Promise<string> {
  const target = faultyTarget(subject.op, fault);
  const failures = (await verify(suite, () => localSession(target))).results.filter(({ status }) => status === "fail");
  const causes = new Set(failures.flatMap(({ likelyCause }) => likelyCause ?? []));
  // A fault that amounts to an undeclared convention is rightly named as that.
  const wrong = [...causes].filter((cause) => !cause.includes(fault.mistake) && !cause.endsWith("does not declare it"));
  const rows = failures
    .filter(({ kind }) => kind === "property")
    .flatMap(({ input }) => measure(subject.contract.inputShape, input).axes.get("rows")?.length ?? []);
  shrunkRows.push(...rows);
  tally.named += Number(causes.size > wrong.length);
  tally.misnamed += Number(wrong.length > 0);
  const named = failures.filter(({ likelyCause }) => likelyCause).length;
  return `; named in ${named} of ${failures.length}; rows ${rows.join(" ")}${wrong.map((cause) => `\n    MISNAMED as: ${cause}`).join("")}`;
}

async function auditFault(subject: Subject, fault: Fault): Promise<void> {
  const catcher = await firstCatch(subject, faultyTarget(subject.op, fault));
  const isCaughtConcealed = (await firstCatch(subject, concealedTarget(subject, fault))) !== undefined;
  tally.faults++;
  tally.caught += Number(catcher !== undefined);
  tally.byGoldens += Number(catcher?.kind === "golden");
  tally.whenConcealed += Number(isCaughtConcealed);
  const outcome = catcher ? `${catcher.kind} ${catcher.id}` : "SURVIVES";
  const diagnosis = options.diagnose ? await diagnosisOf(subject, fault) : "";
  console.log(`  fault: ${fault.name}: ${outcome}${isCaughtConcealed ? "" : "; survives when concealed"}${diagnosis}`);
}

const subjects = [...suite.subjects.values()].filter(
  ({ op, topic }) => names.length === 0 || names.includes(op) || names.includes(topic),
);
if (subjects.length === 0) throw new Error(`no topic or operation is called ${names.join(" or ")}`);
const wantsFaults = options.faults || options.diagnose;
for (const subject of subjects) {
  console.log(subject.op);
  if (options.right || !wantsFaults) await auditRight(subject);
  if (wantsFaults || !options.right) for (const fault of await subject.faults()) await auditFault(subject, fault);
}
const count = (value: number): string => value.toLocaleString("en-US");
const medianRows = shrunkRows.sort((a, b) => a - b)[shrunkRows.length >> 1];
const tables = {
  soak: tally.rightTargets > 0 && [
    ["Right implementations", count(tally.rightTargets)],
    ["Seeds", options.seeds],
    ["Answers judged", count(tally.answers)],
    ["False alarms", count(tally.falseAlarms)],
  ],
  faults: tally.faults > 0 && [
    ["Faults", count(tally.faults)],
    ["Caught by the default run", count(tally.caught)],
    ["Caught by the goldens alone", count(tally.byGoldens)],
    ["Surviving when concealed", count(tally.faults - tally.whenConcealed)],
    ...(options.diagnose
      ? [
          ["Named as the likely cause", count(tally.named)],
          ["Given a wrong cause in some check", count(tally.misnamed)],
          ["Median rows in a counterexample", String(medianRows)],
        ]
      : []),
  ],
};
for (const [name, rows] of Object.entries(tables)) {
  if (!rows) continue;
  const table = markdownTable(["Figure", "Count"], rows);
  console.log(`\n${table.join("\n")}`);
  if (options.write && names.length === 0) record("spec/guide/detection.md", name, table);
}
process.exitCode = tally.falseAlarms > 0 || tally.caught < tally.faults ? 1 : 0;
