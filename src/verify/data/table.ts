/** A CSV or TSV file as columns of text. */
import { readFileSync, statSync } from "node:fs";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { show } from "../../core/show.js";
import { counted } from "../run/summary.js";
import { messageOf, UsageError } from "../usage-error.js";

/** With these, the worst file fits in a heap of 512 MB. */
export const MOST_DATA_BYTES = 64 * 1024 * 1024;
export const MOST_CELLS = 5_000_000;
export const MOST_COLUMNS = 10_000;

/** On a tie the earlier wins, since a name may well hold a comma. */
const DELIMITERS = ["\t", ";", "|", ","];
const DIALECT: Options = { bom: true, trim: true, skip_empty_lines: true, record_delimiter: ["\r\n", "\n", "\r"] };

export interface Column {
  /** `#3` for a third column that has no name. */
  readonly name: string;
  readonly cells: readonly string[];
}

export interface Table {
  readonly path: string;
  readonly columns: readonly Column[];
  /** Rows are numbered as a spreadsheet numbers them: the header and empty rows count. */
  readonly headerRow: number;
  readonly rowNumbers: readonly number[];
  /** What was passed over, such as "2 empty rows". */
  readonly blanks: readonly string[];
}

function bytesOf(path: string): Buffer {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? "it is not a regular file" : "no such file");
    if (stats.size > MOST_DATA_BYTES)
      throw new Error(`it is past the limit of ${MOST_DATA_BYTES / 2 ** 20} MiB. Give a part of it.`);
    return readFileSync(path);
  } catch (error) {
    throw new UsageError(`${path}: ${messageOf(error)}`);
  }
}

/** The delimiter that parts the header into the most names. */
function delimiterOf(bytes: Buffer): string {
  const start = bytes.subarray(0, 64 * 1024);
  const lenient = { ...DIALECT, to: 1, relax_quotes: true, skip_records_with_error: true };
  const widths = DELIMITERS.map((delimiter) => parse(start, { ...lenient, delimiter })[0]?.length ?? 0);
  const widest = Math.max(...widths);
  return widest > 1 ? DELIMITERS[widths.indexOf(widest)] : ",";
}

/** Counted before parsing, so that the refusal is quick and takes no memory. */
function checkCellCount(path: string, bytes: Buffer, delimiter: string): void {
  const [separator, lineEnd] = [delimiter.charCodeAt(0), bytes.includes("\n") ? 10 : 13];
  let cells = 0;
  for (let i = 0; i < bytes.length; i++) if (bytes[i] === separator || bytes[i] === lineEnd) cells++;
  if (cells > MOST_CELLS)
    throw new UsageError(`${path}: it is past the limit of ${counted(MOST_CELLS, "cell")}. Give a part of it.`);
}

function forEachRow(path: string, given: string | undefined, visit: (cells: string[], row: number) => void): void {
  const bytes = bytesOf(path);
  const delimiter = given ?? delimiterOf(bytes);
  checkCellCount(path, bytes, delimiter);
  try {
    parse(bytes, {
      ...{ ...DIALECT, delimiter, relax_column_count: true },
      on_record(cells, { records, empty_lines }) {
        visit(cells, records + empty_lines);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines) + 1;
    const cause = error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quote is never closed" : "a quote stands inside a cell";
    const cure = 'Put such a cell in quotes, and write each quote in it as "".';
    throw new UsageError(
      `${path}, row ${row}, column ${Number(error.index) + 1}: ${cause}. ${cure} The file must be CSV or TSV text.`,
    );
  }
}

export function readTable(path: string, delimiter?: string): Table {
  let columns: { name: string; cells: string[] }[] | undefined;
  let headerRow = 0;
  const rowNumbers: number[] = [];
  forEachRow(path, delimiter, (cells, row) => {
    const refuse = (where: string, cause: string): never => {
      throw new UsageError(`${path}, row ${row}${where}: ${cause}`);
    };
    if (cells.every((cell) => cell === "")) return;
    // Two names that differ only in bytes that are not UTF-8 would be read as one.
    const garbled = cells.findIndex((cell) => cell.includes("\uFFFD") || cell.includes("\0"));
    if (garbled >= 0) refuse(`, column ${garbled + 1}`, 'this is not UTF-8 text. Save the file as "CSV UTF-8".');
    if (!columns) {
      if (cells.length > MOST_COLUMNS) refuse("", `it is past the limit of ${counted(MOST_COLUMNS, "column")}`);
      const again = cells.findIndex((name, j) => name !== "" && cells.indexOf(name) < j);
      if (again >= 0)
        refuse(
          `, column ${again + 1}`,
          `a second column is named ${show(cells[again])}. The first row must name each column once.`,
        );
      columns = cells.map((name) => ({ name, cells: [] }));
      headerRow = row;
    } else if (cells.length !== columns.length) {
      const cure = "Delete any title or note around the table, and quote cells that hold the delimiter.";
      refuse(
        "",
        `it has ${counted(cells.length, "cell")}, but the header (row ${headerRow}) has ${columns.length}. ${cure}`,
      );
    } else {
      rowNumbers.push(row);
      for (const [j, cell] of cells.entries()) columns[j].cells.push(cell);
    }
  });
  if (!columns || rowNumbers.length === 0)
    throw new UsageError(`${path}: it needs a header and at least one row under it`);

  const kept = columns.flatMap(({ name, cells }, j) =>
    name !== "" || cells.some(Boolean) ? { name: name || `#${j + 1}`, cells } : [],
  );
  const emptyRows = rowNumbers[rowNumbers.length - 1] - rowNumbers.length - 1;
  const blanks = [
    emptyRows > 0 && counted(emptyRows, "empty row"),
    kept.length < columns.length && counted(columns.length - kept.length, "empty column"),
  ];
  return { path, columns: kept, headerRow, rowNumbers, blanks: blanks.filter((blank) => blank !== false) };
}
