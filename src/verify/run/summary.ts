/** What a report comes to. */

import type { Declaration } from "../../core/declaration.js";
import type { Report, Result } from "../../core/report.js";
import { show } from "../../core/show.js";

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

/** 0: something was checked and nothing failed. 1: a check failed. 2: nothing was checked, or the run was cut short. */
export function exitCodeOf({ results, partial }: Pick<Report, "results" | "partial">): 0 | 1 | 2 {
  const { pass, fail, known } = totalsOf(results);
  if (fail > 0) return 1;
  return partial || pass + known === 0 ? 2 : 0;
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
  const outcome = fail > 0 ? "FAIL" : report.partial ? "INCOMPLETE" : pass + known > 0 ? "PASS" : "NOTHING CHECKED";
  const counts = [`${pass} passed`, `${fail} failed`, known && `${known} known`, skip && `${skip} skipped`];
  const declared = declaredPhrases(report);
  const parts = [
    `${outcome}  ${counts.filter(Boolean).join(", ")}`,
    `${counted(answers, "answer")} judged`,
    unsupported && `${counted(unsupported, "request")} unsupported`,
    report.partial && `partial: ${report.stopped ?? "the run was stopped early"}`,
    declared.length && `declared: ${declared.join(", ")}`,
  ];
  return parts.filter(Boolean).join("; ");
}
