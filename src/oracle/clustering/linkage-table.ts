/**
 * Clusters part-way through agglomeration, and the distances between them. The distances are doubles: each is a least,
 * a greatest or a mean of positive terms, or is taken from differences of rows, so its error is a few u for each row.
 * That is far inside the band in which distances are tied.
 */
import type { Linkage } from "../../contract/clustering/hierarchical.js";
import type { Matrix } from "../../core/fields.js";

export class LinkageTable {
  /** The slots that hold a cluster. A cluster lives in the slot of its first row. */
  readonly slots: number[];
  readonly members: (readonly number[])[];
  /** Each cluster's distance to its nearest. */
  readonly gaps: Float64Array;
  /** How many distances have been looked at. */
  work = 0;
  private readonly table: Float64Array;
  /** Each cluster's mean, less its first row. */
  private readonly offsets: Float64Array[];

  constructor(
    private readonly x: Matrix,
    private readonly linkage: Linkage,
  ) {
    this.slots = x.map((_, i) => i);
    this.members = x.map((_, i) => [i]);
    this.offsets = x.map((row) => new Float64Array(row.length));
    this.gaps = new Float64Array(x.length);
    this.table = new Float64Array((x.length * (x.length - 1)) / 2);
    for (const a of this.slots) for (let b = 0; b < a; b++) this.table[this.cell(a, b)] = this.betweenMeans(a, b);
    for (const a of this.slots) this.findGap(a);
  }

  distance(a: number, b: number): number {
    this.work++;
    return this.table[this.cell(a, b)];
  }

  /** Moves cluster b into cluster a. */
  merge(a: number, b: number): void {
    const share = this.members[b].length / (this.members[a].length + this.members[b].length);
    this.offsets[a] = this.offsets[a].map((offset, j) => offset + share * this.meanGap(b, a, j));
    this.members[a] = this.members[a].concat(this.members[b]);
    this.slots.splice(this.slots.indexOf(b), 1);
    for (const c of this.slots) {
      if (c === a) continue;
      const [fromA, fromB] = [this.distance(a, c), this.distance(b, c)];
      const merged = this.linkage === "ward" ? this.ward(a, c) : this.combined(fromA, fromB, share);
      this.table[this.cell(a, c)] = merged;
      if (merged <= this.gaps[c]) this.gaps[c] = merged;
      else if (Math.min(fromA, fromB) === this.gaps[c]) this.findGap(c);
    }
    this.findGap(a);
  }

  /** Each row's cluster, named by its slot. */
  labels(): number[] {
    const labels = this.x.map(() => 0);
    for (const slot of this.slots) for (const i of this.members[slot]) labels[i] = slot;
    return labels;
  }

  private combined(fromA: number, fromB: number, share: number): number {
    if (this.linkage === "average") return (1 - share) * fromA + share * fromB;
    return this.linkage === "single" ? Math.min(fromA, fromB) : Math.max(fromA, fromB);
  }

  private ward(a: number, b: number): number {
    return Math.sqrt(2 / (1 / this.members[a].length + 1 / this.members[b].length)) * this.betweenMeans(a, b);
  }

  private meanGap(a: number, b: number, j: number): number {
    return this.x[a][j] - this.x[b][j] + (this.offsets[a][j] - this.offsets[b][j]);
  }

  private betweenMeans(a: number, b: number): number {
    let total = 0;
    for (let j = 0; j < this.x[a].length; j++) {
      const gap = this.meanGap(a, b, j);
      total += gap * gap;
    }
    return Math.sqrt(total);
  }

  private cell(a: number, b: number): number {
    return a > b ? (a * (a - 1)) / 2 + b : (b * (b - 1)) / 2 + a;
  }

  private findGap(a: number): void {
    let least = Number.POSITIVE_INFINITY;
    for (const b of this.slots) if (b !== a) least = Math.min(least, this.distance(a, b));
    this.gaps[a] = least;
  }
}
