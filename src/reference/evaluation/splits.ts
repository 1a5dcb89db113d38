/**
 * Ways to divide rows between fitting and scoring, and to balance classes. Each shuffles the row positions and cuts
 * them into parts. The seed is 0 by default, so sorted data is never split in order by accident. See spec/splits.md.
 */
import type contracts from "../../contract/evaluation/splits.js";
import type { Label, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkInteger, checkLabels, checkList, checkVector, demand } from "../math/arguments.js";
import { permutation, type RandomSource, randomSource } from "../math/random.js";
import { argMax, argMin, indices, mean, sum } from "../math/vectors.js";

/** Row positions, counted from 0. */
export interface TrainTestSplit {
  readonly train: readonly number[];
  readonly test: readonly number[];
}

export interface HoldoutSplit extends TrainTestSplit {
  readonly validation: readonly number[];
}

export interface HoldoutOptions {
  /** The default is 0. */
  readonly validationPercent?: number;
  readonly seed?: number;
}

export interface CrossValidation {
  /** One for each fold. */
  readonly scores: Vector;
  readonly meanScore: number;
}

const MOST_POSITIONS = 100_000_000;

function checkFoldCount(rows: number, k: number): void {
  checkInteger("rows", rows, 2);
  checkInteger("k", k, 2, rows);
  demand(rows * k <= MOST_POSITIONS, "rows", `the folds would hold ${rows * k} positions, over ${MOST_POSITIONS}`);
}

/** Cuts the rows, as they are ordered, into k test parts whose sizes are within 1 of each other. */
export function foldsInOrder(order: readonly number[], k: number): TrainTestSplit[] {
  const size = Math.floor(order.length / k);
  const leftOver = order.length % k;
  return indices(k).map((fold) => {
    const start = fold * size + Math.min(fold, leftOver);
    const length = fold < leftOver ? size + 1 : size;
    return { train: order.toSpliced(start, length), test: order.slice(start, start + length) };
  });
}

export function kFoldSplit(rows: number, k: number, seed = 0): TrainTestSplit[] {
  checkFoldCount(rows, k);
  return foldsInOrder(permutation(rows, randomSource(seed)), k);
}

export function leaveOneOutSplit(rows: number): TrainTestSplit[] {
  checkFoldCount(rows, rows);
  return foldsInOrder(indices(rows), rows);
}

/** Rounds each quota down, then gives the rows that are left to the largest remainders; of equal ones, the earlier. */
export function apportionRows(rows: number, percents: Vector): number[] {
  checkInteger("rows", rows, 0, MOST_POSITIONS);
  checkVector("percents", percents);
  const isWhole = percents.every((percent) => percent >= 0) && Math.abs(sum(percents) - 100) < 1e-9;
  demand(isWhole, "percents", "must not be negative, and must add up to 100");
  const sizes = percents.map((percent) => Math.floor((rows * percent) / 100));
  const remainders = percents.map((percent) => (rows * percent) % 100);
  for (let left = rows - sum(sizes); left > 0; left--) {
    const part = argMax(remainders);
    sizes[part]++;
    remainders[part] = 0;
  }
  return sizes;
}

/** Cuts the rows, as they are ordered, into training, test and validation parts. */
export function holdoutInOrder(order: readonly number[], testPercent: number, validationPercent = 0): HoldoutSplit {
  const percents = [100 - testPercent - validationPercent, testPercent, validationPercent];
  const [train, test] = apportionRows(order.length, percents);
  return {
    train: order.slice(0, train),
    test: order.slice(train, train + test),
    validation: order.slice(train + test),
  };
}

/** A part whose quota is less than one row may be empty. */
export function holdoutSplit(rows: number, testPercent: number, options: HoldoutOptions = {}): HoldoutSplit {
  const { validationPercent = 0, seed = 0 } = options;
  checkInteger("rows", rows, 2, MOST_POSITIONS);
  checkInteger("testPercent", testPercent, 1, 99);
  checkInteger("validationPercent", validationPercent, 0, 99 - testPercent);
  return holdoutInOrder(permutation(rows, randomSource(seed)), testPercent, validationPercent);
}

