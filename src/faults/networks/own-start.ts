/** The faults of a network that is trained from the target's own start. */
import type { NetworkClassifyInput, NetworkClassifyOutput } from "../../contract/networks/descent.js";
import type { Fault } from "../../core/check.js";
import { classesOf } from "../../reference/math/labels.js";
import { indices } from "../../reference/math/vectors.js";
import reference, { fitNetworkClassifier, predictNetworkClass } from "../../reference/networks/descent.js";

const { run: classify } = reference["network.classify"];

export const ownStartFaults: readonly Fault<NetworkClassifyInput, NetworkClassifyOutput>[] = [
  {
    name: "unit-numbers",
    mistake: "the number of the winning unit is returned in place of its label",
    cure: "Map the unit back to its class.",
    run: (input) => ({ predictions: classify(input).predictions.map((label) => classesOf(input.y).indexOf(label)) }),
  },
  {
    name: "two-class-orders",
    mistake: "classes are numbered in sorted order for training, and by first appearance for predicting",
    cure: "Keep one list of the classes, in the model.",
    run: ({ x, y, queries, ...options }) => ({
      predictions: predictNetworkClass({ ...fitNetworkClassifier(x, y, options), classes: [...new Set(y)] }, queries),
    }),
  },
  {
    name: "object-as-map",
    mistake: 'labels are keys of a plain object, so one such as "constructor" is never learnt',
    cure: "Use a Map.",
    run(input) {
      const kept = indices(input.y.length).filter((i) => !(input.y[i] in {}));
      return classify({ ...input, x: kept.map((i) => input.x[i]), y: kept.map((i) => input.y[i]) });
    },
  },
  {
    name: "one-epoch",
    mistake: "training ends after one epoch",
    cure: "Train until the loss has settled.",
    run: ({ x, y, queries, ...options }) => ({
      predictions: predictNetworkClass(fitNetworkClassifier(x, y, { ...options, epochs: 1 }), queries),
    }),
  },
  {
    name: "one-hidden-unit",
    mistake: "the hidden layer acts as a single unit, as it does when all weights start equal",
    cure: "Start each weight at its own random value.",
    run: (input) => classify({ ...input, hiddenUnits: 1 }),
  },
  {
    name: "ignores-seed",
    mistake: "the seed is ignored",
    cure: "Pass the seed to the generator that draws the starting weights.",
    run: (input) => classify({ ...input, seed: 0 }),
  },
  {
    name: "zero-seed-is-none",
    mistake: "a seed of 0 is taken for no seed",
    cure: "Test whether the seed is absent, not whether it is falsy.",
    run: (input, previous) => classify({ ...input, seed: input.seed || JSON.stringify(previous ?? "").length }),
  },
];
