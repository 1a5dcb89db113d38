/** Judges a tree by searching for a sequence of allowed choices that gives its predictions. */
import type { Oracle, OraclesFor } from "../contract/support/check.js";
import type { Comparison } from "../contract/support/comparison.js";
import type { Setting } from "../contract/support/target.js";
import type contracts from "../contract/trees.js";
import type { TreeClassifyInput, TreeRegressInput } from "../contract/trees.js";
import { near, oneOf } from "./support/expectations.js";
import { budgetFor, TreeChoices } from "./support/tree-choices.js";
import { judgeTree, type LeafRule, majorityRule, meanRule, possibleAnswers } from "./support/tree-leaves.js";
import type { TreeProblem } from "./support/tree-scores.js";

type TreeInput = TreeClassifyInput | TreeRegressInput;

function treeOracle<Input extends TreeInput, Value, Rule extends LeafRule<Value>>(
  ruleOf: (input: Input, setting: Setting) => Rule & LeafRule<Value>,
  criterionOf: (input: Input) => TreeProblem["criterion"],
  expectAt: (choices: TreeChoices, rule: Rule, query: readonly number[], position: number) => Comparison[],
): Oracle<Input, { predictions: readonly Value[] }> {
  function prepare(input: Input, setting: Setting): [TreeChoices, Rule] {
    const { x, queries, maxDepth, categorical } = input;
    const rule = ruleOf(input, setting);
    const columns = x[0].map((_, j) => j);
    const problem = {
      x,
      targets: rule.targets,
      criterion: criterionOf(input),
      columns,
      categorical,
      maxDepth,
      setting,
    };
    return [new TreeChoices(problem, budgetFor(x, queries)), rule];
  }
  return {
    solve(input, setting) {
      const [choices, rule] = prepare(input, setting);
      return { predictions: input.queries.map((query) => rule.answers(choices.firstLeaf(query).rows)[0]) };
    },
    expect(input, setting) {
      const [choices, rule] = prepare(input, setting);
      return input.queries.flatMap((query, i) => expectAt(choices, rule, query, i));
    },
    judge: (input, { predictions }, setting) => judgeTree(...prepare(input, setting), input.queries, predictions),
  };
}

export default {
  "tree.classify": treeOracle(
    ({ y }: TreeClassifyInput) => majorityRule(y),
    ({ criterion = "gini" }) => criterion,
    (choices, rule, query, i) => [oneOf(["predictions", i], possibleAnswers(choices, rule, query))],
  ),
  "tree.regress": treeOracle(
    ({ y }: TreeRegressInput, setting) => meanRule(y, setting),
    () => "squared",
    (choices, rule, query, i) => {
      const [first, ...others] = choices.leavesOf(query).map(({ rows }) => rule.exact(rows));
      const isSettled = others.every((mean) => mean.compare(first) === 0);
      return isSettled ? [near(["predictions", i], first, rule.tolerance)] : [];
    },
  ),
} satisfies OraclesFor<typeof contracts>;
