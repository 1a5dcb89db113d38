/** `mlspec explain`. */

import { readClaims, type SpecClaim } from "../../claims.js";
import { goldenLines } from "../../core/golden-lines.js";
import { columnLines } from "../../verify/reports/text.js";
import { UsageError, unknownName } from "../../verify/usage-error.js";
import { print } from "../terminal.js";
import { type ListedCheck, type ListedOperation, listChecks, listOperations } from "./catalogue.js";
import { plainText } from "./plain-text.js";

const GOLDEN_AND_PROPERTY_LINKS = /^- \*\*(Goldens|Properties):\*\*.*\n/gm;

/** A blank line, a heading and indented lines, or nothing where there are no lines. */
function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines.map((line) => line && `  ${line}`)] : [];
}

/** The first golden among the checks, an ordinary one if there is any. */
function example(checks: readonly ListedCheck[]): string[] {
  const goldens = checks.filter(({ golden }) => golden);
  const chosen = goldens.find(({ tier }) => tier === "core") ?? goldens.at(0);
  return chosen?.golden ? section(`Example (${chosen.op}, ${chosen.id}):`, goldenLines(chosen.golden)) : [];
}

function checkList(checks: readonly ListedCheck[]): string[] {
  const rows = checks.map(({ id, op, tier, golden }) => [id, op, golden ? "golden" : "property", tier]);
  return section("Checks:", columnLines(rows));
}

function claimLines({ id, link, text }: SpecClaim, checks: readonly ListedCheck[]): string[] {
  const own = checks.filter(({ claim }) => claim === id);
  const hasExample = text.includes("<!-- generated: example ");
  const body = plainText(text.replace(GOLDEN_AND_PROPERTY_LINKS, ""));
  return [`Claim ${id}   ${link}`, "", body, ...(hasExample ? [] : example(own)), ...checkList(own)];
}

function operationLines(op: string, { chapter, text }: ListedOperation, checks: readonly ListedCheck[]): string[] {
  const own = checks.filter((check) => check.op === op);
  return [`Operation ${op}   spec/${chapter}`, "", plainText(text), ...example(own), ...checkList(own)];
}

function checkLines(check: ListedCheck, claim: SpecClaim | undefined, checks: readonly ListedCheck[]): string[] {
  const { id, op, tier, about, golden } = check;
  const ofOperation = checks.filter((other) => other.op === op);
  const ofClaim = ofOperation.filter((other) => other.claim === check.claim && other.golden);
  const refusal = golden?.mayRefuse ? ["An error is also a right answer."] : [];
  return [
    `${golden ? "Golden" : "Property"} ${id}   ${op}   ${tier}`,
    "",
    golden ? `Catches: ${about}` : about,
    ...(claim ? section(`Claim ${claim.id}   ${claim.link}`, [plainText(claim.statement)]) : []),
    ...(golden
      ? section("Input, and what every right answer meets:", [...goldenLines(golden), ...refusal])
      : example(ofClaim.length > 0 ? ofClaim : ofOperation)),
    "",
    `Run it: mlspec verify TARGET --only ${id}`,
  ];
}

function contents(operations: ReadonlyMap<string, ListedOperation>, claims: readonly SpecClaim[]): string[] {
  const meanings = [...operations].map(([op, { text }]) => [op, plainText(text.split("\n")[0])]);
  const chapters = claims.map(({ id, chapter }) => [id, `spec/${chapter}`]);
  return [...section("Operations:", columnLines(meanings)), ...section("Claims:", columnLines(chapters))].slice(1);
}

/** A claim may share its id with an operation, and then both are explained. */
export function explanation(id: string | undefined): string {
  const [claims, operations] = [readClaims(), listOperations()];
  if (id === undefined) return contents(operations, claims).join("\n");
  const checks = listChecks();
  const claimNamed = (name: string): SpecClaim | undefined => claims.find((one) => one.id === name);
  const [claim, operation, check] = [claimNamed(id), operations.get(id), checks.find((one) => one.id === id)];
  const parts = [
    claim && claimLines(claim, checks),
    operation && operationLines(id, operation, checks),
    check && checkLines(check, claimNamed(check.claim), checks),
  ].filter((lines) => lines !== undefined);
  if (parts.length > 0) return parts.map((lines) => lines.join("\n")).join("\n\n");
  const ids = [...operations.keys(), ...[...claims, ...checks].map((one) => one.id)];
  const complaint = unknownName("claim, operation or check", id, ids);
  throw new UsageError(`${complaint}\nWith no id, mlspec explain lists the operations and claims.`);
}

export function explainCommand(id: string | undefined): void {
  print(`${explanation(id)}\n`);
}
