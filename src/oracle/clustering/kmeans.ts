/**
 * Judges k-means. A fixed point is its own certificate: every centre is its cluster's mean and every row is at a
 * nearest centre. Given centres also bind the path, so the answer must be where some way of breaking ties leads.
 */
import type contracts from "../../contract/clustering/kmeans.js";
import type { KMeansInput, KMeansOutput } from "../../contract/clustering/kmeans.js";
import type { OraclesFor } from "../../core/check.js";
import { type Comparison, meets, samePartition } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix } from "../../core/fields.js";
import { show } from "../../core/show.js";
import { allOf, fail, PASS, undecided, type Verdict } from "../../core/verdict.js";
import { exactMin, exactSum, Rational } from "../exact/rational.js";
import { near, oneOf, samePartitionAs } from "../judging/expectations.js";
import { boundsOf, relativeSlack } from "../judging/tolerances.js";
import { type Center, Cloud, centerAt, distanceTo, exactSquaredDistance } from "./centroids.js";

const MOST_BRANCHES = 300;

interface State {
  readonly labels: readonly number[];
  readonly centers: readonly Center[];
}

/** Where Lloyd's algorithm may stop: at a fixed point, or out of rounds. */
interface Ending extends State {
  readonly isFixed: boolean;
}

interface Paths {
  readonly endings: readonly Ending[];
  /** Some path empties a cluster, after which only the invariants hold. */
  readonly empties: boolean;
  /** Some paths were not followed: there were too many, or copies of one row might part at a tie. */
  readonly isIncomplete: boolean;
}

/** Every assignment that the ties allow, with copies of a row kept together. */
function* assignments(choices: readonly number[][], firstCopy: readonly number[]): Generator<number[]> {
  const tied = firstCopy.filter((first, i) => first === i && choices[i].length > 1);
  const picks = choices.map(() => 0);
  for (let carried = 0; carried >= 0;) {
    yield choices.map((options, i) => options[picks[firstCopy[i]]]);
    carried = tied.findIndex((i) => {
      picks[i] = (picks[i] + 1) % choices[i].length;
      return picks[i] > 0;
    });
  }
}

function pathsFrom(cloud: Cloud, start: Matrix, maxIterations: number | undefined): Paths {
  const seenRows = new Map<string, number>();
  let firstCopy: number[] | undefined;
  const endings: Ending[] = [];
  const visited = new Set<string>();
  const open: { centers: readonly Center[]; labels?: readonly number[]; round: number }[] = [
    { centers: start.map(centerAt), round: 0 },
  ];
  let [empties, isIncomplete, branches] = [false, false, 0];
  for (let state = open.pop(); state && !empties; state = open.pop()) {
    const { centers, labels, round } = state;
    const choices = cloud.nearest(centers);
    const isFixed = labels?.every((label, i) => choices[i].includes(label)) ?? false;
    if (labels && (isFixed || round === maxIterations)) endings.push({ labels, centers, isFixed });
    if (round === maxIterations) continue;
    const hasTies = choices.some((options) => options.length > 1);
    if (hasTies) {
      firstCopy ??= cloud.x.map((row, i) => seenRows.get(String(row)) ?? (seenRows.set(String(row), i) && i));
      isIncomplete ||= firstCopy.some((first, i) => first !== i && choices[i].length > 1);
    }
    for (const next of hasTies ? assignments(choices, firstCopy as number[]) : [choices.map(([only]) => only)]) {
      if (hasTies && ++branches > MOST_BRANCHES) return { endings, empties, isIncomplete: true };
      const key = `${maxIterations ? round : ""} ${next}`;
      if (visited.has(key) || (isFixed && next.every((label, i) => label === labels?.[i]))) continue;
      visited.add(key);
      const means = cloud.means(next, start.length);
      if (means.every((mean) => mean !== undefined)) open.push({ centers: means, labels: next, round: round + 1 });
      else empties = true;
    }
  }
  return { endings, empties, isIncomplete };
}

function centersAreMeans(cloud: Cloud, { labels, centers }: KMeansOutput): Verdict {
  const comparisons = cloud
    .means(labels, centers.length)
    .flatMap((mean, j) => (mean ? near(["centers", j], mean.exact, cloud.meanTolerance) : []));
  const verdict = meets(comparisons, { centers });
  return verdict.status === "fail"
    ? { ...verdict, message: `with labels ${show(labels)}, ${verdict.message}` }
    : verdict;
}

