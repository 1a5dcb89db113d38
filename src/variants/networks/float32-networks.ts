/** The reference's two passes, with every layer's values rounded to float32. */

import type { Activation, NetworkGradientInput } from "../../contract/networks/networks.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { gradientBy } from "../../faults/networks/passes.js";
import { ACTIVATION_RULES, type ActivationRule } from "../../reference/networks/activation-rules.js";
import type { NetworkGradient } from "../../reference/networks/networks.js";

export function float32Rule(activation: Activation): ActivationRule {
  const { forward, backward } = ACTIVATION_RULES[activation];
  return {
    forward: (z) => inFloat32(forward(inFloat32(z))),
    backward: (a, gradient) => inFloat32(backward(a, inFloat32(gradient))),
  };
}

export function float32Gradient(input: NetworkGradientInput): NetworkGradient {
  return inFloat32(gradientBy(float32Rule, input));
}
