/** The reference's two passes, with every layer's values rounded to float32. */

import type { Activation, NetworkGradientInput } from "../../contract/networks.js";
import { ACTIVATIONS } from "../../contract/support/network-fields.js";
import { backpropagate } from "../../reference/networks.js";
import {
  ACTIVATION_RULES,
  type ActivationRule,
  type ActivationRules,
} from "../../reference/support/activation-rules.js";
import { inFloat32 } from "./changes.js";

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
