/** What a contract cannot say about an operation's workload. An operation that the defaults suit needs no entry. */
import { memberships } from "../../properties/generators/datasets.js";
import { type Draw, listOf } from "../../properties/generators/draw.js";
import { targetsFor } from "../../properties/networks/targets.js";
import type { Matrix } from "../../src/core/fields.js";
import type { Fields } from "../../src/core/shape.js";
import type { Contracts } from "../../src/generated/topics.js";
import { randomNetwork } from "../../src/reference/networks/networks.js";
import { noisyRows } from "./noise.js";

export interface Plan {
  /** The axes whose length is the size. */
  readonly grows: readonly string[];
  readonly small: number;
  /** A size that takes the reference about a tenth of a second or less, since it is also timed at ten times this. */
  readonly large: number;
  /** The power of the size that the algorithm's time should grow with. */
  readonly growth: number;
  /** The lengths of the other axes, and the number of `classes`. */
  readonly lengths: Readonly<Record<string, number>>;
  /** A required setting that is not here is taken from the operation's first golden. An optional one is left out. */
  readonly settings: Fields;
  /** The fields that noise does not suit. They are made last, and `note` says how. */
  readonly made: Readonly<Record<string, (draw: Draw, size: number, others: Fields) => unknown>>;
  readonly note?: string;
}

export const DEFAULT_PLAN: Plan = {
  grows: ["rows"],
  small: 100,
  large: 10_000,
  growth: 1,
  lengths: {},
  settings: {},
  made: {},
};
export const DEFAULT_LENGTHS: Plan["lengths"] = { features: 8, queries: 100, classes: 2 };
export const OTHER_LENGTH = 4;

const everyRow = { grows: ["rows", "queries"], large: 20_000 };
const plane = { lengths: { features: 20, queries: 10 } };
const neighbours = { lengths: { queries: 200, classes: 3 }, settings: { k: 5 } };
const tree = { large: 2000, settings: { maxDepth: 8 } };
// With few trees some row is in every sample, and ml-random-forest then throws.
const forest = { small: 50, large: 250, settings: { trees: 40, maxDepth: 8, seed: 1 } };
const tenClasses = { large: 200_000, lengths: { classes: 10 } };

const crossEntropy = { loss: "crossEntropy" };
const layers = (draw: Draw): unknown => randomNetwork([16, 32, 4], ["tanh", "softmax"], draw.seed());
const oneHot = (classes: number) => (draw: Draw, rows: number) => targetsFor(draw, "crossEntropy", rows, classes);
const network = { lengths: { features: 16 }, made: { layers }, note: "a 16-32-4 network of tanh and softmax" };
const classifier = { ...network, settings: crossEntropy, made: { layers, y: oneHot(4) } };

export const PLANS: { readonly [Name in keyof Contracts]?: Partial<Plan> } = {
  "gaussianBayes.fit": { ...everyRow, lengths: { features: 16, classes: 4 } },
  "categoricalBayes.fit": { ...everyRow, lengths: { features: 16, classes: 4 } },
  "multinomialBayes.fit": { ...everyRow, lengths: { features: 32, classes: 4 } },
  "boosting.regress": { large: 2000, settings: { rounds: 20, learningRate: 0.1, maxDepth: 3 } },
  "adaboost.classify": { large: 2000, settings: { rounds: 50 } },
  "network.forward": network,
  "network.gradient": classifier,
  "network.train": {
    ...classifier,
    large: 4000,
    settings: { ...crossEntropy, epochs: 5 },
    made: { ...classifier.made, learningRate: (_, rows) => 0.1 / rows },
  },
  "network.classify": {
    ...everyRow,
    small: 50,
    large: 500,
    lengths: { features: 4 },
    settings: { hiddenUnits: 8 },
    note: "each library's own number of epochs",
  },
  "encode.oneHot": { ...everyRow, lengths: { classes: 12 } },
  "forest.classify": forest,
  "forest.regress": forest,
  "agglomerative.fit": { small: 50, large: 400, growth: 2, settings: { linkage: "average", k: 8 } },
  "divisive.fit": {
    settings: { k: 8 },
    // On shapeless data the number of rounds grows with the rows, and would hide the cost of one.
    made: { x: (draw, rows) => noisyRows(draw, rows, 8).map((row, i) => row.with(i % 8, 4 + (i % 8))) },
    note: "8 features in 8 groups",
  },
  "kmeans.fit": {
    lengths: { features: 16 },
    settings: { k: 16, maxIterations: 20 },
    made: { centers: (_draw, _rows, { x }) => (x as Matrix).slice(0, 16) },
    note: "from the first rows",
  },
  "knn.classify": neighbours,
  "knn.regress": neighbours,
  "leastSquares.fit": plane,
  "leastSquares.multiOutput": plane,
  "polynomial.fit": { large: 20_000, lengths: { queries: 10 }, settings: { degree: 5 } },
  "logistic.fit": { ...everyRow, lengths: { features: 16 }, settings: { l2: 1 } },
  "softmax.fit": { ...everyRow, large: 5000, lengths: { classes: 4 }, settings: { l2: 1 } },
  "svm.fit": { small: 30, large: 200, growth: 1.5, lengths: { queries: 30 }, settings: { c: 1 } },
  "loss.evaluate": { large: 50_000, lengths: { outputs: 10 }, settings: crossEntropy, made: { y: oneHot(10) } },
  "metrics.confusion": tenClasses,
  "metrics.multiclass": tenClasses,
  "metrics.binary": { large: 200_000, settings: { positive: 1 } },
  "metrics.regression": { large: 200_000 },
  "valueIteration.solve": {
    grows: ["states"],
    small: 10,
    large: 60,
    growth: 2,
    settings: { discount: 0.9 },
    made: {
      transitions: (draw, states) =>
        listOf(states, () =>
          noisyRows(draw, OTHER_LENGTH, states).map((row) => row.map((one) => Math.abs(one) / states)),
        ),
    },
  },
  "split.kFold": { large: 50_000, settings: { k: 10 } },
  "split.leaveOneOut": { small: 30, large: 300, growth: 2 },
  "split.holdout": { large: 50_000, settings: { testPercent: 20 } },
  "split.stratified": { large: 50_000, lengths: { classes: 5 }, settings: { testPercent: 20 } },
  "balance.resample": {
    large: 50_000,
    settings: { method: "oversample" },
    made: { y: (draw, rows) => memberships(draw, rows, 5) },
    note: "5 uneven classes",
  },
  "tree.classify": tree,
  "tree.regress": tree,
};
