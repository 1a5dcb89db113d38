/** Networks, with rows and targets that suit them. */
import type { Activation, NetworkGradientInput, NetworkLoss } from "../../src/contract/networks/networks.js";
import { largestSize } from "../../src/oracle/judging/tolerances.js";
import { propagateRow } from "../../src/reference/networks/networks.js";
import { gridValue } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, rowCount } from "../generators/sizes.js";
import { targetsFor } from "./targets.js";

/** The last layer's activation, and the loss that follows it. */
export type Head = readonly [Activation, NetworkLoss];

export const LINEAR: Head = ["identity", "squared"];
export const LECTURE: Head = ["sigmoid", "squared"];
export const BINARY: Head = ["sigmoid", "binaryCrossEntropy"];
export const CLASSIFIER: Head = ["softmax", "crossEntropy"];
const RARE_HEADS: readonly Head[] = [
  ["tanh", "squared"],
  ["relu", "squared"],
  ["softmax", "squared"],
];

/** Up to this size of the last scores, no probability is below 1e-6, so the textbook's cross-entropy is accurate. */
const LARGEST_ORDINARY_SCORE = 6;

export interface Plan {
  readonly head?: Head;
  readonly hidden?: readonly Activation[];
  readonly rows?: number;
  /** The most units in a layer, and the most features. */
  readonly widest?: number;
  /** The features and then each layer's units, where they are not to be drawn. */
  readonly widths?: readonly number[];
  readonly value?: () => number;
}

/** Mostly one activation throughout, which is all that many libraries allow. */
export function hiddenActivations(draw: Draw, count: number = draw.pick([0, 1, 1, 1, 2, 2, 3])): Activation[] {
  const common = draw.pick(["sigmoid", "tanh", "tanh", "relu", "relu", "identity"]);
  return listOf(count, () => (draw.chance(0.85) ? common : draw.pick(["sigmoid", "tanh", "relu", "softmax"])));
}

/** Mostly a few rows, since each costs a whole pass. */
export function fewRows(draw: Draw): number {
  return draw.chance(0.2) ? rowCount(draw, 1) : draw.integer(1, 4);
}

export function networkProblem(draw: Draw, plan: Plan = {}): NetworkGradientInput {
  const {
    head: [last, loss] = draw.pick([LINEAR, LINEAR, LECTURE, BINARY, CLASSIFIER, CLASSIFIER, draw.pick(RARE_HEADS)]),
    hidden = hiddenActivations(draw),
    rows = fewRows(draw),
    widest = rows > 4 ? 3 : draw.pick([2, 3, 3, 4, 4, 10]),
    value,
  } = plan;
  const activations = [...hidden, last];
  const unitsOf = (activation: Activation): number => draw.integer(activation === "softmax" ? 2 : 1, widest);
  const widths = plan.widths ?? [featureCount(draw, 2 * widest), ...activations.map(unitsOf)];
  const layers = activations.map((activation, l) => {
    // Smaller weights on more inputs keep the units from saturating.
    const weight = value ?? (() => gridValue(draw, widths[l] > 4 ? 1 / 2 : 1, 1 / 256));
    const units = widths[l + 1];
    return { weights: listOf(units, () => listOf(widths[l], weight)), biases: listOf(units, weight), activation };
  });
  const x = listOf(rows, () => listOf(widths[0], value ?? (() => gridValue(draw, 2))));
  return { layers, x, y: targetsFor(draw, loss, rows, widths[layers.length]), loss };
}

export function hasOrdinaryScores({ layers, x, loss }: NetworkGradientInput): boolean {
  return (
    loss === "squared" || x.every((row) => largestSize(propagateRow(layers, row).scores) <= LARGEST_ORDINARY_SCORE)
  );
}
