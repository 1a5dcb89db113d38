/**
 * Looks for false alarms: every right implementation must pass on every seed.
 *
 *   npm run soak -- [TOPIC or OPERATION...] [--seeds N] [--first-seed N] [--write]
 *
 * --write records each topic in the guide as soon as it is done, and keeps the other topics' rows. So processes can
 * share the work, and a change to one topic needs only that one soaked again.
 */
import { parseArgs } from "node:util";
import type { OperationSpec } from "../src/core/check.js";
import type { Result } from "../src/core/report.js";
import { show } from "../src/core/show.js";
import { rightTargets } from "../src/faults/testing/audit.js";
import { TOPICS } from "../src/generated/topics.js";
import { suite } from "../src/suite.js";
import { oracle } from "../src/targets.js";
import { verify } from "../src/verify/run/run.js";
import { totalsOf } from "../src/verify/run/summary.js";
import { localSession } from "../src/verify/transport/local-session.js";
import { markdownTable } from "./generation/spec-blocks.js";
import { record, recordedRows } from "./measurement/measured.js";
import { specsNamed } from "./measurement/named-operations.js";

const PAGE = "spec/guide/detection.md";
const HEADINGS = ["Topic", "Seeds", "Right implementations", "Answers judged", "False alarms"];

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    write: { type: "boolean" },
    seeds: { type: "string", default: "200" },
    "first-seed": { type: "string", default: "0" },
  },
});
const seeds = Array.from({ length: Number(options.seeds) }, (_, i) => Number(options["first-seed"]) + i);
if (seeds.length === 0) throw new Error(`--seeds is ${options.seeds}, but must be at least 1`);
if (options.write && names.some((name) => !Object.hasOwn(TOPICS, name))) throw new Error("--write takes whole topics");

interface Tally {
  targets: number;
  answers: number;
  falseAlarms: number;
}

/** A check that decides too little, or takes too long for the default run. */
function isWeak({ status, undecided, answers, milliseconds }: Result): boolean {
  return status === "skip" || undecided > answers / 4 || milliseconds > 100;
}

function printRun(name: string, results: readonly Result[], milliseconds: number): void {
  const { pass, skip, answers } = totalsOf(results);
  console.log(`  ${name}: ${pass} passed, ${skip} skipped, ${answers} answers, ${milliseconds} ms`);
  for (const one of name === "reference" ? results.filter(isWeak) : []) {
    const counts = `${one.answers} answers, ${one.undecided} undecided, ${one.milliseconds} ms`;
    console.log(`    ${one.status} ${one.id}: ${counts} ${one.reason ?? ""}`);
  }
}

async function soak(spec: OperationSpec, tally: Tally): Promise<void> {
  console.log(spec.op);
  for (const { target, tiers } of await rightTargets(spec)) {
    // Forty digits of every answer would take as long as all the others together.
    if (target.name === oracle.name) continue;
    tally.targets++;
    for (const seed of seeds) {
      const { results, milliseconds } = await verify(suite, () => localSession(target), { seed, tiers });
      tally.answers += totalsOf(results).answers;
      if (seed === seeds[0]) printRun(target.name, results, milliseconds);
      for (const { id, message, input } of results.filter(({ status }) => status === "fail")) {
        tally.falseAlarms++;
        console.log(`  FALSE ALARM on "${target.name}", seed ${seed}, ${id}: ${message}\n    ${show(input, 1500)}`);
      }
    }
  }
}

const count = (value: number): string => value.toLocaleString("en-US");

/** Replaces one topic's row, and adds the rows up again. Of the seeds, the last row gives the least. */
function recordRow(row: readonly string[]): void {
  const candidates = [row, ...recordedRows(PAGE, "soak")];
  const rows = Object.keys(TOPICS).flatMap((topic) => candidates.filter(([name]) => name === topic).slice(0, 1));
  const column = (at: number): number[] => rows.map((cells) => Number(cells[at].replaceAll(",", "")));
  const totals = [Math.min(...column(1)), ...[2, 3, 4].map((at) => column(at).reduce((a, b) => a + b))];
  record(PAGE, "soak", markdownTable(HEADINGS, [...rows, ["All", ...totals.map(count)].map((cell) => `**${cell}**`)]));
}

const specs = specsNamed(names);
for (const topic of new Set(specs.map((spec) => spec.topic))) {
  const tally = { targets: 0, answers: 0, falseAlarms: 0 };
  for (const spec of specs.filter((one) => one.topic === topic)) await soak(spec, tally);
  const row = [topic, ...[seeds.length, tally.targets, tally.answers, tally.falseAlarms].map(count)];
  console.log(`\n${markdownTable(HEADINGS, [row]).join("\n")}\n`);
  if (options.write) recordRow(row);
  if (tally.falseAlarms > 0) process.exitCode = 1;
}
