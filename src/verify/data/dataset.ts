/** What a table's columns mean. A cell that could mean two things is an error that says how to settle it. */
import { type Label, real } from "../../core/fields.js";
import { show } from "../../core/show.js";
import { commandLine } from "../reports/text.js";
import { counted } from "../run/summary.js";
import { UsageError, unknownName } from "../usage-error.js";
import type { Column, Table } from "./table.js";

export interface ReadingOptions {
  readonly predict?: string;
  readonly ignore?: readonly string[];
  /** Columns to take as names, however their cells look. */
  readonly text?: readonly string[];
  readonly decimalComma?: boolean;
}

export interface Typed extends Column {
  /** Absent for a column of text. */
  readonly numbers?: Float64Array;
}

export interface Dataset {
  readonly table: Table;
  /** All numbers, or all text. */
  readonly features: readonly Typed[];
  readonly target?: Typed;
  /** The target's values where they are classes, and the distinct ones in order. */
  readonly classes?: { readonly labels: ArrayLike<Label>; readonly names: readonly Label[] };
  /** How the file was read. */
  readonly summary: string;
}

/** A column of integers also stands for classes if it has this few, and two rows to each on average. */
export const MOST_INTEGER_CLASSES = 20;

const WITH_POINT = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?(\d+(,\d*)?|,\d+)(e[+-]?\d+)?$/i;
/** Such as 1,5 or $12 or 3 kg or 2024-01-31. Taking these for names would hide that they were not read as numbers. */
const LIKE_A_NUMBER = /^[^\p{L}\d]*\d/u;

function refusal({ path, rowNumbers }: Table, { name }: Column, position: number, cause: string): UsageError {
  return new UsageError(`${path}, row ${rowNumbers[position]}, column ${show(name, 60)}: ${cause}`);
}

function waysOut({ name }: Column, { predict }: ReadingOptions): string {
  return name === predict
    ? `or take the column as class names with ${commandLine(["--text", name])}`
    : `or leave the column out with ${commandLine(["--ignore", name])}`;
}

function notANumber(cell: string, column: Column, options: ReadingOptions): string {
  if (WITH_COMMA.test(cell))
    return `${show(cell)} has a comma. If that is the decimal mark, add --decimal-comma; otherwise take it out.`;
  if (WITH_POINT.test(cell)) return `${show(cell)} has a point, but --decimal-comma was given.`;
  return `${show(cell)} is not a plain number such as -12${options.decimalComma ? "," : "."}5. Mend it, ${waysOut(column, options)}.`;
}

function typed(table: Table, column: Column, options: ReadingOptions): Typed {
  const { name, cells } = column;
  const empty = cells.indexOf("");
  if (empty >= 0) {
    const cure = name === options.predict ? "or delete the row" : `delete the row, ${waysOut(column, options)}`;
    throw refusal(
      table,
      column,
      empty,
      `the cell is empty, and no operation takes missing values. Fill it in, ${cure}.`,
    );
  }
  const alike = options.text?.includes(name) ? [] : cells.filter((cell) => LIKE_A_NUMBER.test(cell));
  if (alike.length === 0) return column;
  if (alike.length < cells.length / 2) {
    const cause = `${show(alike[0])} starts like a number, but most of the column is text`;
    throw refusal(table, column, cells.indexOf(alike[0]), `${cause}. Mend it, ${waysOut(column, options)}.`);
  }
  const spelling = options.decimalComma ? WITH_COMMA : WITH_POINT;
  const numbers = new Float64Array(cells.length);
  for (const [i, cell] of cells.entries()) {
    if (!spelling.test(cell)) throw refusal(table, column, i, notANumber(cell, column, options));
    numbers[i] = Number(cell.replace(",", ".")) + 0;
    const hasVanished = numbers[i] === 0 && /^[^e]*[1-9]/i.test(cell);
    if (hasVanished || !real.safeParse(numbers[i]).success) {
      throw refusal(
        table,
        column,
        i,
        `${show(cell)} is out of range: a number is zero or between 1e-100 and 1e100 in size.`,
      );
    }
  }
  return { ...column, numbers };
}

