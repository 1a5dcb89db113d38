import type contracts from "../../src/contract/neighbours/knn.js";
import type {
  KnnClassifyInput,
  KnnClassifyOutput,
  KnnRegressInput,
  KnnRegressOutput,
  KnnSearch,
} from "../../src/contract/neighbours/knn.js";
import type { Label } from "../../src/core/fields.js";
import { show } from "../../src/core/show.js";
import { fail, PASS } from "../../src/core/verdict.js";
import { allowedLabels } from "../../src/oracle/neighbours/knn.js";
import { mean, squaredDistance } from "../../src/reference/math/vectors.js";
import { nearestRowsBy, neighbourVote } from "../../src/reference/neighbours/knn.js";
import { gridValue, memberships } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { named } from "../generators/labels.js";
import { classCount, featureCount, largeRowCount, wideFeatureCount } from "../generators/sizes.js";
import { anyUnit, inUnit } from "../generators/units.js";
import type { PropertiesFor, Property } from "../property.js";
import {
  distantSearch,
  largeSearch,
  ordinarySearch,
  queriesAtBoundaries,
  searchInUnits,
  tiedSearch,
} from "./neighbours.js";

/** Labels owe nothing to position, so one wrong neighbour often changes the vote. */
function withLabels(draw: Draw, search: KnnSearch, classes = classCount(draw)): KnnClassifyInput {
  const rows = search.x.length;
  return { ...search, y: named(draw, memberships(draw, rows, Math.min(rows, classes))) };
}

function withTargets(draw: Draw, search: KnnSearch): KnnRegressInput {
  const size = draw.profile.tier === "edge" ? draw.pick([0, 2, 8, 64]) : draw.pick([8, 64]);
  const [centre, step] = [draw.pick([0, 0, 7, -100]), draw.pick([1, 1 / 16])];
  return { ...search, y: search.x.map(() => centre + gridValue(draw, size, step)) };
}

/** What both operations are checked for. `kind` keeps their ids apart. */
function searchProperties<Target, Input extends KnnSearch & { y: readonly Target[] }, Output>(
  kind: string,
  complete: (draw: Draw, search: KnnSearch) => Input,
  combine: (targets: readonly Target[]) => Target,
): Property<Input, Output>[] {
  return [
    {
      id: `knn.neighbours/${kind}-at-boundaries`,
      about: "Queries just on either side of a point where the prediction changes.",
      share: 0.8,
      draw(draw) {
        const input = complete(draw, ordinarySearch(draw, draw.integer(3, 12), featureCount(draw), 1));
        const queries = queriesAtBoundaries(draw, input.x, (query) => {
          const neighbours = nearestRowsBy(input.x, input.k, (row) => squaredDistance(row, query));
          return combine(neighbours.sort((a, b) => a - b).map((i) => input.y[i]));
        });
        return { ...input, queries };
      },
    },
    {
      id: `knn.neighbours/${kind}-on-large-inputs`,
      about: "Hundreds of rows or queries, or dozens of features, where libraries switch to trees and blocks.",
      share: 0.25,
      draw: (draw) => complete(draw, largeSearch(draw)),
    },
    {
      id: `knn.neighbours/${kind}-of-last-rows`,
      about: "The last rows are searched too, whether they fill a block exactly or start a new one.",
      share: 0.24,
      draw(draw) {
        const rows = draw.pick([32, 64, 128, 512, 1024]) + draw.pick([0, 1]);
        const { x } = ordinarySearch(draw, rows, Math.min(3, draw.profile.limits.features ?? 3), 1);
        return complete(draw, { x, k: 1, queries: x.slice(-4) });
      },
    },
    {
      id: `knn.neighbours/${kind}-on-wide-rows`,
      about: "Each of up to 20 features counts.",
      share: 0.3,
      draw: (draw) => complete(draw, ordinarySearch(draw, 12, wideFeatureCount(draw), 16)),
    },
    {
      id: `knn.neighbours/${kind}-far-away`,
      about: "A query far from every row still has k neighbours.",
      share: 0.2,
      draw: (draw) => complete(draw, distantSearch(draw)),
    },
    {
      id: `knn.neighbours/${kind}-by-metric`,
      about: "The metric that is asked for chooses the neighbours.",
      needs: ["metric"],
      share: 0.5,
      draw: (draw) => ({
        ...complete(draw, ordinarySearch(draw)),
        metric: draw.pick(["manhattan", "manhattan", "euclidean"]),
      }),
    },
    {
      id: `knn.no-training/${kind}-of-own-rows`,
      about: "A training row is its own nearest neighbour, so k = 1 gives the training data back.",
      share: 0.4,
      draw(draw) {
        const { x, k } = ordinarySearch(draw, draw.integer(2, 12));
        return complete(draw, { x, k: draw.pick([1, k]), queries: x });
      },
    },
    {
      id: `knn.k-matters/${kind}-at-another-k`,
      about: "The same data, asked again with another k and with the rows reversed, get that request's own answer.",
      share: 0.25,
      draw: (draw) => complete(draw, ordinarySearch(draw, draw.integer(3, 12))),
      async relate(input, _output, ask) {
        await ask({ ...input, k: (input.k % input.x.length) + 1 });
        await ask({ ...input, x: input.x.toReversed() });
        return PASS;
      },
    },
    {
      id: `knn.neighbours/${kind}-with-ties`,
      tier: "edge",
      about: "Tied distances, repeated rows, constant columns and one row.",
      share: 1.5,
      draw: (draw) => complete(draw, tiedSearch(draw)),
    },
    {
      id: `knn.neighbours/${kind}-in-real-units`,
      tier: "numerics",
      about: "Timestamps, years, and tiny, huge or mixed units.",
      share: 0.8,
      draw: (draw) => complete(draw, searchInUnits(draw)),
    },
  ];
}

