/**
 * Decision trees by CART: take the split that lowers the impurity most, and do the same on each side. Growth costs
 * O(rows · features · (log rows + depth)). See spec/trees.md.
 */

import type contracts from "../../contract/trees/trees.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkLabels, checkList, checkMatrix } from "../math/arguments.js";
import { classCriterion, type ImpurityName, squaredErrorCriterion } from "./impurity.js";
import { checkGrowth, checkTargets } from "./tree-arguments.js";
import { type DecisionTree, descend, growTree, sortedColumns, type TreeOptions } from "./tree-growth.js";

export type { ImpurityName } from "./impurity.js";
export type { DecisionTree, TreeNode, TreeOptions, TreeSplit } from "./tree-growth.js";

export interface ClassificationTreeOptions extends TreeOptions {
  /** The default is "gini". */
  readonly criterion?: ImpurityName;
}

export interface TreeCondition {
  readonly feature: number;
  readonly test: "<=" | ">" | "==" | "!=";
  readonly value: number;
}

/** One leaf: a row that meets all the conditions gets the prediction. */
export interface TreeRule<Value> {
  readonly conditions: readonly TreeCondition[];
  readonly prediction: Value;
}

export function classificationTree<Name extends Label>(
  x: Matrix,
  y: readonly Name[],
  options: ClassificationTreeOptions = {},
): DecisionTree<Name> {
  const { criterion = "gini" } = options;
  checkGrowth(x, options);
  checkLabels("y", y, x.length);
  checkChoice("criterion", criterion, ["gini", "entropy"]);
  return growTree(sortedColumns(x), classCriterion(y, criterion), options);
}

export function regressionTree(x: Matrix, y: Vector, options: TreeOptions = {}): DecisionTree<number> {
  checkGrowth(x, options);
  checkTargets(y, x.length);
  return growTree(sortedColumns(x), squaredErrorCriterion(y), options);
}

export function predictWithTree<Value>(tree: DecisionTree<Value>, queries: Matrix): Value[] {
  checkMatrix("queries", queries, tree.features);
  return queries.map((query) => descend(tree, query));
}

/** Adds a condition and drops those that it implies, so a rule stays short however deep its leaf is. */
function narrowed(conditions: readonly TreeCondition[], next: TreeCondition): TreeCondition[] {
  const isImplied = ({ feature, test }: TreeCondition): boolean =>
    feature === next.feature && (next.test === "==" || (test === next.test && test !== "!="));
  return [...conditions.filter((condition) => !isImplied(condition)), next];
}

/** One rule a leaf, from left to right. Every row meets exactly one. */
export function treeRules<Value>({ nodes }: DecisionTree<Value>): TreeRule<Value>[] {
  const rules: TreeRule<Value>[] = [];
  const stack = [{ node: nodes[0], conditions: [] as TreeCondition[] }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { node, conditions } = top;
    if ("prediction" in node) {
      rules.push({ conditions, prediction: node.prediction });
      continue;
    }
    const { feature, test, value, left } = node;
    const opposite = test === "<=" ? ">" : "!=";
    stack.push(
      { node: nodes[left + 1], conditions: narrowed(conditions, { feature, test: opposite, value }) },
      { node: nodes[left], conditions: narrowed(conditions, { feature, test, value }) },
    );
  }
  return rules;
}

/** The rules as sentences: `if age <= 30 and x[1] > 2 then "yes"`. */
export function describeTree(tree: DecisionTree<Label>, featureNames?: readonly string[]): string[] {
  if (featureNames) checkList("featureNames", featureNames, tree.features);
  const spelled = ({ feature, test, value }: TreeCondition): string =>
    `${featureNames?.[feature] ?? `x[${feature}]`} ${test} ${value}`;
  return treeRules(tree).map(({ conditions, prediction }) => {
    const opening = conditions.length === 0 ? "always" : `if ${conditions.map(spelled).join(" and ")} then`;
    return `${opening} ${JSON.stringify(prediction)}`;
  });
}

export default {
  "tree.classify": {
    run: ({ x, y, queries, ...options }) => ({
      predictions: predictWithTree(classificationTree(x, y, options), queries),
    }),
  },
  "tree.regress": {
    run: ({ x, y, queries, ...options }) => ({ predictions: predictWithTree(regressionTree(x, y, options), queries) }),
  },
} satisfies OperationsFor<typeof contracts>;
