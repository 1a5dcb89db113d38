import type contracts from "../../src/contract/linear/multi-output.js";
import type { MultiOutputInput } from "../../src/contract/linear/multi-output.js";
import { linearProblem } from "../../src/oracle/linear/least-squares.js";
import { transpose } from "../../src/reference/math/vectors.js";
import { awkwardRows } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, largeRowCount } from "../generators/sizes.js";
import { inUnits, mixedUnits } from "../generators/units.js";
import { negated, reflected } from "../generic/changes.js";
import type { PropertiesFor } from "../property.js";
import { isOrdinary, planeTargets, regression } from "./least-squares.js";

function several(draw: Draw, rows?: number, features = featureCount(draw, 6)): MultiOutputInput {
  const { x, queries } = regression(draw, 1, features, rows);
  const outputs = draw.chance(0.2) ? x[0].length : draw.integer(1, 5);
  return { x, y: transpose(listOf(outputs, () => planeTargets(draw, x, 4))), queries };
}

const ordinary = (input: MultiOutputInput): boolean => isOrdinary(linearProblem(input));

export default {
  "leastSquares.multiOutput": [
    {
      id: "linreg.multi-output/separate-fits",
      about: "Each output is what its own least-squares fit gives.",
      draw: (draw) => several(draw),
      assume: ordinary,
    },
    {
      id: "linreg.multi-output/no-intercept",
      about: "With `intercept` false, every output's plane passes through the origin.",
      needs: ["intercept"],
      share: 0.4,
      draw: (draw) => ({ ...several(draw), intercept: false }),
      assume: ordinary,
    },
    {
      id: "linreg.multi-output/any-rank",
      tier: "edge",
      about: "Dependent columns, few rows, and outputs that are constant or repeat each other.",
      share: 0.6,
      draw(draw) {
        const x = awkwardRows(draw, draw.integer(1, 7), featureCount(draw, 5));
        return { x, y: awkwardRows(draw, x.length, draw.integer(1, 3)), queries: listOf(2, () => draw.pick(x)) };
      },
    },
    {
      id: "linreg.multi-output/real-units",
      tier: "numerics",
      about: "Features and outputs in mixed units: a large output must not cost a small one its digits.",
      share: 0.6,
      draw(draw) {
        const { x, y, queries } = several(draw);
        const units = mixedUnits(draw, x[0].length);
        return { x: inUnits(x, units), y: inUnits(y, mixedUnits(draw, y[0].length)), queries: inUnits(queries, units) };
      },
      assume: (input) => linearProblem(input).design.isFullRank,
    },
    {
      prefix: "linreg.multi-output/",
      ordinary: (draw, rows, features) => several(draw, features && features > 3 ? rows + features : rows, features),
      assume: ordinary,
      changes: (input) => [reflected(input), { y: input.y.map(negated) }],
      "many-rows": { share: 0.03, draw: (draw) => several(draw, largeRowCount(draw, 600)) },
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
