/** Judges hierarchical clustering: an answer is right if some allowed sequence of merges, or of splits, leads to it. */
import type contracts from "../../contract/clustering/hierarchical.js";
import type {
  AgglomerativeInput,
  AgglomerativeOutput,
  DivisiveInput,
  DivisiveOutput,
} from "../../contract/clustering/hierarchical.js";
import type { OraclesFor } from "../../core/check.js";
import { type Comparison, canonicalPartition, meets, samePartition } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { show } from "../../core/show.js";
import { fail, PASS, type Verdict } from "../../core/verdict.js";
import { exactMax, exactSum, Rational } from "../exact/rational.js";
import { near, oneOf, samePartitionAs } from "../judging/expectations.js";
import { relativeSlack } from "../judging/tolerances.js";
import { Bisections } from "./bisections.js";
import { type Center, Cloud, exactSquaredDistance } from "./centroids.js";
import kmeans from "./kmeans.js";
import { exactHeights } from "./merge-heights.js";
import { type MergePath, MergePaths } from "./merge-paths.js";

/** Goldens for divisive clustering try every partition of the rows. */
const MOST_ROWS_TO_PARTITION = 9;

function distinctCount(x: Matrix): number {
  return new Set(x.map(String)).size;
}

function wrongCount(labels: readonly number[], k: number): Verdict {
  return fail("labels", `expected ${k} clusters, got ${new Set(labels).size}: labels ${show(labels)}`);
}

function heightsOf({ joins }: MergePath): number[] {
  return joins.map(({ height }) => height);
}

function judgeMerges(input: AgglomerativeInput, output: AgglomerativeOutput, profile: Profile): Verdict {
  const { labels, heights } = output;
  if (new Set(labels).size !== input.k) return wrongCount(labels, input.k);
  const paths = new MergePaths(input, profile);
  const [path] = paths.meeting({ labels });
  if (!path) {
    const [example] = paths.meeting({});
    const expected = `${show(canonicalPartition(example.labels))} in any numbering, or another cut that ties allow`;
    return fail("labels", `expected labels ${expected}, got ${show(labels)}`);
  }
  if (!heights) return PASS;
  const against = (found: MergePath): Verdict => {
    const truth = heightsOf(found);
    const tolerances = truth.map((height) => paths.tolerance(height));
    return meets([near("heights", truth.map(Rational.of), tolerances)], output);
  };
  const verdict = against(path);
  if (verdict.status === "pass" || heights.length !== path.joins.length) return verdict;
  const [other] = paths.meeting({ labels, heights });
  return other ? against(other) : verdict;
}

function expectMerges(input: AgglomerativeInput, profile: Profile): Comparison[] {
  const paths = new MergePaths(input, profile);
  const all = [...paths.meeting({})];
  const [first] = all;
  const heights = heightsOf(first);
  const tolerances = heights.map((height) => paths.tolerance(height));
  const made = input.x.length - input.k;
  // A tie between the merges on either side of the cut leaves it open, even where the tree is not.
  const hasFirstCut = (path: MergePath): boolean =>
    samePartition(path.labels, first.labels) &&
    !(made > 0 && input.k > 1 && path.joins[made].height <= paths.reach(path.joins[made - 1].height));
  const hasFirstHeights = (path: MergePath): boolean =>
    heightsOf(path).every((height, i) => Math.abs(height - heights[i]) <= tolerances[i] / 1000);
  return [
    all.every(hasFirstCut)
      ? samePartitionAs("labels", canonicalPartition(first.labels))
      : oneOf(["labels", "length"], [input.x.length]),
    all.every(hasFirstHeights)
      ? near("heights", exactHeights(input, first.joins), tolerances)
      : oneOf(["heights", "length"], [heights.length]),
  ];
}

function solveMerges(input: AgglomerativeInput, profile: Profile): AgglomerativeOutput {
  const [{ labels, joins }] = new MergePaths(input, profile).meeting({});
  return { labels: canonicalPartition(labels), heights: exactHeights(input, joins).map((height) => height.toNumber()) };
}

