/** The ways to misread a request's data: a row or feature lost, two fields swapped, or the values rounded or rescaled. */
import { measure } from "../../core/axes.js";
import type { Matrix } from "../../core/fields.js";
import { type Fields, holds, type ObjectShape, rewrite } from "../../core/shape.js";
import { show } from "../../core/show.js";
import { withoutRange } from "./simplify.js";

export interface Misreading {
  /** The request as it is misread. It completes "the answers are right for ...". */
  readonly name: string;
  readonly cure: string;
  /** True where the misread input leaves no more open than another input would. */
  readonly asksAsMuch?: boolean;
  /** The input as the target seems to take it. */
  read(input: Fields): Fields;
}

export function rowsOf(shape: ObjectShape, input: Fields): number {
  return measure(shape, input).axes.get("rows")?.length ?? Number.NaN;
}

function lostRows(shape: ObjectShape): Misreading[] {
  const ranges: Record<string, (rows: number) => [number, number]> = {
    "the data without its first row": () => [0, 1],
    "the data without its last row": (rows) => [rows - 1, rows],
    "the data's first row alone": (rows) => [1, rows],
    "the data's last row alone": (rows) => [0, rows - 1],
  };
  return Object.entries(ranges).map(([name, range]) => ({
    name,
    cure: "Check the bounds of each loop over the rows, and that it adds up and does not overwrite.",
    read: (input) =>
      rowsOf(shape, input) > 0 ? withoutRange(shape, input, "rows", ...range(rowsOf(shape, input))) : input,
  }));
}

/** A feature that is 0 everywhere is as good as lost, and the answer keeps its shape. */
function lostFeatures(shape: ObjectShape): Misreading[] {
  const kept: Record<string, (j: number, count: number) => boolean> = {
    "the data without its last feature": (j, count) => j < count - 1,
    "the data without its first feature": (j) => j > 0,
    "the data's first feature alone": (j) => j === 0,
    "the data's last feature alone": (j, count) => j === count - 1,
    "the data's first two features alone": (j) => j < 2,
  };
  return Object.entries(kept).map(([name, isKept]) => ({
    name,
    cure: "Check the bounds of each loop over the features, and that it adds up and does not overwrite.",
    read: (input) =>
      rewrite(shape, input, (part, row) =>
        part.kind === "list" && part.axis === "features" && part.item.kind === "real"
          ? (row as number[]).map((value, j, { length }) => (isKept(j, length) ? value : 0))
          : row,
      ) as Fields,
  }));
}

/** Each column less the mean of that column of `by`, and over its standard deviation. */
function standardised(rows: Matrix, by: Matrix, scales: boolean): Matrix {
  const meanOf = (of: (row: readonly number[]) => number): number =>
    by.reduce((sum, row) => sum + of(row), 0) / by.length;
  const means = by[0].map((_, j) => meanOf((row) => row[j]));
  const spreads = means.map((mean, j) => (scales && Math.sqrt(meanOf((row) => (row[j] - mean) ** 2))) || 1);
  return rows.map((row) => row.map((value, j) => (value - means[j]) / spreads[j]));
}

function rescalings({ fields: { x, queries } }: ObjectShape): Misreading[] {
  if (x?.kind !== "list" || x.item.kind !== "list" || x.item.item.kind !== "real" || !queries) return [];
  const cure =
    "Change the queries just as you change the training rows, and only where the result does not depend on it.";
  return [true, false].flatMap((scales) => {
    const how = scales ? "standardised" : "centred";
    const forms: Record<string, (x: Matrix, queries: Matrix) => Matrix> = {
      [`x ${how}, with the queries left as they are`]: (_, queries) => queries,
      [`x and the queries each ${how} by their own statistics`]: (_, queries) => standardised(queries, queries, scales),
      [`x and the queries ${how}`]: (x, queries) => standardised(queries, x, scales),
    };
    return Object.entries(forms).map(([name, queriesOf]) => ({
      name,
      cure,
      read(input: Fields): Fields {
        const [x, queries] = [input.x, input.queries] as Matrix[];
        return { ...input, x: standardised(x, x, scales), queries: queriesOf(x, queries) };
      },
    }));
  });
}

function roundings(shape: ObjectShape): Misreading[] {
  const changes = { "rounded to float32": Math.fround, "cut to whole numbers": Math.trunc };
  const lists = Object.keys(shape.fields).filter(
    (name) => shape.fields[name].kind === "list" && holds(shape.fields[name], "real"),
  );
  const groups = [lists, ["x", "queries"], ["y"]].filter(
    (names) => names.length > 0 && names.every((name) => lists.includes(name)),
  );
  return Object.entries(changes).flatMap(([how, change]) =>
    groups.map((names) => ({
      name: `${names.length === lists.length ? "the data" : names.join(" and ")} ${how}`,
      cure: "Keep the inputs in float64. Check the type of each array that they are copied into.",
      read(input: Fields): Fields {
        const all = rewrite(shape, input, (part, value) =>
          part.kind === "real" ? change(value as number) : value,
        ) as Fields;
        return {
          ...input,
          ...Object.fromEntries(names.filter((name) => name in input).map((name) => [name, all[name]])),
        };
      },
    })),
  );
}

function swaps({ fields }: ObjectShape): Misreading[] {
  const lists = Object.keys(fields).filter((name) => fields[name].kind === "list");
  const twins = lists.flatMap((a, i) =>
    lists.slice(i + 1).flatMap((b) => (show(fields[a]) === show(fields[b]) ? [[a, b]] : [])),
  );
  return twins.map(([a, b]) => ({
    name: `${a} and ${b} swapped`,
    cure: "Check the order of the arguments, and which of them each formula takes.",
    read: (input) => ({ ...input, [a]: input[b], [b]: input[a] }),
  }));
}

export function dataMisreadings(shape: ObjectShape): Misreading[] {
  return [lostRows, lostFeatures, swaps, roundings, rescalings].flatMap((ways) => ways(shape));
}