function rowsAreAtNearest(cloud: Cloud, { labels, centers }: KMeansOutput): Verdict {
  const choices = cloud.nearest(centers.map(centerAt));
  const i = labels.findIndex((label, row) => !choices[row].includes(label));
  if (i < 0) return PASS;
  const [own, nearer] = [labels[i], choices[i][0]].map((j) => show(centers[j]));
  return fail("labels", `row ${i}, ${show(cloud.x[i])}, is labelled with the centre ${own}, but ${nearer} is nearer`);
}

function centersAreInPlace(cloud: Cloud, start: Matrix | undefined, { centers }: KMeansOutput): Verdict {
  const stray = centers.findIndex((center) => {
    const isWhereItBegan = (given: readonly number[]): boolean =>
      // A library that subtracts the data's mean and adds it back rounds a far centre by that centre's own size.
      center.every(
        (value, j) =>
          Math.abs(value - given[j]) <= cloud.meanTolerance[j] + 1e-6 * Math.abs(given[j] - cloud.bounds[j].least),
      );
    return !cloud.isInBox(center) && !start?.some(isWhereItBegan);
  });
  const where = `neither inside the data's bounding box${start ? " nor where it began" : ""}`;
  return stray < 0
    ? PASS
    : fail(
        "centers",
        `centers[${stray}] is ${show(centers[stray])}, which is ${start ? where : "outside the data's bounding box"}`,
      );
}

function sseOf(x: Matrix, { labels, centers }: State): Rational {
  return exactSum(x.map((row, i) => exactSquaredDistance(row, centers[labels[i]].exact)));
}

function sseComparison(cloud: Cloud, state: State, profile: Profile): Comparison {
  const distances = cloud.x.map((row, i) => distanceTo(row, state.centers[state.labels[i]]));
  const diagonal = cloud.bounds.reduce((total, { least, most }) => total + (most - least) * (most - least), 0);
  const fromRounding = distances.reduce((total, distance) => total + cloud.drift * (2 * distance + cloud.drift), 0);
  const sse = sseOf(cloud.x, state);
  return near("sse", sse, relativeSlack(profile) * (sse.toNumber() + diagonal) + fromRounding);
}

function judgePath(
  cloud: Cloud,
  input: KMeansInput,
  output: KMeansOutput,
  holds: { means: boolean; nearest: boolean },
): Verdict {
  const { endings, empties, isIncomplete } = pathsFrom(cloud, input.centers as Matrix, input.maxIterations);
  const hasCentersOf = ({ centers }: Ending): boolean =>
    centers.every((center) => output.centers.some((point) => cloud.isNear(point, center))) &&
    output.centers.every((point) => centers.some((center) => cloud.isNear(point, center)));
  const isReached = (ending: Ending): boolean =>
    (holds.means && samePartition(ending.labels, output.labels)) ||
    (holds.nearest && input.maxIterations !== undefined && hasCentersOf(ending));
  if (empties || endings.some(isReached)) return PASS;
  if (isIncomplete) return undecided("the ties allow too many paths to follow");
  const [{ labels, centers }] = endings;
  const expected = `labels ${show(labels)} and centers ${show(centers.map(({ high }) => high))}`;
  const ties = endings.length > 1 ? ` (or ${endings.length - 1} more that ties allow)` : "";
  return fail(
    "labels",
    `from these centres expected ${expected}${ties}, got ${show(output.labels)} and ${show(output.centers)}`,
  );
}

function judge(input: KMeansInput, output: KMeansOutput, profile: Profile): Verdict {
  const cloud = new Cloud(input.x, profile);
  const means = centersAreMeans(cloud, output);
  const inPlace = centersAreInPlace(cloud, input.centers, output);
  if (inPlace.status === "fail") return means.status === "fail" ? means : inPlace;
  const nearest = rowsAreAtNearest(cloud, output);
  const holds = { means: means.status === "pass", nearest: nearest.status === "pass" };
  // Out of rounds, the labels may be from before the last update (the means hold) or after it (the nearest holds).
  const invariants = input.maxIterations && (holds.means || holds.nearest) ? PASS : allOf([means, nearest]);
  if (invariants.status === "fail") return invariants;
  const path = input.centers && judgePath(cloud, input, output, holds);
  if (path && path.status !== "pass") return path;
  if (output.sse === undefined) return invariants;
  const state = { labels: output.labels, centers: output.centers.map(centerAt) };
  const sse = meets([sseComparison(cloud, state, profile)], output);
  return sse.status === "fail" ? sse : invariants;
}

