/** What a worked tree measures: the impurity of some targets, and what a leaf that holds them predicts. */
import type { Label, Vector } from "../../core/fields.js";
import { show } from "../../core/show.js";
import type { Sheet } from "../../core/working.js";
import { classesOf } from "../../reference/math/labels.js";
import { argMax, mean, sum } from "../../reference/math/vectors.js";
import type { ImpurityName } from "../../reference/trees/impurity.js";

export interface Criterion<Target, Value> {
  /** The impurity in symbols. */
  readonly formula: string;
  impurity(targets: readonly Target[]): number;
  leaf(targets: readonly Target[]): Value;
}

export interface Majority {
  readonly label: Label;
  /** Each class's share of the leaf, in ascending order of class. */
  readonly shares: Vector;
}

export function countsOf(labels: readonly Label[], classes: readonly Label[]): number[] {
  return classes.map((name) => labels.filter((label) => label === name).length);
}

export function classCriterion(
  y: readonly Label[],
  name: ImpurityName,
  { say, step, each }: Sheet<unknown>,
): Criterion<Label, Majority> {
  const classes = classesOf(y);
  return {
    formula: `${name === "gini" ? "Gini impurity = 1 − Σ p²" : "entropy = −Σ p · log₂ p"} over the classes' shares p`,
    impurity(labels) {
      const size = step("the divisor of a class's share", labels.length);
      const counts = each("the classes in an impurity", countsOf(labels, classes));
      const shares = counts.map((count) => count / size);
      const squares = shares.map((share) => share * share);
      const impurities = {
        gini: step("the Gini impurity", 1 - sum(step("a class's squared share", squares))),
        entropy: step("the entropy", sum(shares.map((share) => share && -share * Math.log2(share)))),
      };
      step("the misclassification rate", 1 - shares[argMax(shares)]);
      return impurities[name];
    },
    leaf(labels) {
      const counts = step("a label's count in a leaf", countsOf(each("a leaf's rows", labels), classes));
      const best = argMax(counts);
      const tie = counts.lastIndexOf(counts[best]) > best ? ", or another that is as common" : "";
      say`  a leaf with labels ${labels} predicts ${show(classes[best])}${tie}`;
      return { label: classes[best], shares: counts.map((count) => count / labels.length) };
    },
  };
}

export function squaredErrorCriterion({ say, step, each }: Sheet<unknown>): Criterion<number, number> {
  return {
    formula: "impurity = the mean of (target − mean target)²",
    impurity(targets) {
      const center = step("a side's mean target", mean(targets));
      const squares = targets.map((target) => (target - center) ** 2);
      const total = sum(step("a target's squared deviation", squares));
      return total / step("the divisor of a side's variance", targets.length);
    },
    leaf(all) {
      const targets = each("a leaf's rows", all);
      const count = step("the divisor of a leaf's mean", targets.length);
      const value = step("a leaf's value", mean(targets) * (targets.length / count));
      say`  a leaf with targets ${targets} predicts their mean, ${value}`;
      return value;
    },
  };
}
