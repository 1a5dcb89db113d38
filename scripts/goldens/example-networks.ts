import type { Activation, NetworkLayer } from "../../src/contract/networks/networks.js";

export function layer(activation: Activation, weights: number[][], biases: number[]): NetworkLayer {
  return { weights, biases, activation };
}

/** Two inputs, three hidden units and two outputs. */
export function twoThreeTwo(hidden: Activation, last: Activation): NetworkLayer[] {
  const first = [
    [0.5, -1],
    [0.25, 0.75],
    [-0.5, 0.125],
  ];
  const second = [
    [1, -0.5, 0.25],
    [-0.75, 0.5, 1],
  ];
  return [layer(hidden, first, [0.125, -0.375, 0.625]), layer(last, second, [0.25, -0.125])];
}

export const THREE_ROWS = [
  [1, 2],
  [-1, 0.5],
  [2, -1],
];

export const ONE_HOT_TARGETS = [
  [1, 0],
  [0, 1],
  [0, 1],
];
