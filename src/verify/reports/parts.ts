/** What the reports have in common, as plain text and numbers. Each format escapes it in its own way. */
import type { Suite } from "../../core/check.js";
import { TIERS } from "../../core/declaration.js";
import type { Report, Result } from "../../core/report.js";
import { show } from "../../core/show.js";
import type { Finding } from "../run/findings.js";
import { counted, totalsOf } from "../run/summary.js";
import { inert, oneLine } from "./text.js";

/** What a report needs beside its results. */
export interface ReportContext extends Pick<Suite, "claim" | "specs"> {
  /** The command that runs this one check again. */
  replay(result: Result): string;
}

export interface GridCell {
  /** The worst status among its checks. */
  readonly status: Result["status"];
  /** Checks passed over checks judged. */
  readonly text: string;
}

export interface GridRow {
  readonly op: string;
  /** One for each tier. */
  readonly cells: readonly GridCell[];
  /** The fewest correct digits on the numerics tier. */
  readonly digits: string;
}

export const GRID_HEADING = ["checks passed", ...TIERS, "digits"];

const WIDTH = 116;
const LOG_LINES = 12;
const MOST_OTHERS_NAMED = 4;
const MOST_SKIP_REASONS = 6;
/** An adapter over many packages lists them all in its version, which then goes among the remarks. */
const LONGEST_VERSION_IN_TITLE = 40;

export function titleOf({ target }: Report): string {
  return oneLine(`${target.name} ${target.version.length > LONGEST_VERSION_IN_TITLE ? "" : target.version}`.trim());
}

/** A message in brief: numbers to 7 digits, and no more than a line. */
function clipped(message: string): string {
  const rounded = message.replace(/\d+\.\d{8,}(e[+-]\d+)?/g, (text) => String(Number(Number(text).toPrecision(7))));
  return rounded.length > WIDTH ? `${rounded.slice(0, WIDTH)}…` : rounded;
}

/** Fields side by side while they fit. */
export function inputLines(input: Result["input"]): string[] {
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
  const unrepeated = others.filter(({ confirmed }) => confirmed === false).length;
  const lines = [
    ...(claim && !lead.surprise ? [`${claim.statement}   ${claim.link}`, ""] : []),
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
    unrepeated > 0 ? `  ${unrepeated} of these did not repeat when they were tried again.` : undefined,
    lead.surprise ? undefined : `Replay: ${context.replay(lead)}`,
  ];
  return lines.filter((line) => line !== undefined).map(oneLine);
}

function cellOf(results: readonly Result[]): GridCell {
  const { pass, fail, known } = totalsOf(results);
  const judged = pass + fail + known;
  const status = fail > 0 ? "fail" : known > 0 ? "known" : judged > 0 ? "pass" : "skip";
  return { status, text: judged > 0 ? `${pass}/${judged}` : "-" };
}

export function gridOf({ results }: Report): GridRow[] {
  return [...Map.groupBy(results, ({ op }) => op)].map(([op, own]) => {
    const tiers = TIERS.map((tier) => own.filter((result) => result.tier === tier));
    const digits = totalsOf(tiers[TIERS.indexOf("numerics")]).digits?.toFixed(1) ?? "-";
    return { op: oneLine(op), cells: tiers.map(cellOf), digits };
  });
}

/** The commonest reason first. */
export function skipLines({ results }: Pick<Report, "results">): string[] {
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

/** Why checks were skipped, and the target's own notes. */
export function remarkLines(report: Report): string[] {
  const { version, notes } = report.target;
  return [
    ...(version.length > LONGEST_VERSION_IN_TITLE ? [`Version: ${oneLine(version)}`] : []),
    ...skipLines(report),
    ...notes.map((note) => `Note: ${inert(note).replaceAll("\n", "\n  ")}`),
  ];
}

export function warningLines({ results, warnings = [] }: Report): string[] {
  const lucky = results
    .filter(({ status, surprise }) => status === "pass" && surprise)
    .map(({ id }) => `${id} is a known failure, but passed on these inputs`);
  return [...lucky, ...warnings].map((warning) => `Warning: ${oneLine(warning)}`);
}

export function knownLines({ results }: Report): string[] {
  return results.filter(({ status }) => status === "known").map(({ id, reason }) => oneLine(`${id}: ${reason}`));
}
