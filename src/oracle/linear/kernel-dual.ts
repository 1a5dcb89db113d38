/**
 * The optimum of the SVM's dual for any kernel, by the active-set method of svm-optimum.ts. A kernel may be irrational,
 * so this works in fixed point, and checks the KKT conditions afresh at the end.
 *
 * A row's *coefficient* is α·y. The *basic* rows lie on the margin, and every other row's α is 0 or c.
 */
import type { Vector } from "../../core/fields.js";
import { Undecidable } from "../../core/judge.js";
import { fixed, fixedDot, ONE, over, times } from "../exact/fixed-point.js";
import { magnitude } from "../exact/rational.js";

/** Anything smaller than about 1e-48 is rounding error. */
const TINY = ONE >> 160n;
/** The KKT conditions must hold to about 1e-42. */
const CERTIFIED = ONE >> 140n;

/** K between one row and every point, of which the rows are the first. `spend` counts products, and may throw. */
export interface KernelTable {
  column(row: number): readonly bigint[];
  spend(products: number): void;
}

export interface DualOptimum {
  readonly coefficients: readonly bigint[];
  /** The score at each point, without the bias. */
  readonly sums: readonly bigint[];
  /** Every bias from the first to the second is optimal. */
  readonly biases: readonly [bigint, bigint];
}

/** Σ factor·K(row, point) at each of the first `count` points. */
function combine(table: KernelTable, rows: readonly number[], factors: readonly bigint[], count: number): bigint[] {
  table.spend(rows.length * count);
  const columns = rows.map((row) => table.column(row));
  return Array.from({ length: count }, (_, i) =>
    fixedDot(
      factors,
      columns.map((column) => column[i]),
    ),
  );
}

class ActiveSet {
  readonly coefficients: bigint[];
  /** y − f at each row. */
  private errors: bigint[];
  private basic: number[] = [];
  /** The inverse of the basic rows' table of K, with a first row and column of ones for the bias. */
  private inverse: bigint[][] = [];

  constructor(
    private readonly table: KernelTable,
    private readonly y: Vector,
    private readonly c: bigint,
  ) {
    this.coefficients = y.map(() => 0n);
    this.errors = y.map(fixed);
    this.anchorOn(0);
  }

  /** How far a coefficient can rise, or else fall. */
  room(row: number, rises: boolean): bigint {
    const alpha = this.y[row] > 0 ? this.coefficients[row] : -this.coefficients[row];
    return rises === this.y[row] > 0 ? this.c - alpha : alpha;
  }

  solve(): void {
    // After a step of no length, taking the first offender and not the worst is Bland's rule against cycling.
    for (let isStalled = false; ;) {
      const sizes = this.errors.map((error, i) => (this.room(i, error > 0n) > TINY ? magnitude(error) : 0n));
      const offenders = [...sizes.keys()].filter((i) => sizes[i] > TINY && !this.basic.includes(i));
      if (offenders.length === 0) return;
      isStalled = !this.bringIn(isStalled ? offenders[0] : offenders.reduce((a, b) => (sizes[b] > sizes[a] ? b : a)));
    }
  }

  /** Makes one row the only basic one, and moves the bias until it is on the margin. */
  private anchorOn(row: number): void {
    const shift = this.errors[row];
    this.errors = this.errors.map((error) => error - shift);
    this.basic = [row];
    this.inverse = [
      [-this.table.column(row)[row], ONE],
      [ONE, 0n],
    ];
  }

  /** Adds v·vᵀ / divisor to the inverse, which grows to the size of v. */
  private update(v: readonly bigint[], divisor: bigint): void {
    this.table.spend(2 * v.length ** 2);
    const shares = v.map((value) => over(value, divisor));
    this.inverse = v.map((value, i) => shares.map((share, j) => (this.inverse[i]?.[j] ?? 0n) + times(value, share)));
  }

  /** Moves one coefficient until its row reaches the margin or it reaches a bound. False if nothing moved. */
  private bringIn(entering: number): boolean {
    const sense = this.errors[entering] > 0n ? 1n : -1n;
    for (let hasMoved = false; ;) {
      // For each unit that it moves, the bias and the basic coefficients follow so that their rows stay on the margin.
      const border = [ONE, ...this.basic.map((row) => this.table.column(entering)[row])];
      const direction = [...this.inverse.map((row) => -sense * fixedDot(row, border)), sense * ONE];
      const [[bias, ...rates], movers] = [direction, [...this.basic, entering]];
      const changes = combine(this.table, movers, rates, this.y.length).map((change) => change + bias);
      const [limit] = movers
        .flatMap((row, k) =>
          magnitude(rates[k]) > TINY ? { row, step: over(this.room(row, rates[k] > 0n), magnitude(rates[k])) } : [],
        )
        .sort((a, b) => (magnitude(a.step - b.step) > TINY ? Number(a.step - b.step) : a.row - b.row));
      const [curvature, shortfall] = [sense * changes[entering], sense * this.errors[entering]];
      const arrives = curvature > TINY && shortfall <= times(limit.step, curvature);
      const step = arrives ? over(shortfall, curvature) : limit.step;
      for (const [k, row] of movers.entries()) this.coefficients[row] += times(step, rates[k]);
      this.errors = this.errors.map((error, i) => error - times(step, changes[i]));
      hasMoved ||= step > TINY;
      if (arrives) {
        this.update(direction, curvature);
        this.basic = movers;
      } else if (limit.row !== entering) {
        if (this.basic.length > 1) {
          this.drop(limit.row);
          continue;
        }
        this.anchorOn(entering);
      }
      return hasMoved;
    }
  }

  private drop(row: number): void {
    const at = this.basic.indexOf(row) + 1;
    this.update(this.inverse[at], -this.inverse[at][at]);
    this.inverse = this.inverse.toSpliced(at, 1).map((entries) => entries.toSpliced(at, 1));
    this.basic = this.basic.toSpliced(at - 1, 1);
  }
}

export function dualOptimum(table: KernelTable, y: Vector, c: number, points: number): DualOptimum {
  const set = new ActiveSet(table, y, fixed(c));
  set.solve();
  const { coefficients } = set;
  const support = [...y.keys()].filter((i) => coefficients[i] !== 0n);
  const sums = combine(
    table,
    support,
    support.map((i) => coefficients[i]),
    points,
  );
  // Each row is on the margin at one bias. That is a least bias if α·y could rise, and a greatest if it could fall.
  const biasesOf = (rises: boolean): bigint[] =>
    y.flatMap((sign, i) => (set.room(i, rises) > TINY ? fixed(sign) - sums[i] : [])).sort((a, b) => Number(a - b));
  const [least, [most]] = [biasesOf(true).at(-1), biasesOf(false)];
  const isFeasible =
    magnitude(coefficients.reduce((a, b) => a + b)) <= CERTIFIED &&
    y.every((_, i) => set.room(i, true) >= -CERTIFIED && set.room(i, false) >= -CERTIFIED);
  if (!isFeasible || least === undefined || most === undefined || least - most > CERTIFIED)
    throw new Undecidable("c and the kernel's values are too large or too small to settle the optimum");
  return { coefficients, sums, biases: [least, most] };
}
