/** An operation's fields in words. */
import type { z } from "zod";
import { jsonSchemaOf, type SchemaNode } from "./shape.js";
import { show } from "./show.js";

export interface FieldOutline {
  /** With a `?` after it if it is optional. */
  readonly name: string;
  readonly type: string;
  readonly meaning: string;
}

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
