/** Random forests, worked: each tree's sample, splits and leaf, and then the vote or the mean. */
import type contracts from "../../contract/trees/forests.js";
import type { ForestClassifyInput, ForestClassifyOutput } from "../../contract/trees/forests.js";
import { show } from "../../core/show.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { demand } from "../../reference/math/arguments.js";
import { classesOf } from "../../reference/math/labels.js";
import { permutation, randomSource } from "../../reference/math/random.js";
import { add, argMax, column, indices, largestSize, mean, sum, zeros } from "../../reference/math/vectors.js";
import { forestSamples } from "../../reference/trees/forests.js";
import { KNOWN_LABELS, meanSlack, WITHIN_TARGETS } from "../classifiers/predictions.js";
import { PROBABILITY_STAGES } from "../classifiers/probabilities.js";
import { type Criterion, classCriterion, countsOf, squaredErrorCriterion } from "./criteria.js";
import { demandWorkable, sayCost, workTree } from "./growth.js";

/** Each tree's answer to each query. */
function workMembers<Target, Value>(
  input: Omit<ForestClassifyInput, "y"> & { y: readonly Target[] },
  criterion: Criterion<Target, Value>,
  sheet: Sheet<unknown>,
): Value[][] {
  const { x, queries, trees, samples, bootstrap, columns, maxFeatures = 1, seed = 0 } = input;
  const { say, step } = sheet;
  demandWorkable(x, trees);
  sayCost(criterion, sheet);
  if (!samples && bootstrap !== false) say`Rows are drawn with replacement. This is one draw, and others are as right.`;
  const count = Math.max(1, Math.floor(maxFeatures * x[0].length));
  if (count < x[0].length) say`Each split is the best among ${count} of the features, drawn at random.`;
  const random = randomSource(seed);
  return forestSamples(x.length, input).map((drawn, tree) => {
    const copies = step("a row's number of copies in a tree's sample", countsOf(drawn, indices(x.length)));
    demand(sum(copies) <= 4 * (drawn.length + x.length), "samples", "are too large to work through");
    const sample = copies.flatMap((times, row) => indices(times).map(() => row));
    if (columns) say`tree ${tree} is grown on rows ${sample} and features ${columns[tree]}`;
    else say`tree ${tree} is grown on rows ${sample}`;
    function chooseFeatures(varying: number[]): number[] {
      if (columns)
        return varying.filter((j) => step("the test that a tree may use a feature", columns[tree].includes(j)));
      if (varying.length <= count) return varying;
      return permutation(varying.length, random)
        .slice(0, count)
        .map((j) => varying[j]);
    }
    return workTree({ ...input, criterion, sample, chooseFeatures, isBrief: true }, queries, sheet);
  });
}

function workVote(input: ForestClassifyInput, sheet: Sheet<unknown>): ForestClassifyOutput {
  const { profile, say, step, each } = sheet;
  const classes = classesOf(input.y);
  const leaves = workMembers(input, classCriterion(input.y, "gini", sheet), sheet);
  const isSoft = profile.conventions.voting === "soft";
  if (isSoft) say`Each tree divides its vote as the classes are divided in its leaf.`;
  const answers = input.queries.map((query, i) => {
    const voters = each("the trees in the vote", leaves).map((tree) => tree[i]);
    const labels = voters.map(({ label }) => label);
    const divided = voters.map(({ shares }) => shares).reduce(add, zeros(classes.length));
    const votes = step("a class's count of votes", isSoft ? divided : countsOf(labels, classes));
    const count = step("the divisor of a class's share of the vote", voters.length);
    const shares = votes.map((vote) => vote / count);
    const best = argMax(votes);
    const tie = votes.lastIndexOf(votes[best]) > best ? ", or another that ties" : "";
    say`query ${query}: the trees say ${labels}, so classes ${classes} have ${votes} votes`;
    say`  their shares are ${shares}, and the prediction is ${show(classes[best])}${tie}`;
    return { prediction: classes[best], shares };
  });
  return {
    predictions: answers.map(({ prediction }) => prediction),
    classes,
    probabilities: answers.map(({ shares }) => shares),
    members: leaves.map((tree) => tree.map(({ label }) => label)),
  };
}

export default {
  "forest.classify": {
    work: workVote,
    stages: [
      KNOWN_LABELS,
      {
        right: "each prediction has the most votes among the returned members",
        wrong: "a prediction does not have the most votes among the returned members",
        holds(_, { predictions, members }, { conventions }) {
          if (!members || conventions.voting === "soft") return undefined;
          return predictions.every((prediction, i) => {
            const labels = members.map((tree) => tree[i]);
            const votes = countsOf(labels, [prediction, ...new Set(labels)]);
            return votes[0] === largestSize(votes);
          });
        },
      },
      ...PROBABILITY_STAGES,
    ],
  },
  "forest.regress": {
    work(input, sheet) {
      const { say, step, each } = sheet;
      const members = workMembers(input, squaredErrorCriterion(sheet), sheet);
      const predictions = input.queries.map((query, i) => {
        const values = column(each("the trees in the mean", members), i);
        const count = step("the divisor of the mean over the trees", values.length);
        const prediction = step("the forest's prediction", mean(values) * (values.length / count));
        say`query ${query}: the mean over the trees = Σ ${values} / ${count} = ${prediction}`;
        return prediction;
      });
      return { predictions, members };
    },
    stages: [
      {
        right: "each prediction is the mean of the returned members",
        wrong: "a prediction is not the mean of the returned members",
        holds(input, { predictions, members }, profile) {
          if (!members?.flat().every(Number.isFinite)) return undefined;
          const slack = meanSlack(input, profile);
          return predictions.every((value, i) => Math.abs(value - mean(column(members, i))) <= slack);
        },
      },
      WITHIN_TARGETS,
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
