/** Finds a rule that leads from the right value of a field to the target's, such as got = expected − bias. */
import type { Label } from "../../core/fields.js";
import { numeral } from "../../core/numeral.js";
import { type Fields, holds, valuesOf } from "../../core/shape.js";
import { gap, leavesOf } from "../answers/values.js";
import { type Bench, type Case, type FailedCase, hasFailed } from "./bench.js";
import { countsOf } from "./counts.js";
import { comparedOf, hasValues, isSameValue } from "./likeness.js";

export interface Relation {
  /** "got = −expected" */
  readonly text: string;
  /** Undefined where the field is right. */
  holds(one: Case): boolean | undefined;
}

interface Setting {
  readonly input: Fields;
  readonly right: Fields;
  readonly got: unknown;
}

type Rule = readonly [text: string, apply: (expected: never, setting: Setting) => unknown];

const LEAST_CASES = 4;
const LEAST_SHARE = 0.9;

function mapped(value: unknown, change: (leaf: never) => unknown): unknown {
  if (typeof value !== "object" || value === null) return change(value as never);
  if (Array.isArray(value)) return value.map((item) => mapped(item, change));
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapped(item, change)]));
}

function elementwise(text: string, change: (value: number, setting: Setting) => number): Rule {
  return [`got = ${text}`, (expected, setting) => mapped(expected, (value) => change(value, setting))];
}

/** The largest right value and the target's in its place, which fix a factor or an offset best. */
function largestPair(expected: unknown, got: unknown): [number, number] {
  const values = leavesOf(expected) as number[];
  const place = values.reduce((best, value, i) => (Math.abs(value) > Math.abs(values[best]) ? i : best), 0);
  return [values[place], leavesOf(got)[place] as number];
}

function numberRules(bench: Bench, field: string, cases: readonly Case[]): Rule[] {
  const { inputShape, outputShape } = bench.spec.contract;
  const { got, right } = comparedOf(bench.spec, cases[0]);
  const [value, instead] = largestPair(right[field], got[field]);
  const [factor, offset] = [instead / value, instead - value].map((number) => Number(number.toPrecision(12)));
  const counts = Object.entries(
    countsOf(
      inputShape,
      cases.map(({ input }) => input),
    ),
  );
  const scalars = Object.keys(outputShape.fields).filter((name) => name !== field && typeof right[name] === "number");
  const throughout = (text: string, change: (each: number, pair: [number, number]) => number): Rule => [
    text,
    (expected, { got }) =>
      new Set(leavesOf(expected)).size > 2
        ? mapped(expected, (each) => change(each, largestPair(expected, got)))
        : undefined,
  ];
  return [
    elementwise("−expected", (each) => -each),
    elementwise("1 − expected", (each) => 1 - each),
    elementwise("|expected|", Math.abs),
    elementwise("expected²", (each) => each * each),
    elementwise("√expected", Math.sqrt),
    elementwise("1 / expected", (each) => 1 / each),
    elementwise("the logarithm of expected", Math.log),
    elementwise("expected, rounded down", Math.floor),
    elementwise("expected, cut to a whole number", Math.trunc),
    ...[0, 1, 2, 3, 4, 5, 6].map((places) =>
      elementwise(`expected, rounded to ${places} decimals`, (each) => Number(each.toFixed(places))),
    ),
    elementwise(`${numeral(instead)} always`, () => instead),
    elementwise(`expected × ${numeral(factor)}`, (each) => each * factor),
    elementwise(`expected ${offset < 0 ? "−" : "+"} ${numeral(Math.abs(offset))}`, (each) => each + offset),
    ...scalars.flatMap((name) => [
      elementwise(`expected − ${name}`, (each, { right }) => each - (right[name] as number)),
      elementwise(`expected + ${name}`, (each, { right }) => each + (right[name] as number)),
    ]),
    ...counts.flatMap(([name, n]) => [
      elementwise(`expected × ${name}`, (each, { input }) => each * n(input)),
      elementwise(`expected / ${name}`, (each, { input }) => each / n(input)),
      ...[-1, 1].flatMap((by) => {
        const [other, where] = [`(n ${by < 0 ? "−" : "+"} 1)`, `where n is ${name}`];
        return [
          elementwise(`expected × n / ${other}, ${where}`, (each, { input }) => (each * n(input)) / (n(input) + by)),
          elementwise(`expected × ${other} / n, ${where}`, (each, { input }) => (each * (n(input) + by)) / n(input)),
        ];
      }),
    ]),
    throughout("got = expected × a factor that is the same throughout an answer", (each, [a, b]) => (each * b) / a),
    throughout("got = expected + an amount that is the same throughout an answer", (each, [a, b]) => each + b - a),
  ];
}

