/** What a report comes to. */

import type { Declaration } from "../../core/declaration.js";
import type { Report, Result } from "../../core/report.js";
import { show } from "../../core/show.js";
import { isFatal } from "./trial.js";

export interface Totals extends Readonly<Record<Result["status"], number>> {
  readonly answers: number;
  readonly unsupported: number;
  /** The fewest correct digits in any answer. */
  readonly digits?: number;
}

export function totalsOf(results: readonly Result[]): Totals {
  const total = (of: (result: Result) => number): number => results.reduce((sum, result) => sum + of(result), 0);
  const count = (wanted: Result["status"]): number => total(({ status }) => Number(status === wanted));
  const digits = results.flatMap((result) => result.digits ?? []);
  return {
    ...{ pass: count("pass"), fail: count("fail"), known: count("known"), skip: count("skip") },
    answers: total(({ answers }) => answers),
    unsupported: total(({ unsupported }) => unsupported),
    digits: digits.length > 0 ? Math.min(...digits) : undefined,
  };
}

/** Whether the values of some answer were judged. A crash or an error, even a known one, shows none. */
export function isJudged({ status, failure, digits, failing }: Result): boolean {
  const kinds = failing?.failsAs ?? [failure];
  const hasValues = digits !== undefined || kinds.some((kind) => kind === "wrong" || kind === "mutation");
  return status === "pass" || (status !== "skip" && hasValues);
}

function gapIn(op: string, results: readonly Result[]): string | undefined {
  const skipped = results.filter(({ status }) => status === "skip");
  const isLost = results.some(({ failure }) => failure && isFatal({ kind: failure }));
  if (isLost && skipped.length > 0 && !results.some(isJudged)) return `${op} was given up before it gave an answer`;
  // A check that needs an input which the target does not accept, or that is past its limits, was never asked.
  const asked = results.filter(({ status, unsupported }) => status !== "skip" || unsupported > 0);
  const core = asked.filter(({ tier }) => tier === "core");
  const counting = core.length > 0 ? core : asked;
  const declined = counting.filter(({ status }) => status === "skip");
  const isAnswered = results.some(({ answers, undecided }) => answers + undecided > 0);
  if (!isAnswered || 2 * declined.length <= counting.length || declined.every((one) => one.mayDecline))
    return undefined;
  const checks = `${declined.length} of its ${counted(counting.length, core.length > 0 ? "core check" : "check")}`;
  return `${op} declined too many requests for ${checks}`;
}

/** Why a run with no failure would still earn no pass: a phrase for each operation that was answered only in part. */
export function gapsIn(results: readonly Result[]): string[] {
  return [...Map.groupBy(results, ({ op }) => op)].flatMap(([op, own]) => gapIn(op, own) ?? []);
}

type Verdict = "PASS" | "FAIL" | "INCOMPLETE" | "NOTHING CHECKED";

export function verdictOf({ results, partial }: Pick<Report, "results" | "partial">): Verdict {
  if (results.some(({ status }) => status === "fail")) return "FAIL";
  if (partial || gapsIn(results).length > 0) return "INCOMPLETE";
  return results.some(isJudged) ? "PASS" : "NOTHING CHECKED";
}

export function exitCodeOf(report: Pick<Report, "results" | "partial">): 0 | 1 | 2 {
  return ({ PASS: 0, FAIL: 1, INCOMPLETE: 2, "NOTHING CHECKED": 2 } as const)[verdictOf(report)];
}

/** The parts of a declaration that make the test looser or different, as phrases. */
export function looseningsOf({
  labels,
  limits = {},
  precision,
  tolerance = 0,
  conventions = {},
}: Declaration): string[] {
  const phrases = [
    precision === "float32" && "precision float32",
    tolerance > 1e-3 && `tolerance ${tolerance}`,
    labels !== undefined && labels !== "any" && `labels ${labels}`,
    ...Object.entries(limits).map(([name, most]) => most !== undefined && `${name} at most ${most}`),
    ...Object.entries(conventions).map(([name, value]) => `${name} = ${show(value)}`),
  ];
  return phrases.filter((phrase) => phrase !== false);
}

/** For each operation that was run, what the target declared that loosens the test. */
export function declaredPhrases(report: Report): string[] {
  return [...new Set(report.results.map(({ op }) => op))].flatMap((op) => {
    const phrases = looseningsOf(report.target.operations[op] ?? {});
    return phrases.length > 0 ? `${op} (${phrases.join(", ")})` : [];
  });
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** One line: the outcome, the counts, and everything that makes a pass mean less. */
export function verdictLine(report: Report): string {
  const { pass, fail, known, skip, answers, unsupported } = totalsOf(report.results);
  const sampled = Map.groupBy(
    report.results,
    ({ sample }) => sample && `${sample.rows.toLocaleString("en-US")} of ${counted(sample.of, "row")}`,
  );
  const samples = [...sampled].flatMap(([size, own]) =>
    size ? `${own.map(({ op }) => op).join(", ")} (${size})` : [],
  );
  const counts = [`${pass} passed`, `${fail} failed`, known && `${known} known`, skip && `${skip} skipped`];
  const declared = declaredPhrases(report);
  const parts = [
    `${verdictOf(report)}  ${counts.filter(Boolean).join(", ")}`,
    `${counted(answers, "answer")} judged`,
    unsupported && `${counted(unsupported, "request")} unsupported`,
    report.partial && `partial: ${report.stopped ?? "the run was stopped early"}`,
    ...gapsIn(report.results),
    samples.length && `on a sample: ${samples.join(", ")}`,
    declared.length && `declared: ${declared.join(", ")}`,
  ];
  return parts.filter(Boolean).join("; ");
}
