/**
 * Measures mlspec on implementations that were written without sight of it.
 *
 *   npm run outside -- [SET...] [--only PATTERN] [--write]
 *
 * It fails if a bug is missed, or if a cause is false or has no label. --write records whole sets in the guide.
 */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Declaration, Tier } from "../src/core/declaration.js";
import type { Report, Result } from "../src/core/report.js";
import { show } from "../src/core/show.js";
import { packagePath } from "../src/package-files.js";
import { suite } from "../src/suite.js";
import { findingsOf } from "../src/verify/run/findings.js";
import { verify } from "../src/verify/run/run.js";
import { verdictOf } from "../src/verify/run/summary.js";
import { markdownTable } from "./generation/spec-blocks.js";
import { record } from "./measurement/measured.js";
import type { Bug } from "./outside/bug.js";
import { bugsIn, implementationsIn, SETS, sessionWith, sourceOf } from "./outside/specimens.js";

/** For each bug, a label for each cause that is named. spec/guide/detection.md defines the labels. */
type Labels = Readonly<Record<string, Readonly<Record<string, "true" | "vague" | "other" | "false">>>>;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, write: { type: "boolean" } },
});
const isSelected = (name: string): boolean => new RegExp(options.only ?? "").test(name);

function run(source: string, tiers?: Tier[], declare?: Declaration): Promise<Report> {
  return verify(suite, () => sessionWith(source, declare), { tiers });
}

function leadsOf(report: Report): Result[] {
  return findingsOf(report).map(({ lead }) => lead);
}

async function outcomeOfRight(set: string, file: string): Promise<string> {
  const report = await run(sourceOf(set, file), ["core"]);
  if (verdictOf(report) === "PASS") return "Pass `core` as they are";
  const [{ declare, causes, message }] = leadsOf(report);
  console.log(`${file}: ${causes?.[0].name ?? message}${declare ? `; declare ${show(declare)}` : ""}`);
  if (declare && verdictOf(await run(sourceOf(set, file), ["core"], declare)) === "PASS")
    return "Pass it with the offered declaration";
  return causes?.[0].name === "not converged" ? "Are told that they have not converged" : "Fail otherwise";
}

/** `own` is the run on the implementation without the bug. Finding only the weaknesses that it has anyway is no catch. */
function outcomesOfBug(bug: Bug, report: Report, own: Report, labels: Labels): string[] {
  const leads = leadsOf(report);
  const failureOf = ({ id, status, failure, input, output }: Result): string =>
    JSON.stringify(status === "fail" && [id, failure, input, output]);
  const usual = new Set([...own.results.map(failureOf), "false"]);
  const isCaught = report.results.some((result) => !usual.has(failureOf(result)));
  const marks = leads.flatMap(({ likelyCause }): string | never[] =>
    likelyCause ? (labels[bug.name]?.[likelyCause] ?? "unlabelled") : [],
  );
  console.log(`${bug.name}${isCaught ? "" : ": MISSED"}. ${bug.truth}`);
  for (const { tier, likelyCause, message } of leads) {
    console.log(
      `  ${tier}, ${likelyCause ? `${labels[bug.name]?.[likelyCause] ?? "UNLABELLED"}: ${likelyCause}` : `no cause: ${message?.slice(0, 100)}`}`,
    );
  }
  if (!isCaught || marks.includes("false") || marks.includes("unlabelled")) process.exitCode = 1;
  const outcomes = {
    Caught: isCaught,
    "Get a true cause": marks.includes("true"),
    "Get only a vague one": !marks.includes("true") && marks.includes("vague"),
    "Get a false one": marks.includes("false"),
    "Get a worked solution": leads[0]?.working !== undefined,
  };
  return Object.entries(outcomes).flatMap(([name, holds]) => (holds ? name : []));
}

const FIGURES = [
  "Right implementations",
  "Pass `core` as they are",
  "Pass it with the offered declaration",
  "Are told that they have not converged",
  "Fail otherwise",
  "Bugs",
  "Caught",
  "Get a true cause",
  "Get only a vague one",
  "Get a false one",
  "Get a worked solution",
];

for (const set of positionals.length > 0 ? positionals : SETS) {
  const labels: Labels = JSON.parse(readFileSync(packagePath("scripts/outside", set, "causes.json"), "utf8"));
  const outcomes: string[] = [];
  for (const file of implementationsIn(set).filter(isSelected))
    outcomes.push(FIGURES[0], await outcomeOfRight(set, file));
  const bugs = (await bugsIn(set)).filter(({ name }) => isSelected(name));
  for (const [file, planted] of Map.groupBy(bugs, (bug) => bug.file)) {
    const own = await run(sourceOf(set, file));
    for (const bug of planted)
      outcomes.push("Bugs", ...outcomesOfBug(bug, await run(sourceOf(set, file, bug.edits)), own, labels));
  }
  const rows = FIGURES.map((figure) => [figure, String(outcomes.filter((outcome) => outcome === figure).length)]);
  const table = markdownTable([`The ${set} set`, "Count"], rows);
  console.log(`\n${table.join("\n")}\n`);
  if (options.write && !options.only) record("spec/guide/detection.md", set, table);
}
