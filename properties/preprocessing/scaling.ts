import type contracts from "../../src/contract/preprocessing/scaling.js";
import type { ScaleInput } from "../../src/contract/preprocessing/scaling.js";
import type { Matrix } from "../../src/core/fields.js";
import { awkwardRows, ordinaryRows, queriesNear } from "../generators/datasets.js";
import type { Draw } from "../generators/draw.js";
import { featureCount, queryCount, rowCount } from "../generators/sizes.js";
import { inUnits, mixedUnits } from "../generators/units.js";
import { reflected } from "../generic/changes.js";
import { thousandRowCount } from "../generic/derived.js";
import type { PropertiesFor } from "../property.js";

function scaling(draw: Draw, x: Matrix): ScaleInput {
  return { x, method: draw.pick(["standard", "minMax"]), queries: queriesNear(draw, x, queryCount(draw, x[0].length)) };
}

function ordinary(draw: Draw, rows = rowCount(draw, 3), features = featureCount(draw)): ScaleInput {
  return scaling(draw, ordinaryRows(draw, rows, features));
}

function everyColumnVaries({ x }: ScaleInput): boolean {
  return x[0].every((first, j) => x.some((row) => row[j] !== first));
}

export default {
  "scale.fit": [
    {
      id: "scale.standard/ordinary",
      about: "Each value loses its training column's mean, and is divided by that column's standard deviation.",
      share: 0.6,
      draw: (draw) => ({ ...ordinary(draw), method: "standard" }),
      assume: everyColumnVaries,
    },
    {
      id: "scale.min-max/ordinary",
      about: "Each value loses its training column's least value, and is divided by that column's range.",
      share: 0.6,
      draw: (draw) => ({ ...ordinary(draw), method: "minMax" }),
      assume: everyColumnVaries,
    },
    {
      id: "scale.constant/few-values",
      tier: "edge",
      about: "Constant columns beside others, repeated rows, and a single row.",
      draw: (draw) => scaling(draw, awkwardRows(draw, draw.integer(1, 8), featureCount(draw, 4))),
    },
    {
      id: "scale.constant/inexact-values",
      tier: "numerics",
      about: "A constant column of a value such as 0.1, whose sum is rounded.",
      share: 0.3,
      draw(draw) {
        const [{ x }, constant] = [ordinary(draw), draw.pick([0.1, 0.7, -36.6, 1013.2])];
        return scaling(
          draw,
          x.map((row) => row.with(0, constant)),
        );
      },
    },
    {
      id: "scale.standard/real-units",
      tier: "numerics",
      about: "Both methods on timestamps, years, and tiny or huge units.",
      draw(draw) {
        const { x, method, queries } = ordinary(draw);
        const units = mixedUnits(draw, x[0].length);
        return { x: inUnits(x, units), method, queries: inUnits(queries, units) };
      },
    },
    {
      prefix: "scale.training-rows/",
      ordinary,
      assume: everyColumnVaries,
      changes: (input) => [{ x: reflected(input).x }, { method: input.method === "minMax" ? "standard" : "minMax" }],
      "many-rows": { share: 0.06 },
      "many-queries": { share: 0.02 },
      // A late row changes every mean, but seldom a range.
      "thousand-rows": { draw: (draw) => ({ ...ordinary(draw, thousandRowCount(draw)), method: "standard" }) },
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
