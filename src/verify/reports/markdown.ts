/** Markdown, for a CI summary. Whatever a target or a user wrote stands inside code, where nothing is markup. */
import type { Report } from "../../core/report.js";
import { findingsOf } from "../run/findings.js";
import { counted, verdictLine } from "../run/summary.js";
import {
  findingLines,
  GRID_HEADING,
  gridOf,
  knownLines,
  type ReportContext,
  remarkLines,
  titleOf,
  warningLines,
} from "./parts.js";
import { inert, oneLine } from "./text.js";

/** GitHub drops a step's summary that is larger than 1 MiB. */
const MOST_FINDINGS = 50;

const MARKS = { pass: "✅ ", fail: "❌ ", known: "⚠️ ", skip: "" };

/** More backticks than the text has in a row, so that the text cannot close them. */
function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}

function code(text: string): string {
  const fence = fenceFor(text, 1);
  return `${fence} ${oneLine(text)} ${fence}`;
}

function block(lines: readonly string[]): string {
  const text = lines.join("\n");
  const fence = fenceFor(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

function grid(report: Report): string[] {
  const rows = gridOf(report).map(({ op, cells, digits }) => [
    code(op.replaceAll("|", "\\|")),
    ...cells.map(({ status, text }) => MARKS[status] + text),
    digits,
  ]);
  const rule = GRID_HEADING.map((_, column) => (column === 0 ? "---" : "---:"));
  return rows.length > 0 ? [[GRID_HEADING, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")] : [];
}

export function markdownReport(report: Report, context: ReportContext): string {
  const findings = findingsOf(report);
  const shown = findings.slice(0, MOST_FINDINGS).flatMap((finding) => {
    const { op, id, tier } = finding.lead;
    return [`### ${MARKS.fail}${code(op)} ${code(id)} (${tier})`, block(findingLines(finding, context))];
  });
  const unshown = findings.length - MOST_FINDINGS;
  const known = knownLines(report);
  const paragraphs = [
    `## mlspec: ${code(titleOf(report))}`,
    block([inert(verdictLine(report)), `seed ${report.seed}`, ...warningLines(report), ...remarkLines(report)]),
    ...grid(report),
    ...shown,
    ...(unshown > 0 ? [`And ${counted(unshown, "more finding")}, which the other reports hold.`] : []),
    ...(known.length > 0 ? [`<details><summary>${counted(known.length, "known failure")}</summary>`] : []),
    ...(known.length > 0 ? [block(known), "</details>"] : []),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
