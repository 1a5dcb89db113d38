/** An operation's fields and a golden's values in words, for the spec and for `mlspec explain`. */
import type { z } from "zod";
import type { Comparison, Step } from "./comparison.js";
import type { Golden } from "./golden.js";
import { jsonSchemaOf, type SchemaNode } from "./shape.js";
import { roughly, show } from "./show.js";

export interface FieldOutline {
  /** With a `?` after it if it is optional. */
  readonly name: string;
  readonly type: string;
  readonly meaning: string;
}

const ROOM = 1500;

function typeOf(node: SchemaNode): string {
  if (node.role) return node.role === "computed" ? "number" : node.role;
  if (node.enum) return node.enum.map((value) => show(value)).join(" or ");
  if (node.properties)
    return `{${fieldsIn(node)
      .map(({ name, type }) => `${name}: ${type}`)
      .join(", ")}}`;
  if (!node.items) return node.type === "number" ? "real" : (node.type ?? "value");
  const axes = [];
  let item = node;
  for (; item.items; item = item.items) axes.push(`[${item.axis ?? ""}]`);
  return (item.enum ? `(${typeOf(item)})` : typeOf(item)) + axes.join("");
}

function fieldsIn({ properties = {}, required = [] }: SchemaNode): FieldOutline[] {
  return Object.entries(properties).map(([name, field]) => ({
    name: required.includes(name) ? name : `${name}?`,
    type: typeOf(field),
    meaning: field.description ?? "",
  }));
}

/** A type reads like `real[rows][features]`. */
export function fieldOutlines(schema: z.ZodType): FieldOutline[] {
  return fieldsIn(jsonSchemaOf(schema));
}

function stepText(step: Step, position: number): string {
  if (typeof step === "string") return position === 0 ? step : `.${step}`;
  if (typeof step === "number") return `[${step}]`;
  return "positionOf" in step ? `[${show(step.positionOf)}]` : `[${step.valueIn}[${step.at}]]`;
}

function expectationText(comparison: Comparison): string {
  const where = comparison.path.map(stepText).join("");
  if (comparison.compare === "oneOf") return `${where} = ${comparison.values.map((value) => show(value)).join(" or ")}`;
  if (comparison.compare !== "near") {
    return `${where} = ${show(comparison.value, ROOM)} in any ${comparison.compare === "samePartition" ? "numbering" : "order"}`;
  }
  const values = [comparison.value].flat();
  const texts = [comparison.exact ?? []].flat();
  const spelled = values.map((value, i) => (texts[i]?.length <= 12 ? texts[i] : String(Number(value.toPrecision(10)))));
  const tolerance = roughly(Math.max(...[comparison.tolerance].flat()));
  return `${where} = ${Array.isArray(comparison.value) ? `[${spelled.join(", ")}]` : spelled[0]}  (± ${tolerance})`;
}

/** The input a field a line, an empty line, then what is expected. */
export function goldenLines({ input, expect }: Golden): string[] {
  return [
    ...Object.entries(input).map(([name, value]) => `${name} = ${show(value, ROOM)}`),
    "",
    ...expect.map(expectationText),
  ];
}
