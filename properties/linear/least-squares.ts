import type contracts from "../../src/contract/linear/least-squares.js";
import type { LeastSquaresInput, PolynomialInput } from "../../src/contract/linear/least-squares.js";
import type { Matrix } from "../../src/core/fields.js";
import { fail, PASS } from "../../src/core/verdict.js";
import { relativeSlack } from "../../src/oracle/judging/tolerances.js";
import { linearProblem, polynomialProblem } from "../../src/oracle/linear/least-squares.js";
import { type LinearProblem, MOST_ORDINARY_CONDITION } from "../../src/oracle/linear/linear-fit.js";
import { powersOf } from "../../src/reference/linear/least-squares.js";
import { dot, squaredDistance } from "../../src/reference/math/vectors.js";
import { awkwardRows, gridValue, ordinaryRows, queriesNear } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, largeRowCount, queryCount, rowCount } from "../generators/sizes.js";
import { anyUnit, inUnit, inUnits, mixedUnits, offsetUnit, PLAIN, scaledUnit } from "../generators/units.js";
import { negated, reflected } from "../generic/changes.js";
import type { PropertiesFor } from "../property.js";

/** Targets on a plane, plus noise of the given size. */
export function planeTargets(draw: Draw, x: Matrix, noise: number): number[] {
  const weights = (x[0] ?? []).map(() => gridValue(draw, 4, 1 / 4));
  const bias = gridValue(draw, 8, 1 / 2);
  return x.map((row) => dot(weights, row) + bias + noise * gridValue(draw, 1));
}

export function regression(
  draw: Draw,
  noise: number = draw.pick([1, 4, 16]),
  features = featureCount(draw),
  rows = features + rowCount(draw, 2),
): LeastSquaresInput {
  const x = ordinaryRows(draw, rows, features);
  return { x, y: planeTargets(draw, x, noise), queries: queriesNear(draw, x, queryCount(draw, features)) };
}

/** What `core` promises, so that the lecture's closed form passes it. */
export function isOrdinary({ design }: LinearProblem): boolean {
  return design.isFullRank && design.condition <= MOST_ORDINARY_CONDITION;
}

const ordinary = (input: LeastSquaresInput): boolean => isOrdinary(linearProblem(input));
const ordinaryCurve = (input: PolynomialInput): boolean => isOrdinary(polynomialProblem(input));

function degreeUpTo(draw: Draw, most: number, least = 1): number {
  const limit = Math.min(most, draw.profile.limits.degree ?? most);
  return draw.integer(Math.min(least, limit), limit);
}

function curve(
  draw: Draw,
  degree: number,
  rows = degree + rowCount(draw, 2),
  noise: number = draw.pick([0, 1, 4]),
): PolynomialInput {
  const [size, shift] = [draw.pick([2, 4]), degree > 3 ? 0 : draw.integer(-1, 1)];
  const grid = draw.shuffle(listOf(8 * size + 1, (i) => shift - size + i / 4));
  const x = listOf(rows, (i) => (i <= degree ? grid[i] : draw.pick(grid)));
  const queries = listOf(queryCount(draw, 1), () => shift + gridValue(draw, size + 1));
  return { x, y: planeTargets(draw, powersOf(x, degree), noise), degree, queries };
}

