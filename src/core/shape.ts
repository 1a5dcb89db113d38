/** The structure of a field, read once from its JSON Schema so that generic code can walk any operation's values. */
import { z } from "zod";

export type Shape =
  | { readonly kind: "real" | "label" | "seed" | "other" }
  | { readonly kind: "integer"; readonly counts?: string; readonly indexes?: string }
  | { readonly kind: "list"; readonly axis?: string; readonly item: Shape }
  | { readonly kind: "object"; readonly fields: Readonly<Record<string, Shape>>; readonly optional: readonly string[] };

export type ObjectShape = Extract<Shape, { kind: "object" }>;
export type Fields = Readonly<Record<string, unknown>>;
export type Path = readonly (string | number)[];

export interface SchemaNode {
  readonly type?: string;
  readonly role?: string;
  readonly axis?: string;
  readonly counts?: string;
  readonly indexes?: string;
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly items?: SchemaNode;
  readonly properties?: Readonly<Record<string, SchemaNode>>;
  readonly required?: readonly string[];
}

export function jsonSchemaOf(schema: z.ZodType): SchemaNode {
  return z.toJSONSchema(schema, { io: "input" }) as SchemaNode;
}

export function shapeOf(node: SchemaNode): Shape {
  if (node.role === "label" || node.role === "seed") return { kind: node.role };
  if (node.enum) return { kind: "other" };
  if (node.type === "number") return { kind: "real" };
  if (node.type === "integer") return { kind: "integer", counts: node.counts, indexes: node.indexes };
  if (node.items) return { kind: "list", axis: node.axis, item: shapeOf(node.items) };
  if (!node.properties) return { kind: "other" };
  const entries = Object.entries(node.properties);
  return {
    kind: "object",
    fields: Object.fromEntries(entries.map(([name, field]) => [name, shapeOf(field)])),
    optional: entries.map(([name]) => name).filter((name) => !node.required?.includes(name)),
  };
}

/** Whether any part of `shape` is of the given kind. */
export function holds(shape: Shape, kind: Shape["kind"]): boolean {
  if (shape.kind === "list") return holds(shape.item, kind);
  if (shape.kind === "object") return Object.values(shape.fields).some((field) => holds(field, kind));
  return shape.kind === kind;
}

/** A copy of `value` in which `change` has replaced every part, innermost first. */
export function rewrite(shape: Shape, value: unknown, change: (shape: Shape, value: unknown) => unknown): unknown {
  if (shape.kind === "list") {
    const items = (value as unknown[]).map((item) => rewrite(shape.item, item, change));
    return change(shape, items);
  }
  if (shape.kind !== "object") return change(shape, value);
  const fields = Object.entries(value as Fields)
    .filter(([name, field]) => field !== undefined && name in shape.fields)
    .map(([name, field]) => [name, rewrite(shape.fields[name], field, change)]);
  return change(shape, Object.fromEntries(fields));
}

/** Every value of one kind in reading order, as the lists that hold them. Nothing is copied. */
export function runsOf<Value>(
  shape: Shape,
  value: unknown,
  kind: Shape["kind"],
  found: (readonly Value[])[] = [],
): (readonly Value[])[] {
  if (value === undefined || !holds(shape, kind)) return found;
  if (shape.kind === "list") {
    if (shape.item.kind === kind) found.push(value as Value[]);
    else for (const item of value as unknown[]) runsOf(shape.item, item, kind, found);
  } else if (shape.kind === "object") {
    for (const name in shape.fields) runsOf(shape.fields[name], (value as Fields)[name], kind, found);
  } else found.push([value as Value]);
  return found;
}

/** The same in one list. `flat` is several times slower. */
export function valuesOf<Value>(shape: Shape, value: unknown, kind: Shape["kind"]): Value[] {
  const values: Value[] = [];
  for (const run of runsOf<Value>(shape, value, kind)) for (const item of run) values.push(item);
  return values;
}

/** `["x", 2, 0]` as `x[2][0]`. */
export function pathText(path: readonly PropertyKey[]): string {
  return path.map((step, i) => (typeof step === "number" ? `[${step}]` : `${i ? "." : ""}${String(step)}`)).join("");
}
