import type contracts from "../../src/contract/clustering/hierarchical.js";
import {
  type AgglomerativeInput,
  type DivisiveInput,
  type DivisiveOutput,
  LINKAGES,
} from "../../src/contract/clustering/hierarchical.js";
import { meets } from "../../src/core/comparison.js";
import type { Matrix } from "../../src/core/fields.js";
import { PASS } from "../../src/core/verdict.js";
import { samePartitionAs } from "../../src/oracle/judging/expectations.js";
import { mean } from "../../src/reference/math/vectors.js";
import { awkwardRows, blobRows, gridValue, memberships, ordinaryRows } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, largeRowCount, rowCount } from "../generators/sizes.js";
import { inUnits, sharedUnits } from "../generators/units.js";
import { differsIn, seeded } from "../generic/seeds.js";
import type { PropertiesFor } from "../property.js";

/** Distinct rows on a grid so fine that distances seldom tie. */
function scattered(draw: Draw, rows = rowCount(draw, 4), features = featureCount(draw)): Matrix {
  const coarse = draw.chance(0.4)
    ? blobRows(draw, memberships(draw, rows, draw.integer(1, 3)), features)
    : ordinaryRows(draw, rows, features);
  const x = coarse.map((row) => row.map((value) => value + gridValue(draw, 1 / 2, 1 / 256)));
  return [...new Map(x.map((row) => [String(row), row])).values()];
}

/** Mostly a few clusters, since a late cut shows the errors of all the merges before it. */
function toMerge(draw: Draw, x: Matrix): AgglomerativeInput {
  const k = draw.integer(Math.min(2, x.length), Math.min(x.length, draw.pick([3, 4, 8, x.length])));
  return { x, linkage: draw.pick(LINKAGES), k };
}

function toSplit(draw: Draw, x: Matrix, least = 2): DivisiveInput {
  return seeded(draw, { x, k: Math.min(x.length, draw.integer(least, draw.pick([3, 4, 6]))) });
}

function inRealUnits(draw: Draw, x: Matrix): Matrix {
  return inUnits(x, sharedUnits(draw, x[0].length));
}

/** On a line: two clumps, a lone row, and a last row that is a hair nearer to it or farther than the clumps are. */
function besideClumps(draw: Draw): AgglomerativeInput {
  const [linkage, large, small] = [draw.pick(["ward", "average"]), draw.pick([70, 120]), draw.integer(8, 16)];
  const clumps = listOf(large + small, (i) => Number(i < small) + gridValue(draw, 1 / 8, 1 / 1_048_576));
  const lone = 16;
  const weight = linkage === "ward" ? Math.sqrt((2 * clumps.length) / (clumps.length + 1)) : 1;
  const gap = weight * (lone - mean(clumps)) * (1 + draw.pick([-1, 1]) / 4096);
  return { x: draw.shuffle([...clumps, lone, lone + gap]).map((value) => [value]), linkage, k: 2 };
}

/**
 * Species at the leaves of a random tree. Each branch has a feature of its own, in which the species below it have
 * the root of its length, so two species' squared distance is twice the age of their last common ancestor.
 */
function species(draw: Draw, count: number): Matrix {
  const clades = listOf(count, (i) => ({ members: [i], age: 0 }));
  const branches: { members: number[]; length: number }[] = [];
  for (let age = 1; clades.length > 1; age += draw.integer(1, 3)) {
    const pair = listOf(2, () => clades.splice(draw.integer(0, clades.length - 1), 1)[0]);
    for (const clade of pair) branches.push({ members: clade.members, length: age - clade.age });
    clades.push({ members: pair.flatMap(({ members }) => members), age });
  }
  return listOf(count, (i) => branches.map(({ members, length }) => (members.includes(i) ? Math.sqrt(length) : 0)));
}

/** In an ultrametric, two rows share a cluster exactly if they are nearer than the (k − 1)-th greatest distance. */
function cladesOf({ x, k }: AgglomerativeInput): number[] {
  const ages = x.map((a) => x.map((b) => Math.round(a.reduce((total, value, j) => total + (value - b[j]) ** 2, 0))));
  const oldestKept = [...new Set(ages.flat())].sort((a, b) => b - a)[k - 1];
  return ages.map((row) => row.findIndex((age) => age <= oldestKept));
}

