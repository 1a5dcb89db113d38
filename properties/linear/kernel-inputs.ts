/** Inputs for a kernel SVM. */
import type { KernelSvmInput } from "../../src/contract/linear/kernel-svm.js";
import type { Profile } from "../../src/core/declaration.js";
import type { Matrix } from "../../src/core/fields.js";
import { kernelOptimum } from "../../src/oracle/linear/kernel-svm.js";
import { fitKernelSvm, type Kernel, kernelValue, predictKernelSvm } from "../../src/reference/linear/kernel-svm.js";
import { dot, largestSize, mean, meanRow, squaredDistance } from "../../src/reference/math/vectors.js";
import { awkwardRows, blobRows, memberships, queriesNear } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount } from "../generators/sizes.js";

type Problem = Omit<KernelSvmInput, "queries">;
type KernelName = Kernel["kernel"];

/** A point between two grid rows still fits a float32 after this many halvings. */
const HALVINGS = 12;

function powerOfTwoBelow(value: number): number {
  let power = 1;
  while (power > value) power /= 2;
  return power;
}

/** A kernel whose values on these rows are neither all alike nor of very different sizes. */
function kernelFor(draw: Draw, x: Matrix, kernel: KernelName): Kernel {
  if (kernel === "polynomial") {
    const longest = largestSize(x.map((row) => dot(row, row)));
    return {
      kernel,
      gamma: draw.pick([1, 1.5, 2]) * powerOfTwoBelow(1 / longest),
      degree: draw.pick([1, 2, 2, 3, 3, 4, 5]),
    };
  }
  const middle = meanRow(x);
  const spread = mean(x.map((row) => squaredDistance(row, middle)));
  return { kernel, gamma: draw.pick([0.5, 0.75, 1, 2, 3]) * powerOfTwoBelow(1 / spread) };
}

/** Moves each repeated row along the first feature to the next free place on the grid. */
function madeDistinct(x: number[][]): Matrix {
  const seen = new Set<string>();
  for (const row of x) {
    while (seen.has(String(row))) row[0] += 1 / 16;
    seen.add(String(row));
  }
  return x;
}

/** Three groups, of which the two outer ones often share a class, so that the boundary bends. */
export function curved(
  draw: Draw,
  kernel: KernelName,
  rows = draw.integer(4, 14),
  features = featureCount(draw, 4),
): Problem {
  const members = memberships(draw, rows, 3);
  const x = madeDistinct(blobRows(draw, members, features));
  const sign = draw.pick([-1, 1]);
  const y = members.map((member) => ((member === 0 ? sign : -sign) > 0 ? 1 : -1));
  return { x, y, c: draw.pick([1 / 2, 1, 2, 4, 16]), ...kernelFor(draw, x, kernel) };
}

/** A label that goes against its group makes the last row a support vector, so that a loop which loses it shows. */
export function withStrayLast(problem: Problem): Problem {
  const y = problem.y.with(-1, problem.y.at(-1) === 1 ? -1 : 1);
  return new Set(y).size === 2 ? { ...problem, y } : problem;
}

/**
 * Some queries are near the rows. The others are just off the boundary, where predictions alone show a small error:
 * each is found by halving the line between two rows on opposite sides. The reference only aims them.
 */
export function withQueries(draw: Draw, problem: Problem): KernelSvmInput {
  const { x, y, c } = problem;
  const model = fitKernelSvm(x, y, c, problem);
  const { scores } = predictKernelSvm(model, x);
  const band = draw.profile.tolerance * Math.max(1, largestSize(scores));
  const aimed = listOf(draw.integer(2, 5), () => {
    const level = band * draw.pick([1.25, 2, 8]) * draw.pick([-1, 1]);
    const sides = [x.filter((_, i) => scores[i] < level), x.filter((_, i) => scores[i] > level)];
    if (sides.some((side) => side.length === 0)) return draw.pick(x);
    const ends = sides.map((side) => draw.pick(side));
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = ends[0].map((value, j) => (value + ends[1][j]) / 2);
      ends[Number(predictKernelSvm(model, [middle]).scores[0] > level)] = middle;
    }
    return ends[Number(level > 0)];
  });
  return { ...problem, queries: [...aimed, ...queriesNear(draw, x, draw.integer(1, 3))] };
}

/**
 * Honest solvers crawl where c·K is large. They also stop far from the optimum where it gives every row one class,
 * since the dual is then nearly flat, so only the small tables of `edge` may do that. `core` has no row in both classes,
 * where a pair of rows gives SMO no curvature to divide by.
 */
export function isTractable(input: KernelSvmInput, { tier }: Profile): boolean {
  const { x, y, c, kernel, degree } = input;
  const positives = new Set(x.filter((_, i) => y[i] === 1).map(String));
  if (tier === "core" && x.some((row, i) => y[i] === -1 && positives.has(String(row)))) return false;
  const isStated = kernel === "rbf" || degree !== undefined;
  if (!isStated || c > 16 || x.some((row) => c * kernelValue(input, row, row) > 1024)) return false;
  return (
    tier === "edge" ||
    new Set(
      kernelOptimum(input)
        .scores.slice(0, x.length)
        .map((score) => score > 0),
    ).size === 2
  );
}

export function awkward(draw: Draw, kernel: KernelName): KernelSvmInput {
  const y = memberships(draw, draw.integer(2, 8), 2).map((member) => (member === 0 ? -1 : 1));
  const x = awkwardRows(draw, y.length, featureCount(draw, 3));
  return withQueries(draw, { x, y, c: draw.pick([1 / 4, 1, 4]), ...kernelFor(draw, x, kernel) });
}