function labelRules({ spec }: Bench): Rule[] {
  const classesIn = (input: Fields): Label[] => [...new Set(valuesOf<Label>(spec.contract.inputShape, input, "label"))];
  const sorted = (input: Fields): Label[] => classesIn(input).sort((a, b) => (a < b ? -1 : 1));
  const each = (text: string, change: (label: Label, input: Fields) => unknown): Rule => [
    text,
    (expected, { input }) => mapped(expected, (label) => change(label, input)),
  ];
  return [
    each("got is the expected label as text", String),
    each("got is the expected label's position among the sorted classes, not the label", (label, input) =>
      sorted(input).indexOf(label),
    ),
    each("got is the expected label's position among the classes as they first occur, not the label", (label, input) =>
      classesIn(input).indexOf(label),
    ),
    each("got is always the class that sorts first", (_, input) => sorted(input)[0]),
    each("got is always the class that sorts last", (_, input) => sorted(input).at(-1)),
    each("got is always the label of the first training row", (_, input) => classesIn(input)[0]),
    each("got is always the class that is the last to occur in y", (_, input) => classesIn(input).at(-1)),
    each("got is always the other class", (label, input) => sorted(input).toReversed()[sorted(input).indexOf(label)]),
  ];
}

const LIST_RULES: readonly Rule[] = [
  ["got is expected in reverse order", (list: unknown[]) => list.toReversed()],
  ["got is expected with each row in reverse order", (rows: unknown[][]) => rows.map((row) => row.toReversed())],
  [
    "got is expected with rows and columns swapped",
    (rows: unknown[][]) => rows[0].map((_, j) => rows.map((row) => row[j])),
  ],
  ["got is expected in ascending order", (list: number[]) => list.toSorted((a, b) => a - b)],
  ["got repeats the first expected entry", (list: unknown[]) => list.map(() => list[0])],
  ["got repeats the last expected entry", (list: unknown[]) => list.map(() => list.at(-1))],
  ["got is expected without its last entry", (list: unknown[]) => list.slice(0, -1)],
  ["got is expected without its first entry", (list: unknown[]) => list.slice(1)],
  ["got is expected with each entry in a list of its own", (list: unknown[]) => list.map((item) => [item])],
  [
    "got is expected moved on by one place, after another entry",
    (list: unknown[], { got }) =>
      list.length > 1 ? [(got as unknown[])[0], ...list].slice(0, (got as unknown[]).length) : undefined,
  ],
];

function rulesFor(bench: Bench, field: string, cases: readonly Case[]): Rule[] {
  const { inputShape, outputShape } = bench.spec.contract;
  const others = Object.keys(outputShape.fields).filter((name) => name !== field);
  return [
    ...others.map((name): Rule => [`got is the right value of ${name}`, (_, { right }) => right[name]]),
    ...(field in inputShape.fields
      ? [["got is the value that was sent, unchanged", (_, { input }) => input[field]] as Rule]
      : []),
    ...(holds(outputShape.fields[field], "label") ? labelRules(bench) : numberRules(bench, field, cases)),
    ...LIST_RULES,
  ];
}

/** `wrong` are the cases in which the field is wrong. The rule must also leave the right answers among `all` right. */
export function relationOf(
  bench: Bench,
  field: string,
  wrong: readonly FailedCase[],
  all: readonly Case[],
): Relation | undefined {
  const cases = wrong.filter((one) => {
    const { got, right } = comparedOf(bench.spec, one);
    return hasValues(one.reply) && right[field] !== undefined && gap(got[field], right[field]) > 0;
  });
  if (cases.length < LEAST_CASES || !(field in bench.spec.contract.outputShape.fields)) return undefined;
  for (const [text, apply] of rulesFor(bench, field, cases)) {
    const holdsOn = (one: Case): boolean | undefined => {
      const { got, right } = comparedOf(bench.spec, one);
      let value: unknown;
      try {
        value = apply(right[field] as never, { input: one.input, right, got: got[field] });
      } catch {
        // The rule is for a value of another shape.
        return false;
      }
      return value === undefined
        ? undefined
        : isSameValue(got[field], value, hasFailed(one) ? right[field] : undefined, one.profile);
    };
    const isUpheldBy = (some: readonly Case[], least: number): boolean => {
      const verdicts = some.map(holdsOn).filter((verdict) => verdict !== undefined);
      return verdicts.filter(Boolean).length >= Math.max(least, LEAST_SHARE * verdicts.length);
    };
    const passed = all.filter(({ outcome }) => outcome.status === "pass");
    if (isUpheldBy(cases, LEAST_CASES) && isUpheldBy([...cases, ...passed], 0)) return { text, holds: holdsOn };
  }
  return undefined;
}
