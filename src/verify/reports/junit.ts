/** JUnit XML: a suite for each operation and a test for each check. */
import type { Report, Result } from "../../core/report.js";
import { exitCodeOf, totalsOf, verdictLine } from "../run/summary.js";
import { type Markup, markup } from "./markup.js";
import { findingLines, type ReportContext, titleOf } from "./parts.js";
import { oneLine } from "./text.js";

function countsOf(results: readonly Result[], errors = 0): Markup {
  const { fail, known, skip } = totalsOf(results);
  const seconds = results.reduce((sum, { milliseconds }) => sum + milliseconds, 0) / 1000;
  const tests = results.length + errors;
  return markup`tests="${tests}" failures="${fail}" errors="${errors}" skipped="${known + skip}" time="${seconds}"`;
}

function outcomeOf(result: Result, context: ReportContext): Markup | undefined {
  const { status, reason = "", message = "", failure, surprise } = result;
  if (status === "pass") return undefined;
  if (status === "skip") return markup`<skipped message="${oneLine(reason)}"/>`;
  if (status === "known") return markup`<skipped message="known failure: ${oneLine(reason)}"/>`;
  const details = findingLines({ lead: result, others: [] }, context).join("\n");
  return markup`<failure type="${failure ?? surprise}" message="${oneLine(message)}">${details}</failure>`;
}

function suiteOf(op: string, results: readonly Result[], context: ReportContext): Markup {
  const tests = results.map((result) => {
    const names = markup`classname="${op}" name="${result.id}" time="${result.milliseconds / 1000}"`;
    return markup`    <testcase ${names}>${outcomeOf(result, context)}</testcase>\n`;
  });
  return markup`  <testsuite name="${op}" ${countsOf(results)}>\n${tests}  </testsuite>\n`;
}

/** A viewer sees no exit code, so a run that is partial or checked nothing must not look green to it. */
function incompleteness(report: Report): Markup {
  return markup`  <testsuite name="mlspec" ${countsOf([], 1)}>
    <testcase classname="mlspec" name="the run is complete"><error message="${oneLine(verdictLine(report))}"/></testcase>
  </testsuite>\n`;
}

export function junitReport(report: Report, context: ReportContext): string {
  const { results } = report;
  const suites = Array.from(
    Map.groupBy(results, ({ op }) => op),
    ([op, own]) => suiteOf(op, own, context),
  );
  const errors = report.partial || exitCodeOf(report) === 2 ? [incompleteness(report)] : [];
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${titleOf(report)}" ${countsOf(results, errors.length)}>
${suites}${errors}</testsuites>\n`.source;
}
