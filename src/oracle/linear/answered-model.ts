/** The parameters that an answer stands for, where it leaves some out but its values at the queries determine them. */
import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { type Exact, Rational } from "../exact/rational.js";
import { integerDot, scaledList, scaledTable } from "../exact/scaled.js";
import { largestSize, relativeSlack } from "../judging/tolerances.js";
import { Design, MOST_COLUMNS, unscaled } from "./normal-equations.js";

/** Each parameter or value that an answer gives, and `undefined` for one that it does not. */
export type Given = readonly (number | undefined)[];

export function scoreAt(parameters: Vector, point: Vector): number {
  return point.reduce((total, value, j) => total + value * parameters[j], 0);
}

/** The θ that has the given entries, and θ·point = value at each point. `undefined` unless there is exactly one. */
export function answeredParameters(given: Given, points: Matrix, values: Given, profile: Profile): Vector | undefined {
  if (given.every((value) => value !== undefined)) return given.every(Number.isFinite) ? given : undefined;
  const equations = [
    ...given.map((value, j) => ({ row: given.map((_, other) => Number(other === j)), value })),
    ...points.map((row, i) => ({ row, value: values[i] })),
  ].filter(({ value }) => value !== undefined);
  const sides = equations.map(({ value }) => value as number);
  if (equations.length < given.length || given.length > MOST_COLUMNS || !sides.every(Number.isFinite)) return undefined;
  const design = new Design(given.map((_, j) => equations.map(({ row }) => row[j])));
  if (!design.isFullRank) return undefined;
  const parameters = unscaled(design.solve(sides)).map((value) => value.toNumber());
  const misfit = largestSize(equations.map(({ row }, i) => scoreAt(parameters, row) - sides[i]));
  return misfit <= Math.sqrt(relativeSlack(profile)) * largestSize(sides) ? parameters : undefined;
}

/** The same for w·x + b. The result is w and then b. */
export function answeredLine(
  { weights, bias }: { readonly weights?: Given; readonly bias?: number },
  queries: Matrix,
  scores: Given,
  profile: Profile,
): Vector | undefined {
  const given = [...queries[0].map((_, j) => weights?.[j]), profile.conventions.bias === "none" ? 0 : bias];
  return answeredParameters(
    given,
    queries.map((query) => [...query, 1]),
    scores,
    profile,
  );
}

/** w·x + b, for w and then b. */
export function lineAt(line: Vector, point: Vector): number {
  return scoreAt(line, point) + line[point.length];
}

/** ½‖w‖², and ½b² where the convention `bias` penalises it. */
export function halfSquare(line: Vector, { conventions }: Profile): number {
  const penalised = conventions.bias === "penalized" ? line : line.slice(0, -1);
  return scoreAt(penalised, penalised) / 2;
}

/** w·x + b at each point. */
export function exactScoresAt(points: Matrix, weights: readonly Exact[], bias: Exact): Rational[] {
  const [table, model] = [scaledTable(points), scaledList([...weights, bias])];
  const offset = (model.integers.pop() as bigint) * table.scale;
  return table.integers.map(
    (point) => new Rational(integerDot(model.integers, point) + offset, model.scale * table.scale),
  );
}

/** The widest gap between two points that differ in feature j alone. Their scores bound the error of its weight. */
export function gapAlong(points: Matrix, j: number): number {
  const differInOne = (a: Vector, b: Vector): boolean => a.every((value, other) => other === j || value === b[other]);
  return largestSize(points.flatMap((a) => points.flatMap((b) => (differInOne(a, b) ? a[j] - b[j] : []))));
}
