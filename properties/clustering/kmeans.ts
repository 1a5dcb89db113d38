import type contracts from "../../src/contract/clustering/kmeans.js";
import type { KMeansInput, KMeansOutput } from "../../src/contract/clustering/kmeans.js";
import { compare } from "../../src/core/comparison.js";
import { show } from "../../src/core/show.js";
import { fail, PASS, type Verdict } from "../../src/core/verdict.js";
import oracles from "../../src/oracle/clustering/kmeans.js";
import { samePartitionAs } from "../../src/oracle/judging/expectations.js";
import { relativeSlack } from "../../src/oracle/judging/tolerances.js";
import { assignToCenters, sumOfSquaredErrors } from "../../src/reference/clustering/kmeans.js";
import { ordinaryRows } from "../generators/datasets.js";
import { listOf } from "../generators/draw.js";
import { featureCount, largeRowCount, wideFeatureCount } from "../generators/sizes.js";
import { inUnits, sharedUnits } from "../generators/units.js";
import { differsIn, seeded } from "../generic/seeds.js";
import type { PropertiesFor } from "../property.js";
import {
  awkward,
  BLOB_SPACING,
  clusterable,
  creeping,
  distinctRows,
  fromOneEnd,
  nearlyMidway,
  separated,
  started,
  withStart,
  withWideCluster,
} from "./cluster-inputs.js";

/** A start with one row in each of three like blobs has a chance of 2/9, so all of these fail once in 10¹⁰. */
const RESTARTS = 100;

function groupsAs({ labels }: KMeansOutput, groups: readonly number[]): Verdict {
  return compare(samePartitionAs("labels", groups), { labels }) as Verdict;
}

