/** k-means, worked: each round's distances, labels and centres. */
import type contracts from "../../contract/clustering/kmeans.js";
import type { KMeansInput, KMeansOutput } from "../../contract/clustering/kmeans.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { Sheet, Stage, WorkingsFor } from "../../core/working.js";
import { Cloud, centerAt } from "../../oracle/clustering/centroids.js";
import { add, argMin, indices, subtract, sum, zeros } from "../../reference/math/vectors.js";
import { isSseOf, workedSse } from "./sse.js";

/** Rounding could make the rounds cycle. */
const MOST_ROUNDS = 1000;

function assign(x: Matrix, centers: Matrix, { say, step, each }: Sheet<unknown>): number[] {
  const clusters = each("the centres that a row is compared with", indices(centers.length));
  return x.map((row, i) => {
    const distances = clusters.map((j) => {
      const differences = each("the features in a distance", subtract(row, centers[j]));
      const terms = differences.map((difference) => difference * difference);
      return step("a row's squared distance to a centre", sum(step("a feature's term in a distance", terms)));
    });
    const nearest = argMin(distances);
    const tie = distances.lastIndexOf(distances[nearest]) > nearest ? " (a tie, which may go either way)" : "";
    say`  x[${i}] = ${row} has squared distances ${distances}, so it joins cluster ${clusters[nearest]}${tie}`;
    return clusters[nearest];
  });
}

function update(x: Matrix, labels: Vector, centers: Matrix, { say, step, each }: Sheet<unknown>): Matrix {
  const moved = [...centers];
  for (const j of each("the centres to update", indices(centers.length))) {
    const old = step("a centre's old position", centers[j]);
    const members = x.filter((_, i) => labels[i] === j);
    if (members.length === 0) {
      say`  cluster ${j} is empty. Here its centre stays, but it may also move to a row`;
      continue;
    }
    const rows = each("the rows in a cluster's mean", members);
    const total = step("the sum of a cluster's rows", rows.reduce(add, zeros(old.length)));
    const count = step("the divisor of a cluster's mean", rows.length);
    const mean = total.map((value) => value / count);
    moved[j] = step("a centre's new position", mean);
    say`  centre ${j} = the sum of its rows / their number = ${total} / ${count} = ${moved[j]}`;
  }
  return moved;
}

function work({ x, centers: start, maxIterations, restarts }: KMeansInput, sheet: Sheet<KMeansOutput>): KMeansOutput {
  const { say, step, each } = sheet;
  if (!start) say`No centres are given, so any start is right. This one is taken from a right answer.`;
  if (restarts) say`Of ${restarts} such runs, the one with the least SSE is kept.`;
  const rounds = maxIterations ? step("the limit on the rounds", maxIterations) : MOST_ROUNDS;
  let centers = start ?? sheet.rightAnswer().centers;
  let labels: Vector = [];
  for (let round = 1; round <= rounds; round++) {
    const before = centers;
    say`round ${round}, from the centres ${before}`;
    labels = step("a row's cluster number", assign(x, before, sheet));
    centers = update(x, labels, before, sheet);
    const watched = each("the centres in the stopping test", indices(before.length));
    const isStill = watched.every((j) => before[j].every((value, feature) => value === centers[j][feature]));
    if (step("the test that no centre has moved", isStill)) {
      say`No centre has moved, so this is a fixed point.`;
      break;
    }
    if (round === maxIterations) say`maxIterations ends the run. The rows may also be assigned once more.`;
  }
  return { labels, centers, sse: workedSse(x, labels, centers, sheet) };
}

/** One of the two conditions of a fixed point. Where `maxIterations` may end the run early, either is enough. */
function condition(name: "means" | "nearest"): Stage<KMeansInput, KMeansOutput>["holds"] {
  return ({ x, maxIterations }: KMeansInput, { labels, centers }: KMeansOutput, profile: Profile) => {
    const cloud = new Cloud(x, profile);
    const means = cloud.means(labels, centers.length).every((mean, j) => !mean || cloud.isNear(centers[j], mean));
    const choices = centers.flat().every(Number.isFinite) ? cloud.nearest(centers.map(centerAt)) : undefined;
    const nearest = choices?.every((tied, i) => tied.includes(labels[i]));
    return { means, nearest }[name] || (maxIterations && (means || nearest) ? undefined : { means, nearest }[name]);
  };
}

export default {
  "kmeans.fit": {
    work,
    stages: [
      {
        right: "each row is at its nearest centre",
        wrong: "a row is not at its nearest centre",
        holds: condition("nearest"),
      },
      {
        right: "each centre is the mean of its rows",
        wrong: "a centre is not the mean of its rows",
        holds: condition("means"),
      },
      {
        right: "the sse is that of the returned labels and centres",
        wrong: "the sse is not that of the returned labels and centres",
        holds: ({ x }, output, profile) => isSseOf(x, output, profile),
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
