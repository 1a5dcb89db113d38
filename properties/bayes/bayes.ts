import type contracts from "../../src/contract/bayes/bayes.js";
import { awkwardRows, blobRows, gridValue, memberships } from "../generators/datasets.js";
import { listOf } from "../generators/draw.js";
import { named } from "../generators/labels.js";
import { classCount, featureCount } from "../generators/sizes.js";
import { inUnit, mixedUnits, scaledUnit, sharedUnits } from "../generators/units.js";
import { reflected, renamed } from "../generic/changes.js";
import type { PropertiesFor } from "../property.js";
import {
  aimed,
  blobs,
  blobsIn,
  categories,
  documents,
  isDefined,
  members,
  someSmoothing,
  varies,
  wordCount,
} from "./bayes-inputs.js";

export default {
  "gaussianBayes.fit": [
    {
      id: "bayes.naive/gaussian-blobs",
      about: "Each class has its own mean and variance in each feature.",
      share: 1.5,
      draw: (draw) => blobs(draw),
      assume: varies,
    },
    {
      id: "bayes.naive/class-priors",
      about: "Where a large class overlaps a small one, the priors move the boundary.",
      draw(draw) {
        const groups = draw.shuffle(listOf(draw.integer(6, 16), (i) => Number(i < 2)));
        const features = featureCount(draw, 2);
        const x = groups.map((group) => listOf(features, () => group + draw.integer(0, 4)));
        return aimed(draw, x, named(draw, groups));
      },
      assume: varies,
    },
    {
      id: "bayes.naive/gaussian-labels",
      tier: "edge",
      about: "Classes may have any names, and as few as two rows.",
      share: 0.6,
      draw: (draw) => blobs(draw, members(draw, 2), featureCount(draw, 4)),
      assume: varies,
    },
    {
      id: "bayes.naive/variance-floor",
      tier: "edge",
      about: "With constant columns, repeated rows and classes of one row, the floor keeps every variance above 0.",
      draw(draw) {
        const { variance, varianceFloor } = draw.profile.conventions;
        const groups = members(
          draw,
          varianceFloor === 0 ? 4 : variance === "sample" ? 2 : 1,
          false,
          classCount(draw, 4),
        );
        return aimed(draw, awkwardRows(draw, groups.length, featureCount(draw, 4)), named(draw, groups));
      },
      assume: isDefined,
    },
    {
      id: "bayes.naive/far-queries",
      tier: "numerics",
      about: "Far from every class the densities underflow, and their logarithms still decide.",
      share: 0.5,
      draw(draw) {
        const groups = members(draw, 3);
        const x = blobRows(draw, groups, featureCount(draw));
        const reach = draw.pick([32, 256, 4096]);
        return aimed(
          draw,
          x,
          named(draw, groups),
          listOf(4, () => x[0].map(() => gridValue(draw, reach, 1))),
        );
      },
      assume: varies,
    },
    {
      id: "bayes.naive/real-units",
      tier: "numerics",
      about: "Timestamps, years, and one tiny or huge unit for all columns.",
      share: 0.8,
      draw: (draw) => blobsIn(draw, sharedUnits),
      assume: varies,
    },
    {
      id: "bayes.naive/mixed-units",
      tier: "numerics",
      about: "Columns in very different units, where the widest sets the floor for all.",
      share: 0.6,
      draw: (draw) => blobsIn(draw, mixedUnits),
      assume: varies,
    },
    {
      id: "bayes.naive/gaussian-many-classes",
      about: "The same with 20 classes.",
      share: 0.03,
      draw(draw) {
        const classes = Math.max(2, Math.min(20, draw.profile.limits.classes ?? 20));
        const groups = members(draw, 4, false, classes);
        const x = blobRows(draw, groups, featureCount(draw, 3));
        return aimed(draw, x, named(draw, groups), x);
      },
      assume: varies,
    },
    {
      prefix: "bayes.naive/gaussian-",
      ordinary: (draw, rows, features) => blobs(draw, memberships(draw, rows, 2, 3), features),
      assume: varies,
      changes: (input) => [reflected(input), { y: renamed(input.y) }],
      "many-rows": { share: 0.12, draw: (draw) => blobs(draw, members(draw, 3, true), featureCount(draw, 3)) },
      without: ["thousand-rows"],
    },
  ],
  "categoricalBayes.fit": [
    {
      id: "bayes.naive/category-counts",
      about: "A likelihood is the smoothed share of a class's rows that have the category.",
      share: 2,
      draw: (draw) => categories(draw, members(draw, 2), featureCount(draw)),
    },
    {
      id: "bayes.naive/category-smoothing",
      about: "The given smoothing is used, and with 0 a category that a class never had rules it out.",
      needs: ["smoothing"],
      share: 1.5,
      draw: (draw) => categories(draw, members(draw, 2), featureCount(draw, 6), someSmoothing(draw, 0)),
    },
    {
      id: "bayes.naive/category-names",
      tier: "edge",
      about: "Categories and classes may have any names, and a class may have one row.",
      share: 2,
      draw: (draw) => categories(draw, members(draw, 1), featureCount(draw, 4)),
    },
    {
      id: "bayes.naive/many-categorical-features",
      tier: "numerics",
      about: "Over a thousand features, the product of the likelihoods underflows.",
      share: 0.02,
      draw(draw) {
        const features = Math.min(1500, draw.profile.limits.features ?? 1500);
        const x = listOf(4, () => listOf(features, () => draw.pick([..."uvwxyz"])));
        const query = x[0].map((_, j) => draw.pick(x)[j]);
        const isSmoothed = draw.profile.conventions.defaultSmoothing !== 0;
        return { x, y: named(draw, [0, 1, 0, 1]), queries: [x[1], isSmoothed ? query : x[0]] };
      },
    },
    {
      prefix: "bayes.naive/category-",
      ordinary: (draw, rows, features = featureCount(draw, 4)) =>
        categories(draw, memberships(draw, rows, 2, 2), features),
      changes: ({ x, y }) => [{ x: x.toReversed() }, { y: renamed(y) }],
      "many-rows": { draw: (draw) => categories(draw, members(draw, 2, true), featureCount(draw, 4)) },
      without: ["thousand-rows"],
    },
  ],
  "multinomialBayes.fit": [
    {
      id: "bayes.naive/word-counts",
      about: "A likelihood is a word's smoothed share of its class's words, raised to the query's count.",
      share: 2,
      draw: (draw) => documents(draw, members(draw, 2), wordCount(draw)),
    },
    {
      id: "bayes.naive/word-smoothing",
      about: "The given smoothing is used.",
      needs: ["smoothing"],
      draw: (draw) => documents(draw, members(draw, 2), wordCount(draw, 6), 1, someSmoothing(draw, 1 / 64)),
    },
    {
      id: "bayes.naive/fractional-counts",
      tier: "edge",
      about: "Counts need not be whole, as tf-idf weights are not.",
      draw: (draw) => documents(draw, members(draw, 1), wordCount(draw, 6), 1 / 4),
    },
    {
      id: "bayes.naive/few-words",
      tier: "edge",
      about: "Empty documents, words that never occur, classes of one row, and classes of any name.",
      share: 1.5,
      draw: (draw) => documents(draw, members(draw, 1), featureCount(draw, 3)),
    },
    {
      id: "bayes.naive/long-documents",
      tier: "numerics",
      about: "On thousands of words, the product of the likelihoods underflows.",
      share: 0.5,
      draw: (draw) => documents(draw, members(draw, 2), wordCount(draw), draw.pick([256, 4096])),
    },
    {
      id: "bayes.naive/count-units",
      tier: "numerics",
      about: "Training counts and their smoothing in one tiny or huge unit, which cancels from every likelihood.",
      needs: ["smoothing"],
      share: 0.3,
      draw(draw) {
        const [input, unit] = [documents(draw, members(draw, 2), wordCount(draw, 6), 1, 1), scaledUnit(draw)];
        return { ...input, x: input.x.map((row) => inUnit(row, unit)), smoothing: unit.scale };
      },
    },
    {
      prefix: "bayes.naive/word-",
      ordinary: (draw, rows, features = wordCount(draw, 4)) => documents(draw, memberships(draw, rows, 2, 2), features),
      changes: ({ x, y }) => [{ x: x.toReversed() }, { y: renamed(y) }],
      "many-rows": {
        id: "bayes.naive/many-documents",
        draw: (draw) => documents(draw, members(draw, 2, true), wordCount(draw, 4)),
      },
      without: ["thousand-rows"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
