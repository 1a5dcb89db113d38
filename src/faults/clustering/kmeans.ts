import type contracts from "../../contract/clustering/kmeans.js";
import type { KMeansInput, KMeansOutput } from "../../contract/clustering/kmeans.js";
import type { FaultsFor } from "../../core/check.js";
import type { Matrix, Vector } from "../../core/fields.js";
import reference, {
  assignToCenters,
  type Clustering,
  kMeansPlusPlusCenters,
  restartSeeds,
  sumOfSquaredErrors,
  updateCenters,
} from "../../reference/clustering/kmeans.js";
import { argMin, dot, meanRow, squaredDistance, sum, transpose } from "../../reference/math/vectors.js";
import { atSizes, EPSILONS, firstFeatures, median, undeclaredFloat32, upperMedian } from "../generic/changes.js";
import { staleField } from "../generic/requests.js";

const { run: fit } = reference["kmeans.fit"];

/** Enough rounds for any of these inputs to settle, and an end for steps that cycle. */
const ROUNDS = 300;

/** Lloyd's algorithm with one or both of the reference's steps replaced. */
export function withSteps(assign = assignToCenters, update = updateCenters): (input: KMeansInput) => KMeansOutput {
  return ({ x, k, centers, maxIterations = ROUNDS, restarts = 1, seed = 0 }) => {
    const starts = centers ? [centers] : restartSeeds(seed, restarts).map((one) => kMeansPlusPlusCenters(x, k, one));
    const runs = starts.map((start): Clustering => {
      let labels = assign(x, start);
      let moved = update(x, labels, start);
      for (let round = 1; round < maxIterations; round++) {
        const next = assign(x, moved);
        if (next.every((label, i) => label === labels[i])) break;
        labels = next;
        moved = update(x, labels, moved);
      }
      return { labels, centers: moved, sse: sumOfSquaredErrors(x, labels, moved) };
    });
    return runs[argMin(runs.map(({ sse }) => sse))];
  };
}

function byDistance(distance: (row: Vector, center: Vector) => number): typeof assignToCenters {
  return (x, centers) => x.map((row) => argMin(centers.map((center) => distance(row, center))));
}

export function byCenter(centerOf: (rows: Matrix, old: Vector) => Vector): typeof updateCenters {
  return (x, labels, centers) =>
    centers.map((old, j) =>
      centerOf(
        x.filter((_, i) => labels[i] === j),
        old,
      ),
    );
}

function unlessEmpty(centerOf: (rows: Matrix, old: Vector) => Vector): typeof updateCenters {
  return byCenter((rows, old) => (rows.length === 0 ? old : centerOf(rows, old)));
}

/** Lloyd's algorithm, ended by a test on the states before and after a round. */
function stoppingOnce(
  isStill: (before: Omit<Clustering, "labels">, after: Clustering) => boolean,
): (input: KMeansInput) => KMeansOutput {
  return (input) => {
    const { x, k, seed = 0, maxIterations = ROUNDS } = input;
    if (input.restarts) return fit(input);
    let before = { centers: input.centers ?? kMeansPlusPlusCenters(x, k, seed), sse: Number.POSITIVE_INFINITY };
    for (let round = 1; ; round++) {
      const after = fit({ x, k, centers: before.centers, maxIterations: 1 });
      if (isStill(before, after) || round === maxIterations) return after;
      before = after;
    }
  };
}