export default {
  "leastSquares.fit": [
    {
      id: "linreg.normal-equations/noisy-plane",
      about: "On noisy data the fit is the one that the normal equations give.",
      draw: (draw) => regression(draw),
      assume: ordinary,
    },
    {
      id: "linreg.closed-form/noiseless",
      about: "Data that lie on a plane give that plane back.",
      share: 0.5,
      draw: (draw) => regression(draw, 0),
      assume: ordinary,
    },
    {
      id: "linreg.intercept/given",
      about: "With `intercept` false the plane passes through the origin, and with true it need not.",
      needs: ["intercept"],
      draw: (draw) => ({ ...regression(draw), intercept: draw.chance(0.2) }),
      assume: ordinary,
    },
    {
      id: "linreg.model/far-queries",
      about: "The prediction is affine in the query, however far outside the data it is.",
      share: 0.4,
      draw(draw) {
        const input = regression(draw);
        return { ...input, queries: input.queries.map((query) => query.map(() => gridValue(draw, 256, 1))) };
      },
      assume: ordinary,
    },
    {
      id: "linreg.normal-equations/any-rank",
      tier: "edge",
      about: "With constant or repeated columns, or fewer rows than features, the fitted values are still unique.",
      draw(draw) {
        const x = awkwardRows(draw, draw.integer(1, 9), featureCount(draw, 5));
        const y = draw.chance(0.1) ? x.map(() => 3) : x.map(() => gridValue(draw, 8, 1));
        const fixedBias = draw.profile.accepts.includes("intercept") && draw.chance(0.25);
        return {
          x,
          y,
          queries: listOf(draw.integer(1, 4), () => draw.pick(x)),
          ...(fixedBias && { intercept: false }),
        };
      },
    },
    {
      id: "linreg.normal-equations/telling-columns-last",
      tier: "edge",
      about: "With more features than rows, the first columns are constant or repeated, and only the last ones fit.",
      share: 0.2,
      draw(draw) {
        const x = ordinaryRows(draw, draw.integer(2, 4), 2).map((row, i) => [1, i % 2, i % 2, 2 * (i % 2), ...row]);
        const kept = x.map((row) => row.slice(-(draw.profile.limits.features ?? row.length)));
        return { x: kept, y: x.map(() => gridValue(draw, 8, 1)), queries: kept };
      },
    },
    {
      id: "linreg.closed-form/as-many-rows-as-unknowns",
      tier: "edge",
      about: "With one more row than features, the plane passes through every row.",
      share: 0.3,
      draw(draw) {
        const features = featureCount(draw, 5);
        return regression(draw, 4, features, features + 1);
      },
      assume: ordinary,
    },
    {
      id: "linreg.normal-equations/real-units",
      tier: "numerics",
      about: "Columns of timestamps, years, and tiny or huge units, mixed with ordinary ones.",
      draw(draw) {
        const { x, y, queries } = regression(draw, draw.pick([0, 1]), featureCount(draw, 5));
        const units = mixedUnits(draw, x[0].length);
        return { x: inUnits(x, units), y, queries: inUnits(queries, units) };
      },
      assume: (input) => linearProblem(input).design.isFullRank,
    },
    {
      id: "linreg.normal-equations/twin-columns",
      tier: "numerics",
      about: "Two columns agree to as many as five digits, as two readings of one quantity do, and both count.",
      share: 0.3,
      draw(draw) {
        const gap = 1 / (draw.profile.precision === "float32" ? 16 : draw.pick([1024, 16_384, 65_536]));
        const rows = ordinaryRows(draw, draw.integer(6, 12), Math.min(2, draw.profile.limits.features ?? 2));
        const x = rows.map((row) => row.map((value, j) => (j === 0 ? value : row[0] + gap * value)));
        // With no noise, and weights that do not cancel, the centred normal equations are accurate enough too.
        const weights = [draw.integer(1, 2), draw.integer(3, 4)];
        return { x, y: x.map((row) => dot(row, weights)), queries: x };
      },
      assume: (input) => linearProblem(input).design.isFullRank,
    },
    {
      id: "linreg.normal-equations/target-units",
      tier: "numerics",
      about: "Targets with a large offset, or in tiny or huge units.",
      share: 0.4,
      draw(draw) {
        const input = regression(draw, 1, featureCount(draw, 5));
        return { ...input, y: inUnit(input.y, anyUnit(draw)) };
      },
      assume: ordinary,
    },
    {
      prefix: "linreg.normal-equations/",
      ordinary: (draw, rows, features = featureCount(draw, 4)) =>
        regression(draw, 4, features, features > 3 ? rows + features : rows),
      assume: ordinary,
      changes: (input) => [reflected(input), { y: negated(input.y) }],
      "many-rows": { share: 0.06, draw: (draw) => regression(draw, 4, featureCount(draw, 4), largeRowCount(draw)) },
      without: ["thousand-rows"],
    },
  ],
  "polynomial.fit": [
    {
      id: "linreg.polynomial/fits-powers",
      about: "The fit is least squares on the powers of x.",
      draw: (draw) => curve(draw, degreeUpTo(draw, 5)),
      assume: ordinaryCurve,
    },
    {
      id: "linreg.polynomial/degree-never-hurts",
      about: "The training error never rises with the degree.",
      share: 0.3,
      draw(draw) {
        const input = curve(draw, degreeUpTo(draw, 4, 2));
        return { ...input, queries: input.x };
      },
      assume: (input) => String(input.queries) === String(input.x) && ordinaryCurve(input),
      async relate(input, { predictions }, ask, profile) {
        const { y, degree } = input;
        if (degree < 2) return PASS;
        const lower = await ask({ ...input, degree: degree - 1 });
        const [error, lowerError] = [predictions, lower.predictions].map((fitted) => squaredDistance(fitted, y));
        if (error <= lowerError + 100 * relativeSlack(profile) * dot(y, y)) return PASS;
        return fail(
          "predictions",
          `the training error is ${lowerError} at degree ${degree - 1}, but ${error} at degree ${degree}`,
        );
      },
    },
    {
      id: "linreg.polynomial/interpolates",
      tier: "edge",
      about: "Degree m − 1 passes through m points, and degree 0 is the mean.",
      share: 0.5,
      draw(draw) {
        const degree = degreeUpTo(draw, 4, 0);
        return curve(draw, degree, degree === 0 ? draw.integer(1, 5) : degree + 1, 4);
      },
      assume: ordinaryCurve,
    },
    {
      id: "linreg.polynomial/real-units",
      tier: "numerics",
      about: "Curves over years and serial numbers, lines over timestamps, and tiny or huge units.",
      draw(draw) {
        const degree = degreeUpTo(draw, 3);
        const { x, y, queries } = curve(draw, degree);
        const isSingle = draw.profile.precision === "float32";
        const shifted =
          isSingle && degree > 1 ? PLAIN : offsetUnit(draw, [Number.POSITIVE_INFINITY, 100_000, 2020][degree - 1]);
        const unit = draw.chance(0.6)
          ? shifted
          : isSingle
            ? { offset: 0, scale: draw.pick([64, 1 / 64]) }
            : scaledUnit(draw);
        return { x: inUnit(x, unit), y, degree, queries: inUnit(queries, unit) };
      },
    },
    {
      id: "linreg.polynomial/high-degree",
      tier: "numerics",
      about: "Degrees from 6 to 10, on points between −1 and 1.",
      share: 0.15,
      draw(draw) {
        const degree = degreeUpTo(draw, draw.profile.precision === "float32" ? 7 : 10, 6);
        const x = draw.shuffle(listOf(17, (i) => i / 8 - 1));
        return { x, y: x.map(() => gridValue(draw)), degree, queries: listOf(4, () => gridValue(draw, 1, 1 / 16)) };
      },
    },
    {
      id: "linreg.polynomial/target-units",
      tier: "numerics",
      about: "Targets with a large offset, or in tiny or huge units.",
      share: 0.3,
      draw(draw) {
        const input = curve(draw, degreeUpTo(draw, 3));
        return { ...input, y: inUnit(input.y, anyUnit(draw)) };
      },
      assume: ordinaryCurve,
    },
    {
      prefix: "linreg.polynomial/",
      ordinary: (draw, rows) => curve(draw, degreeUpTo(draw, 3), rows, 4),
      assume: ordinaryCurve,
      changes: ({ x, y }) => [{ x: x.toReversed() }, { y: negated(y) }],
      "many-rows": { share: 0.05, draw: (draw) => curve(draw, degreeUpTo(draw, 3), largeRowCount(draw), 4) },
      without: ["thousand-rows"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