export default {
  "agglomerative.fit": [
    {
      id: "cluster.agglomerative/closest-pairs",
      about: "The clusters are those that merging the closest pair, again and again, leaves.",
      share: 3,
      draw: (draw) => toMerge(draw, scattered(draw)),
    },
    {
      id: "cluster.agglomerative/many-rows",
      about: "The same on over a hundred rows.",
      share: 0.14,
      // No more, since the textbook method is cubic: in plain Python, twice as many rows come close to the timeout.
      draw: (draw) => toMerge(draw, scattered(draw, largeRowCount(draw, 200), featureCount(draw, 3))),
    },
    {
      id: "cluster.agglomerative/large-clusters",
      about: "A close call between joining a lone row and joining two large, uneven clumps, which their sizes decide.",
      share: 0.16,
      draw: besideClumps,
      assume: ({ x }) => new Set(x.map(String)).size === x.length,
    },
    {
      id: "cluster.agglomerative/many-features",
      about: "The same on dozens of features.",
      share: 0.12,
      draw(draw) {
        const features = Math.min(draw.pick([33, 65]), draw.profile.limits.features ?? Number.POSITIVE_INFINITY);
        return toMerge(draw, scattered(draw, 12, Math.max(1, features)));
      },
    },
    {
      id: "cluster.agglomerative/close-calls",
      about: "Rows near a lattice, where each merge wins by a hair and a small error in a distance changes the tree.",
      draw(draw) {
        const hair =
          draw.profile.precision === "float32" ? 1 / 64 : draw.pick([1 / 64, 1 / 4096, 1 / 1_048_576, 1 / 16_777_216]);
        const lattice = awkwardRows(draw, draw.integer(4, 9), featureCount(draw, 2));
        const x = lattice.map((row) => row.map((value) => 4 * value + hair * draw.integer(-8, 8)));
        return toMerge(draw, x);
      },
      assume: ({ x }) => new Set(x.map(String)).size === x.length,
    },
    {
      id: "cluster.agglomerative/same-rows-again",
      about: "The same rows, asked again at the next k and with each other linkage, get that request's own cut.",
      share: 0.15,
      draw: (draw) => toMerge(draw, scattered(draw, draw.integer(5, 12))),
      async relate(input, _output, ask) {
        await ask({ ...input, k: Math.max(1, input.k - 1) });
        for (const linkage of LINKAGES) if (linkage !== input.linkage) await ask({ ...input, linkage });
        return PASS;
      },
    },
    {
      id: "cluster.species/ultrametric",
      about: "Where distances come from a family tree, single, complete and average linkage recover its clades.",
      share: 0.3,
      shrinks: false,
      draw(draw) {
        const most = Math.min(8, Math.floor((draw.profile.limits.features ?? 14) / 2) + 1);
        const x = species(draw, Math.max(2, draw.integer(Math.min(4, most), most)));
        return { x, linkage: draw.pick(["single", "complete", "average"]), k: draw.integer(2, x.length) };
      },
      relate: (input, output) => meets([samePartitionAs("labels", cladesOf(input))], output),
    },
    {
      id: "cluster.agglomerative/ties-and-repeats",
      tier: "edge",
      about: "Tied distances, repeated rows, constant columns, one cluster, and as many clusters as rows.",
      share: 2,
      draw(draw) {
        const x = awkwardRows(draw, draw.integer(1, 10), featureCount(draw, 3));
        return { ...toMerge(draw, x), k: draw.integer(1, draw.pick([Math.min(4, x.length), x.length])) };
      },
    },
    {
      id: "cluster.agglomerative/real-units",
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      draw: (draw) => toMerge(draw, inRealUnits(draw, scattered(draw, draw.integer(3, 20)))),
    },
  ],
  "divisive.fit": [
    {
      id: "cluster.divisive/bisections",
      about:
        "The clusters come from splitting the one with the greatest SSE, again and again, at a 2-means fixed point.",
      share: 2.5,
      draw: (draw) => toSplit(draw, scattered(draw, rowCount(draw, 4), featureCount(draw, draw.pick([4, 20])))),
    },
    {
      id: "cluster.divisive/other-seeds",
      about: "On shapeless data with a great many fixed points, different seeds reach different ones.",
      needs: ["seed"],
      share: 0.03,
      shrinks: false,
      draw: (draw) => ({ x: listOf(60, () => listOf(12, () => gridValue(draw))), k: 6, seed: draw.seed() }),
      relate: differsIn<DivisiveInput, DivisiveOutput>("labels", 20),
    },
    {
      id: "cluster.divisive/copies-and-ties",
      tier: "edge",
      about: "Repeated rows, constant columns, one row, and as many clusters as rows.",
      share: 1.5,
      draw: (draw) => toSplit(draw, awkwardRows(draw, draw.integer(1, 10), featureCount(draw, 3)), 1),
    },
    {
      id: "cluster.divisive/offsets-and-units",
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      draw: (draw) => toSplit(draw, inRealUnits(draw, scattered(draw, draw.integer(4, 20), featureCount(draw, 4)))),
    },
    {
      prefix: "cluster.divisive/",
      ordinary: (draw, rows) => toSplit(draw, scattered(draw, rows, Math.min(2, draw.profile.limits.features ?? 2))),
      "many-rows": {
        id: "cluster.divisive/hundreds-of-rows",
        share: 0.06,
        draw: (draw) => toSplit(draw, scattered(draw, largeRowCount(draw, 600), featureCount(draw, 3))),
      },
      "same-seed": { draw: (draw) => toSplit(draw, scattered(draw, draw.integer(12, 24))) },
      without: ["asked-again"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
