/** The report for a person at a terminal, who may never have seen mlspec. */
import { styleText } from "node:util";
import type { Report } from "../../core/report.js";
import { findingsOf } from "../run/findings.js";
import { exitCodeOf, verdictLine } from "../run/summary.js";
import { findingLines, GRID_HEADING, gridOf, type ReportContext, remarkLines, titleOf, warningLines } from "./parts.js";
import { oneLine } from "./text.js";

const CELL_WIDTH = 10;
const STATUS_STYLES = { fail: "red", known: "yellow", pass: "green", skip: "dim" } as const;
const EXIT_STYLES = ["green", "red", "yellow"] as const;

function gridLines(report: Report): string[] {
  const rows = gridOf(report);
  if (rows.length === 0) return [];
  const [corner, ...columns] = GRID_HEADING;
  const width = Math.max(corner.length, ...rows.map(({ op }) => op.length));
  const lines = rows.map(({ op, cells, digits }) => {
    const painted = cells.map(({ status, text }) => styleText(STATUS_STYLES[status], text.padStart(CELL_WIDTH)));
    return op.padEnd(width) + painted.join("") + digits.padStart(CELL_WIDTH);
  });
  return [
    styleText("dim", corner.padEnd(width) + columns.map((name) => name.padStart(CELL_WIDTH)).join("")),
    ...lines,
    "",
  ];
}

/** Coloured as suits standard output. */
export function terminalReport(report: Report, context: ReportContext): string {
  const findings = findingsOf(report).flatMap((finding) => {
    const { op, id, tier } = finding.lead;
    const body = findingLines(finding, context).map((line) => line && `  ${line}`);
    return [
      `${styleText(["red", "bold"], "FAIL")}  ${styleText("bold", oneLine(`${op}   ${id}   ${tier}`))}`,
      ...body,
      "",
    ];
  });
  const seconds = (report.milliseconds / 1000).toFixed(1);
  const lines = [
    `${styleText("bold", titleOf(report))}   ${styleText("dim", `seed ${report.seed}, ${seconds} s`)}`,
    "",
    ...findings,
    ...gridLines(report),
    ...remarkLines(report).map((line) => styleText("dim", line)),
    ...warningLines(report).map((line) => styleText("yellow", line)),
    styleText(EXIT_STYLES[exitCodeOf(report)], oneLine(verdictLine(report))),
  ];
  return `${lines.join("\n")}\n`;
}
