/** The report for a person at a terminal, who may never have seen mlspec. */
import picocolors from "picocolors";
import type { Claim } from "../../contract/support/check.js";
import type { Report, Result } from "../../contract/support/report.js";
import { show } from "../../contract/support/show.js";
import { TIERS } from "../../contract/support/target.js";
import { type Finding, findingsOf } from "../findings.js";
import { counted, exitCodeOf, totalsOf, verdictLine } from "../summary.js";
import { inert, oneLine } from "./text.js";

/** What a report needs beside its results. */
export interface ReportContext {
  claim(id: string): Claim | undefined;
  /** The command that runs this one check again. */
  replay(result: Result): string;
}

type Colors = ReturnType<typeof picocolors.createColors>;

const WIDTH = 116;
const LOG_LINES = 12;
const MOST_OTHERS_NAMED = 4;
const MOST_SKIP_REASONS = 6;

/** A message in brief: numbers to 7 digits, and no more than a line. */
function clipped(message: string): string {
  const rounded = message.replace(/\d+\.\d{8,}(e[+-]\d+)?/g, (text) => String(Number(Number(text).toPrecision(7))));
  return rounded.length > WIDTH ? `${rounded.slice(0, WIDTH)}…` : rounded;
}

/** Fields side by side while they fit. */
function inputLines(input: Result["input"]): string[] {
  const lines: string[] = [];
  for (const [name, value] of Object.entries(input ?? {})) {
    const field = `${name} = ${show(value)}`;
    const joined = `${lines.at(-1)}   ${field}`;
    if (lines.length > 0 && joined.length <= WIDTH) lines[lines.length - 1] = joined;
    else lines.push(field);
  }
  return lines;
}

/** A finding's paragraphs, as plain lines. */
export function findingLines({ lead, others, scope }: Finding, context: ReportContext): string[] {
  const claim = context.claim(lead.claim);
  const named = others.slice(0, MOST_OTHERS_NAMED).map(({ id, message = "" }) => `  ${id}: ${clipped(message)}`);
  const more = others.length > named.length ? [`  and ${others.length - named.length} more`] : [];
  const lines = [
    ...(claim ? [`${claim.statement}   ${claim.link}`, ""] : []),
    ...inputLines(lead.input),
    lead.message,
    ...(lead.log
      ? [
          "Its log ends:",
          ...lead.log
            .split(/\r?\n/)
            .slice(-LOG_LINES)
            .map((line) => `| ${line.slice(-400)}`),
        ]
      : []),
    "",
    [lead.likelyCause && `Likely cause: ${lead.likelyCause}.`, lead.evidence, scope].filter(Boolean).join(" ") ||
      undefined,
    lead.cure && `Cure: ${lead.cure}`,
    ...(others.length > 0 ? ["Also fails:", ...named, ...more] : []),
    `Replay: ${context.replay(lead)}`,
  ];
  return lines.filter((line) => line !== undefined).map(oneLine);
}

function cell(results: readonly Result[], colors: Colors): string {
  const { pass, fail, known } = totalsOf(results);
  const judged = pass + fail + known;
  const paint = fail > 0 ? colors.red : known > 0 ? colors.yellow : judged > 0 ? colors.green : colors.dim;
  return paint((judged > 0 ? `${pass}/${judged}` : "-").padStart(10));
}

/** Checks passed, by operation and tier, and the fewest correct digits on the numerics tier. */
function grid({ results }: Report, colors: Colors): string[] {
  const ops = [...new Set(results.map(({ op }) => op))];
  if (ops.length === 0) return [];
  const width = Math.max("checks passed".length, ...ops.map((op) => op.length));
  const rows = ops.map((op) => {
    const tiers = TIERS.map((tier) => results.filter((result) => result.op === op && result.tier === tier));
    const digits = totalsOf(tiers[TIERS.indexOf("numerics")]).digits?.toFixed(1) ?? "-";
    return oneLine(op).padEnd(width) + tiers.map((tier) => cell(tier, colors)).join("") + digits.padStart(10);
  });
  const heading = "checks passed".padEnd(width) + [...TIERS, "digits"].map((name) => name.padStart(10)).join("");
  return [colors.dim(heading), ...rows, ""];
}

function skipLines({ results }: Report): string[] {
  const reasons = new Map<string, number>();
  for (const { status, reason = "" } of results) {
    const general = reason.replace(/^only \d+ of \d+ inputs/, "too few inputs");
    if (status === "skip") reasons.set(general, (reasons.get(general) ?? 0) + 1);
  }
  const lines = [...reasons]
    .sort((a, b) => b[1] - a[1])
    .map(([reason, count]) => `${count} skipped: ${oneLine(reason)}`);
  const rest = lines.length - MOST_SKIP_REASONS;
  return rest > 0
    ? [...lines.slice(0, MOST_SKIP_REASONS), `and ${counted(rest, "other reason")}, which the JSON report lists`]
    : lines;
}

export function terminalReport(report: Report, context: ReportContext, hasColor: boolean): string {
  const colors = picocolors.createColors(hasColor);
  const { name, version, notes } = report.target;
  const findings = findingsOf(report).flatMap((finding) => {
    const { op, id, tier } = finding.lead;
    const body = findingLines(finding, context).map((line) => line && `  ${line}`);
    return [`${colors.red(colors.bold("FAIL"))}  ${colors.bold(oneLine(`${op}   ${id}   ${tier}`))}`, ...body, ""];
  });
  const paint = [colors.green, colors.red, colors.yellow][exitCodeOf(report)];
  const seconds = (report.milliseconds / 1000).toFixed(1);
  const lines = [
    `${colors.bold(oneLine(`${name} ${version}`.trim()))}   ${colors.dim(`seed ${report.seed}, ${seconds} s`)}`,
    "",
    ...findings,
    ...grid(report, colors),
    ...[...skipLines(report), ...notes.map((note) => `Note: ${inert(note).replaceAll("\n", "\n  ")}`)].map(colors.dim),
    paint(oneLine(verdictLine(report))),
  ];
  return `${lines.join("\n")}\n`;
}
