/** What a tree measures: how much a split lowers the impurity, and what a leaf predicts. */
import type { Label, Vector } from "../../core/fields.js";
import { classesOf, classIndices } from "../math/labels.js";
import { argMax, mean } from "../math/vectors.js";

/** Positions in the training data. */
export type Rows = readonly number[];

/** Scores the splits of one node as its rows cross to the left side one at a time, at a constant cost for each. */
export interface Sweep {
  /** Puts every row on the right. */
  restart(): void;
  moveLeft(row: number): void;
  /** I(node) − I(left) − I(right), where I is the impurity times the number of rows. */
  gain(leftSize: number, rightSize: number): number;
}

export interface Criterion<Value> {
  /** `undefined` for a pure node. */
  sweep(rows: Rows): Sweep | undefined;
  leaf(rows: Rows): Value;
}

export type ImpurityName = "gini" | "entropy";

/** Either impurity of n rows follows from a sum of one term for each class count c. */
const IMPURITIES = {
  // I = n − Σc² / n
  gini: { term: (c: number): number => c * c, total: (terms: number, n: number): number => n - terms / n },
  // I = n ln n − Σ c ln c
  entropy: {
    term: (c: number): number => (c === 0 ? 0 : c * Math.log(c)),
    total: (terms: number, n: number): number => n * Math.log(n) - terms,
  },
};

function isConstant(values: Vector, rows: Rows): boolean {
  return rows.every((row) => values[row] === values[rows[0]]);
}

/** A leaf predicts its commonest label; of several, the least. */
export function classCriterion<Name extends Label>(y: readonly Name[], name: ImpurityName = "gini"): Criterion<Name> {
  const { term, total } = IMPURITIES[name];
  const classes = classesOf(y);
  const classOf = classIndices(y, classes);

  function countsOf(rows: Rows): number[] {
    const counts = classes.map(() => 0);
    for (const row of rows) counts[classOf[row]]++;
    return counts;
  }

  function sweep(rows: Rows): Sweep {
    const counts = countsOf(rows);
    const left = counts.slice();
    const allTerms = counts.reduce((terms, count) => terms + term(count), 0);
    const impurity = total(allTerms, rows.length);
    const terms = { left: 0, right: allTerms };
    return {
      restart() {
        left.fill(0);
        terms.left = 0;
        terms.right = allTerms;
      },
      moveLeft(row) {
        const onLeft = left[classOf[row]]++;
        const onRight = counts[classOf[row]] - onLeft;
        terms.left += term(onLeft + 1) - term(onLeft);
        terms.right += term(onRight - 1) - term(onRight);
      },
      gain: (leftSize, rightSize) => impurity - total(terms.left, leftSize) - total(terms.right, rightSize),
    };
  }

  return {
    sweep: (rows) => (isConstant(classOf, rows) ? undefined : sweep(rows)),
    leaf: (rows) => classes[argMax(countsOf(rows))],
  };
}

/** I = Σ(y − mean)², and a leaf predicts the mean. Targets are measured from the node's first, so offsets cancel. */
export function squaredErrorCriterion(y: Vector): Criterion<number> {
  function sweep(rows: Rows): Sweep {
    const first = y[rows[0]];
    const centre = mean(rows.map((row) => y[row] - first));
    let leftDeviation = 0;
    return {
      restart() {
        leftDeviation = 0;
      },
      moveLeft(row) {
        leftDeviation += y[row] - first - centre;
      },
      // The two sides' summed deviations are s and −s, so the gain is s² / |left| + s² / |right|.
      gain: (leftSize, rightSize) => (leftDeviation * leftDeviation * rows.length) / (leftSize * rightSize),
    };
  }

  return {
    sweep: (rows) => (isConstant(y, rows) ? undefined : sweep(rows)),
    leaf: (rows) => mean(rows.map((row) => y[row])),
  };
}
