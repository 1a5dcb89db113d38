/** Boosting, worked: each round's residuals and tree, or its weights and stump, and then the sum over the rounds. */
import type contracts from "../../contract/trees/boosting.js";
import type {
  AdaBoostInput,
  AdaBoostOutput,
  GradientBoostingInput,
  GradientBoostingOutput,
} from "../../contract/trees/boosting.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { show } from "../../core/show.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { classesOf } from "../../reference/math/labels.js";
import { column, indices, mean, subtract, sum } from "../../reference/math/vectors.js";
import { LEAST_EDGE, stumpWeight, type WeightedStump } from "../../reference/trees/boosting.js";
import { bestStump, SIDE_COSTS, type Stump, signOfStump } from "../../reference/trees/stumps.js";
import { sortedColumns } from "../../reference/trees/tree-growth.js";
import { KNOWN_LABELS } from "../classifiers/predictions.js";
import { squaredErrorCriterion } from "./criteria.js";
import { demandWorkable, sayCost, workTree } from "./growth.js";

function workResiduals(input: GradientBoostingInput, sheet: Sheet<unknown>): GradientBoostingOutput {
  const { x, y, queries, maxDepth } = input;
  const { profile, say, step, each } = sheet;
  demandWorkable(x, input.rounds);
  const criterion = squaredErrorCriterion(sheet);
  sayCost(criterion, sheet);
  const rate = step("the learning rate", input.learningRate);
  const isFromZero = profile.conventions.start === "zero";
  const start = step("the starting prediction", isFromZero ? 0 : mean(y));
  say`The prediction F starts at ${start}${isFromZero ? "" : ", the mean of y"}.`;
  const first = step("the starting prediction for the training rows", start);
  let fitted: Vector = y.map(() => first);
  const trees: Matrix = each("the rounds", indices(input.rounds)).map((round) => {
    const residuals = step("a row's residual", subtract(step("a row's target", y), fitted));
    say`round ${round + 1}: a tree is fitted to the residuals y − F = ${residuals}`;
    const outputs = workTree({ x, y: residuals, maxDepth, criterion, isBrief: true }, [...x, ...queries], sheet);
    const added = step("a tree's output for a training row", outputs.slice(0, x.length));
    const share = step("the learning rate in the update of the training rows", rate);
    const updated = fitted.map((value, i) => value + share * added[i]);
    fitted = step("a training row's running prediction", updated);
    say`  F becomes F + ${share} · ${added} = ${fitted}`;
    return outputs.slice(x.length);
  });
  const predictions = queries.map((query, i) => {
    const outputs = column(each("the trees in a prediction", trees), i);
    const base = step("the starting prediction for a query", start);
    const share = step("the learning rate in a query's prediction", rate);
    const prediction = base + share * step("the sum of the trees' outputs", sum(outputs));
    say`query ${query}: start + rate · Σ trees = ${base} + ${share} · Σ ${outputs} = ${prediction}`;
    return prediction;
  });
  return { predictions };
}

