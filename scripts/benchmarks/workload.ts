/** An input of any size for an operation, derived from the fields and axes of its contract. */
import { type Draw, listOf } from "../../properties/generators/draw.js";
import type { OperationSpec } from "../../src/core/check.js";
import { type Fields, jsonSchemaOf, type SchemaNode } from "../../src/core/shape.js";
import { show } from "../../src/core/show.js";
import { goldenFileOf } from "../../src/suite.js";
import { noise } from "./noise.js";
import { DEFAULT_LENGTHS, DEFAULT_PLAN, OTHER_LENGTH, PLANS, type Plan } from "./plans.js";

export interface Workload extends Pick<Plan, "small" | "large" | "growth"> {
  /** What `size` counts, and what stays fixed: "rows, 16 features, k = 16". */
  readonly about: string;
  input(draw: Draw, size: number): Fields;
}

/** What a row's targets and labels follow: a curve in its first features, or noise beside counts and categories. */
function signalOf(draw: Draw, row: unknown): number {
  const [a, b = 0, c = 0] = Array.isArray(row) ? row : [];
  return typeof a === "number" && !Number.isInteger(a) ? a + b * c : noise(draw);
}

/** One of `count` equal bands from −1 to 1. */
function bandOf(level: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(((level + 1) / 2) * count)));
}

function axesOf(node: SchemaNode): string[] {
  return node.axis && node.items ? [node.axis, ...axesOf(node.items)] : node.role === "label" ? ["classes"] : [];
}

export function workloadOf({ op, contract }: Pick<OperationSpec, "op" | "contract">): Workload {
  const plan: Plan = { ...DEFAULT_PLAN, ...(PLANS as Record<string, Partial<Plan>>)[op] };
  const { properties = {}, required = [] } = jsonSchemaOf(contract.input);
  const lists = required.filter((name) => properties[name].axis && !(name in plan.made));
  const counts = required.filter((name) => plan.grows.includes(properties[name].counts ?? ""));
  const others = required.filter((name) => ![...lists, ...counts, ...Object.keys(plan.made)].includes(name));
  const [{ input: example }] = goldenFileOf(op).goldens;
  const settings = { ...Object.fromEntries(others.map((name) => [name, example[name]])), ...plan.settings };
  const fixedLength = (axis: string): number => plan.lengths[axis] ?? DEFAULT_LENGTHS[axis] ?? OTHER_LENGTH;

  function input(draw: Draw, size: number): Fields {
    const fields: Record<string, unknown> = Object.fromEntries(counts.map((name) => [name, size]));
    const signals: number[] = [];

    function drawValue(node: SchemaNode, level?: number): unknown {
      const { axis = "", items } = node;
      if (items) {
        const isTarget = axis === "rows" && !items.items;
        return listOf(plan.grows.includes(axis) ? size : fixedLength(axis), (i) => {
          if (!isTarget) return drawValue(items);
          signals[i] ??= signalOf(draw, (fields.x as unknown[] | undefined)?.[i]);
          return drawValue(items, signals[i] + noise(draw) / 4);
        });
      }
      const value = level ?? noise(draw);
      if (node.role === "label") return bandOf(value, fixedLength("classes"));
      if (node.enum) return node.enum[bandOf(value, node.enum.length)];
      if (node.type === "string") return "uvwxy"[bandOf(value, 5)];
      return "minimum" in node ? bandOf(value, 6) : value;
    }

    for (const name of lists) fields[name] = drawValue(properties[name]);
    for (const [name, make] of Object.entries(plan.made)) fields[name] = make(draw, size, fields);
    return { ...fields, ...settings };
  }

  const fixedAxes = new Set(lists.flatMap((name) => axesOf(properties[name]))).difference(new Set(plan.grows));
  const about = [
    plan.grows.join(" and "),
    ...[...fixedAxes].map((axis) => `${fixedLength(axis)} ${axis}`),
    ...Object.entries(settings).map(([name, value]) => `${name} = ${show(value)}`),
    ...(plan.note ? [plan.note] : []),
  ];
  return { ...plan, about: about.join(", "), input };
}
