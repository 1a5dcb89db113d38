/** Each activation of a layer, beside its derivative. */
import type { Activation } from "../../contract/networks/networks.js";
import type { Vector } from "../../core/fields.js";
import { sigmoid, softmax, tanh } from "../math/activations.js";
import { dot } from "../math/vectors.js";

export interface ActivationRule {
  /** A layer's activations a, from its scores z. */
  forward(z: Vector): Vector;
  /** ∂L/∂z, from a and ∂L/∂a. */
  backward(a: Vector, gradient: Vector): Vector;
}

export type ActivationRules = Readonly<Record<Activation, ActivationRule>>;

/** Each has its own loops: a shared one would call through a variable for every unit, at twice the cost. */
export const ACTIVATION_RULES: ActivationRules = {
  identity: { forward: (z) => z, backward: (_, gradient) => gradient },
  sigmoid: {
    forward(z) {
      const a = z.slice();
      for (let j = 0; j < a.length; j++) a[j] = sigmoid(z[j]);
      return a;
    },
    backward(a, gradient) {
      const delta = gradient.slice();
      for (let j = 0; j < a.length; j++) delta[j] *= a[j] * (1 - a[j]);
      return delta;
    },
  },
  tanh: {
    forward(z) {
      const a = z.slice();
      for (let j = 0; j < a.length; j++) a[j] = tanh(z[j]);
      return a;
    },
    backward(a, gradient) {
      const delta = gradient.slice();
      for (let j = 0; j < a.length; j++) delta[j] *= 1 - a[j] * a[j];
      return delta;
    },
  },
  relu: {
    forward(z) {
      const a = z.slice();
      for (let j = 0; j < a.length; j++) a[j] = Math.max(0, z[j]);
      return a;
    },
    backward(a, gradient) {
      const delta = gradient.slice();
      for (let j = 0; j < a.length; j++) delta[j] *= a[j] > 0 ? 1 : 0;
      return delta;
    },
  },
  softmax: {
    forward: softmax,
    backward(a, gradient) {
      const meanGradient = dot(a, gradient);
      return gradient.map((g, j) => a[j] * (g - meanGradient));
    },
  },
};
