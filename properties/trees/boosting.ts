import type contracts from "../../src/contract/trees/boosting.js";
import type { AdaBoostInput, GradientBoostingInput } from "../../src/contract/trees/boosting.js";
import type { Label } from "../../src/core/fields.js";
import { fail, PASS, undecided } from "../../src/core/verdict.js";
import { relativeSlack } from "../../src/oracle/judging/tolerances.js";
import { squaredDistance } from "../../src/reference/math/vectors.js";
import type { Draw } from "../generators/draw.js";
import { featureCount, largeRowCount } from "../generators/sizes.js";
import { negated, reflected, renamed } from "../generic/changes.js";
import type { PropertiesFor } from "../property.js";
import {
  awkwardData,
  inRealUnits,
  LABELS,
  lateNewcomers,
  oneTellingFeature,
  ordinaryData,
  REALS,
  type Targets,
  type TreeData,
} from "./tree-data.js";

const TWO_LABELS: Targets<Label> = {
  ...LABELS,
  of(draw, x) {
    const y = LABELS.of({ ...draw, profile: { ...draw.profile, limits: { classes: 2 } } }, x);
    return new Set(y).size === 2 ? y : TWO_LABELS.of(draw, x);
  },
};

function small<Value>(draw: Draw, targets: Targets<Value>): TreeData<Value> {
  return ordinaryData(draw, targets, draw.integer(6, 20), featureCount(draw, 4));
}

function boosted(draw: Draw, data: TreeData<number>, rounds = draw.integer(1, 4)): GradientBoostingInput {
  return { ...data, rounds, learningRate: draw.pick([1, 1 / 2, 3 / 4, 0.1, 0.3]), maxDepth: draw.pick([1, 1, 2, 3]) };
}

function adapted(draw: Draw, data: TreeData<Label>, most = 8): AdaBoostInput {
  return { ...data, rounds: draw.integer(1, most) };
}

const asksForTrainingRows = ({ x, queries }: TreeData<Label>): boolean => String(x) === String(queries);

export default {
  "boosting.regress": [
    {
      id: "boost.residuals/few-rounds",
      about: "Each round adds its share of a greedy tree on the residuals.",
      share: 2,
      draw: (draw) => boosted(draw, draw.chance(0.15) ? ordinaryData(draw, REALS) : small(draw, REALS)),
    },
    {
      id: "boost.residuals/many-rounds",
      about: "Every one of over a hundred small steps is taken.",
      share: 0.03,
      draw: (draw) => ({ ...small(draw, REALS), rounds: draw.integer(101, 120), learningRate: 1 / 32, maxDepth: 1 }),
    },
    {
      id: "boost.residuals/one-more-round",
      about: "One more round never raises the training error.",
      share: 0.3,
      shrinks: false,
      draw(draw) {
        const data = small(draw, REALS);
        // After one round the error is the same for every tied stump, which two runs need not agree on.
        return { ...boosted(draw, { ...data, queries: data.x }, 1), maxDepth: 1 };
      },
      async relate(input, { predictions }, ask, profile) {
        const later = await ask({ ...input, rounds: 2 });
        const [before, after] = [predictions, later.predictions].map((fitted) => squaredDistance(fitted, input.y));
        if (after <= before + relativeSlack(profile) * (before + 1)) return PASS;
        return fail("predictions", `a second round raised the squared error from ${before} to ${after}`);
      },
    },
    {
      id: "boost.residuals/ties-and-repeats",
      tier: "edge",
      about: "Tied splits, repeated rows, constant targets, and residuals that reach zero.",
      share: 1.5,
      draw: (draw) => boosted(draw, awkwardData(draw, REALS)),
    },
    {
      id: "boost.residuals/real-units",
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      draw: (draw) => boosted(draw, inRealUnits(draw, REALS, small(draw, REALS))),
    },
    {
      prefix: "boost.residuals/",
      ordinary: (draw, rows, features) => boosted(draw, ordinaryData(draw, REALS, rows, features)),
      changes: (input) => [reflected(input), { y: negated(input.y) }, { rounds: input.rounds + 1 }],
      "many-rows": {
        share: 0.04,
        draw: (draw) => boosted(draw, ordinaryData(draw, REALS, largeRowCount(draw, 600), featureCount(draw, 2)), 2),
      },
      "thousand-rows": { draw: (draw) => boosted(draw, lateNewcomers(draw, REALS)) },
    },
  ],
  "adaboost.classify": [
    {
      id: "boost.adaboost/weighted-vote",
      about: "Each stump is a best one for the reweighted rows, and votes with a weight that follows from its error.",
      share: 2.5,
      draw: (draw) => adapted(draw, draw.chance(0.3) ? ordinaryData(draw, TWO_LABELS) : small(draw, TWO_LABELS)),
    },
    {
      id: "boost.adaboost/many-rounds",
      about: "The same after dozens of rounds, on up to hundreds of rows.",
      share: 0.06,
      draw(draw) {
        const data = ordinaryData(draw, TWO_LABELS, draw.pick([40, 70, 140]), featureCount(draw, 2));
        return { ...data, queries: data.x, rounds: draw.integer(60, 80) };
      },
    },
    {
      id: "boost.adaboost/one-telling-feature",
      about: "Of up to 20 features, the only one that tells the rows apart is found.",
      share: 0.4,
      draw: (draw) => adapted(draw, oneTellingFeature(draw, TWO_LABELS), 3),
    },
    {
      id: "boost.adaboost/error-bound",
      about: "The share of training rows that are wrong is at most Π 2√(ε(1 − ε)).",
      share: 0.4,
      draw(draw) {
        const data = small(draw, TWO_LABELS);
        return adapted(draw, { ...data, queries: data.x });
      },
      assume: asksForTrainingRows,
      relate({ y }, { predictions, errors }, _, profile) {
        if (!errors) return undecided("the target reports no errors");
        const bound = errors.reduce((product, error) => product * 2 * Math.sqrt(error * (1 - error)), 1);
        const wrong = y.filter((label, i) => label !== predictions[i]).length;
        if (wrong / y.length <= bound + relativeSlack(profile)) return PASS;
        return fail("predictions", `expected a share of at most ${bound} wrong, got ${wrong} of ${y.length}`);
      },
    },
    {
      id: "boost.adaboost/ties-and-repeats",
      tier: "edge",
      about: "Tied stumps, a faultless stump, no useful stump, and odd labels.",
      share: 2,
      draw: (draw) => adapted(draw, awkwardData(draw, TWO_LABELS, 2), 5),
    },
    {
      id: "boost.adaboost/real-units",
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      draw: (draw) => adapted(draw, inRealUnits(draw, TWO_LABELS, small(draw, TWO_LABELS))),
    },
    {
      prefix: "boost.adaboost/",
      ordinary: (draw, rows, features) => adapted(draw, ordinaryData(draw, TWO_LABELS, rows, features), 4),
      changes: (input) => [reflected(input), { y: renamed(input.y) }, { rounds: input.rounds + 1 }],
      "thousand-rows": {
        draw: (draw) => adapted(draw, lateNewcomers(draw, TWO_LABELS)),
        assume: ({ y }) => new Set(y).size === 2,
      },
      without: ["many-rows"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
