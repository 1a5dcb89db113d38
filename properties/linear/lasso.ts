import type contracts from "../../src/contract/linear/lasso.js";
import type { LassoInput } from "../../src/contract/linear/lasso.js";
import type { Matrix, Vector } from "../../src/core/fields.js";
import { lassoTruth } from "../../src/oracle/linear/lasso.js";
import { solveSymmetric } from "../../src/reference/linear/elimination.js";
import { centredColumns } from "../../src/reference/linear/lasso.js";
import { withOnes } from "../../src/reference/linear/linear-model.js";
import { dot, largestSize, sum, transpose } from "../../src/reference/math/vectors.js";
import { awkwardRows, gridValue, queriesNear } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, queryCount, rowCount } from "../generators/sizes.js";
import { anyUnit, inUnit, inUnits, mixedUnits, PLAIN, sharedUnits } from "../generators/units.js";
import { askingAgain, negated, reflected } from "../generic/changes.js";
import type { PropertiesFor } from "../property.js";

/** Proximal gradient descent gains a factor of e in this many steps at most, so 100,000 steps are ample. */
const MOST_CONDITION = 5000;

/** Columns of several spreads and centres, which share a part so that each weight depends on the others. */
function relatedRows(draw: Draw, rows: number, features: number): Matrix {
  const columns = listOf(features, () => ({
    size: draw.pick([1, 2, 4]),
    centre: gridValue(draw, 2, 1),
    share: draw.pick([0, 0, 1, -1]),
  }));
  return listOf(rows, () => {
    const common = gridValue(draw, 2);
    return columns.map(({ size, centre, share }) => centre + share * common + gridValue(draw, size));
  });
}

/** Targets that follow only some of the features. */
function targetsOf(draw: Draw, x: Matrix): Vector {
  const weights = x[0].map(() => (draw.chance(0.3) ? 0 : gridValue(draw, 3, 1 / 2)));
  const bias = gridValue(draw, 8, 1);
  return x.map((row) => dot(weights, row) + bias + gridValue(draw, 2));
}

/** `shares` are parts of the least l1 at which every weight is 0. */
function problemOn(draw: Draw, x: Matrix, shares: Vector = [1 / 32, 1 / 8, 1 / 4, 1 / 2]): LassoInput {
  const y = targetsOf(draw, x);
  const largestPull = largestSize(centredColumns(x).map((column) => dot(column, y)));
  const l1 = Math.max(1, Math.round(largestPull)) * draw.pick(shares);
  return { x, y, l1, queries: queriesNear(draw, x, queryCount(draw, x[0].length)) };
}

function ordinary(
  draw: Draw,
  rows = rowCount(draw, 4),
  features = featureCount(draw, Math.min(9, rows - 2)),
): LassoInput {
  return problemOn(draw, relatedRows(draw, rows, features));
}

function withL2(draw: Draw, input: LassoInput): LassoInput {
  return { ...input, l2: input.x.length * draw.pick([0, 1 / 8, 1 / 2, 2, 8]) };
}

/** The optimum is unique, and the loss is not much less curved among its non-zero weights than it is at its steepest. */
function isWellPosed(input: LassoInput): boolean {
  const { freeDirections, rounded } = lassoTruth(input);
  const columns = transpose(withOnes(input.x));
  const active = columns.filter((_, j) => rounded.weights[j] !== 0);
  const gram = active.map((a) => active.map((b) => dot(a, b)));
  const inverses = gram.map((row, j) =>
    solveSymmetric(
      gram,
      row.map((_, k) => Number(j === k)),
    ),
  );
  const condition = sum(columns.map((a) => dot(a, a))) * sum(inverses.map(({ solution }, j) => solution[j]));
  return freeDirections.length === 0 && !inverses[0].isSingular && condition <= MOST_CONDITION;
}

function awkward(draw: Draw): LassoInput {
  const x = awkwardRows(draw, draw.integer(1, 8), featureCount(draw, 4));
  const input = problemOn(draw, x, [0, 1 / 8, 1 / 4, 1 / 2, 1]);
  const y = draw.chance(0.1) ? input.y.map(() => input.y[0]) : input.y;
  return { ...input, y, queries: [...input.queries, draw.pick(x)] };
}

export default {
  "lasso.fit": [
    {
      id: "lasso.optimum/related-features",
      about: "On features that are correlated, the fit minimises half the squared error plus l1·‖w‖₁.",
      share: 0.4,
      draw: (draw) => ordinary(draw),
      assume: isWellPosed,
    },
    {
      id: "lasso.sparse/strong-penalty",
      about: "Near the l1 that removes the last feature, few weights are left or none.",
      share: 0.3,
      draw: (draw) => problemOn(draw, ordinary(draw).x, [3 / 4, 7 / 8, 9 / 8, 4]),
      assume: isWellPosed,
    },
    {
      id: "lasso.least-squares/weak-penalty",
      about: "With an l1 of 0 the fit is that of least squares, and with a small one it is near.",
      share: 0.2,
      draw: (draw) => problemOn(draw, ordinary(draw).x, [0, 0, 1 / 128]),
      assume: isWellPosed,
    },
    {
      id: "lasso.elastic-net/both-penalties",
      about: "With l2, the fit also pays ½·l2·‖w‖².",
      needs: ["l2"],
      share: 0.4,
      draw(draw) {
        const input = withL2(draw, ordinary(draw));
        return draw.chance(0.15) ? { ...input, l1: 0 } : input;
      },
      assume: isWellPosed,
      relate: askingAgain((input: LassoInput) => (input.x.length <= 6 ? [{ l2: (input.l2 ?? 0) + 4 }] : [])),
    },
    {
      id: "lasso.unique-fit/repeats-and-constants",
      tier: "edge",
      about: "Repeated and constant columns, a constant target, one row, and more features than rows.",
      share: 0.6,
      draw: awkward,
    },
    {
      id: "lasso.elastic-net/repeats-and-constants",
      tier: "edge",
      about: "On such tables l2 makes the weights unique.",
      needs: ["l2"],
      share: 0.3,
      draw: (draw) => withL2(draw, awkward(draw)),
    },
    {
      id: "lasso.optimum/real-units",
      tier: "numerics",
      about: "Features and targets that are timestamps, or are in tiny, huge or mixed units.",
      share: 0.5,
      draw(draw) {
        const features = featureCount(draw, 4);
        const { x, y, l1, queries } = ordinary(draw, rowCount(draw, features + 6), features);
        const units = (draw.chance(0.5) ? sharedUnits : mixedUnits)(draw, features);
        const unit = draw.chance(0.5) ? anyUnit(draw) : PLAIN;
        const scale = unit.scale * draw.pick(units).scale;
        return { x: inUnits(x, units), y: inUnit(y, unit), l1: l1 * scale, queries: inUnits(queries, units) };
      },
    },
    {
      prefix: "lasso.optimum/",
      ordinary,
      assume: isWellPosed,
      changes: (input) => [reflected(input), { y: negated(input.y) }, { l1: input.l1 / 2 }],
      "many-rows": { share: 0.04 },
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
