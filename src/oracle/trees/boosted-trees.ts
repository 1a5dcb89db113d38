/** The courses that gradient boosting may take. Ties fork it only where they group the training rows differently. */
import type { GradientBoostingInput } from "../../contract/trees/boosting.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { exactMean, Rational } from "../exact/rational.js";
import { boundsOf, largestSize } from "../judging/tolerances.js";
import { budgetFor, type ChoiceNode, type Spend, TreeChoices } from "./tree-choices.js";
import { type Bounds, meanRule } from "./tree-leaves.js";
import { centred, meanRounding } from "./tree-scores.js";

type Leaves = readonly ChoiceNode[];

function roundings({ x, rounds }: GradientBoostingInput, round = rounds): number {
  return x.length + 4 * round;
}

export function boostingTolerance(input: GradientBoostingInput, profile: Profile): number {
  return meanRule(input.y, profile, 4 * roundings(input)).tolerance;
}

function choicesAt(
  input: GradientBoostingInput,
  round: number,
  targets: Vector,
  profile: Profile,
  spend: Spend,
): TreeChoices {
  const { x, y, maxDepth } = input;
  const noise = meanRounding(roundings(input, round), largestSize(y), profile);
  const columns = x[0].map((_, j) => j);
  return new TreeChoices({ x, targets, criterion: "squared", columns, maxDepth, noise, profile }, spend);
}

/** Each way in which an allowed tree groups the node's rows into leaves. */
function groupings(choices: TreeChoices, node: ChoiceNode, known = new Map<ChoiceNode, Leaves[]>()): Leaves[] {
  const earlier = known.get(node);
  if (earlier) return earlier;
  const found = new Map<string, Leaves>();
  for (const cut of node.cuts) {
    const [lefts, rights] = [0, 1].map((side) => groupings(choices, choices.child(node, cut, side), known));
    choices.spend(lefts.length * rights.length * node.rows.length);
    for (const leaves of lefts.flatMap((left) => rights.map((right) => [...left, ...right]))) {
      found.set(
        leaves
          .map(({ rows }) => String(rows))
          .sort()
          .join(" "),
        leaves,
      );
    }
  }
  const result = [...found.values(), ...(node.mayStop ? [[node]] : [])];
  known.set(node, result);
  return result;
}

/** For each course, the bounds that gaps and tied features leave on each prediction. */
export function* boostingCourses(input: GradientBoostingInput, profile: Profile): Generator<readonly Bounds[]> {
  const { x, y, queries, rounds, learningRate } = input;
  const spend = budgetFor(x, queries, rounds);
  const first = profile.conventions.start === "zero" ? y : centred(y);
  const start = y[0] - first[0];
  const stack = [{ round: 0, residuals: first, added: queries.map(() => ({ least: 0, most: 0 })) }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { round, residuals, added } = top;
    if (round === rounds) {
      yield added.map(({ least, most }) => ({ least: start + least, most: start + most }));
      continue;
    }
    const choices = choicesAt(input, round, residuals, profile, spend);
    const reached = queries.map((query) => choices.leavesOf(query));
    for (const leaves of groupings(choices, choices.root).toReversed()) {
      spend(x.length + queries.length);
      const next = [...residuals];
      const steps = new Map<string, number>();
      for (const { rows } of leaves) {
        const step = (learningRate * rows.reduce((total, row) => total + residuals[row], 0)) / rows.length;
        for (const row of rows) next[row] -= step;
        steps.set(String(rows), step);
      }
      const moved = added.map((before, i) => {
        const { least, most } = boundsOf(reached[i].flatMap(({ rows }) => steps.get(String(rows)) ?? []));
        return { least: before.least + least, most: before.most + most };
      });
      stack.push({ round: round + 1, residuals: next, added: moved });
    }
  }
}

/** The exact predictions of the course that always takes the very best cut. */
export function exactBoosting(input: GradientBoostingInput, profile: Profile): Rational[] {
  const { x, y, queries, rounds, learningRate } = input;
  const spend = budgetFor(x, queries, rounds);
  const start = profile.conventions.start === "zero" ? Rational.ZERO : exactMean(y);
  let residuals = y.map((target) => Rational.of(target).minus(start));
  let predictions = queries.map(() => start);
  for (let round = 0; round < rounds; round++) {
    const before = residuals;
    const choices = choicesAt(
      input,
      round,
      before.map((residual) => residual.toNumber()),
      profile,
      spend,
    );
    const steps = new Map<ChoiceNode, Rational>();
    const stepAt = (row: Vector): Rational => {
      const leaf = choices.firstLeaf(row);
      const step = steps.get(leaf) ?? exactMean(leaf.rows.map((i) => before[i])).times(learningRate);
      steps.set(leaf, step);
      return step;
    };
    residuals = before.map((residual, i) => residual.minus(stepAt(x[i])));
    predictions = predictions.map((prediction, i) => prediction.plus(stepAt(queries[i])));
  }
  return predictions;
}
