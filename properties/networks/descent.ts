import type contracts from "../../src/contract/networks/descent.js";
import type { NetworkTrainInput } from "../../src/contract/networks/descent.js";
import type { NetworkGradientInput } from "../../src/contract/networks/networks.js";
import { curvatureBound } from "../../src/oracle/networks/descent-path.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, largeRowCount, wideFeatureCount } from "../generators/sizes.js";
import { inUnit, offsetUnit, scaledUnit } from "../generators/units.js";
import type { PropertiesFor } from "../property.js";
import {
  CLASSIFIER,
  hasOrdinaryScores,
  hiddenActivations,
  LECTURE,
  LINEAR,
  networkProblem,
  type Plan,
} from "./network-inputs.js";
import { ownStartProperties } from "./own-start.js";

/** The largest power of two that is at most `limit`, so that the rate is exact in float32. */
function powerOfTwoBelow(limit: number): number {
  let power = 1;
  while (power > limit) power /= 2;
  return power;
}

/** A rate at which each step shows, and none leaps so far that the bound on rounding is lost. */
function trained(draw: Draw, problem: NetworkGradientInput, epochs: number = draw.integer(1, 3)): NetworkTrainInput {
  const size = problem.x.length * problem.y[0].length * problem.layers.length;
  return { ...problem, epochs, learningRate: draw.pick([1, 1, 0.75]) * powerOfTwoBelow(1 / 4 / size) };
}

function small(draw: Draw, plan: Plan = {}): NetworkGradientInput {
  const hidden = hiddenActivations(draw, draw.pick([0, 1, 1, 2]));
  return networkProblem(draw, { hidden, rows: draw.integer(1, 7), widest: 3, ...plan });
}

function batched(draw: Draw, epochs: number = draw.integer(1, 2)): NetworkTrainInput {
  const rows = draw.integer(2, 7);
  return { ...trained(draw, small(draw, { rows }), epochs), batchSize: draw.integer(1, rows - 1) };
}

/** A linear model, at about `share` of the rate past which its summed loss diverges. */
function linear(draw: Draw, problem: NetworkGradientInput, share: number, epochs: number): NetworkTrainInput {
  const { reduction, squaredFactor } = draw.profile.conventions;
  const divisor = reduction === "sum" ? 1 : problem.x.length * (reduction === "termMean" ? problem.y[0].length : 1);
  const limit = powerOfTwoBelow(divisor / (Number(squaredFactor) || 1) / curvatureBound(problem.x));
  return { ...problem, epochs, learningRate: share * limit };
}

function line(
  draw: Draw,
  rows = draw.integer(2, 5),
  widths = [featureCount(draw, 2), draw.pick([1, 1, 2])],
): NetworkGradientInput {
  return networkProblem(draw, { head: LINEAR, hidden: [], rows, widths });
}

export default {
  "network.train": [
    {
      id: "gd.step/any-network",
      about: "A few steps on all rows, for every activation and loss.",
      draw: (draw) => trained(draw, small(draw)),
      assume: hasOrdinaryScores,
    },
    {
      id: "gd.step/one-layer",
      about: "The lecture's network, at the lecture's rate of 0.01.",
      share: 0.3,
      draw: (draw) => ({
        ...small(draw, { head: LECTURE, hidden: [] }),
        epochs: draw.integer(1, 6),
        learningRate: 0.01,
      }),
    },
    {
      id: "gd.step/classifiers",
      about: "A hidden layer, a softmax and the cross-entropy.",
      share: 0.4,
      draw: (draw) => trained(draw, small(draw, { head: CLASSIFIER, hidden: hiddenActivations(draw, 1) })),
      assume: hasOrdinaryScores,
    },
    {
      id: "gd.converges/long-runs",
      about: "At a safe rate, a linear model follows its path to the closed form, and does not stop on the way.",
      share: 0.12,
      draw: (draw) => linear(draw, line(draw), draw.pick([1 / 32, 1 / 4, 1]), draw.pick([20, 40, 60, 120, 250])),
    },
    {
      id: "gd.diverges/large-rates",
      about: "At too large a rate the steps are taken all the same, with no clipping and no smaller step.",
      share: 0.3,
      draw: (draw) => linear(draw, line(draw), draw.pick([4, 8]), draw.integer(2, 4)),
    },
    {
      id: "gd.step/wide-rows",
      about: "Each of up to 20 features moves its own weight.",
      share: 0.15,
      draw: (draw) => linear(draw, line(draw, 3, [wideFeatureCount(draw), 1]), 1 / 2, 2),
    },
    {
      id: "sgd.batches/in-order",
      about: "One update a batch, with the rows as they come and a last batch that may be short.",
      needs: ["batchSize"],
      share: 0.7,
      draw: (draw) => batched(draw),
      assume: hasOrdinaryScores,
    },
    {
      id: "sgd.batches/given-orders",
      about: "Each epoch takes the rows in its own given order.",
      needs: ["batchSize", "orders"],
      share: 0.5,
      draw(draw) {
        const input = batched(draw, 2);
        return { ...input, orders: listOf(2, () => draw.shuffle(input.x.map((_, i) => i))) };
      },
      assume: hasOrdinaryScores,
    },
    {
      id: "sgd.full-batch/large-batches",
      tier: "edge",
      about: "A batch size of the number of rows, or more, is plain descent.",
      needs: ["batchSize"],
      share: 0.3,
      draw(draw) {
        const input = trained(draw, small(draw));
        return { ...input, batchSize: input.x.length + draw.pick([0, 1, 32]) };
      },
      assume: hasOrdinaryScores,
    },
    {
      id: "gd.step/whole-numbers",
      tier: "edge",
      about: "Zero weights, zero gradients, repeated rows and ReLU units at their kink.",
      share: 0.5,
      draw: (draw) => trained(draw, small(draw, { widest: 2, value: () => draw.integer(-1, 1) })),
      assume: hasOrdinaryScores,
    },
    {
      id: "gd.converges/real-units",
      tier: "numerics",
      about: "Unscaled features, which call for a tiny rate, and tiny or huge targets.",
      share: 0.3,
      draw(draw) {
        const { layers, x, y, loss } = line(draw);
        const [ofX, ofY] = [offsetUnit(draw, 100_000), scaledUnit(draw)];
        const [weights, biases] = [layers[0].weights.map((unit) => unit.map(() => 0)), inUnit(layers[0].biases, ofY)];
        const data = { x: x.map((row) => inUnit(row, ofX)), y: y.map((row) => inUnit(row, ofY)), loss };
        return linear(draw, { ...data, layers: [{ ...layers[0], weights, biases }] }, 1 / 4, draw.integer(1, 6));
      },
    },
    {
      prefix: "sgd.full-batch/",
      ordinary: (draw, rows) => linear(draw, line(draw, rows, [1, 1]), 1 / 2, 1),
      "many-rows": { share: 0.05, draw: (draw) => linear(draw, line(draw, largeRowCount(draw, 300)), 1 / 2, 2) },
      without: ["asked-again"],
    },
  ],
  "network.classify": ownStartProperties,
} satisfies PropertiesFor<typeof contracts>;