function classesOf({ cells, numbers }: Typed): Dataset["classes"] {
  if (!numbers) return { labels: cells, names: [...new Set(cells)].sort() };
  if (!numbers.every(Number.isSafeInteger)) return undefined;
  const distinct = new Set(numbers);
  const isFew = distinct.size <= Math.min(MOST_INTEGER_CLASSES, Math.max(2, numbers.length / 2));
  return isFew ? { labels: numbers, names: [...distinct].sort((a, b) => a - b) } : undefined;
}

function checkNames({ path, columns, headerRow, rowNumbers }: Table, options: ReadingOptions): void {
  const names = columns.map(({ name }) => name);
  const { predict, ignore = [], text = [] } = options;
  const stranger = [predict ?? [], ignore, text].flat().find((name) => !names.includes(name));
  if (stranger !== undefined) {
    const position = columns.map(({ cells }) => cells.indexOf(stranger)).find((i) => i >= 0);
    const hint =
      position === undefined
        ? ""
        : ` Row ${rowNumbers[position]} holds that name: if it is the header, delete the rows above it.`;
    const cause =
      position === undefined ? unknownName("column", stranger, names) : `no column is named ${show(stranger)}.`;
    throw new UsageError(`${path}, row ${headerRow}: ${cause}${hint}`);
  }
  if (predict !== undefined && ignore.includes(predict))
    throw new UsageError(`--ignore names ${show(predict)}, the column to predict`);
  const isNumber = (name: string): boolean => WITH_POINT.test(name) || WITH_COMMA.test(name);
  const isCount = names.filter((name) => name !== predict).every((name, j) => name === `${j}` || name === `${j + 1}`);
  const others = names.filter((name) => name !== predict && !ignore.includes(name));
  if (others.length > 0 && others.every(isNumber) && !isCount) {
    throw new UsageError(`${path}, row ${headerRow}: it holds numbers, but the first row must name the columns`);
  }
}

function summaryOf({ table, features, target, classes }: Omit<Dataset, "summary">, ignore: readonly string[]): string {
  const kinds = [
    target?.numbers && "numbers",
    classes && `${classes.names.length} classes ${show(classes.names, 200)}`,
  ];
  const sentences = [
    `${table.path} has ${counted(table.rowNumbers.length, "row")}.`,
    `Features, read as ${features[0].numbers ? "numbers" : "text"}: ${show(features.map(({ name }) => name))}.`,
    target && `Predicted: ${show(target.name)}, read as ${kinds.filter(Boolean).join(" and as ")}.`,
    ignore.length > 0 && `Left out by --ignore: ${show(ignore)}.`,
    table.blanks.length > 0 && `Passed over: ${table.blanks.join(" and ")}.`,
  ];
  return sentences.filter(Boolean).join("\n");
}

export function datasetOf(table: Table, options: ReadingOptions): Dataset {
  checkNames(table, options);
  const { predict, ignore = [] } = options;
  const columns = table.columns.filter(({ name }) => !ignore.includes(name)).map((one) => typed(table, one, options));
  const features = columns.filter(({ name }) => name !== predict);
  if (features.length === 0) throw new UsageError(`${table.path}: no column is left to be a feature`);
  const texts = features.filter(({ numbers }) => !numbers);
  if (texts.length > 0 && texts.length < features.length) {
    const names = texts.map(({ name }) => name);
    const predicting = predict === undefined ? `, or predict it with ${commandLine(["--predict", names[0]])}` : "";
    const cure = `Leave the text out with ${commandLine(["--ignore", ...names])}${predicting}.`;
    throw refusal(table, texts[0], 0, `${show(texts[0].cells[0])} is text, but other features are numbers. ${cure}`);
  }
  const target = columns.find(({ name }) => name === predict);
  const parts = { table, features, target, classes: target && classesOf(target) };
  return { ...parts, summary: summaryOf(parts, ignore) };
}