/** The positions of each class's rows, with the classes as they first appear. */
export function positionsByClass(y: readonly Label[]): number[][] {
  checkLabels("y", y);
  return [...Map.groupBy(y.keys(), (i) => y[i]).values()];
}

function shuffled(rows: readonly number[], random: RandomSource): number[] {
  return permutation(rows.length, random).map((i) => rows[i]);
}

/** Joins the classes' splits into one. */
export function joinSplits(splits: readonly TrainTestSplit[]): TrainTestSplit {
  return { train: splits.flatMap(({ train }) => train), test: splits.flatMap(({ test }) => test) };
}

/** A holdout split of each class on its own. Each part lists its rows class by class. */
export function stratifiedSplit(y: readonly Label[], testPercent: number, seed = 0): TrainTestSplit {
  checkInteger("testPercent", testPercent, 1, 99);
  const random = randomSource(seed);
  return joinSplits(positionsByClass(y).map((members) => holdoutInOrder(shuffled(members, random), testPercent)));
}

/** The positions of a sample in which every class has the same count, listed class by class. */
export function balancedSample(y: readonly Label[], method: "oversample" | "undersample", seed = 0): number[] {
  checkChoice("method", method, ["oversample", "undersample"]);
  const random = randomSource(seed);
  const classes = positionsByClass(y);
  const counts = classes.map((members) => members.length);
  const count = counts[method === "oversample" ? argMax(counts) : argMin(counts)];
  const total = count * classes.length;
  demand(total <= MOST_POSITIONS, "y", `the sample would hold ${total} positions, over ${MOST_POSITIONS}`);
  return classes.flatMap((members) => {
    if (members.length > count) return shuffled(members, random).slice(0, count);
    const repeats = indices(count - members.length).map(() => members[random.below(members.length)]);
    return members.concat(repeats);
  });
}

/** Fits a new model on each fold's training rows, scores it on that fold's test rows, and averages the scores. */
export function crossValidate<Row, Target, Model>(
  x: readonly Row[],
  y: readonly Target[],
  folds: readonly TrainTestSplit[],
  fit: (x: Row[], y: Target[]) => Model,
  score: (model: Model, x: Row[], y: Target[]) => number,
): CrossValidation {
  checkList("x", x);
  checkList("y", y, x.length);
  checkList("folds", folds);
  function examplesAt(name: string, rows: readonly number[]): [Row[], Target[]] {
    checkList(name, rows);
    for (const row of rows) checkInteger(name, row, 0, x.length - 1);
    return [rows.map((i) => x[i]), rows.map((i) => y[i])];
  }
  const scores = folds.map(({ train, test }, fold) => {
    const model = fit(...examplesAt(`folds[${fold}].train`, train));
    const result = score(model, ...examplesAt(`folds[${fold}].test`, test));
    demand(Number.isFinite(result), "score", `gave ${result} on fold ${fold}, not a finite number`);
    return result;
  });
  return { scores, meanScore: mean(scores) };
}

export default {
  "split.kFold": { run: ({ rows, k, seed }) => ({ folds: kFoldSplit(rows, k, seed) }) },
  "split.leaveOneOut": { run: ({ rows }) => ({ folds: leaveOneOutSplit(rows) }) },
  "split.holdout": {
    run: ({ rows, testPercent, ...options }) => holdoutSplit(rows, testPercent, options),
  },
  "split.stratified": { run: ({ y, testPercent, seed }) => stratifiedSplit(y, testPercent, seed) },
  "balance.resample": {
    run: ({ y, method, seed }) => ({ sample: balancedSample(y, method, seed) }),
  },
} satisfies OperationsFor<typeof contracts>;
