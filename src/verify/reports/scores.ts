/** Several targets side by side: a line each for the terminal, and a row each for a spreadsheet. */
import { stringify } from "csv-stringify/sync";
import type { Check } from "../../core/check.js";
import type { Report } from "../../core/report.js";
import { findingsOf } from "../run/findings.js";
import { scoreOn } from "../run/scoring.js";
import { counted, declaredPhrases, totalsOf, verdictOf } from "../run/summary.js";
import { skipLines } from "./parts.js";
import { oneLine } from "./text.js";

export interface Entrant {
  /** The target as the user named it. */
  readonly label: string;
  readonly report: Report;
}

export interface Graded extends Entrant {
  /** The ids of the checks that count toward its score. */
  readonly earned: ReadonlySet<string>;
}

const LONGEST_NOTE = 500;
const NOTE_WIDTH = 70;

export type Outcome = "pass" | "incomplete" | "fail" | "partial" | "error";

function unjudgedAmong(checks: readonly Check[], { results }: Report): number {
  const judged = new Set(results.filter(({ status }) => status !== "skip").map(({ id }) => id));
  return checks.filter(({ id }) => !judged.has(id)).length;
}

/** The scored checks that passed, but only by a declaration or with requests declined. */
function forfeited({ report, earned }: Graded, checks: readonly Check[]): number {
  const passed = new Set(report.results.filter(({ status }) => status === "pass").map(({ id }) => id));
  return checks.filter(({ id }) => passed.has(id) && !earned.has(id)).length;
}

/** Here and below, `checks` are those that a score is out of. A target may have been given others as well. */
export function outcomeOf(entrant: Graded, checks: readonly Check[]): Outcome {
  const { report } = entrant;
  const verdict = verdictOf(report);
  if (report.partial) return Object.keys(report.target.operations).length === 0 ? "error" : "partial";
  if (verdict === "FAIL") return "fail";
  if (verdict === "NOTHING CHECKED") return "error";
  return verdict === "PASS" && unjudgedAmong(checks, report) + forfeited(entrant, checks) === 0 ? "pass" : "incomplete";
}

/** The one thing that most explains a score. */
function noteOn(entrant: Graded, checks: readonly Check[]): string {
  const { report } = entrant;
  const lost = forfeited(entrant, checks);
  const [finding] = findingsOf(report);
  const absent = [...new Set(checks.map(({ op }) => op))].filter((op) => !Object.hasOwn(report.target.operations, op));
  const scored = report.results.filter(({ id }) => checks.some((check) => check.id === id));
  // A target that never started is reported with its log, in which the last line to speak of an error names it.
  const lines = report.stopped?.split("\n") ?? [];
  const notes = [
    lines.findLast((line) => /error/i.test(line)) ?? lines.at(-1),
    finding && `${finding.lead.op}: ${finding.lead.likelyCause ?? finding.lead.message}`,
    lost > 0 && `${counted(lost, "check")} passed only by declaring or declining; see --allow`,
    absent.length > 0 && `does not declare ${absent.join(", ")}`,
    skipLines({ results: scored })[0],
  ];
  return oneLine(notes.find(Boolean) || "").slice(0, LONGEST_NOTE);
}

function rowOf(entrant: Graded, checks: readonly Check[]) {
  const { label, report, earned } = entrant;
  const { pass, fail, known } = totalsOf(report.results);
  return {
    target: oneLine(label),
    outcome: outcomeOf(entrant, checks),
    score: scoreOn(checks, earned),
    ...{ passed: pass, failed: fail, known, unjudged: unjudgedAmong(checks, report), checks: checks.length },
    seconds: Math.round(report.milliseconds / 100) / 10,
    name: oneLine(report.target.name).trim(),
    version: oneLine(report.target.version).trim(),
    declared: oneLine(declaredPhrases(report).join(", ")),
    note: noteOn(entrant, checks),
  };
}

const NUMBERS = ["score", "passed", "failed", "known", "unjudged", "seconds"] as const;

function lineOf(width: number, label: string, outcome: string, numbers: readonly string[], note: string): string {
  const brief = note.length > NOTE_WIDTH ? `${note.slice(0, NOTE_WIDTH)}…` : note;
  const cells = numbers.map((text, i) => text.padStart(NUMBERS[i].length + 2));
  return `${label.padEnd(width)}  ${outcome.padEnd("incomplete".length)}${cells.join("")}  ${brief}`.trimEnd();
}

/** The labels fix the widths, so each target's line can be printed as soon as it is known. */
export function scoreTable(
  labels: readonly string[],
  checks: readonly Check[],
): { heading: string; line(entrant: Graded): string } {
  const width = labels.reduce((most, label) => Math.max(most, oneLine(label).length), "target".length);
  return {
    heading: lineOf(width, "target", "outcome", NUMBERS, "note"),
    line(entrant) {
      const row = rowOf(entrant, checks);
      const numbers = NUMBERS.map((name) => row[name].toFixed(name === "score" || name === "seconds" ? 1 : 0));
      return lineOf(width, row.target, row.outcome, numbers, row.note || (row.declared && `declared: ${row.declared}`));
    },
  };
}

export const SCORES_FILE = { extensions: [".csv"], opening: '\ufeff"target","outcome"' };

export function scoresCsv(entrants: readonly Graded[], checks: readonly Check[]): string {
  const ops = [...new Set(checks.map(({ op }) => op))];
  const checksOf = (op: string): Check[] => checks.filter((check) => check.op === op);
  const rows = entrants.map((entrant) => {
    const row = {
      ...rowOf(entrant, checks),
      ...Object.fromEntries(ops.map((op) => [op, scoreOn(checksOf(op), entrant.earned)])),
    };
    // As pairs, because the library would read the dot in an operation's name as a path.
    return Object.entries(row);
  });
  const records = [rows[0].map(([name]) => name), ...rows.map((row) => row.map(([, value]) => value))];
  // Excel needs the byte-order mark to read UTF-8, and would run a cell that starts like a formula.
  return stringify(records, { bom: true, escape_formulas: true, quoted_string: true, record_delimiter: "windows" });
}