export default {
  "kmeans.fit": [
    {
      id: "kmeans.terminates/fixed-point",
      about: "From the target's own start, every centre ends as its cluster's mean and every row at a nearest centre.",
      draw: (draw) => seeded(draw, clusterable(draw)),
    },
    {
      id: "kmeans.terminates/slow-convergence",
      about: "The same on evenly spread rows, where it takes dozens of rounds that each gain little.",
      share: 0.1,
      draw(draw) {
        const { x, k } = creeping(draw);
        return seeded(draw, { x: draw.chance(0.3) ? x : draw.shuffle(x), k });
      },
    },
    {
      id: "kmeans.terminates/slowest-start",
      about:
        "The same with every centre starting at one end, and a far, wide cluster that dwarfs what each round gains.",
      needs: ["centers"],
      share: 0.01,
      draw: (draw) => withWideCluster(fromOneEnd(creeping(draw)), 256),
    },
    {
      id: "kmeans.terminates/many-clusters",
      about: "The same with up to 20 features and 20 clusters.",
      share: 0.2,
      draw(draw) {
        const x = distinctRows(ordinaryRows(draw, draw.integer(32, 48), wideFeatureCount(draw)));
        return started(draw, { x, k: Math.min(x.length, draw.pick([3, 5, 20])) });
      },
    },
    {
      id: "kmeans.terminates/ample-rounds",
      about: "With more rounds allowed than there are ways to label the rows, a fixed point is reached.",
      needs: ["maxIterations"],
      share: 0.3,
      draw: (draw) => seeded(draw, { x: ordinaryRows(draw, 8, featureCount(draw, 2)), k: 2, maxIterations: 300 }),
      assume: ({ x, k, maxIterations = 0 }) => k ** x.length < maxIterations,
      relate: ({ x, k }, output, _ask, profile) => oracles["kmeans.fit"].judge({ x, k }, output, profile),
    },
    {
      id: "kmeans.local-optimum/given-start",
      about: "Given centres decide which fixed point is reached.",
      needs: ["centers"],
      draw: (draw) => withStart(draw, clusterable(draw)),
    },
    {
      id: "kmeans.update/counted-rounds",
      about: "After a given number of rounds, the centres are the means that those rounds lead to.",
      needs: ["centers", "maxIterations"],
      draw: (draw) => ({ ...withStart(draw, clusterable(draw)), maxIterations: draw.pick([1, 1, 2, 3, 5]) }),
    },
    {
      id: "kmeans.update/many-counted-rounds",
      about: "The same after a dozen rounds or more, with the fixed point still far off.",
      needs: ["centers", "maxIterations"],
      share: 0.02,
      draw: (draw) => ({ ...fromOneEnd(creeping(draw)), maxIterations: draw.integer(12, 24) }),
    },
    {
      id: "kmeans.sse-never-increases/one-more-round",
      about: "Starting again from the centres that some rounds led to, one more round never raises the SSE.",
      needs: ["centers", "maxIterations"],
      share: 0.4,
      draw: (draw) => ({ ...withStart(draw, clusterable(draw)), maxIterations: draw.integer(1, 3) }),
      async relate({ x, k }, { centers }, ask, profile) {
        const start = profile.precision === "float32" ? centers.map((center) => center.map(Math.fround)) : centers;
        const later = await ask({ x, k, centers: start, maxIterations: 1 });
        const [before, after] = [start, later.centers].map((at) => sumOfSquaredErrors(x, assignToCenters(x, at), at));
        if (after <= before + relativeSlack(profile) * (before + 1)) return PASS;
        return fail(
          "centers",
          `one more round, from the centres ${show(start)}, raised the SSE from ${before} to ${after}`,
        );
      },
    },
    {
      id: "kmeans.objective/one-cluster",
      about: "With k = 1 the centre is the mean of all rows.",
      share: 0.2,
      draw: (draw) => ({ ...clusterable(draw), k: 1 }),
    },
    {
      id: "cluster.flat/uses-its-clusters",
      about: "A cluster may end empty, but not on every try at splitting two distant groups.",
      share: 0.05,
      shrinks: false,
      draw: (draw) => seeded(draw, { x: separated(draw, 2), k: 2 }),
      async relate(input, output, ask) {
        let { labels } = output;
        for (let tries = 1; new Set(labels).size < 2; tries++) {
          if (tries === 40) return fail("labels", "40 tries all put every row into one cluster");
          const x = input.x.map((_, i) => input.x[(i + tries) % input.x.length]);
          ({ labels } = await ask(input.seed === undefined ? { ...input, x } : { ...input, x, seed: tries }));
        }
        return PASS;
      },
    },
    {
      id: "kmeans.restarts/separated-blobs",
      about: `With ${RESTARTS} restarts, three small and distant blobs are recovered.`,
      needs: ["restarts"],
      share: 0.1,
      shrinks: false,
      draw: (draw) => seeded(draw, { x: separated(draw, 3), k: 3, restarts: RESTARTS }),
      relate: ({ x }, output) =>
        groupsAs(
          output,
          x.map(([first]) => Math.round(first / BLOB_SPACING)),
        ),
    },
    {
      id: "kmeans.restarts/rectangle",
      about: "A rectangle's corners have a bad fixed point that even k-means++ often reaches, and restarts escape it.",
      needs: ["restarts"],
      share: 0.3,
      shrinks: false,
      draw(draw) {
        const [width, height] = [draw.integer(9, 11), 8];
        const corners = listOf(4, (i) => [(i >> 1) * width, (i & 1) * height]);
        return seeded(draw, { x: draw.shuffle(corners), k: 2, restarts: RESTARTS / 2 });
      },
      relate: ({ x }, output) =>
        groupsAs(
          output,
          x.map(([first]) => first),
        ),
    },
    {
      id: "kmeans.init/other-seeds",
      about: "On shapeless data with a great many fixed points, different seeds reach different ones.",
      needs: ["seed"],
      share: 0.05,
      shrinks: false,
      draw: (draw) => ({
        x: ordinaryRows(draw, 60, Math.min(6, draw.profile.limits.features ?? 6)),
        k: 9,
        seed: draw.seed(),
      }),
      relate: differsIn<KMeansInput, KMeansOutput>("labels", 12),
    },
    {
      id: "kmeans.assign/close-calls",
      about: "A row that is a hair nearer to one centre goes to that one.",
      needs: ["centers"],
      share: 0.3,
      draw: nearlyMidway,
      assume: ({ x, k }) => distinctRows(x).length > k,
    },
    {
      id: "kmeans.assign/ties-and-repeats",
      tier: "edge",
      about: "Repeated rows, constant columns, one row, and as many clusters as rows.",
      draw: (draw) => seeded(draw, awkward(draw)),
    },
    {
      id: "kmeans.update/emptied-clusters",
      tier: "edge",
      about: "Starts that tie, coincide, or lie so far off that a cluster is left empty.",
      needs: ["centers"],
      draw(draw) {
        const { x, k } = awkward(draw);
        const reach = draw.pick([0, 1, 2, 8]);
        return { x, k, centers: listOf(k, () => draw.pick(x).map((value) => value + draw.integer(-reach, reach))) };
      },
    },
    {
      id: "kmeans.assign/real-units",
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      draw(draw) {
        const { x, centers, ...rest } = started(draw, clusterable(draw));
        const units = sharedUnits(draw, x[0].length);
        return { x: inUnits(x, units), ...rest, ...(centers && { centers: inUnits(centers, units) }) };
      },
    },
    {
      id: "kmeans.terminates/beside-a-wide-cluster",
      tier: "numerics",
      about: "One cluster is in far larger units, so the others settle without changing the SSE's first nine digits.",
      needs: ["centers"],
      share: 0.15,
      draw(draw) {
        const input = withStart(draw, clusterable(draw, draw.integer(16, 24), featureCount(draw, 2)));
        return withWideCluster(input, draw.profile.precision === "float32" ? 256 : 262_144);
      },
    },
    {
      prefix: "kmeans.terminates/",
      ordinary: (draw, rows) => clusterable(draw, rows),
      changes: ({ x, k }) => [{ k: Math.max(1, k - 1) }, { x: x.toReversed() }],
      "many-rows": {
        share: 0.06,
        draw: (draw) => started(draw, clusterable(draw, largeRowCount(draw), featureCount(draw, 3))),
      },
      "asked-again": { share: 0.05, draw: (draw) => seeded(draw, clusterable(draw, draw.integer(6, 12))) },
      "same-seed": { id: "kmeans.init/same-seed" },
      without: ["thousand-rows"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
