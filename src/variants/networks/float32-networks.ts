/** The reference's two passes, with every layer's values rounded to float32. */

import { ACTIVATIONS } from "../../contract/networks/network-fields.js";
import type { Activation, NetworkGradientInput } from "../../contract/networks/networks.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import {
  ACTIVATION_RULES,
  type ActivationRule,
  type ActivationRules,
} from "../../reference/networks/activation-rules.js";
import { backpropagate } from "../../reference/networks/networks.js";

function rounded(activation: Activation): ActivationRule {
  const { forward, backward } = ACTIVATION_RULES[activation];
  return {
    forward: (z) => inFloat32(forward(inFloat32(z))),
    backward: (a, gradient) => inFloat32(backward(a, inFloat32(gradient))),
  };
}

export const FLOAT32_RULES = Object.fromEntries(ACTIVATIONS.map((name) => [name, rounded(name)])) as ActivationRules;

export function float32Gradient({ layers, x, y, loss }: NetworkGradientInput): ReturnType<typeof backpropagate> {
  return inFloat32(backpropagate(layers, x, y, loss, FLOAT32_RULES));
}
