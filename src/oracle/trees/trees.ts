/** Judges a tree by searching for a sequence of allowed choices that gives its predictions. */

import type contracts from "../../contract/trees/trees.js";
import type { TreeClassifyInput, TreeRegressInput } from "../../contract/trees/trees.js";
import type { Oracle, OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import { near, oneOf } from "../judging/expectations.js";
import { budgetFor, TreeChoices } from "./tree-choices.js";
import { judgeTree, type LeafRule, majorityRule, meanRule, possibleAnswers } from "./tree-leaves.js";
import type { TreeProblem } from "./tree-scores.js";

type TreeInput = TreeClassifyInput | TreeRegressInput;

function treeOracle<Input extends TreeInput, Value, Rule extends LeafRule<Value>>(
  ruleOf: (input: Input, profile: Profile) => Rule & LeafRule<Value>,
  criterionOf: (input: Input) => TreeProblem["criterion"],
  expectAt: (choices: TreeChoices, rule: Rule, query: readonly number[], position: number) => Comparison[],
): Oracle<Input, { predictions: readonly Value[] }> {
  function prepare(input: Input, profile: Profile): [TreeChoices, Rule] {
    const { x, queries, maxDepth, categorical } = input;
    const rule = ruleOf(input, profile);
    const columns = x[0].map((_, j) => j);
    const problem = {
      x,
      targets: rule.targets,
      criterion: criterionOf(input),
      columns,
      categorical,
      maxDepth,
      profile,
    };
    return [new TreeChoices(problem, budgetFor(x, queries)), rule];
  }
  return {
    solve(input, profile) {
      const [choices, rule] = prepare(input, profile);
      return { predictions: input.queries.map((query) => rule.answers(choices.firstLeaf(query).rows)[0]) };
    },
    expect(input, profile) {
      const [choices, rule] = prepare(input, profile);
      return input.queries.flatMap((query, i) => expectAt(choices, rule, query, i));
    },
    judge: (input, { predictions }, profile) => judgeTree(...prepare(input, profile), input.queries, predictions),
  };
}

export default {
  "tree.classify": treeOracle(
    ({ y }: TreeClassifyInput) => majorityRule(y),
    ({ criterion = "gini" }) => criterion,
    (choices, rule, query, i) => [oneOf(["predictions", i], possibleAnswers(choices, rule, query))],
  ),
  "tree.regress": treeOracle(
    ({ y }: TreeRegressInput, profile) => meanRule(y, profile),
    () => "squared",
    (choices, rule, query, i) => {
      const [first, ...others] = choices.leavesOf(query).map(({ rows }) => rule.exact(rows));
      const isSettled = others.every((mean) => mean.compare(first) === 0);
      return isSettled ? [near(["predictions", i], first, rule.tolerance)] : [];
    },
  ),
} satisfies OraclesFor<typeof contracts>;
