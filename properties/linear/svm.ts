import type contracts from "../../src/contract/linear/svm.js";
import type { SvmInput } from "../../src/contract/linear/svm.js";
import type { Profile } from "../../src/core/declaration.js";
import type { Matrix } from "../../src/core/fields.js";
import { svmTruth } from "../../src/oracle/linear/svm.js";
import { dot, indices, mean } from "../../src/reference/math/vectors.js";
import { awkwardRows, blobRows, gridValue, memberships, ordinaryRows, queriesNear } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, largeRowCount, queryCount, rowCount } from "../generators/sizes.js";
import { inUnits, offsetUnit, scaledUnit } from "../generators/units.js";
import { reflected } from "../generic/changes.js";
import type { PropertiesFor } from "../property.js";
import { queriesBeside } from "./boundary.js";

type Problem = Omit<SvmInput, "queries">;

/** Past this, honest solvers crawl on overlapping classes. */
const MOST_SOFT_C = 100;

function signsOf(members: readonly number[]): SvmInput["y"] {
  return members.map((member) => (member === 0 ? -1 : 1));
}

/** A c at which the penalty and the hinge both matter, which depends on how long the rows are. */
function priceFor(draw: Draw, x: Matrix): number {
  const squaredLength = Math.max(1, mean(x.map((row) => dot(row, row))));
  return Math.min(16, 2 ** Math.round(Math.log2(draw.pick([1, 2, 4, 8, 16, 32, 128]) / squaredLength)));
}

function overlapping(draw: Draw, rows = rowCount(draw), features = featureCount(draw, rows > 24 ? 6 : 20)): Problem {
  const members = memberships(draw, rows, 2);
  const x = blobRows(draw, members, features);
  return { x, y: signsOf(members), c: priceFor(draw, x) };
}

/** Rows pushed apart along one feature until there is a gap between the classes. */
function separable(draw: Draw, c: number, rows = rowCount(draw), mostFeatures = 6): Problem {
  const y = signsOf(memberships(draw, rows, 2));
  const features = featureCount(draw, mostFeatures);
  const slopes = listOf(features, (j) => (j === 0 ? 0 : gridValue(draw, 1, 1 / 2)));
  const level = draw.profile.conventions.bias === "free" ? gridValue(draw, 4, 1) : 0;
  const x = ordinaryRows(draw, y.length, features).map((row, i) =>
    row.map((value) => value / 4).with(0, level + dot(slopes, row) / 4 + y[i] * (1 + Math.abs(row[0]) / 4)),
  );
  return { x, y, c };
}

/** Moves the rows that hold the plane in place to the end, where a loop that stops short loses them. */
function withSupportLast(draw: Draw, { x, y, c }: Problem): Problem {
  const { alphas } = svmTruth({ x, y, c, queries: [] }, draw.profile);
  const sizes = alphas.map((alpha) => alpha.toNumber());
  const order = indices(x.length).sort((a, b) => sizes[a] - sizes[b]);
  return { x: order.map((i) => x[i]), y: order.map((i) => y[i]), c };
}

/** Most queries are just outside the band around the true boundary, where a small error in the fit shows. */
function withQueries(draw: Draw, problem: Problem): SvmInput {
  const { x } = problem;
  const { scores, band, play } = svmTruth({ ...problem, queries: [] }, draw.profile);
  const count = queryCount(draw, x[0].length);
  const aimed = queriesBeside(draw, x, scores, [-band - play, band + play], band, draw.chance(0.3) ? count : 12);
  return { ...problem, queries: draw.chance(0.3) ? [...aimed, ...listOf(2, () => draw.pick(x))] : aimed };
}

/** A large c is sent only where no multiplier reaches it: on separable data. */
function isTractable(input: SvmInput, profile: Profile): boolean {
  const squaredSpread = Math.max(
    ...input.x.map((row) => row.reduce((total, value, j) => total + (value - input.x[0][j]) ** 2, 0)),
  );
  const isSoft = input.c <= MOST_SOFT_C && input.c * squaredSpread <= 4096;
  return isSoft || svmTruth(input, profile).alphas.every((alpha) => alpha.compare(input.c) < 0);
}

export default {
  "svm.fit": [
    {
      id: "svm.soft-margin/overlapping-classes",
      about: "On classes that overlap, the plane minimises ½‖w‖² + c·Σ hinge.",
      draw: (draw) => withQueries(draw, overlapping(draw)),
      assume: isTractable,
    },
    {
      id: "svm.quadratic-program/few-rows",
      about: "With a few rows, each of which moves the plane, the KKT conditions hold.",
      share: 1.5,
      draw: (draw) => withQueries(draw, overlapping(draw, draw.integer(3, 7), featureCount(draw, 3))),
      assume: isTractable,
    },
    {
      id: "svm.max-margin/separable",
      about: "With a large c on separable data, the plane is the one with the widest margin.",
      share: 0.6,
      draw: (draw) =>
        withQueries(
          draw,
          separable(draw, draw.pick(draw.profile.conventions.bias === "free" ? [10, 1000, 1e6] : [10])),
        ),
      assume: isTractable,
    },
    {
      id: "svm.soft-margin/repeats-and-contradictions",
      tier: "edge",
      about: "Repeated rows, rows with both labels, constant columns, and two rows.",
      draw(draw) {
        const y = signsOf(memberships(draw, draw.integer(2, 8), 2));
        const x = awkwardRows(draw, y.length, featureCount(draw, 3));
        const input = withQueries(draw, { x, y, c: draw.pick([1 / 4, 1, 4]) });
        return draw.chance(0.5) ? input : { ...input, queries: queriesNear(draw, x, 4) };
      },
      assume: isTractable,
    },
    {
      id: "svm.max-margin/real-units",
      tier: "numerics",
      about: "Separable data in tiny or huge units, or in years.",
      share: 0.5,
      draw(draw) {
        const { x, y, c, queries } = withQueries(draw, separable(draw, 16));
        const isShifted = draw.profile.conventions.bias === "free" && draw.chance(0.4);
        const unit = isShifted ? offsetUnit(draw, 2020) : scaledUnit(draw);
        const units = x[0].map((_, j) => (j === 0 ? unit : { ...unit, offset: 0 }));
        return { x: inUnits(x, units), y, c: c / (unit.scale * unit.scale), queries: inUnits(queries, units) };
      },
      assume: isTractable,
    },
    {
      id: "svm.max-margin/support-vectors-last",
      about: "Of a few hundred separable rows, the last ones decide the plane.",
      share: 0.02,
      draw: (draw) => withQueries(draw, withSupportLast(draw, separable(draw, 4, draw.integer(257, 270), 3))),
      assume: isTractable,
    },
    {
      prefix: "svm.soft-margin/",
      ordinary: (draw, rows, features) => withQueries(draw, withSupportLast(draw, overlapping(draw, rows, features))),
      assume: isTractable,
      changes: (input) => [reflected(input), { y: input.y.map((sign) => (sign === 1 ? -1 : 1)) }, { c: input.c / 4 }],
      "many-rows": {
        share: 0.04,
        draw(draw) {
          const { x, y, c } = overlapping(draw, largeRowCount(draw, 300), featureCount(draw, 3));
          // Many rows weigh as a large c does, which would keep a plain SMO busy for seconds.
          return withQueries(draw, { x, y, c: c / 16 });
        },
      },
      without: ["thousand-rows"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
