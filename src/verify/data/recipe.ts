/**
 * How a dataset becomes an operation's input. The contract says it: `x` and `queries` take the features, `y` takes
 * the predicted column, and every other required field must be one number or name, which is a setting.
 */
import type { Contract } from "../../core/contract.js";
import { type Fields, jsonSchemaOf, type SchemaNode } from "../../core/shape.js";
import { show } from "../../core/show.js";
import type { Dataset } from "./dataset.js";

export interface Recipe {
  /** `rows` are positions in the dataset. A query takes each feature from the row that it names for it. */
  fields(rows: readonly number[], queries: readonly (readonly number[])[]): Fields;
  /** Any change to the user's values that the operation needs. */
  readonly recoding?: string;
}

export type Misfit = { readonly misfit: string };

const NO_TABLE: Misfit = { misfit: "its input is more than a table" };

function isScalar({ items, properties }: SchemaNode): boolean {
  return !items && !properties;
}

/** The fields that `--set` may name. */
export function settingsOf(contract: Contract): Map<string, SchemaNode> {
  const { properties = {} } = jsonSchemaOf(contract.input);
  return new Map(Object.entries(properties).filter(([, node]) => isScalar(node) && node.counts !== "rows"));
}

function featureReader(
  node: SchemaNode,
  { features }: Dataset,
): Misfit | ((rowOf: (feature: number) => number) => unknown) {
  const item = node.items ?? {};
  const cell = item.items ?? item;
  const takesText = cell.type === "string" || cell.role === "label";
  if (node.axis !== "rows" || !isScalar(cell) || cell.enum) return NO_TABLE;
  if (takesText === Boolean(features[0].numbers))
    return { misfit: `it needs features that are ${takesText ? "text" : "numbers"}` };
  const columns = features.map(({ numbers, cells }) => numbers ?? cells);
  if (item.items) return (rowOf) => columns.map((column, j) => column[rowOf(j)]);
  return columns.length === 1 ? (rowOf) => columns[0][rowOf(0)] : { misfit: "it takes one feature" };
}

function targetReader(
  node: SchemaNode,
  { target, classes }: Dataset,
): Misfit | { at(row: number): unknown; recoding?: string } {
  const item = node.items ?? {};
  if (node.axis !== "rows") return NO_TABLE;
  if (!target) return { misfit: "it needs --predict" };
  const { numbers } = target;
  if (item.role !== "label" && !item.enum) {
    if (!numbers) return { misfit: "it predicts numbers" };
    return { at: (row) => (item.items ? [numbers[row]] : numbers[row]) };
  }
  if (!classes) return { misfit: "it predicts classes" };
  const { labels, names } = classes;
  const codes = item.enum;
  if (!codes) return { at: (row) => labels[row] };
  if (codes.length !== names.length) return { misfit: `it takes ${codes.length} classes` };
  const recoding = show(names) === show(codes) ? undefined : `the classes ${show(names)} are sent as ${show(codes)}`;
  return { at: (row) => codes[names.indexOf(labels[row])], recoding };
}

export function recipeFor(contract: Contract, dataset: Dataset): Recipe | Misfit {
  const { properties = {}, required = [] } = jsonSchemaOf(contract.input);
  const { x, y, queries } = properties;
  const others = required.filter((name) => !["x", "y", "queries"].includes(name));
  if ((!x && !y) || !others.every((name) => isScalar(properties[name]))) return NO_TABLE;
  const features = x && featureReader(x, dataset);
  const target = y && targetReader(y, dataset);
  if (target && "misfit" in target) return target;
  if (features && "misfit" in features) return features;
  const rowCounts = others.filter((name) => properties[name].counts === "rows");
  return {
    recoding: target?.recoding,
    fields: (rows, picks) => ({
      ...(features && { x: rows.map((row) => features(() => row)) }),
      ...(target && { y: rows.map(target.at) }),
      ...(features && queries && { queries: picks.map((pick) => features((j) => pick[j])) }),
      ...Object.fromEntries(rowCounts.map((name) => [name, rows.length])),
    }),
  };
}
