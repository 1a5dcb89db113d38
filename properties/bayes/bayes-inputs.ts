/** Training sets and queries for the three naive Bayes models. */
import contracts, {
  type CategoricalBayesInput,
  type GaussianBayesInput,
  type MultinomialBayesInput,
} from "../../src/contract/bayes/bayes.js";
import type { Profile } from "../../src/core/declaration.js";
import type { Label, Matrix, Vector } from "../../src/core/fields.js";
import { categoricalPosterior, gaussianPosterior, multinomialPosterior } from "../../src/oracle/bayes/posteriors.js";
import { blobRows, memberships, queriesNear } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { awkwardNames, named } from "../generators/labels.js";
import { classCount, featureCount, largeRowCount, queryCount, rowCount } from "../generators/sizes.js";
import { inUnits, type Unit } from "../generators/units.js";
import { acrossBoundaries, closestCalls } from "./close-calls.js";

const gaussian = contracts["gaussianBayes.fit"];

/** Above this score, a plain product of densities does not underflow. */
const LEAST_ORDINARY_SCORE = { float64: -500, float32: -60 };

export function members(
  draw: Draw,
  leastEach: number,
  isLarge = false,
  classes = classCount(draw, isLarge ? 4 : 12),
): number[] {
  return memberships(draw, isLarge ? largeRowCount(draw) : rowCount(draw, classes * leastEach), classes, leastEach);
}

export function isDefined(input: GaussianBayesInput, profile: Profile): boolean {
  return input.queries.length > 0 && !gaussian.invalid?.(input) && !gaussian.unfit?.(input, profile);
}

/** What `core` promises: every class varies in every feature, so that the formula needs no floor. */
export function varies(input: GaussianBayesInput, profile: Profile): boolean {
  return isDefined(input, { ...profile, conventions: { ...profile.conventions, varianceFloor: 0 } });
}

/** Adds queries on both sides of the class boundaries. On `core`, it drops those far from every class. */
export function aimed(
  draw: Draw,
  x: Matrix,
  y: Label[],
  plain = queriesNear(draw, x, queryCount(draw, x[0].length)),
): GaussianBayesInput {
  const { profile } = draw;
  if (!isDefined({ x, y, queries: plain }, profile)) return { x, y, queries: plain };
  const { scores } = gaussianPosterior({ x, y }, profile);
  const points = [...plain, ...listOf(8, () => draw.pick(x))];
  const close = acrossBoundaries(draw, points, scores, draw.pick([0, 1, 2, 3]), draw.pick([6, 12, 30]));
  const isInReach = (query: Vector): boolean =>
    profile.tier !== "core" || scores(query).values.some((score) => score > LEAST_ORDINARY_SCORE[profile.precision]);
  return { x, y, queries: [...plain, ...close].filter(isInReach) };
}

export function blobs(draw: Draw, groups = members(draw, 3), features = featureCount(draw)): GaussianBayesInput {
  return aimed(draw, blobRows(draw, groups, features), named(draw, groups));
}

export function blobsIn(draw: Draw, unitsFor: (draw: Draw, features: number) => Unit[]): GaussianBayesInput {
  const groups = members(draw, 3);
  const x = blobRows(draw, groups, featureCount(draw, 4));
  const units = unitsFor(draw, x[0].length);
  return aimed(draw, inUnits(x, units), named(draw, groups), inUnits(queriesNear(draw, x, 3), units));
}

export function someSmoothing(draw: Draw, least: number): number {
  return draw.pick([least, least, 1 / 4, 1 / 2, 2, 5]);
}

/** Each class has a favourite value of each feature. */
export function categories(draw: Draw, groups: number[], features: number, smoothing?: number): CategoricalBayesInput {
  const columns = listOf(features, () => {
    const count = draw.pick([1, 2, 2, 3, 3, 4, 6]);
    const isAwkward = draw.profile.tier === "edge" && draw.chance(0.7);
    const names = isAwkward
      ? awkwardNames({ ...draw, profile: { ...draw.profile, labels: "any" } }, count).map(String)
      : draw.shuffle([..."uvwxyz"]).slice(0, count);
    const favourites = listOf(12, () => draw.pick(names));
    return groups.map((group) => (draw.chance(0.35) ? favourites[group] : draw.pick(names)));
  });
  const x = groups.map((_, i) => columns.map((column) => column[i]));
  const training = { x, y: named(draw, groups), ...(smoothing !== undefined && { smoothing }) };
  const { scores } = categoricalPosterior(training, draw.profile);
  const mixed = listOf(12, () => columns.map((column) => draw.pick(column)));
  const possible = mixed.filter((query) => scores(query).values.some(Number.isFinite));
  const plain = listOf(queryCount(draw, features), () =>
    draw.pick(possible.length > 0 && draw.chance(0.5) ? possible : x),
  );
  return { ...training, queries: [...plain, ...closestCalls(possible, scores, 3)] };
}

/** Each class has its own rate for each word, and a rate of 0 is common. `unit` is the size of one count. */
export function documents(
  draw: Draw,
  groups: number[],
  features: number,
  unit = 1,
  smoothing?: number,
): MultinomialBayesInput {
  const rates = listOf(12, () => listOf(features, () => draw.pick([0, 1, 2, 3, 6])));
  const x = groups.map((group) => rates[group].map((rate) => unit * draw.integer(0, rate)));
  const training = { x, y: named(draw, groups), ...(smoothing !== undefined && { smoothing }) };
  const { scores } = multinomialPosterior(training, draw.profile);
  const document = (): number[] => listOf(features, () => unit * draw.pick([0, 0, 1, 1, 2, 3, 5]));
  const candidates = listOf(12, document);
  const close = unit < 1 ? acrossBoundaries(draw, candidates, scores, 2) : closestCalls(candidates, scores, 3);
  return { ...training, queries: [...listOf(queryCount(draw, features), document), ...close] };
}

/** One feature is too few for a multinomial model, which then returns its priors. */
export function wordCount(draw: Draw, most = 20): number {
  return Math.max(featureCount(draw, most), Math.min(2, draw.profile.limits.features ?? 2));
}
