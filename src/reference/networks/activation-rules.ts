/** Each activation of a layer, beside its derivative. */
import type { Activation } from "../../contract/networks/networks.js";
import type { Vector } from "../../core/fields.js";
import { sigmoid, softmax } from "../math/activations.js";
import { dot } from "../math/vectors.js";

export interface ActivationRule {
  /** A layer's activations a, from its scores z. */
  forward(z: Vector): Vector;
  /** ∂L/∂z, from a and ∂L/∂a. */
  backward(a: Vector, gradient: Vector): Vector;
}

export const ACTIVATION_RULES: Readonly<Record<Activation, ActivationRule>> = {
  identity: {
    forward: (z) => z,
    backward: (_, gradient) => gradient,
  },
  sigmoid: {
    forward: (z) => z.map(sigmoid),
    // σ′ = a(1 − a)
    backward: (a, gradient) => gradient.map((g, j) => g * a[j] * (1 - a[j])),
  },
  tanh: {
    forward: (z) => z.map(Math.tanh),
    // tanh′ = 1 − a²
    backward: (a, gradient) => gradient.map((g, j) => g * (1 - a[j] * a[j])),
  },
  relu: {
    forward: (z) => z.map((score) => Math.max(0, score)),
    // The derivative at the kink is taken to be 0.
    backward: (a, gradient) => gradient.map((g, j) => (a[j] > 0 ? g : 0)),
  },
  softmax: {
    forward: softmax,
    // ∂L/∂zⱼ = aⱼ(gⱼ − Σₖ aₖgₖ), since each output depends on every score.
    backward(a, gradient) {
      const meanGradient = dot(a, gradient);
      return gradient.map((g, j) => a[j] * (g - meanGradient));
    },
  },
};
