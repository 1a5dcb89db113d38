/**
 * Audits the checks themselves: every known fault must be caught.
 *
 *   npm run audit -- [TOPIC or OPERATION...] [--diagnose] [--unseen] [--write]
 *
 * --diagnose also gives each fault a whole run, to see what cause is named and how small the counterexamples get.
 * --unseen gives it a whole run with its own entry withheld from the catalogue, where naming another is a guess.
 * --write records the figures of a whole audit in the guide.
 */
import { parseArgs } from "node:util";
import { measure } from "../src/core/axes.js";
import type { Fault, OperationSpec } from "../src/core/check.js";
import type { Result } from "../src/core/report.js";
import {
  concealedTarget,
  failuresOf,
  failuresOfUnseen,
  faultyTarget,
  firstCatch,
} from "../src/faults/testing/audit.js";
import { markdownTable } from "./generation/spec-blocks.js";
import { record } from "./measurement/measured.js";
import { specsNamed } from "./measurement/named-operations.js";

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { diagnose: { type: "boolean" }, unseen: { type: "boolean" }, write: { type: "boolean" } },
});

const tally = { faults: 0, caught: 0, byGoldens: 0, whenConcealed: 0, named: 0, misnamed: 0, guessed: 0 };
const shrunkRows: number[] = [];

/** A fault that amounts to an undeclared convention or a misread request is rightly named as that. */
function causesWrongFor(fault: Fault, failures: readonly Result[]): string[] {
  const isWrong = ({ causes = [] }: Result): boolean =>
    causes.some(({ kind }) => kind === "fault") && !causes.some(({ name }) => name === fault.name);
  return causesIn(failures.filter(isWrong));
}

function causesIn(failures: readonly Result[]): string[] {
  return [...new Set(failures.flatMap(({ likelyCause }) => likelyCause ?? []))];
}

async function guessesAt(spec: OperationSpec, fault: Fault): Promise<string> {
  const failures = await failuresOfUnseen(spec, fault);
  const guesses = causesWrongFor(fault, failures);
  tally.guessed += Number(guesses.length > 0);
  return causesIn(failures)
    .map((cause) => `\n    unseen, ${guesses.includes(cause) ? "GUESSED" : "named"} as: ${cause}`)
    .join("");
}

async function diagnosisOf(spec: OperationSpec, fault: Fault): Promise<string> {
  const failures = await failuresOf(spec, fault);
  const wrong = causesWrongFor(fault, failures);
  const rows = failures
    .filter(({ kind }) => kind === "property")
    .flatMap(({ input }) => measure(spec.contract.inputShape, input).axes.get("rows")?.length ?? []);
  shrunkRows.push(...rows);
  tally.named += Number(causesIn(failures).length > wrong.length);
  tally.misnamed += Number(wrong.length > 0);
  const named = failures.filter(({ likelyCause }) => likelyCause).length;
  return `; named in ${named} of ${failures.length}; rows ${rows.join(" ")}${wrong.map((cause) => `\n    MISNAMED as: ${cause}`).join("")}`;
}

async function auditFault(spec: OperationSpec, fault: Fault): Promise<void> {
  const catcher = await firstCatch(spec, faultyTarget(spec.op, fault), fault.fails);
  const isCaughtConcealed = (await firstCatch(spec, concealedTarget(spec, fault), fault.fails)) !== undefined;
  tally.faults++;
  tally.caught += Number(catcher !== undefined);
  tally.byGoldens += Number(catcher?.kind === "golden");
  tally.whenConcealed += Number(isCaughtConcealed);
  const outcome = catcher ? `${catcher.kind} ${catcher.id}` : "SURVIVES";
  const diagnosis =
    (options.diagnose ? await diagnosisOf(spec, fault) : "") + (options.unseen ? await guessesAt(spec, fault) : "");
  console.log(`  ${fault.name}: ${outcome}${isCaughtConcealed ? "" : "; survives when concealed"}${diagnosis}`);
}

for (const spec of specsNamed(names)) {
  console.log(spec.op);
  for (const fault of await spec.faults()) await auditFault(spec, fault);
}
const figures = {
  Faults: tally.faults,
  "Caught by the default run": tally.caught,
  "Caught by the goldens alone": tally.byGoldens,
  "Surviving when concealed": tally.faults - tally.whenConcealed,
  ...(options.diagnose && {
    "Named as the likely cause": tally.named,
    "Given a wrong cause in some check": tally.misnamed,
    "Median rows in a counterexample": shrunkRows.sort((a, b) => a - b)[shrunkRows.length >> 1],
  }),
  ...(options.unseen && { "Given another's cause in some check, when unseen": tally.guessed }),
};
const rows = Object.entries(figures).map(([figure, count]) => [figure, String(count)]);
const table = markdownTable(["Figure", "Count"], rows);
console.log(`\n${table.join("\n")}`);
if (options.write && names.length === 0) record("spec/guide/detection.md", "faults", table);
process.exitCode = tally.caught < tally.faults ? 1 : 0;
