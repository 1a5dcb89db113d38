/**
 * The ways to misread a request that follow from its shape alone: a setting scaled, off by one or ignored, or a row
 * lost. An answer is tried against the misread input by the oracle, so ties and other freedoms do not hide the cause.
 */
import { measure } from "../../core/axes.js";
import type { Fields, ObjectShape, Shape } from "../../core/shape.js";
import { withoutRange } from "./simplify.js";

export interface Misreading {
  /** The request as it is misread. It completes "the answers are right for ...". */
  readonly name: string;
  readonly cure: string;
  /** True where the misread input may only leave more open, as one without a given start does. */
  readonly mayAskLess?: boolean;
  /** The input as the target seems to take it. */
  read(input: Fields): Fields;
}

const FACTORS = [0.1, 0.25, 0.5, 0.8, 0.9, 0.95, 1.05, 1.1, 1.2, 1.5, 2, 4, 10];

function changed(name: string, how: string, cure: string, change: (value: number) => number): Misreading {
  return {
    name: `${name} ${how}`,
    cure,
    read: (input) => (input[name] === undefined ? input : { ...input, [name]: change(input[name] as number) }),
  };
}

function ofSetting(name: string, { kind }: Shape): Misreading[] {
  if (kind === "real") {
    const cure = `Compare the way that ${name} enters the formula with the spec's, and pass it on unchanged.`;
    return FACTORS.map((factor) => changed(name, `times about ${factor}`, cure, (value) => value * factor));
  }
  if (kind !== "integer") return [];
  const cure = `Check each loop and comparison that ${name} bounds.`;
  return [changed(name, "plus 1", cure, (value) => value + 1), changed(name, "minus 1", cure, (value) => value - 1)];
}

function ignored(name: string): Misreading {
  return {
    name: `a request without ${name}`,
    cure: `Pass ${name} on, or leave it out of accepts.`,
    mayAskLess: true,
    read: ({ [name]: _, ...rest }) => rest,
  };
}

function lostRows(shape: ObjectShape): Misreading[] {
  return (["first", "last"] as const).map((end) => ({
    name: `the data without its ${end} row`,
    cure: "Check the bounds of each loop over the rows.",
    read(input) {
      const rows = measure(shape, input).axes.get("rows")?.length;
      if (rows === undefined) return input;
      const start = end === "first" ? 0 : rows - 1;
      return withoutRange(shape, input, "rows", start, start + 1);
    },
  }));
}

export function misreadingsOf(shape: ObjectShape): Misreading[] {
  return [
    ...Object.entries(shape.fields).flatMap(([name, field]) => ofSetting(name, field)),
    ...shape.optional.map(ignored),
    ...lostRows(shape),
  ];
}
