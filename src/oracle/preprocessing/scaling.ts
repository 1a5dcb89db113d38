/** Judges scaled rows, from each column's exact shift and spread. spec/scaling.md gives the tolerances. */
import type contracts from "../../contract/preprocessing/scaling.js";
import type { ScaleInput } from "../../contract/preprocessing/scaling.js";
import type { OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { Rational } from "../exact/rational.js";
import { integerDot, scaledList } from "../exact/scaled.js";
import { rootOf } from "../exact/whole-root.js";
import { near } from "../judging/expectations.js";
import { boundsOf, largestSize, relativeSlack, unitRoundoff } from "../judging/tolerances.js";

/** Where rounding alone may change a spread by more than this share, the answer is not judged. */
const MOST_BLUR = 0.01;

type ExactScale = Record<"shift" | "spread", Rational>;

function scaleOf(values: Vector, method: ScaleInput["method"], { conventions }: Profile): ExactScale {
  const { least, most } = boundsOf(values);
  if (method === "minMax" || least === most)
    return { shift: Rational.of(least), spread: Rational.of(most).minus(least) };
  const { integers, scale } = scaledList(values);
  const [rows, total] = [BigInt(values.length), integers.reduce((sum, value) => sum + value)];
  const squares = new Rational(rows * integerDot(integers, integers) - total * total, rows * scale * scale);
  const variance = squares.over(conventions.variance === "sample" ? rows - 1n : rows);
  return { shift: new Rational(total, rows * scale), spread: rootOf(variance) };
}

function truthOf({ x, method, queries }: ScaleInput, profile: Profile) {
  const columns = x[0].map((_, j) => {
    const values = x.map((row) => row[j]);
    return { size: largestSize(values), ...scaleOf(values, method, profile) };
  });
  const scaled = queries.map((query) =>
    columns.map(({ shift, spread }, j) =>
      Rational.of(query[j])
        .minus(shift)
        .over(spread.sign() ? spread : 1),
    ),
  );
  return { columns, scaled };
}

function expect(input: ScaleInput, profile: Profile): Comparison[] {
  const { columns, scaled } = truthOf(input, profile);
  const [slack, rounding] = [relativeSlack(profile), 3 * (input.x.length + 4) * unitRoundoff(profile)];
  // Only `numerics` demands more than the one-pass formula for a variance gives.
  const allowsOnePass = input.method === "standard" && profile.tier !== "numerics";
  const blurs = columns.map(({ size, spread }) => {
    const condition = spread.sign() ? size / spread.toNumber() : 0;
    return rounding * condition * (allowsOnePass ? condition : 1);
  });
  if (blurs.some((blur) => blur > MOST_BLUR)) return [];
  function toleranceOf(truth: Rational, j: number): number {
    const size = Math.abs(truth.toNumber());
    if (columns[j].spread.sign()) return (slack + blurs[j]) * Math.max(1, size);
    return slack * size + rounding * columns[j].size;
  }
  return scaled.map((row, i) => near(["scaled", i], row, row.map(toleranceOf)));
}

export default {
  "scale.fit": {
    solve: (input, profile) => ({
      scaled: truthOf(input, profile).scaled.map((row) => row.map((truth) => truth.toNumber())),
    }),
    expect,
  },
} satisfies OraclesFor<typeof contracts>;