function workStumps({ x, rounds }: AdaBoostInput, signs: Vector, sheet: Sheet<unknown>): WeightedStump[] {
  const { profile, say, step, each } = sheet;
  const isGini = profile.conventions.stump === "gini";
  say`Each round takes a stump with the least weighted ${isGini ? "Gini impurity" : "error"}. Of several, any is right.`;
  say`A threshold may lie anywhere in the gap between two neighbouring values.`;
  const [columns, mirrored] = [x, x.map((row) => row.map((value) => -value))].map((rows) => sortedColumns(rows));
  const stumps: WeightedStump[] = [];
  const even = x.map(() => 1 / x.length);
  let weights = step("a row's starting weight", even);
  for (const round of each("the rounds", indices(rounds))) {
    const seen = step("a row's weight in the choice of a stump", weights);
    const search = (over: typeof columns): Stump => bestStump(over, signs, seen, SIDE_COSTS[isGini ? "gini" : "error"]);
    const first = search(columns);
    // Searching from the other end finds the last of a feature's tied stumps.
    const last = search(mirrored);
    const turned = { ...last, threshold: -last.threshold, below: last.above, above: last.below };
    const stump = sheet.either("tied stumps", [first, turned]);
    const { feature, threshold, below, above } = stump;
    say`round ${round + 1}: the rows weigh ${weights}`;
    if (below === above) say`  the best stump always says ${below}`;
    else say`  the best stump says ${below} if feature ${feature} ≤ ${threshold}, and otherwise ${above}`;
    const isWrong = x.map((row, i) =>
      step("the test that a stump is wrong on a row", signOfStump(stump, row) !== signs[i]),
    );
    const wrong = indices(x.length).filter((i) => isWrong[i]);
    const counted = step("a row's weight in a stump's error", weights);
    step("the share of the rows that a stump gets wrong", wrong.length / x.length);
    const error = step("a stump's weighted error ε", sum(wrong.map((i) => counted[i])));
    if (step("the test that a stump is no better than chance", Math.abs(error - 1 / 2) < LEAST_EDGE)) {
      say`  its error ε is ½, which is no better than chance, so boosting stops without it`;
      break;
    }
    const weight = step("a stump's weight α", stumpWeight(error));
    stumps.push({ ...stump, error, weight });
    if (step("the test that a stump makes no error", error === 0)) {
      say`  it gets no row wrong, so it decides alone (take α = 1) and boosting stops`;
      break;
    }
    say`  it is wrong on rows ${wrong}, which weigh ε = ${error}, so α = ½ ln((1 − ε) / ε) = ${weight}`;
    const alpha = step("α in the update of the rows' weights", weight);
    const up = step("the factor e^α for a wrong row's weight", Math.exp(alpha));
    const down = step("the factor e^−α for a right row's weight", Math.exp(-alpha));
    const scaled = step("a row's old weight in the update", weights).map((old, i) => old * (isWrong[i] ? up : down));
    const total = step("the divisor that makes the weights sum to 1", sum(scaled));
    say`  weights are multiplied by e^α = ${up} if wrong, by e^−α if right, and divided by their sum`;
    const next = scaled.map((value) => value / total);
    weights = step("a row's new weight", next);
  }
  return stumps;
}

function workVote(input: AdaBoostInput, sheet: Sheet<unknown>): AdaBoostOutput {
  const { say, step, each } = sheet;
  const classes = classesOf(input.y);
  const signs = input.y.map((label) => (label === classes[0] ? -1 : 1));
  say`Class ${show(classes[0])} counts as -1 and class ${show(classes[1])} as 1, so y is ${signs}.`;
  const stumps = workStumps(input, signs, sheet);
  function sideOf(stump: Stump, query: Vector): number {
    const [low, high] = [query[stump.feature], stump.threshold].sort((a, b) => a - b);
    const isInGap = input.x.every((row) => row[stump.feature] < low || row[stump.feature] > high);
    return isInGap
      ? sheet.either("threshold", [signOfStump(stump, query), stump.above, stump.below])
      : signOfStump(stump, query);
  }
  const predictions = input.queries.map((query) => {
    const terms = each("the stumps in the vote", stumps).map(
      (stump) => step("a stump's weight α in the vote", stump.weight) * sideOf(stump, query),
    );
    const score = step("the weighted vote", sum(terms));
    const prediction = classes[Number(step("the test that the vote is above 0", score > 0))];
    const tie = Math.abs(score) < LEAST_EDGE ? ", or the other class" : "";
    say`query ${query}: Σ α · stump = Σ ${terms} = ${score}, which gives ${show(prediction)}${tie}`;
    return prediction;
  });
  return { predictions, errors: stumps.map(({ error }) => step("a stump's reported error", error)) };
}

export default {
  "boosting.regress": { work: workResiduals },
  "adaboost.classify": {
    work: workVote,
    stages: [
      {
        right: "each stump's error lies between 0 and ½",
        wrong: "a stump's error does not lie between 0 and ½",
        holds: (_, { errors }) => errors?.every((error) => Math.abs(error - 1 / 4) <= 1 / 4 + 1e-3),
      },
      KNOWN_LABELS,
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
