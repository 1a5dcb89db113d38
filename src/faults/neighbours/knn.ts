import type contracts from "../../contract/neighbours/knn.js";
import type { KnnSearch } from "../../contract/neighbours/knn.js";
import type { Fault, FaultsFor } from "../../core/check.js";
import type { Label } from "../../core/fields.js";
import { argMax, dot, mean, squaredDistance, sum } from "../../reference/math/vectors.js";
import reference, { neighbourVote } from "../../reference/neighbours/knn.js";
import { atSizes, EPSILONS, median, undeclaredFloat32, upperMedian } from "../generic/changes.js";
import { lastRowOfFullBlock } from "../generic/requests.js";
import { rightSearch, SEARCH_FAULTS } from "./neighbour-search.js";

type Input<Target> = KnnSearch & { y: readonly Target[] };
type Run<Target> = (input: Input<Target>, previous?: Input<Target>) => { predictions: Target[] };

/** The reference with one or both of its steps replaced. `combine` gets the neighbours nearest first. */
export function predicting<Target>(
  combine: (targets: Target[], distances: number[]) => Target,
  search: Fault<KnnSearch, number[][]>["run"] = rightSearch,
): Run<Target> {
  return (input, previous) => ({
    predictions: search(input, previous).map((positions, q) =>
      combine(
        positions.map((i) => input.y[i]),
        positions.map((i) => Math.sqrt(squaredDistance(input.x[i], input.queries[q]))),
      ),
    ),
  });
}

/** The first label with the highest score. */
export function byScore(score: (isOwn: number[], distances: number[]) => number) {
  return (labels: Label[], distances: number[]): Label => {
    const names = [...new Set(labels)];
    const membership = (name: Label): number[] => labels.map((label) => Number(label === name));
    return names[argMax(names.map((name) => score(membership(name), distances)))];
  };
}

function inverses(distances: number[]): number[] {
  return distances.map((distance) => 1 / (distance + 1e-12));
}

export default {
  "knn.classify": [
    ...SEARCH_FAULTS.map((fault) => ({ ...fault, run: predicting<Label>(neighbourVote, fault.run) })),
    {
      name: "weighted-vote",
      mistake: "votes are weighted by inverse distance",
      cure: "Give each of the k neighbours one vote.",
      run: predicting(byScore((isOwn, distances) => dot(isOwn, inverses(distances)))),
    },
    {
      name: "needs-a-majority",
      mistake: "unless a label has more than half of the votes, the nearest row decides",
      cure: "Take the label with the most votes, however few they are.",
      run: predicting(byScore((isOwn) => Number(2 * sum(isOwn) > isOwn.length))),
    },
    {
      name: "median-label",
      mistake: "the median label is taken, which is the mode only for two classes",
      cure: "Count the votes of each label.",
      run: predicting<Label>(upperMedian),
    },
    {
      name: "byte-counters",
      mistake: "votes are counted in bytes, which wrap at 256",
      cure: "Count in a type that can hold k.",
      run: predicting(byScore((isOwn) => sum(isOwn) % 256)),
    },
    {
      name: "votes-in-an-object",
      mistake: 'votes are kept in a plain object, where a label such as "__proto__" is never counted',
      cure: "Count in a Map.",
      run: predicting<Label>((labels) => {
        const counted = labels.filter((label) => label !== "__proto__");
        return counted.length > 0 ? neighbourVote(counted) : -1;
      }),
    },
    {
      name: "labels-as-text",
      mistake: "integer labels come back as text",
      cure: "Return the label itself, not the key that it was counted under.",
      run: predicting<Label>((labels) => String(neighbourVote(labels))),
    },
    lastRowOfFullBlock(reference["knn.classify"].run),
  ],
  "knn.regress": [
    ...SEARCH_FAULTS.map((fault) => ({ ...fault, run: predicting<number>(mean, fault.run) })),
    {
      name: "weighted-mean",
      mistake: "targets are weighted by inverse distance",
      cure: "Give each of the k neighbours the weight 1/k.",
      run: predicting<number>((targets, distances) => dot(targets, inverses(distances)) / sum(inverses(distances))),
    },
    {
      name: "median-target",
      mistake: "the median target is taken, not the mean",
      cure: "Divide the sum of the targets by k.",
      run: predicting<number>(upperMedian),
      otherRuns: [predicting<number>(median)],
    },
    {
      name: "distinct-targets",
      mistake: "neighbours with equal targets count once",
      cure: "Average a list of the targets, not a set.",
      run: predicting<number>((targets) => mean([...new Set(targets)])),
    },
    {
      name: "integer-mean",
      mistake: "the mean of whole targets is cut to a whole number",
      cure: "Divide in floating point.",
      run: predicting<number>((targets) =>
        targets.every(Number.isInteger) ? Math.trunc(mean(targets)) : mean(targets),
      ),
    },
    {
      name: "epsilon-in-count",
      mistake: "a small constant is added to k to avoid dividing by zero",
      cure: "Divide by k, which is at least 1.",
      ...atSizes(EPSILONS.toReversed(), (small) =>
        predicting<number>((targets) => sum(targets) / (targets.length + small)),
      ),
    },
    undeclaredFloat32(reference["knn.regress"].run),
    lastRowOfFullBlock(reference["knn.regress"].run),
  ],
} satisfies FaultsFor<typeof contracts>;
