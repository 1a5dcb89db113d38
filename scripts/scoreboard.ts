/**
 * Runs every shipped adapter and every reproduction, and writes spec/guide/scoreboard.md.
 * With --update-known it also rewrites src/adapters/known/, and lists the entries that still need a reason.
 */
import { parseArgs } from "node:util";
import { knownPath, unexplained } from "../src/adapters/testing/known.js";
import { ADAPTER_NAMES } from "../src/cli/connect.js";
import { openKnown } from "../src/cli/known-file.js";
import { runTarget } from "../src/cli/run-target.js";
import { stopOnSignals } from "../src/cli/terminal.js";
import type { Entrant } from "../src/verify/reports/scores.js";
import { record } from "./measurement/measured.js";
import { faultSections } from "./scoreboard/reproductions.js";
import { checksTable, digitsTable, versionsTable } from "./scoreboard/tables.js";

const PAGE = "spec/guide/scoreboard.md";
const LONGEST_MESSAGE = 200;
/** A long timeout, so that a busy machine is not recorded as a hang. */
const options = { timeout: 120, jobs: 2 };

const { values } = parseArgs({ options: { "update-known": { type: "boolean" } } });
const interruption = stopOnSignals();
const entrants: Entrant[] = [];
for (const label of ADAPTER_NAMES) {
  const known = openKnown(knownPath(label), values["update-known"]);
  const report = await runTarget({ target: label, filter: {}, known, options, interruption });
  const [obstacle] = report.partial ? [report.stopped] : report.target.notes;
  if (obstacle) throw new Error(`${label}: ${obstacle}`);
  entrants.push({ label, report });
}

record(PAGE, "checks", checksTable(entrants));
record(PAGE, "digits", digitsTable(entrants));
record(PAGE, "versions", versionsTable(entrants));
record(PAGE, "faults", faultSections());

const unfinished = entrants.flatMap(({ label, report }) =>
  report.results
    .filter(({ id, status }) => status === "fail" || unexplained(label).includes(id))
    .map(({ id, message }) => `  ${label}  ${id}: ${message?.slice(0, LONGEST_MESSAGE)}`),
);
if (unfinished.length > 0) {
  console.error(`These have no reason in src/adapters/known/:\n${unfinished.join("\n")}`);
  process.exitCode = 1;
}
