/** The loss of one row, worked, and what the conventions divide a sum of such losses by. */
import type { LossName } from "../../contract/networks/losses.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { Sheet } from "../../core/working.js";
import { sigmoid, softmax } from "../../reference/math/activations.js";
import { subtract, sum } from "../../reference/math/vectors.js";
import { ROW_LOSSES } from "../../reference/networks/losses.js";

export type Pen = Omit<Sheet, "rightAnswer">;

interface Row {
  readonly position: number;
  readonly scores: Vector;
  readonly y: Vector;
  /** What a network's last layer made of the scores. */
  readonly outputs?: Vector;
}

function distanceTerms(loss: LossName, { position, scores, y, outputs = scores }: Row, pen: Pen): Vector {
  const errors = pen.step("the error (output − target)", subtract(outputs, y));
  pen.say`  row ${position}: errors = ${outputs} − ${y} = ${errors}`;
  if (loss === "absolute") return errors.map(Math.abs);
  return errors.map((error) => Number(pen.profile.conventions.squaredFactor) * error * error);
}

function hingeTerms({ position, scores, y }: Row, { say, step }: Pen): Vector {
  const margins = step(
    "the margin y·z",
    step("the score", scores).map((z, j) => y[j] * z),
  );
  say`  row ${position}: y·z = ${margins}`;
  const [wanted, floor] = [step("the 1 in 1 − y·z", 1), step("the 0 in max(0, 1 − y·z)", 0)];
  return step(
    "1 − y·z",
    margins.map((margin) => wanted - margin),
  ).map((shortfall) => Math.max(floor, shortfall));
}

/** A probability may have been rounded to 0 or 1, so its logarithm comes from the scores wherever it matches them. */
function entropyTerms(loss: LossName, { position, scores, y, outputs }: Row, { say, step }: Pen): Vector {
  const z = step("the score", scores);
  const exact = loss === "crossEntropy" ? softmax(z) : z.map(sigmoid);
  const p = step("the predicted probability", outputs ?? exact);
  say`  row ${position}: p = ${p}, y = ${y}`;
  if (loss === "crossEntropy") {
    const t = y.indexOf(1);
    return [p[t] === exact[t] ? ROW_LOSSES[loss](z, y) : -Math.log(p[t])];
  }
  return y.map((target, j) => {
    const term = p[j] === exact[j] ? ROW_LOSSES[loss]([z[j]], [target]) : -Math.log(target ? p[j] : 1 - p[j]);
    return step(target ? "the term −ln p of a target of 1" : "the term −ln(1 − p) of a target of 0", term);
  });
}

export function lossFormula(loss: LossName, { conventions: { squaredFactor } }: Profile): string {
  return {
    squared: `Σ ${squaredFactor === 1 ? "" : `${squaredFactor}·`}(output − y)²`,
    absolute: "Σ |output − y|",
    hinge: "Σ max(0, 1 − y·z), where z is the score",
    binaryCrossEntropy: "Σ −y·ln p − (1 − y)·ln(1 − p), where p = sigmoid(z) = 1 / (1 + e^−z)",
    crossEntropy: "−ln p of the class whose y is 1, where p = softmax(z) = e^z / Σ e^z",
  }[loss];
}

export function rowLoss(loss: LossName, row: Row, pen: Pen): number {
  const termsOf = loss === "squared" || loss === "absolute" ? distanceTerms : entropyTerms;
  const found = loss === "hinge" ? hingeTerms(row, pen) : termsOf(loss, row, pen);
  const terms = pen.each("a row's terms in the loss", pen.step("a term of the loss", found));
  const total = pen.step("a row's loss", sum(terms));
  if (terms.length === 1) pen.say`    loss = ${total}`;
  else pen.say`    loss = Σ ${terms} = ${total}`;
  return total;
}

/** 1, the number of rows, or the number of terms. */
export function divisorOf(loss: LossName, y: Matrix, { conventions: { reduction } }: Profile): number {
  if (reduction === "sum") return 1;
  return y.length * (reduction === "termMean" && loss !== "crossEntropy" ? y[0].length : 1);
}

export function totalLoss(loss: LossName, y: Matrix, losses: Vector, pen: Pen): { total: number; divisor: number } {
  const { say, step, each, profile } = pen;
  step("the number of rows in the batch", y.length);
  step("the number of outputs in all rows together", y.length * y[0].length);
  const divisor = step("the divisor of the summed loss", divisorOf(loss, y, profile));
  const total = step("the total loss", sum(each("the rows' losses", losses)) / divisor);
  if (divisor === 1) say`total loss L = Σ ${losses} = ${total}`;
  else say`total loss L = Σ ${losses} / ${divisor} = ${total}`;
  return { total, divisor };
}
