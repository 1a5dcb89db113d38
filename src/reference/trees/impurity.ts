/** What a tree measures: how much a split lowers the impurity, and what a leaf predicts. */
import type { Label, Vector } from "../../core/fields.js";
import { classesOf, classIndices } from "../math/labels.js";
import { argMax } from "../math/vectors.js";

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
  sweep(rows: Int32Array): Sweep | undefined;
  leaf(rows: Int32Array): Value;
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

function isConstant(values: Vector, rows: Int32Array): boolean {
  for (let i = 1; i < rows.length; i++) if (values[rows[i]] !== values[rows[0]]) return false;
  return true;
}

/** A leaf predicts its commonest label; of several, the least. */
export function classCriterion<Name extends Label>(y: readonly Name[], name: ImpurityName = "gini"): Criterion<Name> {
  const { term, total } = IMPURITIES[name];
  const classes = classesOf(y);
  const classOf = classIndices(y, classes);

  function countsOf(rows: Int32Array): number[] {
    const counts = classes.map(() => 0);
    for (let i = 0; i < rows.length; i++) counts[classOf[rows[i]]]++;
    return counts;
  }

  function sweep(rows: Int32Array): Sweep {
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
  function meanAboveFirst(rows: Int32Array): number {
    let total = 0;
    for (let i = 1; i < rows.length; i++) total += y[rows[i]] - y[rows[0]];
    return total / rows.length;
  }

  function sweep(rows: Int32Array): Sweep {
    const first = y[rows[0]];
    const centre = meanAboveFirst(rows);
    const left = { deviation: 0 };
    return {
      restart() {
        left.deviation = 0;
      },
      moveLeft(row) {
        left.deviation += y[row] - first - centre;
      },
      // The two sides' summed deviations are s and −s, so the gain is s² / |left| + s² / |right|.
      gain: (leftSize, rightSize) => (left.deviation * left.deviation * rows.length) / (leftSize * rightSize),
    };
  }

  return {
    sweep: (rows) => (isConstant(y, rows) ? undefined : sweep(rows)),
    leaf: (rows) => y[rows[0]] + meanAboveFirst(rows),
  };
}
