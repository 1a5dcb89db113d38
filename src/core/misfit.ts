/** Says in plain words why a part of an answer does not fit the contract. */
import type { z } from "zod";
import { type Fields, pathText } from "./shape.js";
import { show } from "./show.js";

const ROOM = 80;
const TYPES: Readonly<Record<string, string>> = {
  object: "an object with named fields",
  array: "a list",
  int: "a whole number",
};

function demandOf(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code === "invalid_type") return TYPES[issue.expected] ?? `a ${issue.expected}`;
  if (issue.code === "too_small")
    return issue.origin === "array" ? "a list that is not empty" : `${issue.minimum} or more`;
  if (issue.code === "too_big") return `${issue.maximum} or less`;
  return /^expected (.*)/.exec(issue.message)?.[1];
}

export function misfitOf(issue: z.core.$ZodIssue, answer: unknown): string {
  const at = (path: readonly PropertyKey[]): unknown =>
    path.reduce((value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step], answer);
  const [name, value, demand] = [pathText(issue.path) || "the answer", at(issue.path), demandOf(issue)];
  if (!demand) return `${name} ${issue.message}`;
  if (value !== undefined || issue.path.length === 0) return `${name} should be ${demand}, but is ${show(value, ROOM)}`;
  const fields = typeof issue.path.at(-1) === "string" ? Object.keys(at(issue.path.slice(0, -1)) as Fields) : [];
  return `${name} is missing${fields.length > 0 ? `: the fields there are ${show(fields, ROOM)}` : ""}`;
}