/** `labels` run from 0, with none unused. */
function clusterErrors(cloud: Cloud, labels: readonly number[]): Rational[] {
  const means = cloud.means(labels, new Set(labels).size) as Center[];
  return means.map(({ exact }, j) =>
    exactSum(cloud.x.filter((_, i) => labels[i] === j).map((row) => exactSquaredDistance(row, exact))),
  );
}

function sseComparison(cloud: Cloud, labels: readonly number[], profile: Profile): Comparison {
  const sse = exactSum(clusterErrors(cloud, labels));
  const diagonal = cloud.bounds.reduce((total, { least, most }) => total + (most - least) * (most - least), 0);
  const noise = Math.sqrt(labels.length) * cloud.drift;
  const fromRounding = noise * (2 * Math.sqrt(sse.toNumber()) + noise);
  return near("sse", sse, relativeSlack(profile) * (sse.toNumber() + diagonal) + fromRounding);
}

function judgeSplits({ x, k }: DivisiveInput, output: DivisiveOutput, profile: Profile): Verdict {
  const labels = canonicalPartition(output.labels);
  const count = new Set(labels).size;
  if (count > k || count < Math.min(k, distinctCount(x))) return wrongCount(output.labels, k);
  const cloud = new Cloud(x, profile);
  const bisections = new Bisections(cloud, labels, count, profile);
  if (!bisections.isReachable(true)) {
    const cause = bisections.isReachable(false)
      ? "a cluster was split while one with a greater SSE was left whole"
      : "no series of splits in two, each leaving every row nearest to its own side's mean, gives them";
    return fail("labels", `got labels ${show(output.labels)}, but ${cause}`);
  }
  return output.sse === undefined ? PASS : meets([sseComparison(cloud, labels, profile)], output);
}

function expectSplits({ x, k }: DivisiveInput, profile: Profile): Comparison[] {
  if (x.length > MOST_ROWS_TO_PARTITION) throw new TooMuchWork("the rows have too many partitions to try");
  const cloud = new Cloud(x, profile);
  const extended = (labels: number[]): number[][] =>
    Array.from({ length: Math.min(k, new Set(labels).size + 1) }, (_, next) => [...labels, next]);
  const reachable = x
    .reduce<number[][]>((partitions) => partitions.flatMap(extended), [[]])
    .filter((labels) => judgeSplits({ x, k }, { labels }, profile).status === "pass");
  if (reachable.length > 1) return [oneOf(["labels", "length"], [x.length])];
  return [samePartitionAs("labels", reachable[0]), sseComparison(cloud, reachable[0], profile)];
}

function solveSplits({ x, k, seed }: DivisiveInput, profile: Profile): DivisiveOutput {
  const cloud = new Cloud(x, profile);
  const labels = x.map(() => 0);
  for (let made = 1; made < k; made++) {
    const canSplit = (j: number): boolean => labels.indexOf(j) !== labels.lastIndexOf(j);
    const errors = clusterErrors(cloud, labels).map((error, j) => (canSplit(j) ? error : new Rational(-1n)));
    const chosen = errors.indexOf(exactMax(errors));
    const members = labels.flatMap((label, i) => (label === chosen ? [i] : []));
    const sides = kmeans["kmeans.fit"].solve({ x: members.map((i) => x[i]), k: 2, seed }, profile).labels;
    const moved = members.filter((_, at) => sides[at] !== sides[0]);
    for (const i of moved.length > 0 ? moved : members.slice(-1)) labels[i] = made;
  }
  return { labels, sse: exactSum(clusterErrors(cloud, labels)).toNumber() };
}

export default {
  "agglomerative.fit": {
    solve: solveMerges,
    expect: expectMerges,
    judge: judgeMerges,
    mayRefuse: ({ x, k }) => x.length === 1 || distinctCount(x) < k,
  },
  "divisive.fit": {
    solve: solveSplits,
    expect: expectSplits,
    judge: judgeSplits,
    mayRefuse: ({ x, k }) => distinctCount(x) < k,
  },
} satisfies OraclesFor<typeof contracts>;
