import { once } from "node:events";
import { Readable } from "node:stream";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { project } from "../../cli/testing/project.js";
import { encode } from "../../core/encode.js";
import { reference } from "../../targets.js";
import { serve } from "./server.js";
import { MOST_LINE_BYTES, parseLine, readLines, toJson } from "./wire.js";

const SEEDED = { seed: 1, numRuns: 300 };

async function linesIn(chunks) {
  const [stream, lines] = [Readable.from(chunks), []];
  readLines(stream, (line) => lines.push(line));
  await once(stream, "end");
  return lines;
}

describe("a line", () => {
  it("reads as JSON does, NaN and Infinity inside strings included", async () => {
    const words = fc.array(fc.constantFrom("NaN", "-Infinity", '"', "\\", "[", "N")).map((parts) => parts.join(""));
    await fc.assert(
      fc.property(fc.tuple(fc.jsonValue({ maxDepth: 5 }), words), (value) => {
        expect(parseLine(JSON.stringify(value))).toEqual({ value: JSON.parse(JSON.stringify(value)) });
      }),
      SEEDED,
    );
  });

  it("may hold NaN and Infinity bare", () => {
    expect(parseLine('\uFEFF[NaN,-NaN, Infinity,-Infinity,"NaN"]\r')).toEqual({
      value: ["NaN", "NaN", "Infinity", "-Infinity", "NaN"],
    });
    expect(toJson([Number.NaN, -1 / 0, new Float32Array([0.5]), 2n])).toBe('["NaN","-Infinity",[0.5],2]');
  });

  it("gets a value or a problem whatever it holds", async () => {
    const text = fc.string({ unit: fc.constantFrom(...'{}[]",:\\-.e01 ', "NaN", "Infinity", "null") });
    await fc.assert(
      fc.property(text, (line) => ["value", "problem"].includes(Object.keys(parseLine(line))[0])),
      SEEDED,
    );
  });

  it("is found wherever the stream is cut", async () => {
    const lines = fc.array(
      fc.string({ unit: "grapheme", minLength: 1 }).filter((line) => !line.includes("\n")),
      { minLength: 1 },
    );
    await fc.assert(
      fc.property(lines, fc.integer({ min: 1, max: 7 }), async (sent, size) => {
        const bytes = Buffer.from(sent.join("\n"));
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
          bytes.subarray(i * size, (i + 1) * size),
        );
        expect(await linesIn(chunks)).toEqual(sent);
      }),
      SEEDED,
    );
  });

  it("past the size limit is refused once, and the next is read", async () => {
    const half = Buffer.alloc(MOST_LINE_BYTES / 2 + 1, "x");
    expect(await linesIn([half, half, half, Buffer.from("\nnext\n")])).toEqual([undefined, "next"]);
  });
});

it("writes every real with a decimal point, and as the same double", async () => {
  await fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      const text = encode({ kind: "real" }, value);
      expect([text.includes("."), JSON.parse(text)]).toEqual([true, value + 0]);
    }),
    SEEDED,
  );
});

describe("a server", () => {
  it("answers every line once, whatever is asked of whichever operation", async () => {
    const field = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom([[1], [2]], [1, -1], 1, 2));
    const input = fc.dictionary(
      fc.constantFrom("x", "y", "k", "c", "queries", "rows", "actual", "predicted", "__proto__"),
      field,
    );
    const request = fc.record({
      id: fc.nat(),
      op: fc.constantFrom("constructor", ...Object.keys(reference.operations)),
      input,
    });
    const lines = await fc.sample(
      fc.oneof(
        request.map((one) => JSON.stringify(one)),
        fc.json(),
        fc.string({ minLength: 1 }).map((text) => `{${text}`),
      ),
      { seed: 1, numRuns: 3000 },
    );
    const replies = [];
    await serve(reference, Readable.from([Buffer.from(lines.join("\n"))]), (line) => replies.push(JSON.parse(line)));
    expect(replies).toHaveLength(lines.length);
    expect(
      replies.filter(
        ({ output, error }) => !output && (!error || /undefined \(reading|is not a function|stack/.test(error)),
      ),
    ).toEqual([]);
  });

  it.each(["serve", "solve"])("%s goes on after a malformed line", async (command) => {
    const fit = { x: [[0], [0.5], [1]], y: [0, 0.6, 0.9], queries: [[0]] };
    const lines = [
      "{oops",
      "[]",
      { id: 1, op: "leastSquares.fit", input: { ...fit, y: [1] } },
      { id: 2, op: "kmean.fit" },
      { id: 3, op: "leastSquares.fit", input: fit },
    ];
    const { code, stdout, stderr } = await project().mlspec(
      command,
      lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\r\n"),
    );
    expect([code, stderr]).toEqual([0, ""]);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { id: null, error: expect.stringContaining("not JSON") },
      { id: null, error: expect.stringContaining("a request is an object") },
      { id: 1, error: "y: has length 1, but the number of rows is 3 (from x)" },
      { id: 2, error: expect.stringContaining("Did you mean kmeans.fit") },
      { id: 3, output: { weights: [expect.closeTo(0.9, 12)], bias: expect.closeTo(0.05, 12) } },
    ]);
  });
});
