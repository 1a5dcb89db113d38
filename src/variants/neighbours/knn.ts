import type contracts from "../../contract/neighbours/knn.js";
import type { KnnSearch } from "../../contract/neighbours/knn.js";
import type { Variant, VariantsFor } from "../../core/check.js";
import type { Label } from "../../core/fields.js";
import { byScore, predicting } from "../../faults/neighbours/knn.js";
import { expandedDistance, rightSearch, searchBy, searchRanked } from "../../faults/neighbours/neighbour-search.js";
import { dot, mean, subtract, sum } from "../../reference/math/vectors.js";
import { neighbourVote } from "../../reference/neighbours/knn.js";

function sumInFloat32(values: readonly number[]): number {
  return values.reduce((total, value) => Math.fround(total + Math.fround(value)), 0);
}

const SEARCHES: readonly Variant<KnnSearch, number[][]>[] = [
  {
    name: "distance ties go to the last row",
    run: searchRanked((ranked, { k }, at) => ranked.sort((a, b) => at[a] - at[b] || b - a).slice(0, k)),
  },
  {
    name: "distance ties go in a scrambled order",
    run: searchRanked((ranked, { k }, at) =>
      ranked.sort((a, b) => at[a] - at[b] || Math.sin(a + k) - Math.sin(b + k)).slice(0, k),
    ),
  },
  { name: "distances by hypot", run: searchBy((row, query) => Math.hypot(...subtract(row, query))) },
  { name: "distances expanded into dot products", tiers: ["core", "edge"], run: searchBy(expandedDistance) },
  {
    name: "float32 distances",
    declaration: { precision: "float32" },
    run: searchBy((row, query) => sumInFloat32(subtract(row, query).map((gap) => Math.fround(gap) ** 2))),
  },
  {
    name: "no options, two classes as indices",
    declaration: { accepts: [], labels: "indices", limits: { classes: 2, features: 2 } },
    run: rightSearch,
  },
];

export default {
  "knn.classify": [
    ...SEARCHES.map((search) => ({ ...search, run: predicting<Label>(neighbourVote, search.run) })),
    {
      name: "vote ties go to the greatest label",
      run: predicting<Label>((labels) => neighbourVote(labels.toSorted((a, b) => (a < b ? 1 : -1)))),
    },
    {
      name: "vote ties go to the least summed distance",
      run: predicting(byScore((isOwn, distances) => sum(isOwn) - dot(isOwn, distances) / (2 * sum(distances) || 1))),
    },
  ],
  "knn.regress": [
    ...SEARCHES.map((search) => ({ ...search, run: predicting<number>(mean, search.run) })),
    {
      name: "each target is divided by k, then summed",
      run: predicting<number>((targets) => sum(targets.map((target) => target / targets.length))),
    },
    {
      name: "float32 sums",
      declaration: { precision: "float32" },
      run: predicting<number>((targets) => Math.fround(sumInFloat32(targets) / targets.length)),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
