/** A network's two passes with other rules for the activations. */
import type { Activation, NetworkForwardInput, NetworkGradientInput } from "../../contract/networks/networks.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { subtract } from "../../reference/math/vectors.js";
import type { ActivationRule } from "../../reference/networks/activation-rules.js";
import { ROW_LOSSES } from "../../reference/networks/losses.js";
import {
  addSlopes,
  inputGradient,
  layerScores,
  type Network,
  type NetworkGradient,
  zeroGradient,
} from "../../reference/networks/networks.js";

export type RuleOf = (activation: Activation) => ActivationRule;

function activationsBy(ruleOf: RuleOf, layers: Network, row: Vector): Vector[] {
  const values = [row];
  for (const [l, layer] of layers.entries())
    values.push(ruleOf(layer.activation).forward(layerScores(layer, values[l])));
  return values;
}

export function outputsBy(ruleOf: RuleOf, { layers, x }: NetworkForwardInput): Matrix {
  return x.map((row) => activationsBy(ruleOf, layers, row)[layers.length]);
}

export function gradientBy(ruleOf: RuleOf, { layers, x, y, loss }: NetworkGradientInput): NetworkGradient {
  const last = layers.length - 1;
  const gradient = zeroGradient(layers);
  let total = 0;
  for (const [i, row] of x.entries()) {
    const values = activationsBy(ruleOf, layers, row);
    total += ROW_LOSSES[loss](loss === "squared" ? values[last + 1] : layerScores(layers[last], values[last]), y[i]);
    let slopes: Vector = subtract(values[last + 1], y[i]).map((residual) => (loss === "squared" ? 2 : 1) * residual);
    for (let l = last; l >= 0; l--) {
      if (l < last || loss === "squared") slopes = ruleOf(layers[l].activation).backward(values[l + 1], slopes);
      addSlopes(gradient[l], slopes, values[l]);
      if (l > 0) slopes = inputGradient(layers[l], slopes);
    }
  }
  return { gradient, total };
}
