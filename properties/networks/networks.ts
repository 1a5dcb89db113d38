import type contracts from "../../src/contract/networks/networks.js";
import type { NetworkForwardInput, NetworkGradientInput } from "../../src/contract/networks/networks.js";
import { type Draw, listOf } from "../generators/draw.js";
import { largeRowCount, wideFeatureCount } from "../generators/sizes.js";
import { inUnit, scaledUnit } from "../generators/units.js";
import type { PropertiesFor } from "../property.js";
import {
  BINARY,
  CLASSIFIER,
  hasOrdinaryScores,
  hiddenActivations,
  LECTURE,
  LINEAR,
  networkProblem,
} from "./network-inputs.js";

function withoutLoss({ layers, x }: NetworkGradientInput): NetworkForwardInput {
  return { layers, x };
}

function classifier(draw: Draw): NetworkGradientInput {
  const head = draw.pick([CLASSIFIER, CLASSIFIER, BINARY]);
  return networkProblem(draw, { head, hidden: hiddenActivations(draw, draw.integer(1, 2)) });
}

/** Large in one way at a time: in rows, in width or in depth. */
function large(draw: Draw): NetworkGradientInput {
  const hidden = hiddenActivations(draw, 1);
  const way = draw.pick(["rows", "width", "depth"]);
  if (way === "rows") return networkProblem(draw, { hidden, rows: largeRowCount(draw, 300), widest: 2 });
  if (way === "depth") return networkProblem(draw, { hidden: listOf(7, () => hidden[0]), rows: 2, widest: 3 });
  return networkProblem(draw, { hidden, rows: 2, widest: 70 });
}

function narrow(draw: Draw, rows: number): NetworkGradientInput {
  return networkProblem(draw, { head: LINEAR, hidden: [], rows, widest: 1 });
}

function wholeNumbers(draw: Draw): NetworkGradientInput {
  const reach = draw.pick([0, 1, 1, 1, 1, 2]);
  return networkProblem(draw, { rows: draw.integer(1, 3), widest: 2, value: () => draw.integer(-reach, reach) });
}

function saturated(draw: Draw): NetworkGradientInput {
  const problem = networkProblem(draw, {
    hidden: hiddenActivations(draw, draw.integer(0, 1)),
    rows: draw.integer(1, 3),
  });
  const unit = { offset: 0, scale: draw.pick([16, 64, 1024, 4096]) };
  return { ...problem, x: problem.x.map((row) => inUnit(row, unit)) };
}

/** The first layer's weights undo the features' unit, so the scores stay ordinary. */
function inRealUnits(draw: Draw): NetworkGradientInput {
  const { layers, x, ...rest } = networkProblem(draw);
  const { scale } = scaledUnit(draw);
  const weights = layers[0].weights.map((unit) => inUnit(unit, { offset: 0, scale: 1 / scale }));
  const scaled = x.map((row) => inUnit(row, { offset: 0, scale }));
  return { layers: layers.with(0, { ...layers[0], weights }), x: scaled, ...rest };
}

export default {
  "network.forward": [
    {
      id: "nn.forward/one-layer",
      about: "The lecture's network: one layer of sigmoid units.",
      share: 0.6,
      draw: (draw) => withoutLoss(networkProblem(draw, { head: LECTURE, hidden: [] })),
    },
    {
      id: "nn.forward/any-layers",
      about: "One to four layers, of every activation.",
      draw: (draw) => withoutLoss(networkProblem(draw)),
    },
    {
      id: "nn.forward/classifiers",
      about: "Hidden layers, and then probabilities.",
      share: 0.6,
      draw: (draw) => withoutLoss(classifier(draw)),
    },
    {
      id: "overfit.parameter-count/large-networks",
      about: "Every parameter of a wide or deep network counts, on every one of many rows.",
      share: 0.15,
      draw: (draw) => withoutLoss(large(draw)),
    },
    {
      id: "nn.forward/wide-rows",
      about: "Each of up to 20 features counts.",
      share: 0.15,
      draw: (draw) =>
        withoutLoss(networkProblem(draw, { head: LINEAR, hidden: [], rows: 2, widths: [wideFeatureCount(draw), 2] })),
    },
    {
      id: "nn.forward/whole-numbers",
      tier: "edge",
      about: "Zero weights, zero scores, equal scores, and layers of one unit.",
      draw: (draw) => withoutLoss(wholeNumbers(draw)),
    },
    {
      id: "nn.forward/saturated-units",
      tier: "numerics",
      about: "Unscaled features, which give scores in the thousands.",
      draw: (draw) => withoutLoss(saturated(draw)),
    },
    {
      id: "nn.forward/real-units",
      tier: "numerics",
      about: "Tiny features with huge weights, and the reverse.",
      share: 0.3,
      draw: (draw) => withoutLoss(inRealUnits(draw)),
    },
    {
      prefix: "nn.forward/",
      ordinary: (draw, rows) => withoutLoss(narrow(draw, rows)),
      without: ["many-rows", "asked-again"],
    },
  ],
  "network.gradient": [
    {
      id: "nn.gradient/one-layer",
      about: "The lecture's network and loss: one layer of sigmoid units, and the squared error.",
      share: 0.5,
      draw: (draw) => networkProblem(draw, { head: LECTURE, hidden: [] }),
    },
    {
      id: "nn.gradient/regressors",
      about: "An identity layer last, and the squared error of one or several outputs.",
      share: 0.5,
      draw: (draw) => networkProblem(draw, { head: LINEAR }),
    },
    {
      id: "nn.gradient/classifiers",
      about: "Hidden layers, and then a cross-entropy.",
      share: 0.5,
      draw: classifier,
      assume: hasOrdinaryScores,
    },
    {
      id: "nn.gradient/any-layers",
      about: "One to four layers, of every activation and loss.",
      draw: (draw) => networkProblem(draw),
      assume: hasOrdinaryScores,
    },
    {
      id: "nn.gradient/one-shape",
      about: "Networks of one shape in a row, so that buffers kept from the call before would show.",
      share: 0.2,
      draw: (draw) => networkProblem(draw, { head: CLASSIFIER, hidden: ["tanh"], widths: [1, 2, 3], rows: 2 }),
    },
    {
      id: "nn.gradient/large-networks",
      about: "Many rows, wide layers or many layers.",
      share: 0.12,
      draw: large,
      assume: hasOrdinaryScores,
    },
    {
      id: "nn.gradient/whole-numbers",
      tier: "edge",
      about: "Zero weights, zero residuals, and ReLU units at their kink.",
      share: 0.8,
      draw: wholeNumbers,
      assume: hasOrdinaryScores,
    },
    {
      id: "nn.gradient/saturated-units",
      tier: "numerics",
      about: "Unscaled features, which round probabilities to 0 and 1.",
      share: 0.8,
      draw: saturated,
    },
    {
      id: "nn.gradient/real-units",
      tier: "numerics",
      about: "Tiny features with huge weights, and the reverse.",
      share: 0.3,
      draw: inRealUnits,
    },
    { prefix: "nn.gradient/", ordinary: narrow, without: ["many-rows", "asked-again"] },
  ],
} satisfies PropertiesFor<typeof contracts>;
