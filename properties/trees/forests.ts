import type contracts from "../../src/contract/trees/forests.js";
import type { Label } from "../../src/core/fields.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount } from "../generators/sizes.js";
import { reflected } from "../generic/changes.js";
import { differsIn, repeatsIn, seeded } from "../generic/seeds.js";
import type { PropertiesFor, Stated } from "../property.js";
import { type ForestInput, type ForestProperty, samplingProperties, treesDiffer, unguessable } from "./forest-draws.js";
import {
  awkwardData,
  inRealUnits,
  LABELS,
  lateNewcomers,
  line,
  ordinaryData,
  perhapsShallow,
  REALS,
  type Targets,
  type TreeData,
} from "./tree-data.js";

function withSamples<Value>(draw: Draw, data: TreeData<Value>, trees = draw.integer(1, 5)) {
  const rows = data.x.length;
  const size = draw.chance(0.7) ? rows : draw.integer(1, 2 * rows);
  return perhapsShallow(draw, {
    ...data,
    trees,
    samples: listOf(trees, () => listOf(size, () => draw.integer(0, rows - 1))),
  });
}

/** Leaves the draws to the target. */
function blackBox<Value>(draw: Draw, data: TreeData<Value>) {
  const shares = ["maxSamples", "maxFeatures"].filter(
    (name) => draw.chance(0.2) && draw.profile.accepts.includes(name),
  );
  const options = Object.fromEntries(shares.map((name) => [name, draw.pick([1 / 8, 1 / 2, 3 / 4, 1])]));
  return perhapsShallow(draw, seeded(draw, { ...data, trees: draw.integer(1, 5), ...options }));
}

/** With the samples given where the target takes them, since that leaves the least open. */
function asBoundAsPossible<Value>(draw: Draw, data: TreeData<Value>) {
  return (draw.profile.accepts.includes("samples") ? withSamples : blackBox)(draw, data);
}

function forestProperties<Value extends Label>(
  kind: string,
  targets: Targets<Value>,
): Stated<ForestInput<Value>, { readonly predictions: readonly Value[] }>[] {
  const small = (draw: Draw): TreeData<Value> =>
    ordinaryData(draw, targets, draw.integer(4, 14), featureCount(draw, 4));
  return [
    {
      id: `forest.vote/given-samples-of-${kind}`,
      about: "With each tree's rows given, the answer is the vote or mean of greedy trees on them.",
      needs: ["samples"],
      share: 1.2,
      draw: (draw) => withSamples(draw, draw.chance(0.1) ? ordinaryData(draw, targets) : small(draw)),
    },
    {
      id: `forest.vote/many-trees-of-${kind}`,
      about: "Every one of a great many trees counts.",
      needs: ["samples"],
      share: 0.04,
      draw: (draw) => withSamples(draw, ordinaryData(draw, targets, 6, 1), draw.integer(101, 135)),
    },
    {
      id: `forest.vote/given-columns-for-${kind}`,
      about: "Each tree splits only on the features that it is given.",
      needs: ["samples", "columns"],
      share: 0.6,
      draw(draw) {
        const input = withSamples(draw, small(draw));
        const features = input.x[0].map((_, j) => j);
        return { ...input, columns: listOf(input.trees, () => draw.shuffle(features).slice(0, draw.integer(1, 2))) };
      },
    },
    {
      id: `forest.vote/unsampled-${kind}`,
      about: "Without sampling, every member is the plain tree.",
      needs: ["bootstrap"],
      share: 0.25,
      draw: (draw) =>
        perhapsShallow(draw, seeded(draw, { ...small(draw), trees: draw.pick([1, 1, 2]), bootstrap: false })),
    },
    {
      id: `forest.vote/own-samples-of-${kind}`,
      about: "With the target's own draws, the answer agrees with the samples, members and shares that it reports.",
      share: 0.3,
      draw: (draw) => blackBox(draw, small(draw)),
    },
    {
      id: `forest.vote/given-awkward-${kind}`,
      tier: "edge",
      about: "Tied votes, samples that miss a class, repeated rows and odd labels.",
      needs: ["samples"],
      draw: (draw) => withSamples(draw, awkwardData(draw, targets)),
    },
    {
      id: `forest.vote/own-awkward-${kind}`,
      tier: "edge",
      about: "The smallest sizes, constant columns and shares that round to nothing, with the target's own draws.",
      share: 0.25,
      draw: (draw) => blackBox(draw, awkwardData(draw, targets)),
    },
    {
      id: `forest.vote/real-unit-${kind}`,
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      share: 0.2,
      draw: (draw) => asBoundAsPossible(draw, inRealUnits(draw, targets, small(draw))),
    },
    {
      prefix: `forest.vote/${kind}-`,
      ordinary: (draw, rows, features) => asBoundAsPossible(draw, ordinaryData(draw, targets, rows, features)),
      changes: (input) => [reflected(input), { y: input.y.toReversed() }],
      "thousand-rows": {
        id: `forest.vote/thousand-${kind}`,
        draw: (draw) => asBoundAsPossible(draw, lateNewcomers(draw, targets)),
      },
      without: ["many-rows", "same-seed"],
    },
  ];
}

function seedProperties(kind: string): ForestProperty[] {
  const common = { needs: ["seed"], shrinks: false } as const;
  const loneTree = (draw: Draw, seed: number) => ({ ...line(unguessable(draw, kind, 40)), trees: 1, seed });
  return [
    {
      ...common,
      id: `forest.sampling/same-seed-for-${kind}`,
      about: "The same seed gives the same forest, and 0 is a seed.",
      share: 0.1,
      draw: (draw) => loneTree(draw, draw.chance(0.5) ? 0 : draw.seed()),
      relate: repeatsIn("predictions"),
    },
    {
      ...common,
      id: `forest.sampling/other-seeds-for-${kind}`,
      about: "Different seeds give different forests.",
      share: 0.02,
      draw: (draw) => ({ ...loneTree(draw, draw.seed()), y: listOf(40, (i) => i % 2) }),
      relate: differsIn("predictions", 12),
    },
  ];
}

/** The experiments label their two classes 0 and 1, which the oracle holds the predictions to. */
const onZeroAndOne = [
  ...samplingProperties("labels"),
  treesDiffer,
  ...seedProperties("labels"),
] as ForestProperty<Label>[];

export default {
  "forest.classify": [...forestProperties("labels", LABELS), ...onZeroAndOne],
  "forest.regress": [
    ...forestProperties("targets", REALS),
    ...samplingProperties("targets"),
    ...seedProperties("targets"),
  ],
} satisfies PropertiesFor<typeof contracts>;
