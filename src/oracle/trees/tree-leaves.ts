/** What a leaf may predict, and the judgement of one tree's predictions. */

import type { Profile } from "../../core/declaration.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import { type Path, pathText } from "../../core/shape.js";
import { show } from "../../core/show.js";
import { fail, PASS, type Verdict } from "../../core/verdict.js";
import { exactMean, type Rational } from "../exact/rational.js";
import { largestSize, rangeOf, relativeSlack } from "../judging/tolerances.js";
import type { TreeChoices } from "./tree-choices.js";
import { meanRounding, type Rows } from "./tree-scores.js";

export interface Bounds {
  readonly least: number;
  readonly most: number;
}

export interface LeafRule<Value> {
  /** As a TreeProblem takes them. */
  readonly targets: Vector;
  /** Every right prediction of a leaf with these rows. */
  answers(rows: Rows): Value[];
  agree(a: Value, b: Value): boolean;
}

export interface MajorityRule extends LeafRule<Label> {
  readonly classes: readonly Label[];
  counts(rows: Rows): number[];
}

export interface MeanRule extends LeafRule<number> {
  readonly tolerance: number;
  exact(rows: Rows): Rational;
}

export function majorityRule(y: readonly Label[]): MajorityRule {
  const classes = [...new Set(y)];
  const numbers = new Map(classes.map((name, i) => [name, i]));
  const targets = y.map((name) => numbers.get(name) as number);
  function counts(rows: Rows): number[] {
    const result = classes.map(() => 0);
    for (const row of rows) result[targets[row]]++;
    return result;
  }
  function answers(rows: Rows): Label[] {
    const tally = counts(rows);
    const most = largestSize(tally);
    return classes.filter((_, i) => tally[i] === most);
  }
  return { classes, targets, counts, answers, agree: (a, b) => a === b };
}

/** `terms` is how many numbers are summed on the way to a prediction. */
export function meanRule(y: Vector, profile: Profile, terms = y.length): MeanRule {
  const tolerance = relativeSlack(profile) * rangeOf(y) + meanRounding(terms, largestSize(y), profile);
  const exact = (rows: Rows): Rational => exactMean(rows.map((row) => y[row]));
  return {
    ...{ targets: y, tolerance, exact },
    answers: (rows) => [rows.length === 1 ? y[rows[0]] : exact(rows).toNumber()],
    agree: (a, b) => Math.abs(a - b) <= tolerance,
  };
}

export function possibleAnswers<Value>(choices: TreeChoices, rule: LeafRule<Value>, query: Vector): Value[] {
  return [...new Set(choices.leavesOf(query).flatMap(({ rows }) => rule.answers(rows)))];
}

/** `name` is how the message refers to `predictions`, and starts with their output field. */
export function judgeTree<Value>(
  choices: TreeChoices,
  rule: LeafRule<Value>,
  queries: Matrix,
  predictions: readonly Value[],
  name = "predictions",
): Verdict {
  const explains = (rows: Rows, asked: Rows): boolean =>
    rule.answers(rows).some((answer) => asked.every((i) => rule.agree(answer, predictions[i])));
  if (choices.someTree(queries, explains)) return PASS;
  const [field] = name.split("[");
  for (const [i, query] of queries.entries()) {
    const answers = possibleAnswers(choices, rule, query);
    if (answers.some((answer) => rule.agree(answer, predictions[i]))) continue;
    const expected =
      answers
        .slice(0, 6)
        .map((answer) => show(answer))
        .join(" or ") + (answers.length > 6 ? " or …" : "");
    return fail(field, `expected ${name}[${i}] ${expected}, got ${show(predictions[i])}`);
  }
  return fail(field, `no one greedy tree gives ${name} ${show(predictions)}, though each of them is possible alone`);
}

/** For a number that ties and gaps leave anywhere between two bounds. */
export function judgeWithin(path: Path, value: number, { least, most }: Bounds, tolerance: number): Verdict {
  if (value >= least - tolerance && value <= most + tolerance) return PASS;
  const expected = most - least <= tolerance ? String(least) : `from ${least} to ${most}`;
  return fail(String(path[0]), `expected ${pathText(path)} ${expected}, got ${value}`);
}