/** Exact Lloyd, with ties to the first centre. An empty cluster keeps its centre. */
function descend(cloud: Cloud, start: Matrix, rounds = Number.POSITIVE_INFINITY): State {
  let state: State = { labels: [], centers: start.map(centerAt) };
  for (let round = 0; round < rounds; round++) {
    const { labels: before, centers } = state;
    const labels = cloud.nearest(centers).map((tied, i) => {
      if (tied.length === 1) return tied[0];
      const distances = tied.map((j) => exactSquaredDistance(cloud.x[i], centers[j].exact));
      return tied[distances.indexOf(exactMin(distances))];
    });
    if (labels.every((label, i) => label === before[i])) break;
    state = { labels, centers: cloud.means(labels, start.length).map((mean, j) => mean ?? centers[j]) };
  }
  return state;
}

/** Any start is right. This one takes a given row, then again and again the row farthest from those taken. */
function farthestFirst(x: Matrix, k: number, first: number): Matrix {
  const chosen = [x[first]];
  let distances = x.map(() => Number.POSITIVE_INFINITY);
  while (chosen.length < k) {
    const newest = centerAt(chosen[chosen.length - 1]);
    distances = x.map((row, i) => Math.min(distances[i], distanceTo(row, newest)));
    chosen.push(x[distances.indexOf(boundsOf(distances).most)]);
  }
  return chosen;
}

function solve({ x, k, centers, maxIterations, restarts = 1, seed = 0 }: KMeansInput, profile: Profile): KMeansOutput {
  const cloud = new Cloud(x, profile);
  const runs = x
    .slice(0, restarts)
    .map((_, run) => descend(cloud, centers ?? farthestFirst(x, k, (seed + run) % x.length), maxIterations));
  const errors = runs.map((run) => sseOf(x, run));
  const least = exactMin(errors);
  const best = runs[errors.indexOf(least)];
  return { labels: best.labels, centers: best.centers.map(({ high }) => high), sse: least.toNumber() };
}

/** Where the answer is open, every centre still lies in the box around the rows and the given centres. */
function withinBounds(cloud: Cloud, { x, k, centers = [] }: KMeansInput): Comparison[] {
  const bounds = cloud.bounds.map((_, j) => boundsOf([...x, ...centers].map((row) => row[j])));
  const middle = bounds.map(({ least, most }) => Rational.of(least).plus(most).over(2));
  const reach = bounds.map(({ least, most }, j) => ((most - least) / 2) * (1 + 1e-5) + cloud.meanTolerance[j]);
  return Array.from({ length: k }, (_, j) => near(["centers", j], middle, reach));
}

function expect(input: KMeansInput, profile: Profile): Comparison[] {
  const { x, k } = input;
  const cloud = new Cloud(x, profile);
  const start = input.centers ?? (k === 1 ? [x[0]] : undefined);
  const paths = start && pathsFrom(cloud, start, input.maxIterations);
  const count = oneOf(["centers", "length"], [k]);
  if (!paths || paths.empties || paths.isIncomplete || paths.endings.length > 1)
    return [count, ...withinBounds(cloud, input)];
  const [ending] = paths.endings;
  const choices = cloud.nearest(ending.centers);
  const isSettled = ending.labels.map((label, i) => choices[i].length === 1 && choices[i][0] === label);
  // Numbering is free, so a centre is found through a row that has its label both before and after the last update.
  const centers = ending.centers.flatMap(({ exact }, j) => {
    const at = ending.labels.findIndex((label, i) => label === j && isSettled[i]);
    return at < 0 ? [] : near(["centers", { valueIn: "labels", at }], exact, cloud.meanTolerance);
  });
  if (isSettled.includes(false)) return [count, ...centers];
  return [count, samePartitionAs("labels", ending.labels), ...centers, sseComparison(cloud, ending, profile)];
}

export default {
  "kmeans.fit": { solve, expect, judge, mayRefuse: ({ x, k }) => new Set(x.map(String)).size < k },
} satisfies OraclesFor<typeof contracts>;
