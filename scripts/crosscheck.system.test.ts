/** The oracle's goldens must be what scripts/crosscheck derives, and that check must notice each kind of spoilt golden. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../src/package-files.js";
import { goldenFileOf, suite } from "../src/suite.js";
import { temporaryProjects } from "../src/testing/project.js";

const newProject = temporaryProjects();
const operations = [...suite.specs.keys()];

/** Runs on the given files, or on golden/ if there are none. */
function crosscheck(files = {}) {
  const python = process.env.MLSPEC_PYTHON || "python3";
  return newProject(files).run(python, "-B", packagePath("scripts/crosscheck/run.py"), ...Object.keys(files));
}

/** A golden file with spoilt comparisons added. Whole reals are wrapped, or `JSON.stringify` would write 1.0 as 1. */
function withSpoilt(op, spoil) {
  const text = readFileSync(packagePath("golden", `${op}.json`), "utf8");
  const wrapped = JSON.parse(
    text.replace(/"(?:[^"\\]|\\.)*"|(-?\d+\.0\b)/g, (all, real) => (real ? `{"real":"${real}"}` : all)),
  );
  const goldens = JSON.parse(text).goldens.map((golden, i) => ({
    ...wrapped.goldens[i],
    expect: [...golden.expect, ...golden.expect.flatMap(spoil).map((one) => ({ ...one, isSpoilt: true }))],
  }));
  return { text: JSON.stringify({ op, goldens }).replace(/\{"real":"(.*?)"\}/g, "$1"), goldens };
}

const atLast = (values, change) => (Array.isArray(values) ? values.with(-1, change(values.at(-1))) : change(values));
const lastOf = (values) => [values].flat().at(-1);

function nextDouble(value) {
  const doubles = Float64Array.of(value);
  new BigInt64Array(doubles.buffer)[0]++;
  return doubles[0];
}

const SPOILERS = {
  near({ value, tolerance, exact, ...rest }) {
    const moved = Math.ceil(2 * (Math.abs(lastOf(value)) + lastOf(tolerance))) + 1;
    return [
      { ...rest, tolerance, exact, value: atLast(value, nextDouble) },
      { ...rest, tolerance, exact: atLast(exact, () => `${BigInt(moved)}`), value: atLast(value, () => moved) },
      { ...rest, exact, value, tolerance: -1 },
    ];
  },
  oneOf: (one) => [one.values.slice(1), [...one.values, "stranger"]].map((values) => ({ ...one, values })),
  samePartition({ value, ...rest }) {
    const isTogether = value.at(-1) === value[0];
    return value.length > 1 ? [{ ...rest, value: value.with(-1, isTogether ? -1 : value[0]) }] : [];
  },
  sameMembers: (one) => [one.value.slice(1), [...one.value, one.value[0]]].map((value) => ({ ...one, value })),
};

function expectAllCaught(ops, spoil) {
  const files = ops.map((op) => ({ op, ...withSpoilt(op, spoil) }));
  const { status, text } = crosscheck(Object.fromEntries(files.map((file) => [`${file.op}.json`, file.text])));
  const spoilt = files.flatMap(({ op, goldens }) =>
    goldens.flatMap((golden) =>
      golden.expect.flatMap(({ isSpoilt }, i) => (isSpoilt ? `FAIL ${op} ${golden.id} expect[${i}]` : [])),
    ),
  );
  expect(text.match(/^FAIL [^:]+/gm)).toEqual(spoilt);
  expect(status).toBe(1);
}

it("derives every comparison of every golden", () => {
  const goldens = operations.flatMap((op) => goldenFileOf(op).goldens);
  const comparisons = goldens.flatMap((golden) => golden.expect);
  expect(crosscheck()).toEqual({
    status: 0,
    text: `${operations.length} operations, ${goldens.length} goldens, ${comparisons.length} comparisons, 0 failures\n`,
  });
});

it("fails each comparison once it is spoilt, and not the comparison itself", () => {
  expectAllCaught(operations, (comparison) => SPOILERS[comparison.compare](comparison));
});

it("fails an exact text that is wrong by far less than a double can show", () => {
  const FRACTION = /^(-?\d+)\/(\d+)$/;
  const UP_TO_DIGIT_24 = /^(~-?[0.]*[1-9](?:\.?\d){22}\.?)(\d)/;
  const nudged = (text) =>
    text
      .replace(
        FRACTION,
        (_, numerator, denominator) => `${numerator}${"0".repeat(39)}1/${denominator}${"0".repeat(40)}`,
      )
      .replace(UP_TO_DIGIT_24, (_, start, digit) => `${start}${(Number(digit) + 5) % 10}`);
  expectAllCaught(["leastSquares.fit", "loss.evaluate", "metrics.regression"], ({ exact, ...rest }) =>
    exact && nudged(lastOf(exact)) !== lastOf(exact) ? [{ ...rest, exact: atLast(exact, nudged) }] : [],
  );
});

const golden = { id: "a/b", tier: "core", input: { rows: 2 }, expect: [] };
const leaveOneOut = (changes) => ({ op: "split.leaveOneOut", goldens: [{ ...golden, ...changes }] });

it.each([
  ["no module", { op: "split.unheardOf", goldens: [golden] }],
  ["could not be worked out", leaveOneOut({ input: { rows: 2, unheardOf: 1 } })],
  ["leads nowhere", leaveOneOut({ expect: [{ path: ["unheardOf"], compare: "oneOf", values: [1] }] })],
  ["unknown kind", leaveOneOut({ expect: [{ path: ["folds"], compare: "unheardOf" }] })],
])("fails with “%s”, and does not skip", (reason, file) => {
  expect(crosscheck({ "file.json": JSON.stringify(file) })).toEqual({
    status: 1,
    text: expect.stringContaining(reason),
  });
});
