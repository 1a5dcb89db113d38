/**
 * Which splits of a node count as best. Gains are in doubles, from exact counts or from targets centred on the node,
 * so for n rows they are off by about n·u of the node's impurity: far inside the band in which splits are tied.
 */

import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { largestSize, relativeSlack, unitRoundoff } from "../judging/tolerances.js";

export type Rows = readonly number[];

export interface TreeProblem {
  readonly x: Matrix;
  /** Real targets for squared error; otherwise class numbers from 0. */
  readonly targets: Vector;
  readonly criterion: "gini" | "entropy" | "squared";
  /** The features that a split may use. */
  readonly columns: readonly number[];
  readonly categorical?: readonly number[];
  readonly maxDepth?: number;
  /** How far a target may be off, where the targets are themselves computed. */
  readonly noise?: number;
  readonly profile: Profile;
}

/** Values up to `low` go left and those from `high` go right. Without `high`, only the category `low` goes left. */
export interface Cut {
  readonly feature: number;
  readonly low: number;
  readonly high?: number;
  readonly gain: number;
}

/** Each row adds an amount to a slot: 1 to its class, or its centred target to the only slot. */
interface Tally {
  readonly slots: Vector;
  readonly amounts: Vector;
  readonly totals: Vector;
}

/** The most that rounding moves a sum of `count` numbers of this size, once divided by `count`. */
export function meanRounding(count: number, size: number, profile: Profile): number {
  return (count + 4) * unitRoundoff(profile) * size;
}

export function centred(values: Vector): number[] {
  const mean = values.reduce((total, value) => total + (value - values[0]), 0) / values.length;
  return values.map((value) => value - values[0] - mean);
}

function tallyOf(targets: Vector, isReal: boolean): Tally {
  const slots = isReal ? targets.map(() => 0) : targets;
  const amounts = isReal ? centred(targets) : targets.map(() => 1);
  const totals = new Array<number>(largestSize(slots) + 1).fill(0);
  for (let i = 0; i < slots.length; i++) totals[slots[i]] += amounts[i];
  return { slots, amounts, totals };
}

function squaresOf(values: Vector): number {
  return values.reduce((total, value) => total + value * value, 0);
}

/** How much gain rounding can hide in a right implementation. spec/trees.md gives the reason for each term. */
function tieBand({ criterion, profile, noise = 0 }: TreeProblem, targets: Vector, impurity: number): number {
  const size = targets.length;
  const slack = relativeSlack(profile) * impurity;
  if (criterion !== "squared") return slack + 8 * unitRoundoff(profile) * size;
  const drift = meanRounding(size, largestSize(targets), profile) + noise;
  const onePass = profile.tier === "numerics" ? 0 : 8 * unitRoundoff(profile) * squaresOf(targets);
  return slack + 4 * drift * (Math.sqrt(size * impurity) + size * drift) + onePass;
}

/** The cuts that tie for the most gain, the very best first, and whether that gain is as good as zero. */
export function bestCuts(problem: TreeProblem, rows: Rows): { cuts: Cut[]; isGainless: boolean } {
  const { x, criterion, columns, categorical = [] } = problem;
  const targets = rows.map((row) => problem.targets[row]);
  const { slots, amounts, totals } = tallyOf(targets, criterion === "squared");
  const size = rows.length;
  // A side's impurity is a constant a row, less the sum of this over its slots.
  const purity = (amount: number, count: number): number =>
    criterion === "entropy" ? amount && amount * Math.log(amount / count) : (amount * amount) / count;
  const nodePurity = totals.reduce((total, amount) => total + purity(amount, size), 0);
  const band = tieBand(problem, targets, (criterion === "entropy" ? 0 : squaresOf(amounts)) - nodePurity);

  const cuts: Cut[] = [];
  let mostGain = 0;
  for (const feature of columns) {
    const values = rows.map((row) => x[row][feature]);
    const order = rows.map((_, i) => i).sort((a, b) => values[a] - values[b]);
    const isCategorical = categorical.includes(feature);
    const left = totals.map(() => 0);
    let leftSize = 0;
    for (let i = 0; i < size; i++) {
      left[slots[order[i]]] += amounts[order[i]];
      if (++leftSize === size) break;
      const low = values[order[i]];
      const high = i + 1 < size ? values[order[i + 1]] : undefined;
      if (low === high) continue;
      let gain = -nodePurity;
      for (let slot = 0; slot < left.length; slot++) {
        gain += purity(left[slot], leftSize) + purity(totals[slot] - left[slot], size - leftSize);
      }
      mostGain = Math.max(mostGain, gain);
      if (gain >= mostGain - band) cuts.push({ feature, low, high: isCategorical ? undefined : high, gain });
      if (isCategorical) {
        left.fill(0);
        leftSize = 0;
      }
    }
  }
  return {
    cuts: cuts.filter(({ gain }) => gain >= mostGain - band).sort((a, b) => b.gain - a.gain),
    isGainless: mostGain <= band,
  };
}
