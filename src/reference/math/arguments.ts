/** Checks of the reference's arguments. Each throws a RangeError that names the argument and the cause. */
import type { Label, Matrix, Vector } from "../../core/fields.js";

export function demand(holds: boolean, argument: string, cause: string): asserts holds {
  if (!holds) throw new RangeError(`${argument}: ${cause}`);
}

function spelled(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** A non-empty array, of the given length if there is one. */
export function checkList(name: string, values: readonly unknown[], length?: number): void {
  demand(Array.isArray(values), name, "must be an array");
  demand(values.length > 0, name, "must not be empty");
  if (values.length !== (length ?? values.length)) {
    throw new RangeError(`${name}: has length ${values.length}, but ${length} is needed`);
  }
}

function firstNonFinite(values: Vector): number {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return i;
  return -1;
}

export function checkVector(name: string, values: Vector, length?: number): void {
  checkList(name, values, length);
  const at = firstNonFinite(values);
  if (at >= 0) throw new RangeError(`${name}[${at}]: is ${spelled(values[at])}, not a finite number`);
}

/** Rows of finite numbers, all as long as `features` or else as the first. */
export function checkMatrix(name: string, rows: Matrix, features?: number): void {
  checkList(name, rows);
  const length = features ?? rows[0]?.length;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const isSound = Array.isArray(row) && row.length === length && length > 0 && firstNonFinite(row) < 0;
    if (!isSound) checkVector(`${name}[${i}]`, row, length);
  }
}

/**
 * For methods that square the differences between rows. The widest difference decides, since a table may well hold a
 * few numbers that are too small to matter.
 */
export function checkSpread(name: string, rows: Matrix): void {
  let widest = 0;
  for (const row of rows) for (let j = 0; j < row.length; j++) widest = Math.max(widest, Math.abs(row[j] - rows[0][j]));
  demand(widest <= 1e140, name, "holds numbers so far apart that their squares overflow: rescale them");
  demand(widest >= 1e-140 || widest === 0, name, "holds numbers so close that their squares underflow: rescale them");
}

export function checkInteger(name: string, value: number, least: number, most = Number.POSITIVE_INFINITY): void {
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `of at least ${least}`;
  const isInRange = Number.isInteger(value) && value >= least && value <= most;
  demand(isInRange, name, `is ${spelled(value)}, but must be an integer ${range}`);
}

export function checkPositive(name: string, value: number): void {
  demand(Number.isFinite(value) && value > 0, name, `is ${spelled(value)}, but must be a finite number above 0`);
}

export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  demand(choices.includes(value), name, `is ${spelled(value)}, but must be ${choices.map(spelled).join(" or ")}`);
}

/** All integers or all strings. */
export function checkLabels(name: string, labels: readonly Label[], length?: number): void {
  checkList(name, labels, length);
  const isOfKind = typeof labels[0] === "string" ? (label: Label) => typeof label === "string" : Number.isInteger;
  const at = labels.findIndex((label) => !isOfKind(label));
  demand(at < 0, `${name}[${at}]`, `is ${spelled(labels[at])}, but labels must be all integers or all strings`);
}
