import contracts, {
  type CategoricalBayesInput,
  type GaussianBayesInput,
  type MultinomialBayesInput,
} from "../src/contract/bayes.js";
import type { Label, Matrix, Vector } from "../src/contract/support/fields.js";
import type { Setting } from "../src/contract/support/target.js";
import { categoricalPosterior, gaussianPosterior, multinomialPosterior } from "../src/oracle/bayes.js";
import { acrossBoundaries, closestCalls } from "./support/close-calls.js";
import { awkwardRows, blobRows, gridValue, memberships, queriesNear } from "./support/datasets.js";
import { type Draw, listOf } from "./support/draw.js";
import { awkwardNames, named } from "./support/labels.js";
import type { PropertiesFor } from "./support/property.js";
import { classCount, featureCount, largeRowCount, queryCount, rowCount } from "./support/sizes.js";
import { inUnits, mixedUnits, sharedUnits, type Unit } from "./support/units.js";

const gaussian = contracts["gaussianBayes.fit"];

/** Above this score, a plain product of densities does not underflow. */
const LEAST_ORDINARY_SCORE = { float64: -500, float32: -60 };

function members(
  draw: Draw,
  leastEach: number,
  isLarge = false,
  classes = classCount(draw, isLarge ? 4 : 12),
): number[] {
  return memberships(draw, isLarge ? largeRowCount(draw) : rowCount(draw, classes * leastEach), classes, leastEach);
}

function isDefined(input: GaussianBayesInput, setting: Setting): boolean {
  return input.queries.length > 0 && !gaussian.invalid?.(input) && !gaussian.unfit?.(input, setting);
}

/** What `core` promises: every class varies in every feature, so that the formula needs no floor. */
function varies(input: GaussianBayesInput, setting: Setting): boolean {
  return isDefined(input, { ...setting, conventions: { ...setting.conventions, varianceFloor: 0 } });
}

/** Adds queries on both sides of the class boundaries. On `core`, it drops those far from every class. */
function aimed(
  draw: Draw,
  x: Matrix,
  y: Label[],
  plain = queriesNear(draw, x, queryCount(draw, x[0].length)),
): GaussianBayesInput {
  const { setting } = draw;
  if (!isDefined({ x, y, queries: plain }, setting)) return { x, y, queries: plain };
  const { scores } = gaussianPosterior({ x, y }, setting);
  const points = [...plain, ...listOf(8, () => draw.pick(x))];
  const close = acrossBoundaries(draw, points, scores, draw.pick([0, 1, 2, 3]), draw.pick([6, 12, 30]));
  const isInReach = (query: Vector): boolean =>
    setting.tier !== "core" || scores(query).values.some((score) => score > LEAST_ORDINARY_SCORE[setting.precision]);
  return { x, y, queries: [...plain, ...close].filter(isInReach) };
}

function blobs(draw: Draw, groups = members(draw, 3), features = featureCount(draw)): GaussianBayesInput {
  return aimed(draw, blobRows(draw, groups, features), named(draw, groups));
}

function blobsIn(draw: Draw, unitsFor: (draw: Draw, features: number) => Unit[]): GaussianBayesInput {
  const groups = members(draw, 3);
  const x = blobRows(draw, groups, featureCount(draw, 4));
  const units = unitsFor(draw, x[0].length);
  return aimed(draw, inUnits(x, units), named(draw, groups), inUnits(queriesNear(draw, x, 3), units));
}

function someSmoothing(draw: Draw, least: number): number {
  return draw.pick([least, least, 1 / 4, 1 / 2, 2, 5]);
}

/** Each class has a favourite value of each feature. */
function categories(draw: Draw, groups: number[], features: number, smoothing?: number): CategoricalBayesInput {
  const columns = listOf(features, () => {
    const count = draw.pick([1, 2, 2, 3, 3, 4, 6]);
    const isAwkward = draw.setting.tier === "edge" && draw.chance(0.7);
    const names = isAwkward
      ? awkwardNames({ ...draw, setting: { ...draw.setting, labels: "any" } }, count).map(String)
      : draw.shuffle([..."uvwxyz"]).slice(0, count);
    const favourites = listOf(12, () => draw.pick(names));
    return groups.map((group) => (draw.chance(0.35) ? favourites[group] : draw.pick(names)));
  });
  const x = groups.map((_, i) => columns.map((column) => column[i]));
  const training = { x, y: named(draw, groups), ...(smoothing !== undefined && { smoothing }) };
  const { scores } = categoricalPosterior(training, draw.setting);
  const mixed = listOf(12, () => columns.map((column) => draw.pick(column)));
  const possible = mixed.filter((query) => scores(query).values.some(Number.isFinite));
  const plain = listOf(queryCount(draw, features), () =>
    draw.pick(possible.length > 0 && draw.chance(0.5) ? possible : x),
  );
  return { ...training, queries: [...plain, ...closestCalls(possible, scores, 3)] };
}

