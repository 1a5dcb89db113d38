import type contracts from "../../src/contract/evaluation/regression-metrics.js";
import type { RegressionMetricsInput } from "../../src/contract/evaluation/regression-metrics.js";
import { column } from "../../src/reference/math/vectors.js";
import { awkwardRows, gridValue, ordinaryRows } from "../generators/datasets.js";
import type { Draw } from "../generators/draw.js";
import { rowCount } from "../generators/sizes.js";
import { anyUnit, inUnit } from "../generators/units.js";
import type { PropertiesFor } from "../property.js";

/** Predictions that follow the targets closely, loosely, with a bias, backwards or not at all. */
function predictions(draw: Draw, rows = rowCount(draw, 3)): RegressionMetricsInput {
  const actual = column(ordinaryRows(draw, rows, 1), 0);
  const [slope, bias, noise] = [
    draw.pick([1, 1, 1, 1 / 2, 2, 0, -1]),
    draw.pick([0, 0, 1, -3]),
    draw.pick([1 / 4, 1, 8]),
  ];
  return { actual, predicted: actual.map((value) => slope * value + bias + gridValue(draw, noise, 1 / 16)) };
}

export default {
  "metrics.regression": [
    {
      id: "metric.mean-distances/ordinary",
      about: "Every metric, on good and on bad predictions.",
      share: 2.5,
      draw: (draw) => predictions(draw),
    },
    {
      id: "metric.correlation/on-a-line",
      about: "Predictions that are an affine map of the targets have a correlation of 1 or -1, whatever their R².",
      draw(draw) {
        const { actual } = predictions(draw);
        return {
          actual,
          predicted: inUnit(actual, { offset: gridValue(draw), scale: draw.pick([1, 2, 1 / 4, -1, -3]) }),
        };
      },
    },
    {
      id: "metric.r-squared/few-values",
      tier: "edge",
      about: "Zeros, repeats, perfect and constant predictions, constant targets, and one or two rows.",
      draw(draw) {
        const rows = awkwardRows(draw, draw.integer(1, 8), 2);
        return { actual: column(rows, 0), predicted: column(rows, 1) };
      },
    },
    {
      id: "metric.correlation/real-units",
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      share: 1.5,
      draw(draw) {
        const [{ actual, predicted }, unit] = [predictions(draw), anyUnit(draw)];
        return { actual: inUnit(actual, unit), predicted: inUnit(predicted, unit) };
      },
    },
    { prefix: "metric.mean-distances/", ordinary: predictions, without: ["thousand-rows", "asked-again"] },
  ],
} satisfies PropertiesFor<typeof contracts>;
