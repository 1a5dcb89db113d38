/** The scoreboard's tables: a row for each operation, and a column for each adapter. */
import type { Result } from "../../src/core/report.js";
import { suite } from "../../src/suite.js";
import type { Entrant } from "../../src/verify/reports/scores.js";
import { declaredPhrases, totalsOf } from "../../src/verify/run/summary.js";
import { markdownTable } from "../generation/spec-blocks.js";

/** An answer with this many correct digits is within the usual tolerance, so a failure beside it was an ungraded one. */
const ENOUGH_DIGITS = 9;

const code = (text: string): string => `\`${text}\``;

/** An operation whose cells are all empty gets no row. */
function byOperation(entrants: readonly Entrant[], cellOf: (results: readonly Result[]) => string): string[] {
  const rows = [...suite.specs.keys()].map((op) => [
    code(op),
    ...entrants.map(({ report }) => cellOf(report.results.filter((result) => result.op === op))),
  ]);
  return markdownTable(
    ["Operation", ...entrants.map(({ label }) => code(label))],
    rows.filter(([, ...cells]) => cells.some(Boolean)),
  );
}

export function checksTable(entrants: readonly Entrant[]): string[] {
  return byOperation(entrants, (results) => {
    const { pass, fail, known } = totalsOf(results);
    if (fail + known > 0) return `**${pass}/${pass + fail + known}**`;
    return pass > 0 ? `${pass}/${pass}` : "";
  });
}

export function digitsTable(entrants: readonly Entrant[]): string[] {
  return byOperation(entrants, (results) => {
    const numerics = results.filter(({ tier }) => tier === "numerics");
    const fewest = Math.floor(Math.min(...numerics.flatMap(({ digits }) => digits ?? [])));
    const failed = numerics.filter(({ failure }) => failure);
    if (failed.some(({ digits = ENOUGH_DIGITS }) => digits >= ENOUGH_DIGITS)) return "**fails**";
    if (failed.length > 0) return `**${fewest}**`;
    return Number.isFinite(fewest) ? String(fewest) : "";
  });
}

export function versionsTable(entrants: readonly Entrant[]): string[] {
  const rows = entrants.map(({ label, report }) => [
    code(label),
    report.target.version.split(" ").map(code).join(", "),
    declaredPhrases(report).join("; "),
  ]);
  return markdownTable(["Adapter", "Versions", "Declarations"], rows);
}
