import { truncateSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { temporaryProjects } from "../../testing/project.js";
import { UsageError } from "../usage-error.js";
import { datasetOf } from "./dataset.js";
import { MOST_CELLS, MOST_COLUMNS, MOST_DATA_BYTES, readTable } from "./table.js";

const project = temporaryProjects()();
const path = join(project.folder, "data.csv");

function read(content, options = {}) {
  project.write({ "data.csv": content });
  return datasetOf(readTable(path, options.delimiter), { predict: "y", ...options });
}

const PLAIN = "größe,b,y\n1.5,-2,cat\n3,4e2,dog\n";

describe("a file as a spreadsheet saves it", () => {
  it.each([
    ["plain", PLAIN],
    ["with a byte-order mark and CRLF", `\uFEFF${PLAIN.replaceAll("\n", "\r\n")}`],
    ["with CR", PLAIN.replaceAll("\n", "\r")],
    ["with mixed line endings and none at the end", PLAIN.replace("\n", "\r\n").trim()],
    ["with semicolons", PLAIN.replaceAll(",", ";")],
    ["with tabs", PLAIN.replaceAll(",", "\t")],
    ["in UTF-16", Buffer.from(`\uFEFF${PLAIN.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le")],
    ["all quoted, with spaces", PLAIN.replace(/[^,\n]+/g, ' "$&" ')],
    ["with empty rows and columns", `\n,,,\n${PLAIN.replaceAll("\n", ",\n\n")},,,\n`],
    ["with decimal commas", PLAIN.replaceAll(",", ";").replace(".", ","), { decimalComma: true }],
    ["with a delimiter that is given", PLAIN.replaceAll(",", ":"), { delimiter: ":" }],
  ])("gives the same values %s", (_, content, options) => {
    const { features, classes } = read(content, options);
    expect(features.map(({ name, numbers }) => [name, ...numbers])).toEqual([
      ["größe", 1.5, 3],
      ["b", -2, 400],
    ]);
    expect(classes.labels).toEqual(["cat", "dog"]);
  });

  it("has its rows numbered as the spreadsheet does, and what was passed over counted", () => {
    const { table, summary } = read('a,,y,id\n1,,"two\nlines",p\n\n,,,\n2,,b,q\n', { ignore: ["id"] });
    expect(table.rowNumbers).toEqual([2, 5]);
    expect(summary).toContain('Left out by --ignore: ["id"].\nPassed over: 2 empty rows and 1 empty column.');
  });
});

describe("the predicted column", () => {
  const classesOf = (cells, options) =>
    read(`a,y\n${cells.map((cell) => `0,${cell}\n`).join("")}`, options).classes?.names;

  it("is also classes where it holds a few integers", () => {
    expect(classesOf([10, 9, 10, 9])).toEqual([9, 10]);
    expect(classesOf([1, 2, 3, 4])).toBeUndefined();
    expect(classesOf([0.5, 1, 0.5, 1])).toBeUndefined();
  });

  it("keeps every spelling under --text", () => {
    expect(classesOf(["1", "01", "1.0", "__proto__"], { text: ["y"] })).toEqual(["01", "1", "1.0", "__proto__"]);
  });
});

describe("a refusal names the place and the cause", () => {
  it.each([
    ["a,y\n1,2\n,3\n", 'row 3, column "a": the cell is empty'],
    ["a\tb\ty\n1\t\t3\n", 'row 2, column "b": the cell is empty'],
    ["a,y\n1,2\n\nNA,3\n", 'row 4, column "a": "NA" is not a plain number'],
    ["a,y\n1,2\n2,n/a\n", "--text y"],
    ["a,y\n1,cat\n2,dog\n3,7\n", 'row 4, column "y": "7" starts like a number, but most of the column is text'],
    ["a,y\n0x10,2\n", '"0x10" is not a plain number'],
    ["a,y\n$12,p\n", '"$12" is not a plain number'],
    ["a,y\n2024-01-31,p\n", "--ignore a"],
    ["a;y\n1,5;p\n", "add --decimal-comma"],
    ["a,y\n1e400,2\n", 'row 2, column "a": "1e400" is out of range'],
    ["a,y\n1e-400,2\n", '"1e-400" is out of range'],
    [
      "my name,a,y\nAl,1,2\n",
      `row 2, column "my name": "Al" is text, but other features are numbers. Leave the text out with --ignore 'my name'.`,
    ],
    ["a,y\n1,2\n1,2,3\n", "row 3: it has 3 cells, but the header (row 1) has 2"],
    ["Title,\na,y\n1,2\n", "Row 2 holds that name"],
    ["a,a,y\n1,2,3\n", 'row 1, column 2: a second column is named "a"'],
    ["a,Y\n1,2\n", "Did you mean Y"],
    ["5.1,3.5,y\n1,2,y\n", "row 1: it holds numbers"],
    ['a,y\n1,2\n1,"open\n', "row 3, column 2: a quote is never closed"],
    ['a,y\n1,5" pipe\n', "row 2, column 2: a quote stands inside a cell"],
    [Buffer.from("a,y\n1,café\n", "latin1"), "row 2, column 2: this is not UTF-8"],
    ["y\n1\n", "no column is left"],
    ["a,y\n", "at least one row"],
    ["", "at least one row"],
  ])("in %j", (content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  it("for a point under --decimal-comma, which may part thousands", () => {
    expect(() => read("a;y\n1.234;p\n", { decimalComma: true })).toThrow('"1.234" has a point');
  });

  it("past each limit on size", () => {
    expect(() => read(",".repeat(MOST_CELLS + 1))).toThrow("limit of 5,000,000 cells");
    expect(() => read(`y${",".repeat(MOST_COLUMNS)}\n`)).toThrow("limit of 10,000 columns");
    truncateSync(path, MOST_DATA_BYTES + 1);
    expect(() => readTable(path)).toThrow("limit of 64 MiB");
  });

  it("for what is no file", () => {
    expect(() => readTable(project.folder)).toThrow("not a regular file");
    expect(() => readTable(`${path}.missing`)).toThrow("no such file");
  });
});

it("reads any bytes as a dataset or refuses them", async () => {
  const piece = fc.constantFrom(...'a,y\n|y|,|,|;|\t|\n|\n|\r|"|1|2.5|e|-| |é|\uFEFF|\0'.split("|"));
  const text = fc.array(piece, { maxLength: 30 }).map((pieces) => Buffer.from(pieces.join("")));
  const property = fc.property(fc.oneof(text, fc.uint8Array()), (bytes) => {
    try {
      const { features, table } = read(bytes);
      expect(features[0].cells).toHaveLength(table.rowNumbers.length);
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

it("reads back every double that is in range", async () => {
  const double = fc.double({ min: 1e-100, max: 1e100, noNaN: true });
  const property = fc.property(fc.array(double, { minLength: 1 }), (values) => {
    expect([...read(`a,y\n${values.map((value) => `${value},p\n`).join("")}`).features[0].numbers]).toEqual(values);
  });
  await fc.assert(property, { seed: 1 });
});