export default {
  "kmeans.fit": [
    {
      name: "manhattan",
      mistake: "rows are assigned by Manhattan distance",
      cure: "Assign by squared Euclidean distance, which is the one that the mean minimises.",
      run: withSteps(byDistance((row, center) => sum(row.map((value, j) => Math.abs(value - center[j]))))),
    },
    {
      name: "expanded-distance",
      mistake: "distances are expanded as x·x − 2x·c + c·c, which cancels on large coordinates",
      cure: "Square the differences, or subtract the data's mean first.",
      run: withSteps(byDistance((row, center) => dot(row, row) - 2 * dot(row, center) + dot(center, center))),
    },
    {
      name: "float32-distances",
      mistake: "distances are compared in float32, but the target does not declare it",
      cure: 'Keep the table of distances in float64, or declare "precision": "float32".',
      run: withSteps(byDistance((row, center) => Math.fround(squaredDistance(row, center)))),
    },
    {
      name: "first-eight-features",
      mistake: "distances use only the first eight features",
      cure: "Finish the loop over the features that are left after the last whole block.",
      run: withSteps((x, centers) => assignToCenters(firstFeatures(x, 8), firstFeatures(centers, 8))),
    },
    {
      name: "median-update",
      mistake: "centres move to the median of their rows, not the mean",
      cure: "Use the mean of each feature.",
      ...atSizes([median, upperMedian<number>], (middleOf) =>
        withSteps(
          undefined,
          unlessEmpty((rows) => transpose(rows).map(middleOf)),
        ),
      ),
    },
    {
      name: "old-center-counted",
      mistake: "the old centre is averaged in with its cluster's rows",
      cure: "Reset each sum to zero before the update.",
      run: withSteps(
        undefined,
        unlessEmpty((rows, old) => meanRow([...rows, old])),
      ),
    },
    {
      name: "epsilon-in-count",
      mistake: "a small constant is added to each cluster's size to avoid dividing by zero",
      cure: "Divide by the true size, and treat an empty cluster as its own case.",
      ...atSizes(EPSILONS, (small) =>
        withSteps(
          undefined,
          unlessEmpty((rows) => meanRow(rows).map((value) => (value * rows.length) / (rows.length + small))),
        ),
      ),
    },
    {
      name: "empty-cluster-nan",
      mistake: "an empty cluster's centre is computed as 0/0",
      cure: "Leave an empty cluster's centre where it is, or move it onto a row.",
      run: withSteps(
        byDistance(
          (row, center) => squaredDistance(row, center) || (center.some(Number.isNaN) ? Number.POSITIVE_INFINITY : 0),
        ),
        byCenter((rows, old) => (rows.length === 0 ? old.map(() => Number.NaN) : meanRow(rows))),
      ),
    },
    {
      name: "empty-cluster-at-origin",
      mistake: "an empty cluster's centre is reset to the origin",
      cure: "Leave an empty cluster's centre where it is, or move it onto a row.",
      run: withSteps(
        undefined,
        byCenter((rows, old) => (rows.length === 0 ? old.map(() => 0) : meanRow(rows))),
      ),
    },
    {
      name: "stale-labels",
      mistake: "an empty cluster's centre is moved onto a row, but the rows are not assigned again",
      cure: "After moving a centre, go on until a round changes no label.",
      run(input) {
        const result = fit(input);
        const errors = input.x.map((row, i) => -squaredDistance(row, result.centers[result.labels[i]]));
        const farthest = input.x[argMin(errors)];
        return {
          ...result,
          centers: result.centers.map((center, j) => (result.labels.includes(j) ? center : farthest)),
        };
      },
    },
    {
      name: "ten-rounds",
      mistake: "the loop stops after ten rounds, converged or not",
      cure: "Repeat until no label changes.",
      run: (input) => fit({ ...input, maxIterations: Math.min(10, input.maxIterations ?? 10) }),
    },
    {
      name: "fifty-rounds",
      mistake: "the loop stops after fifty rounds, converged or not",
      cure: "Repeat until no label changes.",
      run: (input) => fit({ ...input, maxIterations: Math.min(50, input.maxIterations ?? 50) }),
    },
    {
      name: "absolute-tolerance",
      mistake: "the loop stops once no centre moves by 1e-4, whatever the data's units",
      cure: "Repeat until no label changes.",
      run: stoppingOnce((before, after) =>
        after.centers.every((at, j) => squaredDistance(at, before.centers[j]) < 1e-8),
      ),
    },
    {
      name: "relative-tolerance",
      mistake: "the loop stops once a round lowers the SSE by less than a billionth",
      cure: "Repeat until no label changes: one wide cluster can hide what the others gain.",
      run: stoppingOnce((before, after) => after.sse > before.sse * (1 - 1e-9)),
    },
    {
      name: "extra-round",
      mistake: "one round more than maxIterations is run",
      cure: "Count a round as one assignment and one update, and compare with < where the loop has <=.",
      run: (input) => fit({ ...input, maxIterations: input.maxIterations && input.maxIterations + 1 }),
    },
    {
      name: "ignores-centers",
      mistake: "the given centres are ignored",
      cure: "Start from `centers` when it is given.",
      run: ({ centers: _, ...input }) => fit(input),
    },
    {
      name: "ignores-restarts",
      mistake: "only one start is run, whatever restarts says",
      cure: "Run every start and keep the one with the least SSE.",
      run: ({ restarts: _, ...input }) => fit(input),
    },
    {
      name: "ignores-seed",
      mistake: "the seed is ignored",
      cure: "Pass the seed to the generator that chooses the starting centres.",
      run: (input) => fit({ ...input, seed: 0 }),
    },
    {
      name: "zero-seed-is-none",
      mistake: "a seed of 0 is taken for no seed",
      cure: "Test whether the seed is absent, not whether it is falsy.",
      run: (input, previous) => fit({ ...input, seed: input.seed || JSON.stringify(previous ?? "").length }),
    },
    {
      name: "mean-sse",
      mistake: "the SSE is divided by the number of rows",
      cure: "Report the sum.",
      run(input) {
        const { labels, centers } = fit(input);
        return { labels, centers, sse: sumOfSquaredErrors(input.x, labels, centers) / input.x.length };
      },
    },
    {
      name: "overwrites-centers",
      fails: "mutation",
      mistake: "the caller's starting centres are overwritten",
      cure: "Copy the starting centres before updating them.",
      run(input) {
        const result = fit(input);
        Object.assign(input.centers ?? [], result.centers);
        return result;
      },
    },
    undeclaredFloat32(fit),
    { ...staleField(fit, "k"), fails: "shape" },
  ],
} satisfies FaultsFor<typeof contracts>;
