/** The report for a person at a terminal, who may never have seen mlspec. */
import picocolors from "picocolors";
import type { Report } from "../../contract/support/report.js";
import { findingsOf } from "../findings.js";
import { exitCodeOf, verdictLine } from "../summary.js";
import { findingLines, GRID_HEADING, gridOf, type ReportContext, remarkLines, titleOf, warningLines } from "./parts.js";
import { oneLine } from "./text.js";

type Colors = ReturnType<typeof picocolors.createColors>;

const CELL_WIDTH = 10;

function gridLines(report: Report, colors: Colors): string[] {
  const rows = gridOf(report);
  if (rows.length === 0) return [];
  const [corner, ...columns] = GRID_HEADING;
  const width = Math.max(corner.length, ...rows.map(({ op }) => op.length));
  const paints = { fail: colors.red, known: colors.yellow, pass: colors.green, skip: colors.dim };
  const lines = rows.map(({ op, cells, digits }) => {
    const painted = cells.map(({ status, text }) => paints[status](text.padStart(CELL_WIDTH)));
    return op.padEnd(width) + painted.join("") + digits.padStart(CELL_WIDTH);
  });
  return [colors.dim(corner.padEnd(width) + columns.map((name) => name.padStart(CELL_WIDTH)).join("")), ...lines, ""];
}

export function terminalReport(report: Report, context: ReportContext, hasColor: boolean): string {
  const colors = picocolors.createColors(hasColor);
  const findings = findingsOf(report).flatMap((finding) => {
    const { op, id, tier } = finding.lead;
    const body = findingLines(finding, context).map((line) => line && `  ${line}`);
    return [`${colors.red(colors.bold("FAIL"))}  ${colors.bold(oneLine(`${op}   ${id}   ${tier}`))}`, ...body, ""];
  });
  const paint = [colors.green, colors.red, colors.yellow][exitCodeOf(report)];
  const seconds = (report.milliseconds / 1000).toFixed(1);
  const lines = [
    `${colors.bold(titleOf(report))}   ${colors.dim(`seed ${report.seed}, ${seconds} s`)}`,
    "",
    ...findings,
    ...gridLines(report, colors),
    ...remarkLines(report).map(colors.dim),
    ...warningLines(report).map(colors.yellow),
    paint(oneLine(verdictLine(report))),
  ];
  return `${lines.join("\n")}\n`;
}