/** Each class has its own rate for each word, and a rate of 0 is common. `unit` is the size of one count. */
function documents(
  draw: Draw,
  groups: number[],
  features: number,
  unit = 1,
  smoothing?: number,
): MultinomialBayesInput {
  const rates = listOf(12, () => listOf(features, () => draw.pick([0, 1, 2, 3, 6])));
  const x = groups.map((group) => rates[group].map((rate) => unit * draw.integer(0, rate)));
  const training = { x, y: named(draw, groups), ...(smoothing !== undefined && { smoothing }) };
  const { scores } = multinomialPosterior(training, draw.setting);
  const document = (): number[] => listOf(features, () => unit * draw.pick([0, 0, 1, 1, 2, 3, 5]));
  const candidates = listOf(12, document);
  const close = unit < 1 ? acrossBoundaries(draw, candidates, scores, 2) : closestCalls(candidates, scores, 3);
  return { ...training, queries: [...listOf(queryCount(draw, features), document), ...close] };
}

/** One feature is too few for a multinomial model, which then returns its priors. */
function wordCount(draw: Draw, most = 20): number {
  return Math.max(featureCount(draw, most), Math.min(2, draw.setting.limits.features ?? 2));
}

export default {
  "gaussianBayes.fit": [
    {
      id: "bayes.naive/gaussian-blobs",
      tier: "core",
      about: "Each class has its own mean and variance in each feature.",
      share: 1.5,
      draw: (draw) => blobs(draw),
      assume: varies,
    },
    {
      id: "bayes.naive/class-priors",
      tier: "core",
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
      id: "bayes.naive/gaussian-many-rows",
      tier: "core",
      about: "The same on hundreds of rows.",
      share: 0.12,
      draw: (draw) => blobs(draw, members(draw, 3, true), featureCount(draw, 3)),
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
        const { variance, varianceFloor } = draw.setting.conventions;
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
  ],
  "categoricalBayes.fit": [
    {
      id: "bayes.naive/category-counts",
      tier: "core",
      about: "A likelihood is the smoothed share of a class's rows that have the category.",
      share: 2,
      draw: (draw) => categories(draw, members(draw, 2), featureCount(draw)),
    },
    {
      id: "bayes.naive/category-smoothing",
      tier: "core",
      about: "The given smoothing is used, and with 0 a category that a class never had rules it out.",
      needs: ["smoothing"],
      share: 1.5,
      draw: (draw) => categories(draw, members(draw, 2), featureCount(draw, 6), someSmoothing(draw, 0)),
    },
    {
      id: "bayes.naive/category-many-rows",
      tier: "core",
      about: "The same on hundreds of rows.",
      share: 0.1,
      draw: (draw) => categories(draw, members(draw, 2, true), featureCount(draw, 4)),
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
        const features = Math.min(1500, draw.setting.limits.features ?? 1500);
        const x = listOf(4, () => listOf(features, () => draw.pick([..."uvwxyz"])));
        const query = x[0].map((_, j) => draw.pick(x)[j]);
        const isSmoothed = draw.setting.conventions.defaultSmoothing !== 0;
        return { x, y: named(draw, [0, 1, 0, 1]), queries: [x[1], isSmoothed ? query : x[0]] };
      },
    },
  ],
  "multinomialBayes.fit": [
    {
      id: "bayes.naive/word-counts",
      tier: "core",
      about: "A likelihood is a word's smoothed share of its class's words, raised to the query's count.",
      share: 2,
      draw: (draw) => documents(draw, members(draw, 2), wordCount(draw)),
    },
    {
      id: "bayes.naive/word-smoothing",
      tier: "core",
      about: "The given smoothing is used.",
      needs: ["smoothing"],
      draw: (draw) => documents(draw, members(draw, 2), wordCount(draw, 6), 1, someSmoothing(draw, 1 / 64)),
    },
    {
      id: "bayes.naive/many-documents",
      tier: "core",
      about: "The same on hundreds of rows.",
      share: 0.1,
      draw: (draw) => documents(draw, members(draw, 2, true), wordCount(draw, 4)),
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
  ],
} satisfies PropertiesFor<typeof contracts>;
