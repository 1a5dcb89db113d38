/** What there is to draw of a counterexample. It goes by the contract's axes, so it serves any operation. */
import { canonicalPartition } from "../../core/comparison.js";
import { type Contract, readInput, readOutput } from "../../core/contract.js";
import type { Label } from "../../core/fields.js";
import type { Result } from "../../core/report.js";
import type { Fields, ObjectShape, Shape } from "../../core/shape.js";
import { show } from "../../core/show.js";

export interface Point {
  readonly role: "row" | "query" | "center";
  /** One or two coordinates. */
  readonly at: readonly number[];
  /** Its target, prediction or cluster. */
  readonly value?: Label;
  /** Whether the two answers disagree here. */
  readonly differs?: boolean;
}

export interface Scene {
  readonly dimensions: number;
  /** The names of the classes or clusters, which the points' values are positions in. Absent for real values. */
  readonly classes?: readonly string[];
  /** Each is absent where there is no answer of the right shape. */
  readonly expected?: readonly Point[];
  readonly actual?: readonly Point[];
  /** The input alone. */
  readonly given: readonly Point[];
}

type List = Extract<Shape, { kind: "list" }>;

/** A difference below this share of the values' range is too small to see. */
const VISIBLE_SHARE = 1e-6;

/** The first field that holds one number or label for each position along `axis`. */
function columnAlong(shape: ObjectShape, axis: string): [name: string, shape: List] | undefined {
  return Object.entries(shape.fields).find((entry): entry is [string, List] => {
    const [name, field] = entry;
    const isCoordinate = name === "x" || name === "queries";
    return !isCoordinate && field.kind === "list" && field.axis === axis && field.item.kind !== "list";
  });
}

function placesOf(rows: unknown): number[][] {
  return Array.isArray(rows) ? rows.map((row) => [row].flat()) : [];
}

function pointsOf({ inputShape, outputShape }: Contract, input: Fields, output: Fields = {}): Point[] {
  const column = (shape: ObjectShape, from: Fields, axis: string): Label[] | undefined =>
    from[columnAlong(shape, axis)?.[0] ?? ""] as Label[] | undefined;
  const targets = column(inputShape, input, "rows");
  const predictions = column(outputShape, output, "queries");
  // Clusters may be numbered in any way, so both answers are renumbered in order of appearance.
  const clusters = targets ? undefined : column(outputShape, output, "rows");
  const values = targets ?? (clusters && canonicalPartition(clusters));
  const order = [...new Set(clusters)];
  const clusterOf = (i: number): number | undefined => (order.includes(i) ? order.indexOf(i) : undefined);
  return [
    ...placesOf(input.x).map((at, i): Point => ({ role: "row", at, value: values?.[i] })),
    ...placesOf(input.queries).map((at, i): Point => ({ role: "query", at, value: predictions?.[i] })),
    ...placesOf(output.centers)
      .map((at, i): Point => ({ role: "center", at, value: clusterOf(i) }))
      .sort((a, b) => Number(a.value ?? order.length) - Number(b.value ?? order.length)),
  ];
}

/** Centres are left unmarked, since an empty cluster's may be almost anywhere. */
function withDifferences(actual: readonly Point[], expected: readonly Point[], isReal: boolean): Point[] {
  const values = expected.map(({ value }) => Number(value)).filter(Number.isFinite);
  const range = values.reduce((a, b) => Math.max(a, b), -Infinity) - values.reduce((a, b) => Math.min(a, b), Infinity);
  const isSame = (a: Label | undefined, b: Label | undefined): boolean =>
    a === b || (isReal && Math.abs(Number(a) - Number(b)) <= VISIBLE_SHARE * (range || Math.abs(Number(b))));
  return actual.map((point, i) => ({
    ...point,
    differs: point.role !== "center" && !isSame(point.value, expected[i]?.value),
  }));
}

/** `undefined` unless the input is rows `x` of one or two features. */
export function sceneOf(contract: Contract, result: Result): Scene | undefined {
  const reading = readInput(contract, result.input);
  if (!("value" in reading)) return undefined;
  const input = reading.value;
  const dimensions = placesOf(input.x)[0]?.length;
  const isNumeric = placesOf(input.x).every((at) => at.every(Number.isFinite));
  const target = columnAlong(contract.inputShape, "rows")?.[1].item;
  const answered = columnAlong(contract.outputShape, target ? "queries" : "rows");
  if (!(dimensions <= 2) || !isNumeric || !answered) return undefined;

  const [expected, found] = [result.expected, result.output].map((answer) => {
    const output = readOutput(contract, input, answer);
    return "value" in output ? pointsOf(contract, input, output.value) : undefined;
  });
  const isReal = target?.kind === "real";
  const actual = found && expected ? withDifferences(found, expected, isReal) : found;
  const given = pointsOf(contract, input);
  if (isReal) return { dimensions, expected, actual, given };

  const labels = [...new Set([given, expected ?? [], actual ?? []].flat().flatMap(({ value }) => value ?? []))];
  const numbered = (points: readonly Point[]): Point[] =>
    points.map((point) => ({ ...point, value: point.value === undefined ? undefined : labels.indexOf(point.value) }));
  return {
    dimensions,
    classes: labels.map((label) => (target ? `class ${show(label)}` : `cluster ${label}`)),
    expected: expected && numbered(expected),
    actual: actual && numbered(actual),
    given: numbered(given),
  };
}
