/** Splits, worked: how many rows each part must get, and one right choice of them. */
import type contracts from "../../contract/evaluation/splits.js";
import type { FoldsOutput, HoldoutInput, HoldoutOutput, KFoldInput } from "../../contract/evaluation/splits.js";
import { show } from "../../core/show.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { positionsByClass } from "../../reference/evaluation/splits.js";
import { indices } from "../../reference/math/vectors.js";
import { FOLD_STAGES, HOLDOUT_STAGES, RESAMPLE_STAGES, STRATIFIED_STAGES } from "./split-stages.js";

function sayOrder(order: readonly number[], seed: number | undefined, { say }: Pick<Sheet, "say">): void {
  if (seed === undefined) say`without a seed the rows may be taken in any order, such as ${order}`;
  else say`the seed shuffles the rows, and any fair shuffle is right, such as ${order}`;
}

function folds({ rows, k, seed }: KFoldInput, sheet: Sheet<FoldsOutput>): FoldsOutput {
  const { say, step, each, rightAnswer } = sheet;
  const order = each("the rows", seed === undefined ? indices(rows) : rightAnswer().folds.flatMap(({ test }) => test));
  if (k < rows) sayOrder(order, seed, sheet);
  const size = Math.floor(step("the size of a fold (rows / k)", rows / k));
  const leftOver = step("the number of rows left over by equal folds", rows % k);
  say`${rows} rows = ${k} folds · ${size} + ${leftOver} left over${leftOver ? ", which may go to any of the folds" : ""}`;
  say`each row is tested in exactly one fold, and is trained on in all the others`;
  return {
    folds: each("the folds", indices(k)).map((fold) => {
      const start = step("the start of a fold", fold * size + Math.min(fold, leftOver));
      const end = step("the end of a fold", start + size + Number(fold < leftOver));
      const test = order.slice(start, end);
      const before = order.slice(0, step("the end of the training rows before the test part", start));
      const after = order.slice(step("the start of the training rows after the test part", end));
      const train = each("the training rows before and after the test part", [before, after]).flat();
      say`  fold ${fold}: test = ${test}, train = ${train}`;
      return { train, test };
    }),
  };
}

function holdout(input: HoldoutInput, sheet: Sheet<HoldoutOutput>): HoldoutOutput {
  const { rows, testPercent, validationPercent, seed } = input;
  const { say, step, each } = sheet;
  const { train, test, validation = [] } = sheet.rightAnswer();
  const order = each("the rows", seed === undefined ? indices(rows) : [...train, ...validation, ...test]);
  sayOrder(order, seed, sheet);
  function sizeOf(part: string, percent: number, size: number): number {
    say`${part} size = ${rows} · ${percent}% = ${(rows * percent) / 100}, rounded down or up: here ${size}`;
    return step(`the size of the ${part} part`, size);
  }
  step("the size of the training part", train.length);
  const testStart = rows - sizeOf("test", testPercent, test.length);
  const trainEnd = testStart - (validationPercent ? sizeOf("validation", validationPercent, validation.length) : 0);
  const parts = {
    train: order.slice(0, step("the end of the training part", trainEnd)),
    validation: order.slice(trainEnd, testStart),
    test: order.slice(step("the start of the test part", testStart)),
  };
  say`the training part takes the rest, so that each row is in exactly one part`;
  say`  train = ${parts.train}, test = ${parts.test}`;
  if (validationPercent) say`  validation = ${parts.validation}`;
  return parts;
}

export default {
  "split.kFold": { work: folds, stages: FOLD_STAGES },
  "split.leaveOneOut": { work: ({ rows }, sheet) => folds({ rows, k: rows }, sheet), stages: FOLD_STAGES },
  "split.holdout": { work: holdout, stages: HOLDOUT_STAGES },
  "split.stratified": {
    work({ y, testPercent }, { say, rightAnswer }) {
      const { train, test } = rightAnswer();
      say`each class gives ${testPercent}% of its rows to the test part, rounded down or up, and any rows will do`;
      for (const rows of positionsByClass(y)) {
        const [quota, tested] = [(rows.length * testPercent) / 100, rows.filter((i) => test.includes(i))];
        say`  class ${show(y[rows[0]])} has rows ${rows}: ${rows.length} · ${testPercent}% = ${quota}, so test ${tested}, for example`;
      }
      say`the training part takes the rest: train = ${train}, test = ${test}`;
      return { train, test };
    },
    stages: STRATIFIED_STAGES,
  },
  "balance.resample": {
    work({ y, method }, { say, rightAnswer }) {
      const [{ sample }, classes] = [rightAnswer(), positionsByClass(y)];
      const [counts, count] = [classes.map(({ length }) => length), sample.length / classes.length];
      const isOver = method === "oversample";
      say`the classes have ${counts} rows, and each must end with as many as the ${isOver ? "largest" : "smallest"}: ${count}`;
      say`${isOver ? "every row is kept, and any may be repeated" : "any rows may be dropped, and none is repeated"}`;
      for (const rows of classes) {
        say`  class ${show(y[rows[0]])} has rows ${rows}: take ${sample.filter((i) => y[i] === y[rows[0]])}, for example`;
      }
      return { sample };
    },
    stages: RESAMPLE_STAGES,
  },
} satisfies WorkingsFor<typeof contracts>;