function withEveryRow(search: KnnSearch): KnnSearch {
  return { ...search, k: search.x.length };
}

export default {
  "knn.classify": [
    {
      id: "knn.classify/most-frequent",
      about: "Each prediction is a most frequent label among the k nearest rows.",
      share: 1.5,
      draw: (draw) => withLabels(draw, ordinarySearch(draw)),
    },
    {
      id: "knn.classify/every-row",
      about: "With k equal to the number of rows, every query gets an overall mode.",
      share: 0.3,
      draw: (draw) => withLabels(draw, withEveryRow(ordinarySearch(draw))),
    },
    {
      id: "knn.classify/large-counts",
      about: "Hundreds of votes, or hundreds of classes, which overflow a narrow counter or code.",
      share: 0.08,
      draw(draw) {
        const search = ordinarySearch(draw, largeRowCount(draw, 600) + 200, featureCount(draw, 2), 8);
        if (draw.chance(0.5)) return withLabels(draw, { ...search, k: search.x.length - draw.integer(0, 9) }, 2);
        const classes = Math.max(2, Math.min(300, draw.profile.limits.classes ?? 300));
        return { ...search, k: 1, y: search.x.map((_, i) => i % classes) };
      },
    },
    {
      id: "learning.supervised/renamed-labels",
      about: "Renaming the labels renames the predictions, wherever no tie leaves them open.",
      share: 0.3,
      draw: (draw) => withLabels(draw, ordinarySearch(draw)),
      async relate(input, { predictions }, ask, profile) {
        const names = [...new Set(input.y)];
        const renamed = (name: Label): Label => names[(names.indexOf(name) + 1) % names.length];
        const y = input.y.map(renamed);
        const after = (await ask({ ...input, y })).predictions;
        const allowed = allowedLabels(input, profile);
        const expected = predictions.map((name, i) => (allowed[i].length === 1 ? renamed(name) : after[i]));
        if (expected.every((name, i) => name === after[i])) return PASS;
        return fail("predictions", `with y = ${show(y)}, expected predictions ${show(expected)}, got ${show(after)}`);
      },
    },
    {
      id: "knn.classify/label-spellings",
      tier: "edge",
      about: "Labels that are negative, far apart, empty, or the names of an object's own members.",
      draw: (draw) => withLabels(draw, ordinarySearch(draw, draw.integer(2, 12))),
    },
    {
      id: "knn.classify/crowded-ties",
      tier: "edge",
      about: "More rows tie for the last place than there are nearer rows, but only one of them may vote.",
      share: 0.2,
      draw(draw) {
        const [nearer, tied] = [draw.integer(1, 4), draw.integer(3, 8)];
        const x = draw.shuffle(listOf(nearer + tied, (i) => [draw.pick([-1, 1]) * Math.min(i, nearer)]));
        const groups = x.map(([at]) => Number(Math.abs(at) === nearer));
        return { x, y: named(draw, groups), k: nearer + 1, queries: [[0]] };
      },
    },
    ...searchProperties<Label, KnnClassifyInput, KnnClassifyOutput>("labels", withLabels, neighbourVote),
  ],
  "knn.regress": [
    {
      id: "knn.regress/mean",
      about: "Each prediction is the mean target of the k nearest rows.",
      share: 1.5,
      draw: (draw) => withTargets(draw, ordinarySearch(draw)),
    },
    {
      id: "knn.regress/every-target",
      about: "With k equal to the number of rows, every query gets the overall mean.",
      share: 0.3,
      draw: (draw) => withTargets(draw, withEveryRow(ordinarySearch(draw))),
    },
    {
      id: "knn.regress/target-units",
      tier: "numerics",
      about: "Targets that are timestamps, or in tiny or huge units.",
      share: 0.6,
      draw(draw) {
        const input = withTargets(draw, ordinarySearch(draw));
        return { ...input, y: inUnit(input.y, anyUnit(draw)) };
      },
    },
    ...searchProperties<number, KnnRegressInput, KnnRegressOutput>("targets", withTargets, mean),
  ],
} satisfies PropertiesFor<typeof contracts>;
