/** Scaling, worked: each column's shift and divisor, and then the queries' values in that column. */
import type contracts from "../../contract/preprocessing/scaling.js";
import type { ScaleInput, ScaleOutput } from "../../contract/preprocessing/scaling.js";
import type { Vector } from "../../core/fields.js";
import type { Sheet, Stage, WorkingsFor } from "../../core/working.js";
import { argMax, argMin, column, largestSize, mean, sum, transpose } from "../../reference/math/vectors.js";
import { type ColumnScale, fitScaler } from "../../reference/preprocessing/scaling.js";
import { agrees, allHold } from "../agreement.js";

function standard(values: Vector, { say, step, profile }: Sheet<ScaleOutput>): ColumnScale {
  const shift = step("the mean of a column", mean(values));
  const deviations = step(
    "the deviation from the mean",
    values.map((value) => value - shift),
  );
  const squares = step(
    "the square of a deviation",
    deviations.map((deviation) => deviation * deviation),
  );
  const count = step("the divisor of the variance", values.length - Number(profile.conventions.variance === "sample"));
  const variance = step("the variance", step("the sum of squared deviations", sum(squares)) / count);
  const spread = step("the standard deviation", Math.sqrt(variance));
  say`  shift = mean = ${shift}, variance = Σ(x − mean)² / ${count} = Σ ${squares} / ${count} = ${variance}`;
  say`  spread = standard deviation = √variance = ${spread}`;
  return { shift, spread };
}

function minMax(values: Vector, { say, step }: Sheet<ScaleOutput>): ColumnScale {
  step("the mean of a column", mean(values));
  const most = step("the greatest value of a column", values[argMax(values)]);
  const least = step("the least value of a column", values[argMin(values)]);
  const spread = step("the range of a column", most - least);
  say`  shift = least value = ${least}, greatest value = ${most}, spread = greatest − least = ${spread}`;
  return { shift: step("the shift", least), spread };
}

function work({ x, method, queries }: ScaleInput, sheet: Sheet<ScaleOutput>): ScaleOutput {
  const { say, step, each } = sheet;
  const source = step("the choice of the training rows, not the queries, to fit on", true);
  const rows = each("the training rows", source ? x : queries);
  const columns = transpose(rows).map((values, j) => {
    say`column ${j} of the training rows is ${values}`;
    const { shift, spread } = (method === "standard" ? standard : minMax)(values, sheet);
    const shifted = step(
      "the shifted value",
      column(queries, j).map((value) => value - shift),
    );
    const divisor = spread === 0 ? step("the divisor (1) of a constant column", 1) : spread;
    if (spread === 0) say`  the column is constant, so it is shifted and not divided`;
    const scaled = step(
      "the scaled value",
      shifted.map((value) => value / divisor),
    );
    say`  (queries − shift) / ${divisor} = ${shifted} / ${divisor} = ${scaled}`;
    return scaled;
  });
  return { scaled: transpose(columns) };
}

/** Takes each column's first and last query in order of size, with what they became and the true shift and divisor. */
function inEachColumn(
  holds: (ends: Vector, results: Vector, shift: number, divisor: number, allowed: number) => boolean | undefined,
): Stage<ScaleInput, ScaleOutput>["holds"] {
  return ({ x, method, queries }, { scaled }, { conventions, precision }) => {
    const { shifts, divisors } = fitScaler(x, method, conventions);
    const verdicts = transpose(queries).map((values, j) => {
      const at = [argMin(values), argMax(values)];
      const [ends, results] = [at.map((i) => values[i]), at.map((i) => scaled[i][j])];
      const rounding = 6 * (x.length + 4) * (precision === "float32" ? 2 ** -24 : 2 ** -53);
      const isSharp = rounding * (largestSize(column(x, j)) / divisors[j]) ** 2 < 1e-4;
      const reach = 1 + largestSize(ends.map((end) => end - shifts[j])) / divisors[j];
      const isTelling = isSharp && ends[1] - ends[0] > (reach * divisors[j]) / 10;
      return isTelling ? holds(ends, results, shifts[j], divisors[j], 2e-3 * reach) : undefined;
    });
    return allHold(verdicts);
  };
}

export default {
  "scale.fit": {
    work,
    stages: [
      {
        right: "each column is shifted by the right amount",
        wrong: "a column is shifted by the wrong amount",
        // The line through the two results must pass through 0 at the shift, whatever its slope.
        holds: inEachColumn(([a, b], [from, to], shift, divisor, allowed) =>
          from === to ? undefined : agrees((a - (from * (b - a)) / (to - from) - shift) / divisor, 0, 10 * allowed),
        ),
      },
      {
        right: "each column is divided by the right amount",
        wrong: "a column is divided by the wrong amount",
        holds: inEachColumn(([a, b], [from, to], _, divisor, allowed) => agrees(to - from, (b - a) / divisor, allowed)),
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
