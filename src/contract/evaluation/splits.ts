import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { countOf, indexInto, label, list, seed } from "../../core/fields.js";
import { tooFewRows } from "../../core/rules.js";

/** Every fold lists every row, so an answer holds rows times folds positions. */
const MOST_POSITIONS = 100_000_000;

const rows = countOf("rows", 2).describe("The number of rows.");
const y = list(label, "rows").describe("The class of each row.");
const shuffleSeed = seed.optional().describe("Seeds a uniformly random choice of rows.");
const percent = z.int().min(1).max(99);
const testPercent = percent.describe("The test part's share of the rows, in per cent.");
const positions = list(indexInto("rows"));
const trainAndTest = z.object({
  train: positions.describe("The rows to fit on, as positions from 0, in any order."),
  test: positions.describe("The rows to score on."),
});

function tooManyPositions(count: number): string | undefined {
  return count > MOST_POSITIONS ? `rows: the folds would hold ${count} positions, over ${MOST_POSITIONS}` : undefined;
}

const kFold = defineContract({
  meaning:
    "Divides the rows into k folds. Each fold in turn is the test part, and all other rows are the training part.",
  input: z.strictObject({
    rows,
    k: countOf("folds", 2).describe("The number of folds, from 2 to `rows`."),
    seed: shuffleSeed,
  }),
  output: z.object({ folds: list(trainAndTest, "folds").describe("Positions from 0, in any order.") }),
  invalid: ({ rows, k }) => tooFewRows(k, rows) ?? tooManyPositions(rows * k),
});

const leaveOneOut = defineContract({
  meaning: "Makes one fold for each row, which tests on that row and trains on all the others.",
  input: z.strictObject({ rows }),
  output: z.object({ folds: list(trainAndTest, "rows").describe("Positions from 0, in any order.") }),
  invalid: ({ rows }) => tooManyPositions(rows * rows),
});

const holdout = defineContract({
  meaning: "Sets aside a test part, and on request a validation part. The rest is the training part.",
  input: z.strictObject({
    rows,
    testPercent,
    validationPercent: percent.optional().describe("The validation part's share of all the rows, in per cent."),
    seed: shuffleSeed,
  }),
  output: trainAndTest.extend({
    validation: positions.optional().describe("The rows to choose a model on. Needed with `validationPercent`."),
  }),
  invalid: ({ testPercent, validationPercent = 0 }) =>
    testPercent + validationPercent < 100 ? undefined : "testPercent, validationPercent: leave nothing to train on",
});

const stratified = defineContract({
  meaning: "Sets aside a test part that takes the same share of every class.",
  input: z.strictObject({ y, testPercent, seed: shuffleSeed }),
  output: trainAndTest,
});

const resample = defineContract({
  meaning: "Chooses rows so that every class has the same count.",
  input: z.strictObject({
    y,
    method: z
      .enum(["oversample", "undersample"])
      .describe("Repeat rows up to the largest class, or drop rows down to the smallest."),
    seed: shuffleSeed,
  }),
  output: z.object({ sample: positions.describe("The chosen rows, as positions from 0, in any order.") }),
});

export type KFoldInput = InputOf<typeof kFold>;
export type FoldsOutput = OutputOf<typeof kFold>;
export type HoldoutInput = InputOf<typeof holdout>;
export type HoldoutOutput = OutputOf<typeof holdout>;
export type StratifiedInput = InputOf<typeof stratified>;
export type StratifiedOutput = OutputOf<typeof stratified>;
export type ResampleInput = InputOf<typeof resample>;
export type ResampleOutput = OutputOf<typeof resample>;

export default {
  "split.kFold": kFold,
  "split.leaveOneOut": leaveOneOut,
  "split.holdout": holdout,
  "split.stratified": stratified,
  "balance.resample": resample,
};
