/** Judges descent from a given start by its exact path, and descent from any start by data that it cannot fail to fit. */
import type contracts from "../../contract/networks/descent.js";
import type { NetworkClassifyInput, NetworkTrainInput, NetworkTrainOutput } from "../../contract/networks/descent.js";
import { LOSS_CONVENTIONS } from "../../contract/networks/loss-fields.js";
import type { OraclesFor } from "../../core/check.js";
import { type Comparison, meets } from "../../core/comparison.js";
import { profileOf } from "../../core/declaration.js";
import type { Label } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { undecided } from "../../core/verdict.js";
import { integerSquaredDistance, scaledTable } from "../exact/scaled.js";
import { oneOf } from "../judging/expectations.js";
import { largestSize } from "../judging/tolerances.js";
import { descentPath, linearStep, plainStep } from "./descent-path.js";
import { formulaOracle } from "./formula-oracle.js";
import { parametersIn } from "./network-formulas.js";

/** The most features of a linear model for which XᵀX is formed at each step. */
const MOST_LINEAR_FEATURES = 32;

const path = formulaOracle<NetworkTrainInput, NetworkTrainOutput>({
  work: ({ layers, x, epochs }) => 3 * epochs * x.length * parametersIn(layers),
  evaluate: (math, input, profile) => descentPath(math, input, profile, plainStep(math, input.learningRate, profile)),
  bound(math, input, profile) {
    const { layers, x, learningRate } = input;
    const isLinear = layers.length === 1 && layers[0].activation === "identity" && x[0].length <= MOST_LINEAR_FEATURES;
    return isLinear ? descentPath(math, input, profile, linearStep(math, learningRate, profile)) : undefined;
  },
});

/** Whether any working trainer fits these rows. spec/descent.md states the conditions. */
function isPlainlySeparable({ x, y, hiddenUnits }: NetworkClassifyInput): boolean {
  const classes = [...new Set(y)];
  const isModest = x.length <= 40 && x[0].length <= 4 && classes.length <= 4 && largestSize(x.flat()) <= 4;
  const standsOut = (name: Label, j: number, sign: number): boolean =>
    x.every((row, i) => (y[i] === name ? sign * row[j] >= 2 : sign * row[j] <= 0.5));
  const isPlain = (name: Label): boolean =>
    y.filter((label) => label === name).length >= Math.max(2, x.length / 8) &&
    x[0].some((_, j) => standsOut(name, j, 1) || standsOut(name, j, -1));
  return isModest && hiddenUnits >= 8 && hiddenUnits <= 32 && classes.every(isPlain);
}

/** For each query, the one class that it must be given, if there is one. */
function forcedClasses(input: NetworkClassifyInput): (Label | undefined)[] {
  const known = new Map(isPlainlySeparable(input) ? input.x.map((row, i) => [String(row), input.y[i]]) : []);
  return input.queries.map((query) => known.get(String(query)));
}

function expectedClasses(input: NetworkClassifyInput): Comparison[] {
  const classes = [...new Set(input.y)];
  return forcedClasses(input).map((forced, i) => oneOf(["predictions", i], forced === undefined ? classes : [forced]));
}

export default {
  "network.train": {
    ...path,
    mayRefuse(input) {
      try {
        return path.overflows(input, profileOf({ conventions: LOSS_CONVENTIONS }));
      } catch (error) {
        // A run too long to follow may have overflowed.
        if (error instanceof TooMuchWork) return true;
        throw error;
      }
    },
  },
  "network.classify": {
    /** One way to fit the rows: the class of the nearest, by a distance whose weights the seed chooses. */
    solve({ x, y, queries, seed = 0 }) {
      const stretched = (row: bigint[]): bigint[] => row.map((value, j) => value * BigInt(1 + ((seed + j) % 3)));
      const integers = scaledTable([...x, ...queries]).integers.map(stretched);
      const predictions = integers.slice(x.length).map((query) => {
        const distances = x.map((_, i) => integerSquaredDistance(integers[i], query));
        return y[distances.reduce((best, distance, i) => (distance < distances[best] ? i : best), 0)];
      });
      return { predictions };
    },
    expect: expectedClasses,
    judge(input, output) {
      const verdict = meets(expectedClasses(input), output);
      const isOpen = verdict.status === "pass" && forcedClasses(input).every((forced) => forced === undefined);
      return isOpen ? undecided("what a network predicts here depends on its start") : verdict;
    },
  },
} satisfies OraclesFor<typeof contracts>;
